//! Plays events one after another on a copy of the world. When they end, the copy is replaced by the real state.

use std::collections::VecDeque;
use std::sync::Arc;

use super::effects::Effects;
use super::time::{Millis, TimeSpan};
use crate::content::{Stat, Timings};
use crate::game::{Game, GameEvent};
use crate::grid::{Dir, Pos};
use crate::rules::{
    CaveEvent, EntityId, Event, Level, MonsterStat, Override, Place, Terrain, WorldState, cave,
};
use crate::xdata::Rgb;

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
    HeroAttack(EntityId),
    /// A cave's monster attacks the hero.
    MonsterAttack(EntityId),
    /// A cave's monster dies.
    Death(EntityId),
}

/// A number that rises from a cell.
pub struct FloatingNumber {
    pub pos: Pos,
    pub text: String,
    pub color: Rgb,
    pub span: TimeSpan,
}

pub struct Playback {
    pub level: Arc<Level>,
    pub world: WorldState,
    pub clock: Millis,
    pub facing: Dir,
    /// How many steps the hero has been seen to take, which picks the walking frame.
    pub steps: usize,
    pub floating_numbers: Vec<FloatingNumber>,
    pub effects: Effects,
    /// The reveal of a new floor.
    pub fade: TimeSpan,
    /// The cell that the hero was sent to, and turns to on speaking.
    pub target: Option<Pos>,
    /// Where each of a cave's monsters that moves this turn comes from.
    pub slides: Vec<(EntityId, Pos)>,
    /// How far into its time the next motion starts, so that a held key walks with no pause between steps.
    pub head_start: Millis,
    /// The cell of the last event, where floating numbers start.
    focus: Pos,
    /// The entity that was removed last, and the cell that it was on then.
    last_removed: Option<(EntityId, Place)>,
    motion: Option<(Motion, TimeSpan)>,
    queue: VecDeque<GameEvent>,
    /// The length of a step in the present walk.
    step_time: u32,
    /// True if `world` already includes the results of the queued events.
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
            floating_numbers: Vec::new(),
            effects: Effects::default(),
            fade: TimeSpan::default(),
            target: None,
            head_start: 0,
            slides: Vec::new(),
            focus: game.world().at.pos,
            last_removed: None,
            motion: None,
            queue: VecDeque::new(),
            step_time: 0,
            caught_up: true,
        }
    }

    /// A copy with nothing moving, and the hero somewhere else.
    pub fn with_hero_at(&self, game: &Game, at: Place) -> Self {
        Self {
            level: self.level.clone(),
            world: WorldState { at, ..self.world.clone() },
            clock: self.clock,
            ..Self::new(game)
        }
    }

    pub fn faced_cell(&self) -> Pos {
        self.world.at.pos.step(self.facing)
    }

    /// The cell that an entity is on, or was on if it has just been removed.
    pub fn place_of(&self, entity: EntityId) -> Place {
        match self.last_removed {
            Some((removed, place)) if removed == entity && !self.world.is_present(entity) => place,
            _ => self.level.place_of(&self.world, entity),
        }
    }

    pub fn enqueue(&mut self, events: Vec<GameEvent>, time: &Timings) {
        let steps =
            events.iter().filter(|event| matches!(event, GameEvent::Rule(Event::Stepped { .. }))).count();
        self.step_time = time.step.min(time.walk / steps.max(1) as u32);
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
            || !self.floating_numbers.is_empty()
            || self.fade.is_unfinished(self.clock)
            || self.effects.is_moving(self.clock)
    }

    /// What is moving, and how far it has got.
    pub fn motion(&self) -> Option<(Motion, f32)> {
        self.motion.and_then(|(motion, span)| Some((motion, span.progress(self.clock)?)))
    }

    /// How long ago the last motion ended, if it has not been cleared away yet.
    pub fn time_since_motion(&self) -> Millis {
        self.motion.map_or(0, |(_, span)| self.clock.saturating_sub(span.end()))
    }

    pub fn advance_clock(&mut self, time: Millis) {
        self.clock += time;
        self.effects.drop_finished(self.clock);
        self.floating_numbers.retain(|number| number.span.end() > self.clock);
    }

    /// Applies the next event that is due, and returns it. With `skip`, every event is due at once.
    pub fn next(&mut self, game: &Game, time: &Timings, skip: bool) -> Option<GameEvent> {
        // The next motion starts where the last one ended, so a walk keeps its pace at any frame rate.
        let start =
            self.motion.filter(|_| !skip).map_or(self.clock - self.head_start, |(_, span)| span.end());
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
                    self.motion = Some((motion, TimeSpan::new(start, length)));
                }
            }
            GameEvent::LevelChanged | GameEvent::Undone | GameEvent::Redone | GameEvent::Restarted => {
                self.catch_up(game)
            }
            _ => {}
        }
        if floor != self.world.at.floor || event == GameEvent::LevelChanged {
            (self.fade, self.motion) = (TimeSpan::new(self.clock, time.fade), None);
            self.floating_numbers.clear();
            self.effects.stop_animations();
        }
        Some(event)
    }

    /// Switches to the reloaded level. Queued events keep the floors that they happened on.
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
    pub fn stop_animations(&mut self) {
        self.floating_numbers.clear();
        self.fade = TimeSpan::default();
        self.effects.stop_animations();
    }

    /// Shows the game as it is.
    fn catch_up(&mut self, game: &Game) {
        self.level = game.level().clone();
        self.world.clone_from(game.world());
        self.last_removed = None;
        (self.focus, self.caught_up) = (self.world.at.pos, true);
    }

    /// Starts a floating number at the last event's cell, a little after any other that has just started there.
    pub fn add_floating_number(&mut self, text: String, color: Rgb, time: &Timings) {
        let before = self.floating_numbers.iter().rfind(|number| number.pos == self.focus);
        let start = before.map_or(0, |number| number.span.start + number.span.length / 3).max(self.clock);
        if start < self.clock + Millis::from(time.float) {
            self.floating_numbers.push(FloatingNumber {
                pos: self.focus,
                text,
                color,
                span: TimeSpan::new(start, time.float),
            });
        }
    }

    fn show(&mut self, event: &Event, time: &Timings) -> Option<(Motion, u32)> {
        let hero = &mut self.world.hero;
        match *event {
            Event::Stepped { from, to } => {
                (self.world.at, self.steps) = (to, self.steps + 1);
                self.face(from.pos, to.pos);
                return Some((Motion::Step { from: from.pos }, self.step_time));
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
            Event::AtShop(_) | Event::AtTowerDoor(_) | Event::Said { .. } | Event::Asked => {
                self.face(self.world.at.pos, self.target?)
            }
            _ => {}
        }
        None
    }

    /// Removes an entity, and returns true if it was on the hero's floor.
    fn remove(&mut self, entity: EntityId) -> bool {
        let place = self.level.place_of(&self.world, entity);
        self.world.remove(entity);
        self.last_removed = Some((entity, place));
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

    fn show_cave(&mut self, event: &CaveEvent, time: &Timings) -> Option<(Motion, u32)> {
        let here = self.world.cave.as_ref().map(|_| self.world.at.pos)?;
        match *event {
            CaveEvent::Seen(ref seen) => {
                let has_moved = |entity, pos| {
                    seen.creatures.iter().any(|moved| moved.entity == entity && moved.pos != pos)
                };
                let before =
                    cave::known(&self.level, &self.world).map(|creature| (creature.entity, creature.pos));
                self.slides = before.filter(|&(entity, pos)| has_moved(entity, pos)).collect();
                cave::show(&self.level, &mut self.world, seen);
                let steps_too = matches!(self.queue.front(), Some(GameEvent::Rule(Event::Stepped { .. })));
                (!steps_too && !self.slides.is_empty()).then_some((Motion::Slide, time.step))
            }
            CaveEvent::Struck { entity, at, damage, .. } => {
                self.world.alter_monster(entity, MonsterStat::Hp, -damage);
                self.face(here, at);
                self.focus = at;
                Some((Motion::HeroAttack(entity), time.blow))
            }
            CaveEvent::Hit { entity, damage, .. } => {
                self.world.hero.change(Stat::Hp, -damage);
                self.focus = here;
                Some((Motion::MonsterAttack(entity), time.blow))
            }
            CaveEvent::Slain { entity, .. } => Some((Motion::Death(entity), time.blow)),
            CaveEvent::Noticed(_) | CaveEvent::Fled(_) | CaveEvent::Stopped(_) => None,
        }
    }
}
