//! A sound made ready to play: every note, with its time and its instrument.

use std::sync::Arc;

use super::frames;
use crate::content::{Data, InstrumentData, SoundData, music};

/// How many steps an echo lags by, and the most that it may, in milliseconds.
const ECHO_STEPS: u64 = 3;
const LONGEST_ECHO: u64 = 1000;

/// Times are in frames.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Note {
    pub start: u64,
    pub held: u64,
    pub pitch: i32,
    /// The left and the right loudness.
    pub gain: [f32; 2],
    pub instrument: Arc<InstrumentData>,
}

impl Note {
    /// How long it is heard.
    pub fn length(&self) -> u64 {
        self.held + frames(self.instrument.release.unsigned_abs())
    }
}

/// It holds all that it needs, so it plays on through a reload.
#[derive(Debug, PartialEq)]
pub struct Score {
    /// In the order that they start.
    pub(super) notes: Vec<Note>,
    /// Frames until it loops.
    pub(super) length: u64,
    /// The share that comes back, and after how many frames.
    pub(super) echo: (f32, usize),
}

impl Score {
    /// `None` if it has a fault, which the checks report.
    pub fn new(data: &Data, sound: &SoundData) -> Option<Self> {
        let (mut notes, mut length) = (Vec::new(), 0);
        let time = |steps: u64| frames(steps * u64::from(sound.step));
        for part in &sound.part {
            let phrase = music::parse(&part.notes).ok()?;
            let instrument = Arc::new(data.get(part.instrument)?.clone());
            let gain = [-1, 1].map(|side| part.volume as f32 * (100 + side * part.pan).min(100) as f32 / 1e4);
            for offset in (0..part.times).map(|repeat| u64::from(repeat) * phrase.steps) {
                notes.extend(phrase.notes.iter().map(|note| Note {
                    start: time(offset + note.steps.start),
                    held: time(note.steps.end - note.steps.start),
                    pitch: note.pitch,
                    gain,
                    instrument: instrument.clone(),
                }));
            }
            length = length.max(time(phrase.steps * u64::from(part.times)));
        }
        notes.sort_by_key(|note| note.start);
        let lag = if sound.echo == 0 { 1 } else { time(ECHO_STEPS).min(frames(LONGEST_ECHO)) };
        Some(Self { notes, length, echo: (f32::from(sound.echo) / 100.0, lag as usize) })
    }

    /// Frames until it loops.
    pub fn length(&self) -> u64 {
        self.length
    }
}
