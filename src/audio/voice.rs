//! One note as it sounds.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::score::Note;
use super::{Frame, RATE, frames};

/// The samples in one cycle of a wave.
const CYCLE: usize = 512;
/// The frames between updates of pitch and loudness; loudness is interpolated between them.
const UPDATE_FRAMES: u64 = 32;
/// Vibrato's cycles a second.
const VIBRATO_HERTZ: f32 = 5.5;

static SINE: LazyLock<[f32; CYCLE]> =
    LazyLock::new(|| std::array::from_fn(|index| (TAU * index as f32 / CYCLE as f32).sin()));

fn hertz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}

pub struct Voice {
    note: Note,
    /// `None` for noise.
    wave: Option<[f32; CYCLE]>,
    age: u64,
    /// How far through a cycle it is, and how far it goes each frame.
    phase: f32,
    speed: f32,
    /// Its loudness, and how that changes each frame.
    level: f32,
    slope: f32,
    /// Noise is a line through random heights: the generator, and the heights before and after.
    seed: u32,
    heights: [f32; 2],
}

impl Voice {
    pub fn new(note: Note, seed: u32) -> Self {
        let wave = (!note.instrument.harmonics.is_empty()).then(|| wave(&note));
        Self { note, wave, age: 0, phase: 0.0, speed: 0.0, level: 0.0, slope: 0.0, seed, heights: [0.0; 2] }
    }

    pub fn is_over(&self) -> bool {
        self.age >= self.note.length() + UPDATE_FRAMES
    }

    pub fn next(&mut self) -> Frame {
        if self.age.is_multiple_of(UPDATE_FRAMES) {
            // Noise takes two heights, one up and one down, to make a cycle.
            self.speed = self.frequency() / RATE as f32 * if self.wave.is_some() { 1.0 } else { 2.0 };
            self.slope = (self.envelope(self.age + UPDATE_FRAMES) - self.level) / UPDATE_FRAMES as f32;
        }
        let ([from, to], share) = match &self.wave {
            Some(wave) => {
                let place = self.phase * CYCLE as f32;
                let index = place as usize;
                ([wave[index % CYCLE], wave[(index + 1) % CYCLE]], place - index as f32)
            }
            None => (self.heights, self.phase),
        };
        let sample = (from + (to - from) * share) * self.level;
        (self.age, self.level, self.phase) = (self.age + 1, self.level + self.slope, self.phase + self.speed);
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            self.heights = [self.heights[1], self.seed.cast_signed() as f32 / i32::MAX as f32];
        }
        [sample * self.note.gain[0], sample * self.note.gain[1]]
    }

    fn frequency(&self) -> f32 {
        let (instrument, seconds) = (&self.note.instrument, self.age as f32 / RATE as f32);
        let slide = instrument.slide as f32 * self.age as f32 / self.note.length() as f32;
        // Vibrato fades in after the note has begun, as it does on a real instrument.
        let waver = f32::from(instrument.vibrato) / 100.0 * (seconds * 3.0).min(1.0);
        let pitch = self.note.pitch as f32 + slide + waver * (TAU * VIBRATO_HERTZ * seconds).sin();
        hertz(pitch).min(RATE as f32 / 2.0)
    }

    /// It starts and ends at nothing, so that no note clicks.
    fn envelope(&self, age: u64) -> f32 {
        let (instrument, held) = (&self.note.instrument, self.note.held);
        let (attack, sustain) = (frames(instrument.attack.into()), f32::from(instrument.sustain) / 100.0);
        let swell = (age as f32 / attack as f32).min(1.0);
        let halvings = age.saturating_sub(attack) as f32 / frames(instrument.decay.unsigned_abs()) as f32;
        let left = (1.0 - age.saturating_sub(held) as f32 / (self.note.length() - held) as f32).max(0.0);
        swell * (sustain + (1.0 - sustain) * (-halvings.min(40.0)).exp2()) * left * left
    }
}

/// One cycle, with a peak of 1 and no harmonic too high for the rate to carry.
fn wave(note: &Note) -> [f32; CYCLE] {
    let highest = RATE as f32 / 2.0 / hertz((note.pitch + note.instrument.slide.max(0)) as f32);
    let harmonics = (1..=(highest as usize).max(1)).zip(&note.instrument.harmonics);
    let wave: [f32; CYCLE] = std::array::from_fn(|index| {
        harmonics.clone().map(|(order, &strength)| f32::from(strength) * SINE[index * order % CYCLE]).sum()
    });
    let peak = wave.iter().fold(1.0, |peak: f32, sample| peak.max(sample.abs()));
    wave.map(|sample| sample / peak)
}
