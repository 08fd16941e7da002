//! Running triggers: conditions, steps and questions. No step sets off a trigger, so every action ends.

use super::turn::Turn;
use super::{EntityId, Event, Level, Outcome, Place, Refusal, Role, Scale, TriggerId, WorldState};
use crate::content::{Choice, Condition, Ending, Moment, NpcData, Stat, Step, Trigger};
use crate::xdata::{Id, Text};

/// The open question, as the player sees it.
#[derive(Clone, Debug)]
pub struct Question<'a> {
    pub text: Option<&'a Text>,
    /// Each answer, and whether the hero may give it.
    pub choices: Vec<(&'a Choice, bool)>,
}

impl Level {
    pub fn question(&self, world: &WorldState) -> Option<Question<'_>> {
        let site = world.asking?;
        let trigger = self.trigger(site)?;
        let choices =
            trigger.choice.iter().map(|choice| (choice, self.allows(world, site, choice))).collect();
        Some(Question { text: trigger.ask.as_ref(), choices })
    }

    pub fn trigger(&self, site: TriggerId) -> Option<&Trigger> {
        self.triggers_of(site.floor, site.npc).get(site.index)
    }

    fn triggers_of(&self, floor: u16, npc: Option<EntityId>) -> &[Trigger] {
        match npc {
            None => self.triggers(floor),
            Some(entity) => {
                self.npc(entity).and_then(|npc| self.data.get(npc)).map_or(&[], |npc| &npc.trigger)
            }
        }
    }

    fn npc(&self, entity: EntityId) -> Option<Id<NpcData>> {
        if let Role::Npc(npc) = *self.role(entity) { Some(npc) } else { None }
    }

    /// The triggers for a moment and any of some marks that can still fire, whatever their conditions.
    fn unspent<'a>(
        &'a self,
        world: &WorldState,
        (floor, npc): (u16, Option<EntityId>),
        moment: Moment,
        marks: &[char],
    ) -> impl Iterator<Item = (TriggerId, &'a Trigger)> {
        let sited = self.triggers_of(floor, npc).iter().enumerate();
        sited.map(move |(index, trigger)| (TriggerId { floor, npc, index }, trigger)).filter(
            move |(site, trigger)| {
                let spent = world.notes.as_ref().is_some_and(|notes| {
                    if trigger.choice.is_empty() {
                        notes.fired.contains(site)
                    } else {
                        notes.answered.contains(site)
                    }
                });
                let is_here = marks.is_empty() || trigger.at.as_ref().is_none_or(|at| at.contains(marks));
                trigger.on == moment && is_here && !spent
            },
        )
    }

    /// Whether a moment may yet set off a trigger that asks, or does more than speak.
    #[inline]
    pub fn may_change(&self, world: &WorldState, floor: u16, moment: Moment, marks: &[char]) -> bool {
        let matters = |trigger: &Trigger| {
            !trigger.choice.is_empty() || trigger.steps.iter().any(Step::changes_something)
        };
        !self.triggers(floor).is_empty()
            && self.unspent(world, (floor, None), moment, marks).any(|(_, trigger)| matters(trigger))
    }

    /// The most HP that the hero would be down by while a cell's `enter` triggers run.
    pub(super) fn trigger_harm(&self, world: &WorldState, place: Place) -> i64 {
        if !self.cell(place).is_some_and(|cell| cell.trapped) {
            return 0;
        }
        let marks = self.marks_at(world, place);
        let has_run = |site| world.notes.as_ref().is_some_and(|notes| notes.fired.contains(&site));
        let (mut lost, mut most) = (0_i64, 0);
        for (site, trigger) in self.unspent(world, (place.floor, None), Moment::Enter, &marks) {
            if !has_run(site) && self.holds(world, place.floor, &trigger.conditions) {
                for step in &trigger.steps {
                    lost = lost.saturating_sub(step.hp_change());
                    most = most.max(lost);
                }
            }
        }
        most
    }

    fn holds(&self, world: &WorldState, floor: u16, conditions: &[Condition]) -> bool {
        let hero = &world.hero;
        conditions.iter().all(|test| {
            let in_range = |value: i64| value >= test.least() && test.below.is_none_or(|below| value < below);
            test.flag.as_ref().is_none_or(|flag| hero.has_flag(flag))
                && test.not_flag.as_ref().is_none_or(|flag| !hero.has_flag(flag))
                && test.item.is_none_or(|item| in_range(hero.bag.count(item)))
                && test.stat.is_none_or(|stat| in_range(hero[stat]))
                && test.cleared.as_ref().is_none_or(|marks| self.is_cleared(world, floor, marks))
        })
    }

    /// Whether a choice's conditions hold and the hero can pay all that it takes.
    fn allows(&self, world: &WorldState, site: TriggerId, choice: &Choice) -> bool {
        let (mut left, scale) = (world.hero.clone(), self.scale_of(site));
        let affords = |step: &Step| {
            let has_items = step.take.is_none_or(|item| left.bag.count(item) >= step.count);
            step.take.into_iter().for_each(|item| left.bag.add(item, -step.count));
            has_items
                && step.stat.is_none_or(|stat| {
                    left[stat] = left[stat].saturating_add(scale.of(stat, step.add));
                    left[stat] >= i64::from(stat == Stat::Hp)
                })
        };
        self.holds(world, site.floor, &choice.conditions) && choice.steps.iter().all(affords)
    }

    /// An NPC in a slot deals in its floor's amounts.
    fn scale_of(&self, site: TriggerId) -> Scale {
        site.npc.map_or(Scale::NONE, |npc| self.scale(npc))
    }
}

impl Turn<'_> {
    /// Runs every trigger of a floor for a moment. All conditions are read before any step runs.
    #[inline]
    pub fn fire(&mut self, moment: Moment, floor: u16, marks: &[char]) {
        let level = self.level;
        if level.triggers(floor).is_empty() {
            return;
        }
        let unspent = level.unspent(self.world, (floor, None), moment, marks);
        let due: Vec<_> =
            unspent.filter(|(_, trigger)| level.holds(self.world, floor, &trigger.conditions)).collect();
        due.into_iter().for_each(|(site, trigger)| self.run(site, trigger, None));
    }

    pub fn talk(&mut self, entity: EntityId, npc: Id<NpcData>) {
        let (level, world) = (self.level, &*self.world);
        let (floor, marks) = (level.entity(entity).place.floor, [level.entity(entity).mark]);
        let answer = [None, Some(entity)]
            .into_iter()
            .flat_map(|owner| level.unspent(world, (floor, owner), Moment::Talk, &marks))
            .find(|(_, trigger)| level.holds(world, floor, &trigger.conditions));
        match answer {
            Some((site, trigger)) => self.run(site, trigger, Some(npc)),
            None => {
                for text in level.data.get(npc).iter().flat_map(|npc| &npc.say) {
                    self.emit(|| Event::Said { who: Some(npc), text: text.clone() });
                }
            }
        }
    }

    pub fn choose(&mut self, site: TriggerId, number: usize) -> Result<(), Refusal> {
        let level = self.level;
        let trigger = level.trigger(site).ok_or(Refusal::NoQuestion)?;
        let choice = trigger.choice.get(number.wrapping_sub(1)).ok_or(Refusal::NoSuchChoice(number))?;
        if !level.allows(self.world, site, choice) {
            return Err(Refusal::ChoiceClosed(number));
        }
        if trigger.fires_once() && choice.steps.iter().any(Step::changes_something) {
            self.world.notes_mut().answered.insert(site);
        }
        let who = site.npc.and_then(|entity| level.npc(entity)).or_else(|| self.listener(site, trigger));
        self.run_steps(site, &choice.steps, who);
        Ok(())
    }

    /// The NPC beside the hero that a floor's `talk` trigger speaks for.
    fn listener(&self, site: TriggerId, trigger: &Trigger) -> Option<Id<NpcData>> {
        let level = self.level;
        let mut beside = level.entities_on(self.world, site.floor).filter(|&entity| {
            let entity = level.entity(entity);
            entity.place.pos.distance(self.world.at.pos) == 1
                && trigger.at.as_ref().is_none_or(|at| at.contains(entity.mark))
        });
        beside.find_map(|entity| level.npc(entity)).filter(|_| trigger.on == Moment::Talk)
    }

    fn run(&mut self, site: TriggerId, trigger: &Trigger, who: Option<Id<NpcData>>) {
        if self.world.outcome.is_none()
            && (!trigger.fires_once() || self.world.notes_mut().fired.insert(site))
        {
            self.run_steps(site, &trigger.steps, who);
        }
        if !trigger.choice.is_empty() && self.world.asking.is_none() && self.world.outcome.is_none() {
            self.world.asking = Some(site);
            self.emit(|| Event::Asked);
        }
    }

    fn run_steps(&mut self, site: TriggerId, steps: &[Step], who: Option<Id<NpcData>>) {
        for step in steps {
            if self.world.outcome.is_none() {
                self.run_step(site, step, who);
            }
        }
    }

    fn run_step(&mut self, site: TriggerId, step: &Step, who: Option<Id<NpcData>>) {
        let (level, scale) = (self.level, self.level.scale_of(site));
        if let Some(text) = &step.say {
            self.emit(|| Event::Said { who: step.who.or(who), text: text.clone() });
        }
        if let Some(item) = step.take {
            self.spend(item, step.count);
        }
        if let Some(item) = step.give {
            self.give(item, step.count, scale);
        }
        if let Some(stat) = step.stat {
            self.alter(|hero| hero.change(stat, scale.of(stat, step.add)));
            if self.world.hero[Stat::Hp] == 0 {
                return self.end(Outcome::Lost);
            }
        }
        let floor = step.floor.map_or(Some(site.floor), |number| level.layout.index(number));
        if let Some(floor) = floor {
            self.reshape(site, step, floor);
        }
        for (flag, on) in [(&step.set, true), (&step.clear, false)] {
            flag.iter().for_each(|flag| self.world.hero.set_flag(flag, on));
        }
        if let Some(to) =
            floor.zip(step.teleport).and_then(|(floor, mark)| level.layout.find_mark(floor, mark))
        {
            self.jump(to);
        }
        if let Some(ending) = step.end {
            self.end(if ending == Ending::Win { Outcome::Won } else { Outcome::Lost });
        }
    }

    /// The `open` and `replace` of a step.
    fn reshape(&mut self, site: TriggerId, step: &Step, floor: u16) {
        let level = self.level;
        let drawn = |place: Place| level.layout.floor(floor).marks[place.pos];
        if let Some(marks) = &step.open {
            self.remove_where(floor, |entity| {
                let is_named = marks.contains([level.entity(entity).mark, drawn(level.entity(entity).place)]);
                level.role(entity).stands() && (is_named || site.npc == Some(entity) && marks.contains('@'))
            });
        }
        if let Some((old, new)) = step.replace.zip(step.with) {
            let all = level.floor_index(floor).entities.clone();
            let places = all.clone().map(|entity| level.entity(entity).place);
            let places: Vec<_> =
                places.filter(|&place| level.marks_at(self.world, place).contains(&old)).collect();
            let is_replaced = |entity| places.binary_search(&level.entity(entity).place).is_ok();
            self.remove_where(floor, is_replaced);
            for entity in all.filter(|&entity| is_replaced(entity) && level.entity(entity).mark == new) {
                self.world.present.insert(entity);
                self.emit(|| Event::Appeared(entity));
            }
        }
        if step.open.is_some() || step.replace.is_some() {
            self.open_gates(floor);
        }
    }
}
