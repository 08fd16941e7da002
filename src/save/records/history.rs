//! The record `tower_player`: the hero and the whole undo history, each state as its difference from the last.

use std::sync::Arc;

use fixedbitset::FixedBitSet;

use super::convert::{id, load_override, load_trigger, name, save_override, save_trigger};
use crate::content::Stat;
use crate::game::History;
use crate::rules::{Counter, EntityId, Hero, Layout, Override, TriggerId, WorldState};
use crate::save::format::{MAX_STEPS, SaveLoadBinary, wire};
use crate::xdata::Id;

/// A small difference can stand for a large state, so a history that would unfold past 2 GiB is refused.
const MAX_WORDS: usize = 1 << 28;

impl SaveLoadBinary for History {
    type Template = wire::TowerPlayer;
    type Context = Arc<Layout>;

    fn save_binary(&self) -> wire::TowerPlayer {
        let (states, cursor) = (self.states(), self.cursor());
        let skipped = cursor.saturating_sub(MAX_STEPS);
        let kept = states[..1].iter().chain(states[skipped + 1..].iter().take(cursor - skipped + MAX_STEPS));
        let blank = WorldState::default();
        let mut before = &blank;
        let steps = kept.map(|state| step(std::mem::replace(&mut before, state), state));
        wire::TowerPlayer { steps: steps.collect(), cursor: (cursor - skipped) as u32 }
    }

    fn load_binary(saved: wire::TowerPlayer, layout: Arc<Layout>) -> Option<Self> {
        if saved.steps.len() > 2 * MAX_STEPS + 1 {
            return None;
        }
        let (present, visited) =
            [layout.entities.len(), layout.floors.len()].map(FixedBitSet::with_capacity).into();
        let mut world = WorldState { present, visited, ..WorldState::default() };
        let mut room = MAX_WORDS;
        let states = saved.steps.into_iter().map(|step| {
            room = room.checked_sub(unshared_words(&world, &step))?;
            apply_step(&mut world, step, &layout).map(|()| world.clone().into())
        });
        Self::from_states(states.collect::<Option<_>>()?, saved.cursor as usize)
    }
}

/// About how many words of memory the state after a step does not share with the one before.
fn unshared_words(world: &WorldState, step: &wire::Step<wire::Change>) -> usize {
    let copied = step.change.as_ref().map_or(0, |change| {
        let wire::HeroChange { flags, bought, variables, .. } = &change.hero;
        let counters =
            if flags.len() + bought.len() + variables.len() > 0 { world.hero.counters().count() } else { 0 };
        counters + if change.overrides.is_empty() { 0 } else { world.overrides.iter().len() }
    });
    (world.present.len() + world.visited.len()) / 64 + 2 * world.hero.bag.iter().count() + 6 * copied
}

fn step(before: &WorldState, after: &WorldState) -> wire::Step<wire::Change> {
    // No state in a history has an outcome, and a cave's has a record of its own.
    let WorldState { hero, at, present, visited, overrides, asking, outcome: _, cave: _ } = after;
    let flipped = |before: &FixedBitSet, after: &FixedBitSet| {
        crate::rules::bit_differences(before, after).map(|index| index as u32).collect::<Vec<_>>()
    };
    let entity = |entity: EntityId| entity as u64;
    let differences = (before.overrides != *overrides).then(|| before.overrides.differences(overrides));
    let change = wire::Change {
        hero: hero_change(&before.hero, hero),
        entities: flipped(&before.present, present),
        floors: flipped(&before.visited, visited),
        overrides: differences.into_iter().flatten().map(|one| save_override(one, entity)).collect(),
        asking: asking.map(|trigger| save_trigger(trigger, entity)),
    };
    wire::Step { at: (*at).into(), change: (!change.is_empty()).then_some(change) }
}

/// Makes a step. `None` if it names something that the layout does not have.
fn apply_step(world: &mut WorldState, step: wire::Step<wire::Change>, layout: &Layout) -> Option<()> {
    world.at = Some(step.at.into()).filter(|&at| layout.contains(at))?;
    let wire::Change { hero, entities, floors, overrides, asking } = step.change.unwrap_or_default();
    change_hero(&mut world.hero, hero)?;
    flip(&mut world.present, &entities)?;
    flip(&mut world.visited, &floors)?;
    let entity = |entity: u64| entity as EntityId;
    let has_trigger =
        |id: TriggerId| id.floor <= layout.last() && id.npc.is_none_or(|npc| layout.has_entity(npc));
    let fits = |one: &Override| {
        one.entity().is_none_or(|entity| layout.has_entity(entity))
            && one.place().is_none_or(|place| layout.contains(place))
            && one.trigger().is_none_or(has_trigger)
    };
    if !overrides.is_empty() {
        let differences = overrides.into_iter().map(|one| Some(load_override(one, entity)).filter(fits));
        world.overrides = world.overrides.toggled(differences.collect::<Option<_>>()?);
    }
    world.asking = asking.map(|trigger| load_trigger(trigger, entity));
    world.asking.is_none_or(has_trigger).then_some(())
}

fn flip(bits: &mut FixedBitSet, indices: &[u32]) -> Option<()> {
    for &index in indices {
        bits.toggle(Some(index as usize).filter(|&index| index < bits.len())?);
    }
    Some(())
}

/// Most steps change a stat or two, so each other part is compared before it is gone through.
pub fn hero_change(before: &Hero, after: &Hero) -> wire::HeroChange {
    let mut change = wire::HeroChange::default();
    for &stat in Stat::ALL {
        if before[stat] != after[stat] {
            change.stats.push((stat.into(), after[stat]));
        }
    }
    if before.bag != after.bag {
        change.bag = changed_counts(before.bag.iter(), after.bag.iter());
    }
    if !before.has_counters_of(after) {
        let gone = before
            .counters()
            .filter(|(counter, _)| after.counter(counter) == 0)
            .map(|(counter, _)| (counter, 0));
        for (counter, value) in
            after.counters().filter(|&(counter, value)| before.counter(counter) != value).chain(gone)
        {
            match counter {
                Counter::Flag(flag) => change.flags.push(flag.clone()),
                Counter::Sales(offer) => change.bought.push((name(*offer), value)),
                Counter::Variable(variable) => change.variables.push((variable.clone(), value)),
            }
        }
    }
    change
}

/// The new count of each id whose count differs. Both lists are in order.
fn changed_counts<T>(
    before: impl Iterator<Item = (Id<T>, i64)>,
    after: impl Iterator<Item = (Id<T>, i64)>,
) -> wire::Counts {
    let (mut before, mut after, mut counts) = (before.peekable(), after.peekable(), Vec::new());
    while let Some(id) = [before.peek(), after.peek()].into_iter().flatten().map(|&(id, _)| id).reduce(least)
    {
        let [old, new] = [before.next_if(|it| it.0 == id), after.next_if(|it| it.0 == id)]
            .map(|it| it.map_or(0, |it| it.1));
        if old != new {
            counts.push((name(id), new));
        }
    }
    counts
}

/// Equal ids compare as pointers, which is quicker than by their letters.
fn least<T>(one: Id<T>, other: Id<T>) -> Id<T> {
    if one == other { one } else { one.min(other) }
}

pub fn change_hero(hero: &mut Hero, change: wire::HeroChange) -> Option<()> {
    let wire::HeroChange { stats, bag, bought, flags, variables } = change;
    if stats.iter().any(|stat| stat.1 < 0) || bag.iter().chain(&bought).any(|count| count.1 < 0) {
        return None;
    }
    for (stat, value) in stats {
        hero[stat.into()] = value;
    }
    for (item, count) in bag.into_iter().map(|(item, count)| (id(item), count)) {
        hero.bag.add(item, count - hero.bag.count(item));
    }
    for (offer, times) in bought {
        hero.set_bought(id(offer), times);
    }
    for flag in flags {
        hero.set_flag(&flag, !hero.has_flag(&flag));
    }
    for (variable, value) in variables {
        hero.set_counter(Counter::Variable(variable), value);
    }
    Some(())
}
