//! The synthesiser: definitions in, samples out. It knows no device.

mod mixer;
pub mod notation;
mod score;
mod voice;

pub use mixer::{Mixer, Volumes};
pub use score::Score;

/// Frames a second.
pub const RATE: u32 = 44_100;

/// A sample for the left ear and one for the right, each between -1 and 1.
pub type Frame = [f32; 2];

/// How much one sound may ask for. Each limit is far above real use.
pub mod limits {
    /// Harmonics of an instrument.
    pub const HARMONICS: usize = 32;
    /// Parts of a sound.
    pub const PARTS: usize = 16;
    /// Notes of a sound, with repeats counted.
    pub const NOTES: usize = 20_000;
    /// The length of a sound in seconds.
    pub const SECONDS: u64 = 600;
    /// Notes of a sound that are heard at once, with those that are dying away.
    pub const VOICES: usize = 48;
}

fn frames(millis: u64) -> u64 {
    millis * u64::from(RATE) / 1000
}
