//! The record `tower_player`: the hero and the whole undo history, each state as its difference from the last.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::convert::{id, name};
use super::{MAX_STEPS, SaveLoadBinary, wire};
use crate::content::Stat;
use crate::game::History;
use crate::rules::{Bits, Hero, Layout, Notes, TriggerId, WorldState};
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
        let (present, visited) = (Bits::new(layout.entities.len()), Bits::new(layout.floors.len()));
        let mut world = WorldState { present, visited, ..WorldState::default() };
        let mut room = MAX_WORDS;
        let states = saved.steps.into_iter().map(|step| {
            room = room.checked_sub(words(&world, &step))?;
            follow(&mut world, step, &layout).map(|()| world.clone().into())
        });
        Self::from_states(states.collect::<Option<_>>()?, saved.cursor as usize)
    }
}

/// About how many words of memory the state after a step does not share with the one before.
fn words(world: &WorldState, step: &wire::Step) -> usize {
    let copied = step.change.as_ref().map_or(0, |change| {
        let notes = world.notes.as_ref().filter(|_| change.has_notes());
        let is_remembered = !(change.hero.flags.is_empty() && change.hero.bought.is_empty());
        notes.map_or(0, |notes| notes.fired.len() + notes.answered.len() + notes.dug.len())
            + if is_remembered { world.hero.flags().count() + world.hero.purchases().count() } else { 0 }
    });
    world.present.words().len() + world.visited.words().len() + 2 * world.hero.bag.iter().count() + 4 * copied
}

fn step(before: &WorldState, after: &WorldState) -> wire::Step {
    let mut change = wire::Change {
        hero: hero_change(&before.hero, &after.hero),
        entities: flipped(&before.present, &after.present),
        floors: flipped(&before.visited, &after.visited),
        asking: after.asking.map(save_site),
        ..wire::Change::default()
    };
    if before.notes != after.notes {
        let none = Notes::default();
        let [old, new] = [before, after].map(|state| state.notes.as_deref().unwrap_or(&none));
        change.fired = old.fired.symmetric_difference(&new.fired).copied().map(save_site).collect();
        change.answered = old.answered.symmetric_difference(&new.answered).copied().map(save_site).collect();
        change.dug = old.dug.symmetric_difference(&new.dug).map(|&place| place.into()).collect();
    }
    wire::Step { at: after.at.into(), change: (!change.is_empty()).then_some(change) }
}

fn follow(world: &mut WorldState, step: wire::Step, layout: &Layout) -> Option<()> {
    world.at = Some(step.at.into()).filter(|&at| layout.contains(at))?;
    let change = step.change.unwrap_or_default();
    let site = |(floor, npc, index): wire::Site| {
        let site = TriggerId { floor, npc: npc.map(|npc| npc as usize), index: index as usize };
        (floor <= layout.last() && site.npc.is_none_or(|npc| npc < layout.entities.len())).then_some(site)
    };
    let has_notes = change.has_notes();
    change_hero(&mut world.hero, change.hero)?;
    flip(&mut world.present, &change.entities, layout.entities.len())?;
    flip(&mut world.visited, &change.floors, layout.floors.len())?;
    if has_notes {
        let notes = Arc::make_mut(world.notes.get_or_insert_default());
        notes.fired = &notes.fired ^ &change.fired.into_iter().map(site).collect::<Option<_>>()?;
        notes.answered = &notes.answered ^ &change.answered.into_iter().map(site).collect::<Option<_>>()?;
        notes.dug = &notes.dug ^ &change.dug.into_iter().map(Into::into).collect();
        world.notes.take_if(|notes| **notes == Notes::default());
    }
    world.asking = change.asking.map_or(Some(None), |asking| site(asking).map(Some))?;
    Some(())
}

fn save_site(TriggerId { floor, npc, index }: TriggerId) -> wire::Site {
    (floor, npc.map(|npc| npc as u32), index as u32)
}

fn flipped(before: &Bits, after: &Bits) -> Vec<u32> {
    let mut indices = Vec::new();
    let note = |index| indices.push(index as u32);
    // The opening state is told against one that has no bits at all.
    match before.words().is_empty() {
        true => after.iter().for_each(note),
        false => after.differences(before).for_each(note),
    }
    indices
}

fn flip(bits: &mut Bits, indices: &[u32], size: usize) -> Option<()> {
    for &index in indices {
        let index = Some(index as usize).filter(|&index| index < size)?;
        if bits.contains(index) { bits.remove(index) } else { bits.insert(index) }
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
        change.bag = recounted(before.bag.iter(), after.bag.iter());
    }
    if !before.remembers_as(after) {
        let [old, new] = [before, after].map(|hero| hero.flags().collect::<BTreeSet<_>>());
        change.flags = old.symmetric_difference(&new).map(|&flag| flag.clone()).collect();
        change.bought = recounted(before.purchases(), after.purchases());
    }
    change
}

/// The new count of each id whose count differs. Both lists are in order.
fn recounted<T>(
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
    let wire::HeroChange { stats, bag, bought, flags } = change;
    if stats.iter().any(|stat| stat.1 < 0) || bag.iter().chain(&bought).any(|count| count.1 < 0) {
        return None;
    }
    for (stat, value) in stats {
        hero[stat.into()] = value;
    }
    for (item, count) in bag.into_iter().map(|(item, count)| (id(item), count)) {
        hero.bag.add(item, count - hero.bag.count(item));
    }
    bought.into_iter().for_each(|(offer, times)| hero.set_bought(id(offer), times));
    flags.iter().for_each(|flag| hero.set_flag(flag, !hero.has_flag(flag)));
    Some(())
}
