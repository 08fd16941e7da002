//! Playing a cave's turns: the fog lifts, monsters slide with the hero's step, and blows land one by one.

use std::sync::Arc;

use super::{Motion, Playback};
use crate::content::{Stat, Timings};
use crate::game::GameEvent;
use crate::rules::{CaveEvent, Event};

impl Playback {
    pub(super) fn show_cave(&mut self, event: &CaveEvent, time: &Timings) -> Option<(Motion, u32)> {
        let (here, cave_state) = (self.world.at.pos, Arc::make_mut(self.world.cave.as_mut()?));
        match *event {
            CaveEvent::Seen(ref seen) => {
                let has_moved = |entity, pos| {
                    seen.creatures.iter().any(|world| world.entity == entity && world.pos != pos)
                };
                let before = cave_state.known(&self.level).map(|creature| (creature.entity, creature.pos));
                self.slides = before.filter(|&(entity, pos)| has_moved(entity, pos)).collect();
                cave_state.show(seen);
                let steps_too = matches!(self.queue.front(), Some(GameEvent::Rule(Event::Stepped { .. })));
                (!steps_too && !self.slides.is_empty()).then_some((Motion::Slide, time.step))
            }
            CaveEvent::Struck { entity, at, damage, .. } => {
                for creature in cave_state.creatures.iter_mut().filter(|creature| creature.entity == entity) {
                    creature.wounds = creature.wounds.saturating_add(damage);
                }
                self.face(here, at);
                self.focus = at;
                Some((Motion::Blow(entity), time.blow))
            }
            CaveEvent::Hit { entity, damage, .. } => {
                self.world.hero.change(Stat::Hp, -damage);
                self.focus = here;
                Some((Motion::Bite(entity), time.blow))
            }
            CaveEvent::Slain { entity, .. } => Some((Motion::Fall(entity), time.blow)),
            CaveEvent::Noticed(_) | CaveEvent::Fled(_) | CaveEvent::Stopped(_) => None,
        }
    }
}
