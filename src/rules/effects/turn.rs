//! One action under way: the world that it changes, and the events that it gives out.

use crate::content::Stat;
use crate::rules::command::{Event, Refusal};
use crate::rules::hero::Hero;
use crate::rules::level::{Level, Role};
use crate::rules::world::{EntityId, Outcome, Place, WorldState};

pub struct Turn<'a> {
    pub level: &'a Level,
    pub world: &'a mut WorldState,
    /// `None` in a search, where nobody watches.
    pub events: Option<&'a mut Vec<Event>>,
}

impl Turn<'_> {
    #[inline]
    pub fn emit(&mut self, event: impl FnOnce() -> Event) {
        if let Some(events) = &mut self.events {
            events.push(event());
        }
    }

    pub fn event_count(&self) -> usize {
        self.events.as_ref().map_or(0, |events| events.len())
    }

    /// Runs `action`, and takes back its changes and events if it is refused part of the way through.
    pub fn all_or_nothing(
        &mut self,
        action: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let (before, event_count) = (self.world.clone(), self.event_count());
        action(self).inspect_err(|_| {
            *self.world = before;
            if let Some(events) = &mut self.events {
                events.truncate(event_count);
            }
        })
    }

    /// Puts the hero on a cell, setting nothing off.
    pub fn jump(&mut self, to: Place) {
        let from = std::mem::replace(&mut self.world.at, to);
        self.emit(|| Event::Jumped { from, to });
        if from.floor != to.floor {
            let (floor, first_time) =
                (self.level.layout.number(to.floor), !self.world.visited.put(to.floor.into()));
            self.emit(|| Event::Arrived { floor, first_time });
        }
    }

    /// Ends the level, unless it has ended already.
    pub fn end(&mut self, outcome: Outcome) {
        if self.world.outcome.is_none() {
            (self.world.outcome, self.world.asking) = (Some(outcome), None);
            self.emit(|| Event::Ended(outcome));
        }
    }

    /// Removes the entities of a floor that match, without the hero touching them.
    pub fn remove_where(&mut self, floor: u16, matches: impl Fn(EntityId, Place) -> bool) {
        let (level, world) = (self.level, &*self.world);
        let matching =
            level.entities_on(world, floor).filter(|&entity| matches(entity, level.place_of(world, entity)));
        for entity in matching.collect::<Vec<_>>() {
            self.world.remove(entity);
            let opens = matches!(level.role(entity), Role::Door(_) | Role::Gate | Role::Secret);
            self.emit(|| if opens { Event::Opened(entity) } else { Event::Vanished(entity) });
        }
    }

    /// A copy of the hero for [`Turn::settle_hero`], if anybody is watching.
    #[inline]
    pub fn hero_before(&self) -> Option<Hero> {
        self.events.is_some().then(|| self.world.hero.clone())
    }

    /// Reports how the hero's stats differ from `before`, and then gives any level that the change has paid for.
    #[inline]
    pub fn settle_hero(&mut self, before: Option<Hero>) {
        if before.is_some() || self.level.may_level_up(&self.world.hero) {
            self.report_and_level_up(before);
        }
    }

    fn report_and_level_up(&mut self, before: Option<Hero>) {
        let actor = self.level.data.hero();
        let Some((before, events)) = before.zip(self.events.as_deref_mut()) else {
            return self.world.hero.level_up(actor);
        };
        let changes = |from: &Hero, to: &Hero| {
            let changed = Stat::ALL.iter().filter(|&&stat| from[stat] != to[stat]);
            changed.map(|&stat| Event::Changed { stat, by: to[stat] - from[stat] }).collect::<Vec<_>>()
        };
        let earned = self.world.hero.clone();
        events.extend(changes(&before, &earned));
        self.world.hero.level_up(actor);
        let (old, new) = (before[Stat::Level], self.world.hero[Stat::Level]);
        if new > old {
            events.push(Event::LevelledUp { level: new });
            let is_gain =
                |event: &Event| !matches!(event, Event::Changed { stat: Stat::Exp | Stat::Level, .. });
            events.extend(changes(&earned, &self.world.hero).into_iter().filter(is_gain));
            let skills = actor.skills.iter().filter_map(|&skill| self.level.data.get(skill));
            let learned = skills.filter(|skill| (old + 1..=new).contains(&skill.level));
            events.extend(learned.map(|skill| Event::Learned(skill.id)));
        }
    }
}
