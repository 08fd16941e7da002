//! The sounds, particles, screen shake and boss entrances that events start. None of them delays the next event.

use super::time::{Millis, TimeSpan};
use crate::content::{Cue, CueEvent, MonsterData, Timings};
use crate::grid::Pos;
use crate::ui::gfx::{Point, SpriteId};
use crate::xdata::Id;

/// How long a shaken map stays to one side, in milliseconds.
const SHAKE_INTERVAL: Millis = 32;

/// A picture that plays once on a cell.
pub struct Burst {
    pub sprite: SpriteId,
    pub pos: Pos,
    pub span: TimeSpan,
}

#[derive(Default)]
pub struct Effects {
    /// The occasions whose sounds have not been played yet, each listed once.
    pending_sounds: Vec<CueEvent>,
    pub bursts: Vec<Burst>,
    /// The screen shake's size in pixels, and its time.
    shake: (i32, TimeSpan),
    /// While this lasts, the hero flashes red.
    flash_hero: TimeSpan,
    pub entrance: Option<(Id<MonsterData>, TimeSpan)>,
}

impl Effects {
    pub fn sound(&mut self, moment: CueEvent) {
        if !self.pending_sounds.contains(&moment) {
            self.pending_sounds.push(moment);
        }
    }

    pub fn take_sounds(&mut self) -> Vec<CueEvent> {
        std::mem::take(&mut self.pending_sounds)
    }

    /// Starts a cue's sound, burst and shake on a cell.
    pub fn add_cue(&mut self, cue: &Cue, pos: Pos, start: Millis, time: &Timings) {
        self.sound(cue.on);
        if let Some(sprite) = cue.sprite {
            self.bursts.retain(|burst| (burst.sprite, burst.pos) != (sprite, pos));
            self.bursts.push(Burst { sprite, pos, span: TimeSpan::new(start, time.burst) });
        }
        if cue.shake > 0 {
            self.shake = (cue.shake, TimeSpan::new(start, time.burst));
        }
    }

    pub fn flash_hero(&mut self, start: Millis, time: &Timings) {
        self.flash_hero = TimeSpan::new(start, time.fight / 3);
    }

    /// Whether a boss has made its entrance on this floor.
    pub fn has_introduced(&self, boss: Id<MonsterData>) -> bool {
        self.entrance.is_some_and(|(met, _)| met == boss)
    }

    pub fn introduce(&mut self, boss: Id<MonsterData>, clock: Millis, time: &Timings) {
        self.entrance = Some((boss, TimeSpan::new(clock, time.entrance)));
    }

    pub fn drop_finished(&mut self, clock: Millis) {
        self.bursts.retain(|burst| burst.span.is_unfinished(clock));
    }

    /// Ends every visible effect. Pending sounds are kept.
    pub fn stop_animations(&mut self) {
        *self = Self { pending_sounds: self.take_sounds(), ..Self::default() };
    }

    pub fn is_moving(&self, clock: Millis) -> bool {
        let lone = [self.shake.1, self.flash_hero].into_iter().chain(self.entrance.map(|(_, span)| span));
        lone.chain(self.bursts.iter().map(|burst| burst.span)).any(|span| span.is_unfinished(clock))
    }

    pub fn is_hero_flashing(&self, clock: Millis) -> bool {
        self.flash_hero.progress(clock).is_some()
    }

    /// The offset of the shaking map.
    pub fn shake_offset(&self, clock: Millis) -> Point {
        let (pixels, span) = self.shake;
        let reach = span.progress(clock).map_or(0, |share| (pixels as f32 * (1.0 - share)).round() as i32);
        let (x, y) = [(1, 0), (-1, 1), (1, -1), (-1, 0)][(clock / SHAKE_INTERVAL % 4) as usize];
        Point::new(x * reach, y * reach)
    }
}
