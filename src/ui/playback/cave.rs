//! Playing a cave's turns: the fog lifts, monsters slide with the hero's step, and blows land one by one.

use super::{Motion, Playback};
use crate::content::{Stat, Timings};
use crate::game::GameEvent;
use crate::rules::{CaveEvent, Event, MonsterStat, cave};

impl Playback {
    pub(super) fn show_cave(&mut self, event: &CaveEvent, time: &Timings) -> Option<(Motion, u32)> {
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
