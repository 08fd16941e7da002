//! The synthesiser: definitions in, samples out. It knows no device.

mod mixer;
mod score;
mod voice;

pub use mixer::{Mixer, Volumes};
pub use score::Score;

/// Frames a second.
pub const RATE: u32 = 44_100;

/// A sample for the left ear and one for the right, each between -1 and 1.
pub type Frame = [f32; 2];

fn frames(millis: u64) -> u64 {
    millis * u64::from(RATE) / 1000
}
