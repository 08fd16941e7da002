//! The hero on the village's map and the others: loading a map, recording steps on it, and taking its exits.

use std::sync::Arc;

use crate::content::{Data, Stat};
use crate::game::identity::MapChanges;
use crate::game::profile::{Haul, Profile, other_map, unless_village};
use crate::rules::{Counter, Level, Place, WorldState};
use crate::{rules, worldgen};

/// The map that the hero is on, and the hero on it with all that play has changed there.
pub fn load(data: Arc<Data>, profile: &mut Profile) -> (Level, WorldState) {
    let layout = worldgen::village(&data, profile.map(&data));
    let level = Level::new(data, layout.into());
    if profile.changes(&level).is_some() {
        profile.changes_mut(&level).follow_edits(&level);
    }
    let mut world = rules::begin(&level, profile.village_hero(&level.data), None);
    profile.changes(&level).unwrap_or(&MapChanges::default()).restore(&level, &mut world);
    (level, world)
}

/// Copies into the profile what a step on a map has changed.
pub fn record_step(profile: &mut Profile, village: &Level, before: &WorldState, after: &WorldState) {
    let [had, has] = [before, after].map(|world| Haul::items_of(&village.data, &world.hero));
    profile.purse.credit(&has.zip(&had, i64::saturating_sub));
    profile.purse.mogu = after.hero[Stat::Mogu];
    (profile.training, profile.flags, profile.variables) = Default::default();
    for (counter, value) in after.hero.counters() {
        match counter {
            Counter::Sales(offer) => _ = profile.training.insert(*offer, value),
            Counter::Flag(flag) => _ = profile.flags.insert(flag.clone()),
            Counter::Variable(name) => _ = profile.variables.insert(name.clone(), value),
        }
    }
    let changes = profile.changes_mut(village);
    changes.record(village, after);
    if before.present != after.present || before.overrides != after.overrides {
        changes.follow_edits(village);
    }
}

/// Moves the profile to another map if the hero is on an exit, and returns whether it did.
pub fn take_exit(level: &Level, world: &WorldState, profile: &mut Profile) -> bool {
    let (data, from) = (&level.data, profile.map(&level.data).id);
    profile.other_maps.map = other_map(level);
    let exit = level.mode.tile_map().and_then(|tile_map| tile_map.exit(world.at.pos));
    let Some((exit, to)) = exit.and_then(|exit| Some((exit, data.get(exit.map?)?))) else { return false };
    let Some(tile_map) = data.tile_map(to.id) else { return false };
    let leads_back = |mark: &char| {
        tile_map.exits.get(mark).and_then(|exit| data.get(exit.map?)).is_some_and(|back| back.id == from)
    };
    let named = exit.at.as_ref().and_then(|name| tile_map.spots.get(name).copied());
    // The hero cannot stand on an exit, and so comes out beside it.
    let pos = named.or_else(|| tile_map.marks.iter().find(|(_, mark)| leads_back(mark)).map(|(pos, _)| pos));

    profile.other_maps.map = unless_village(data, to.id);
    profile.changes_on(profile.other_maps.map).at = pos.map(|pos| Place { floor: 0, pos });
    true
}

/// Lets the villagers walk on for some seconds.
pub fn move_villagers(level: &Level, world: &mut WorldState, profile: &mut Profile, seconds: u32) {
    if !rules::village::rounds(level).is_empty() {
        rules::village::move_villagers(level, world, seconds);
        profile.changes_mut(level).record_overrides(level, world);
    }
}
