//! Plays effects over music. Every change of loudness is gradual, and the sum never clips.

use std::sync::Arc;

use super::voice::Voice;
use super::{Frame, Score, frames};

/// The effects that play at once. Past it the oldest fades.
const EFFECTS: usize = 8;
/// In milliseconds: the least time between two starts of one effect, and how long fades take.
const RETRIGGER: u64 = 60;
const QUICK_FADE: u64 = 40;
const MUSIC_FADE: u64 = 500;
/// The amplitude of a note at full volume. It leaves room for other notes.
const HEADROOM: f32 = 0.4;
/// Above this, peaks are rounded off.
const KNEE: f32 = 0.7;
/// How fast the filter that keeps the bass out of an echo follows it: a cut at about 280 Hz.
const BASS_CUT: f32 = 0.04;
/// An echo is over once it has fallen to this.
const SILENCE: f32 = 1e-4;

/// Percentages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volumes {
    pub music: u8,
    pub effects: u8,
}

/// A volume that changes gradually towards a target.
struct Fader {
    level: f32,
    target: f32,
    speed: f32,
}

impl Fader {
    fn at(level: f32) -> Self {
        Self { level, target: level, speed: 0.0 }
    }

    fn towards(&mut self, target: f32, millis: u64) {
        (self.target, self.speed) = (target, 1.0 / frames(millis) as f32);
    }

    fn next(&mut self) -> f32 {
        self.level = self.target.clamp(self.level - self.speed, self.level + self.speed);
        self.level
    }
}

/// A score as it plays.
struct Track {
    score: Arc<Score>,
    is_music: bool,
    fader: Fader,
    /// Frames since it, or this turn of its loop, began.
    clock: u64,
    /// The note that starts next.
    due: usize,
    voices: Vec<Voice>,
    echo: Vec<Frame>,
    echo_at: usize,
    /// The low notes, whose echoes would blur one chord into the next.
    bass: Frame,
    /// Frames since it was last audible.
    hush: usize,
}

impl Track {
    fn new(score: Arc<Score>, is_music: bool) -> Self {
        let (echo, fader) = (vec![[0.0; 2]; score.echo.1], Fader::at(1.0));
        Self {
            score,
            is_music,
            fader,
            clock: 0,
            due: 0,
            voices: Vec::new(),
            echo,
            echo_at: 0,
            bass: [0.0; 2],
            hush: 0,
        }
    }

    fn is_leaving(&self) -> bool {
        self.fader.target == 0.0
    }

    fn is_over(&self) -> bool {
        let has_ended = self.due == self.score.notes.len() && self.voices.is_empty();
        self.is_leaving() && self.fader.level == 0.0
            || !self.is_music && has_ended && self.hush > self.echo.len()
    }

    fn next(&mut self) -> Frame {
        if self.is_music && self.clock >= self.score.length {
            (self.clock, self.due) = (0, 0);
        }
        while let Some(note) = self.score.notes.get(self.due).filter(|note| note.start <= self.clock) {
            self.voices.retain(|voice| !voice.is_over());
            self.voices.push(Voice::new(note.clone(), self.due as u32));
            self.due += 1;
        }
        // An echo comes back from the other side.
        let [right, left] = self.echo[self.echo_at].map(|sample| sample * self.score.echo.0);
        let frame = self.voices.iter_mut().map(Voice::next).fold([left, right], sum);
        self.hush = if frame[0].abs() + frame[1].abs() < SILENCE { self.hush + 1 } else { 0 };
        self.echo[self.echo_at] = [0, 1].map(|side| {
            self.bass[side] = flush_denormal(self.bass[side] + (frame[side] - self.bass[side]) * BASS_CUT);
            flush_denormal(frame[side] - self.bass[side])
        });
        (self.clock, self.echo_at) = (self.clock + 1, (self.echo_at + 1) % self.echo.len());
        let level = self.fader.next();
        frame.map(|sample| sample * level)
    }
}

pub struct Mixer {
    tracks: Vec<Track>,
    music: Fader,
    effects: Fader,
}

impl Mixer {
    pub fn new(volumes: Volumes) -> Self {
        let (music, effects) = (Fader::at(gain(volumes.music)), Fader::at(gain(volumes.effects)));
        Self { tracks: Vec::new(), music, effects }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.music.towards(gain(volumes.music), QUICK_FADE);
        self.effects.towards(gain(volumes.effects), QUICK_FADE);
    }

    /// Starts an effect, unless it has only just started.
    pub fn play(&mut self, score: Arc<Score>) {
        if self.playing(false).any(|track| track.clock < frames(RETRIGGER) && track.score == score) {
            return;
        }
        for track in self.playing(false).rev().skip(EFFECTS - 1) {
            track.fader.towards(0.0, QUICK_FADE);
        }
        self.tracks.push(Track::new(score, false));
    }

    /// Fades from the present loop into another, or into silence. The same loop plays on undisturbed.
    pub fn set_music(&mut self, score: Option<Arc<Score>>) {
        if self.playing(true).next().map(|track| &track.score) == score.as_ref() {
            return;
        }
        for track in self.playing(true) {
            track.fader.towards(0.0, MUSIC_FADE);
        }
        if let Some(score) = score {
            let mut track = Track { fader: Fader::at(0.0), ..Track::new(score, true) };
            track.fader.towards(1.0, MUSIC_FADE);
            self.tracks.push(track);
        }
    }

    /// Whether nothing is left to play, so that the device can be paused.
    pub fn is_silent(&self) -> bool {
        self.tracks.is_empty()
    }

    /// Replaces `frames` with what comes next.
    pub fn fill(&mut self, frames: &mut [Frame]) {
        for frame in frames {
            let (music, effects) = (self.music.next(), self.effects.next());
            let heard = self.tracks.iter_mut().map(|track| {
                let gain = if track.is_music { music } else { effects };
                track.next().map(|sample| sample * gain)
            });
            *frame = heard.fold([0.0; 2], sum).map(soft_clip);
        }
        for track in self.tracks.iter_mut() {
            track.voices.retain(|voice| !voice.is_over());
        }
        self.tracks.retain(|track| !track.is_over());
    }

    fn playing(&mut self, is_music: bool) -> impl DoubleEndedIterator<Item = &mut Track> {
        self.tracks.iter_mut().filter(move |track| track.is_music == is_music && !track.is_leaving())
    }
}

/// Squared, so that equal steps of a setting sound about equal.
fn gain(percent: u8) -> f32 {
    (f32::from(percent.min(100)) / 100.0).powi(2) * HEADROOM
}

fn sum(a: Frame, b: Frame) -> Frame {
    [a[0] + b[0], a[1] + b[1]]
}

/// Rounds a tiny sample to 0, since arithmetic on denormal floats is very slow.
fn flush_denormal(sample: f32) -> f32 {
    if sample.abs() < f32::EPSILON { 0.0 } else { sample }
}

/// Leaves ordinary samples alone, and bends larger ones so that they never reach 1.
fn soft_clip(sample: f32) -> f32 {
    let (over, room) = (sample.abs() - KNEE, 1.0 - KNEE);
    if over <= 0.0 { sample } else { (KNEE + room * over / (over + room)).copysign(sample) }
}
