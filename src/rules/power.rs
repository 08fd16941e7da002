//! Using items and casting skills.

use super::turn::Turn;
use super::{Event, Hero, Level, Place, Refusal, Scale, Walkability, WorldState};
use crate::content::{Data, ItemData, Power, SkillData, Stat, StatChange};
use crate::grid::Dir;
use crate::xdata::Id;

impl Hero {
    /// The skills that the hero's level allows.
    pub fn skills<'a>(&self, data: &'a Data) -> impl Iterator<Item = &'a SkillData> {
        data.hero()
            .skills
            .iter()
            .filter_map(|&skill| data.get(skill))
            .filter(|skill| skill.level <= self[Stat::Level])
    }
}

impl Level {
    /// The cell that a power would act on from a cell, if it can go that way.
    pub fn aim(&self, world: &WorldState, from: Place, power: Power, dir: Dir) -> Option<Place> {
        let next = from.at(from.pos.step(dir));
        match power {
            Power::Dig => {
                let inside =
                    Dir::ALL.into_iter().all(|dir| self.layout.contains(next.at(next.pos.step(dir))));
                (inside && self.scenery().is_none() && self.is_wall(world, next)).then_some(next)
            }
            Power::Blink => {
                let beyond = next.at(next.pos.step(dir));
                let is_taken = world
                    .cave
                    .as_ref()
                    .is_some_and(|cave_state| cave_state.creature_at(self, beyond.pos).is_some());
                (self.walkability(world, beyond) == Walkability::Clear && !is_taken).then_some(beyond)
            }
        }
    }
}

impl Turn<'_> {
    pub fn use_item(&mut self, id: Id<ItemData>, dir: Option<Dir>) -> Result<(), Refusal> {
        let item = self.level.data.get(id).filter(|item| self.world.hero.bag.count(item.id) > 0);
        let item = item.ok_or(Refusal::NotHeld(id))?;
        if !item.is_usable() {
            return Err(Refusal::NotUsable(id));
        }
        let target = self.target(item.power, dir)?;
        if target.is_none() && item.give.is_empty() {
            self.worth_it(&item.effect)?;
        }
        self.spend(item.id, 1);
        self.give_all(&item.give, Scale::NONE);
        self.release(&item.effect, target);
        Ok(())
    }

    pub fn cast(&mut self, id: Id<SkillData>, dir: Option<Dir>) -> Result<(), Refusal> {
        let skill = self.world.hero.skills(&self.level.data).find(|skill| skill.id == id);
        let skill = skill.ok_or(Refusal::NotLearned(id))?;
        let has = self.world.hero[Stat::Mp];
        if has < skill.mp {
            return Err(Refusal::TooDear { stat: Stat::Mp, price: skill.mp, has });
        }
        let target = self.target(skill.power, dir)?;
        if target.is_none() {
            self.worth_it(&skill.effect)?;
        }
        self.emit(|| Event::Cast(id));
        self.alter(|hero| hero.change(Stat::Mp, -skill.mp));
        self.release(&skill.effect, target);
        Ok(())
    }

    /// Where a power goes: the way that was given, or the only way there is.
    fn target(&self, power: Option<Power>, dir: Option<Dir>) -> Result<Option<(Power, Place)>, Refusal> {
        let Some(power) = power else { return Ok(None) };
        let ways = Dir::ALL.into_iter().filter(|&way| dir.is_none_or(|dir| dir == way));
        let mut targets = ways.filter_map(|way| self.level.aim(self.world, self.world.at, power, way));
        match (targets.next(), targets.next()) {
            (Some(target), None) => Ok(Some((power, target))),
            (None, _) => Err(Refusal::NoTarget),
            (Some(_), Some(_)) => Err(Refusal::WhichWay),
        }
    }

    /// Keeps an antidote from being wasted on a healthy hero.
    fn worth_it(&self, effects: &[StatChange]) -> Result<(), Refusal> {
        let mut after = self.world.hero.clone();
        after.apply(effects, 1, Scale::NONE);
        if after == self.world.hero { Err(Refusal::NoEffect) } else { Ok(()) }
    }

    fn release(&mut self, effects: &[StatChange], target: Option<(Power, Place)>) {
        self.alter(|hero| hero.apply(effects, 1, Scale::NONE));
        match target {
            Some((Power::Dig, wall)) => {
                self.world.notes_mut().dug.insert(wall);
                self.emit(|| Event::Dug(wall));
            }
            Some((Power::Blink, to)) => self.jump(to),
            None => {}
        }
    }
}
