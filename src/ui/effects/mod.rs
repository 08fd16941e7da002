//! What marks a moment once it has happened: a sound, a burst, a shake, a flash or a boss's entrance.
//! None of it holds up the next event.

mod draw;
mod occasions;

pub use draw::{draw, iris, menace};
pub use occasions::harms;

use super::gfx::{Point, SpriteId};
use super::playback::{Millis, Spell};
use crate::content::{Cue, MonsterData, Occasion, Timings};
use crate::grid::Pos;
use crate::xdata::Id;

/// How long a shaken map stays to one side, in milliseconds.
const JOLT: Millis = 32;

/// A picture that plays once on a cell.
struct Burst {
    sprite: SpriteId,
    pos: Pos,
    spell: Spell,
}

#[derive(Default)]
pub struct Effects {
    /// The moments that have not been sounded, each once.
    unheard: Vec<Occasion>,
    bursts: Vec<Burst>,
    /// By how many pixels.
    shake: (i32, Spell),
    /// The hero has been harmed.
    wince: Spell,
    entrance: Option<(Id<MonsterData>, Spell)>,
}

impl Effects {
    pub fn sound(&mut self, moment: Occasion) {
        if !self.unheard.contains(&moment) {
            self.unheard.push(moment);
        }
    }

    pub fn take_unheard(&mut self) -> Vec<Occasion> {
        std::mem::take(&mut self.unheard)
    }

    /// Marks a moment on a cell, in every way that its cue gives.
    pub fn mark(&mut self, cue: &Cue, pos: Pos, start: Millis, time: &Timings) {
        self.sound(cue.on);
        if let Some(sprite) = cue.sprite {
            self.bursts.retain(|burst| (burst.sprite, burst.pos) != (sprite, pos));
            self.bursts.push(Burst { sprite, pos, spell: Spell::new(start, time.burst) });
        }
        if cue.shake > 0 {
            self.shake = (cue.shake, Spell::new(start, time.burst));
        }
    }

    pub fn wince(&mut self, start: Millis, time: &Timings) {
        self.wince = Spell::new(start, time.fight / 3);
    }

    /// Whether a boss has made its entrance on this floor.
    pub fn has_met(&self, boss: Id<MonsterData>) -> bool {
        self.entrance.is_some_and(|(met, _)| met == boss)
    }

    pub fn introduce(&mut self, boss: Id<MonsterData>, clock: Millis, time: &Timings) {
        self.entrance = Some((boss, Spell::new(clock, time.entrance)));
    }

    pub fn pass(&mut self, clock: Millis) {
        self.bursts.retain(|burst| burst.spell.is_due(clock));
    }

    /// Ends all that can be seen.
    pub fn still(&mut self) {
        *self = Self { unheard: self.take_unheard(), ..Self::default() };
    }

    pub fn is_moving(&self, clock: Millis) -> bool {
        let lone = [self.shake.1, self.wince].into_iter().chain(self.entrance.map(|(_, spell)| spell));
        lone.chain(self.bursts.iter().map(|burst| burst.spell)).any(|spell| spell.is_due(clock))
    }

    pub fn is_wincing(&self, clock: Millis) -> bool {
        self.wince.share(clock).is_some()
    }

    /// How far the map is from its place.
    pub fn jolt(&self, clock: Millis) -> Point {
        let (pixels, spell) = self.shake;
        let reach = spell.share(clock).map_or(0, |share| (pixels as f32 * (1.0 - share)).round() as i32);
        let (x, y) = [(1, 0), (-1, 1), (1, -1), (-1, 0)][(clock / JOLT % 4) as usize];
        Point::new(x * reach, y * reach)
    }
}
