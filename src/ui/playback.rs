//! Plays events one after another on a copy of the state. It decides nothing: at the end the copy is replaced.

mod cave;

use std::collections::VecDeque;
use std::sync::Arc;

use super::effects::Effects;
use crate::content::{Stat, Timings};
use crate::game::{Game, GameEvent};
use crate::grid::{Dir, Pos};
use crate::rules::{EntityId, Event, Level, Override, Place, Terrain, WorldState};
use crate::xdata::Rgb;

/// Milliseconds since the interface opened.
pub type Millis = u64;

/// What is moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Step {
        from: Pos,
    },
    Fight(EntityId),
    Open(EntityId),
    /// Something fades away.
    Vanish(EntityId),
    /// A cave's monsters move while the hero stands.
    Slide,
    /// The hero strikes a cave's monster.
    Blow(EntityId),
    /// It strikes the hero.
    Bite(EntityId),
    /// It dies.
    Fall(EntityId),
}

/// A stretch of time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spell {
    start: Millis,
    length: Millis,
}

impl Spell {
    pub fn new(start: Millis, length: u32) -> Self {
        Self { start, length: length.into() }
    }

    fn end(self) -> Millis {
        self.start + self.length
    }

    /// Whether some of it is still to come.
    pub fn is_due(self, clock: Millis) -> bool {
        self.length > 0 && clock < self.end()
    }

    /// How far through it a moment is, from 0 up to 1; `None` before and after.
    pub fn share(self, clock: Millis) -> Option<f32> {
        (self.start..self.end()).contains(&clock).then(|| (clock - self.start) as f32 / self.length as f32)
    }
}

/// A number that rises from a cell.
pub struct Float {
    pub pos: Pos,
    pub text: String,
    pub color: Rgb,
    pub spell: Spell,
}

pub struct Playback {
    pub level: Arc<Level>,
    pub world: WorldState,
    pub clock: Millis,
    pub facing: Dir,
    /// How many steps the hero has been seen to take, which picks the walking frame.
    pub steps: usize,
    pub floats: Vec<Float>,
    pub effects: Effects,
    /// A new floor coming out of the dark.
    pub fade: Spell,
    /// The cell that the hero was sent to, and turns to on speaking.
    pub target: Option<Pos>,
    /// Where each of a cave's monsters that moves this turn comes from.
    pub slides: Vec<(EntityId, Pos)>,
    /// How far into its time the next motion starts, so that a held key walks with no seam between steps.
    pub head_start: Millis,
    /// Where the last thing happened.
    focus: Pos,
    motion: Option<(Motion, Spell)>,
    queue: VecDeque<GameEvent>,
    /// The length of a step in the present walk.
    pace: u32,
    /// `now` already holds what the remaining events tell of.
    caught_up: bool,
}

impl Playback {
    pub fn new(game: &Game) -> Self {
        Self {
            level: game.level().clone(),
            world: game.world().clone(),
            clock: 0,
            facing: Dir::Down,
            steps: 0,
            floats: Vec::new(),
            effects: Effects::default(),
            fade: Spell::default(),
            target: None,
            head_start: 0,
            slides: Vec::new(),
            focus: game.world().at.pos,
            motion: None,
            queue: VecDeque::new(),
            pace: 0,
            caught_up: true,
        }
    }

    /// The same moment with nothing moving, and the hero somewhere else.
    pub fn elsewhere(&self, game: &Game, at: Place) -> Self {
        Self {
            level: self.level.clone(),
            world: WorldState { at, ..self.world.clone() },
            clock: self.clock,
            ..Self::new(game)
        }
    }

    pub fn enqueue(&mut self, events: Vec<GameEvent>, time: &Timings) {
        let steps =
            events.iter().filter(|event| matches!(event, GameEvent::Rule(Event::Stepped { .. }))).count();
        self.pace = time.step.min(time.walk / steps.max(1) as u32);
        self.queue.extend(events);
        self.caught_up = false;
    }

    /// Whether events are playing or waiting to.
    pub fn is_playing(&self) -> bool {
        self.motion.is_some() || !self.queue.is_empty()
    }

    /// Whether the next frame will differ from this one.
    pub fn is_moving(&self) -> bool {
        self.motion.is_some()
            || !self.floats.is_empty()
            || self.fade.is_due(self.clock)
            || self.effects.is_moving(self.clock)
    }

    /// What is moving, and how far it has got.
    pub fn motion(&self) -> Option<(Motion, f32)> {
        self.motion.and_then(|(motion, spell)| Some((motion, spell.share(self.clock)?)))
    }

    /// How long ago the last motion ended, if it has not been cleared away yet.
    pub fn overrun(&self) -> Millis {
        self.motion.map_or(0, |(_, spell)| self.clock.saturating_sub(spell.end()))
    }

    pub fn pass(&mut self, time: Millis) {
        self.clock += time;
        self.effects.pass(self.clock);
        self.floats.retain(|float| float.spell.end() > self.clock);
    }

    /// The next event whose turn has come, already shown. With `hurry`, none waits.
    pub fn next(&mut self, game: &Game, time: &Timings, hurry: bool) -> Option<GameEvent> {
        // The next motion starts where the last one ended, so a walk keeps its pace at any frame rate.
        let start =
            self.motion.filter(|_| !hurry).map_or(self.clock - self.head_start, |(_, spell)| spell.end());
        if start > self.clock {
            return None;
        }
        let Some(event) = self.queue.pop_front() else {
            self.motion = None;
            self.catch_up(game);
            return None;
        };
        let floor = self.world.at.floor;
        match &event {
            GameEvent::Rule(event) if !self.caught_up => {
                if let Some((motion, length)) = self.show(event, time) {
                    self.motion = Some((motion, Spell::new(start, length)));
                }
            }
            GameEvent::LevelChanged | GameEvent::Undone | GameEvent::Redone | GameEvent::Restarted => {
                self.catch_up(game)
            }
            _ => {}
        }
        if floor != self.world.at.floor || event == GameEvent::LevelChanged {
            (self.fade, self.motion) = (Spell::new(self.clock, time.fade), None);
            self.floats.clear();
            self.effects.still();
        }
        Some(event)
    }

    /// Follows a reload. Events still to play keep the floors that they happened on.
    pub fn rebuild_level(&mut self, game: &Game) {
        if self.level.layout == game.level().layout {
            self.level = game.level().clone();
        }
        if self.queue.is_empty() {
            self.motion = None;
            self.catch_up(game);
        }
    }

    /// Ends the floating numbers, the effects and the fade.
    pub fn still(&mut self) {
        self.floats.clear();
        self.fade = Spell::default();
        self.effects.still();
    }

    /// Shows the game as it is.
    fn catch_up(&mut self, game: &Game) {
        self.level = game.level().clone();
        self.world.clone_from(game.world());
        (self.focus, self.caught_up) = (self.world.at.pos, true);
    }

    /// Floats a number up from where the last thing happened, after any other that has only just left there.
    pub fn float(&mut self, text: String, color: Rgb, time: &Timings) {
        let before = self.floats.iter().rfind(|float| float.pos == self.focus);
        let start = before.map_or(0, |float| float.spell.start + float.spell.length / 3).max(self.clock);
        if start < self.clock + Millis::from(time.float) {
            self.floats.push(Float { pos: self.focus, text, color, spell: Spell::new(start, time.float) });
        }
    }

    fn show(&mut self, event: &Event, time: &Timings) -> Option<(Motion, u32)> {
        let hero = &mut self.world.hero;
        match *event {
            Event::Stepped { from, to } => {
                (self.world.at, self.steps) = (to, self.steps + 1);
                self.face(from.pos, to.pos);
                return Some((Motion::Step { from: from.pos }, self.pace));
            }
            Event::Cave(ref event) => return self.show_cave(event, time),
            Event::Jumped { to, .. } => (self.world.at, self.focus) = (to, to.pos),
            Event::Fought { entity, fight, .. } => {
                hero.change(Stat::Hp, -fight.damage);
                return self.remove(entity).then_some((Motion::Fight(entity), time.fight));
            }
            Event::Opened(entity) => return self.remove(entity).then_some((Motion::Open(entity), time.door)),
            Event::Vanished(entity) => {
                return self.remove(entity).then_some((Motion::Vanish(entity), time.door));
            }
            Event::PickedUp(entity) => _ = self.remove(entity),
            Event::Appeared(entity) => self.world.show(entity),
            Event::Dug(place) => self.world.overrides.set(Override::Terrain(place, Terrain::Floor)),
            Event::Hurt { damage, .. } => hero.change(Stat::Hp, -damage),
            Event::Changed { stat, by } => hero[stat] = hero[stat].saturating_add(by),
            Event::Got { item, count } if self.level.data.get(item)?.kept().is_some() => {
                hero.bag.add(item, count)
            }
            Event::Spent { item, count } => hero.bag.add(item, -count),
            Event::Browsed(_) | Event::Knocked(_) | Event::Said { .. } | Event::Asked => {
                self.face(self.world.at.pos, self.target?)
            }
            _ => {}
        }
        None
    }

    /// Takes an entity away, and says whether that can be seen.
    fn remove(&mut self, entity: EntityId) -> bool {
        let place = self.level.place_of(&self.world, entity);
        self.world.remove(entity);
        if place.floor == self.world.at.floor {
            self.face(self.world.at.pos, place.pos);
        }
        place.floor == self.world.at.floor
    }

    fn face(&mut self, from: Pos, to: Pos) {
        if let Some(dir) = from.dir_to(to) {
            (self.facing, self.focus) = (dir, to);
        }
    }
}
