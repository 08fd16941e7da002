//! Playing a cave's turns: the fog lifts, monsters slide with the hero's step, and blows land one by one.

use std::sync::Arc;

use super::{Motion, Playback};
use crate::game::GameEvent;
use crate::rules::{CaveEvent, Event};
use crate::xdata::defs::{Stat, Timings};

impl Playback {
    pub(super) fn show_cave(&mut self, event: &CaveEvent, time: &Timings) -> Option<(Motion, u32)> {
        let (here, delve) = (self.now.at.pos, Arc::make_mut(self.now.cave.as_mut()?));
        match *event {
            CaveEvent::Seen(ref glimpse) => {
                let has_moved =
                    |thing, pos| glimpse.creatures.iter().any(|now| now.thing == thing && now.pos != pos);
                let before = delve.known(&self.stage).map(|creature| (creature.thing, creature.pos));
                self.slides = before.filter(|&(thing, pos)| has_moved(thing, pos)).collect();
                delve.show(glimpse);
                let steps_too = matches!(self.queue.front(), Some(GameEvent::Rule(Event::Stepped { .. })));
                (!steps_too && !self.slides.is_empty()).then_some((Motion::Slide, time.step))
            }
            CaveEvent::Struck { thing, at, damage, .. } => {
                for creature in delve.creatures.iter_mut().filter(|creature| creature.thing == thing) {
                    creature.wounds = creature.wounds.saturating_add(damage);
                }
                self.face(here, at);
                self.focus = at;
                Some((Motion::Blow(thing), time.blow))
            }
            CaveEvent::Hit { thing, damage, .. } => {
                self.now.hero.change(Stat::Hp, -damage);
                self.focus = here;
                Some((Motion::Bite(thing), time.blow))
            }
            CaveEvent::Slain { thing, .. } => Some((Motion::Fall(thing), time.blow)),
            CaveEvent::Noticed(_) | CaveEvent::Fled(_) | CaveEvent::Stopped(_) => None,
        }
    }
}
