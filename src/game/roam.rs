//! Walking from map to map outside the towers, and the villagers' clock.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::reload::{current, rekey};
use super::{Game, GameEvent, MapChanges, Profile};
use crate::content::{Data, MapData};
use crate::rules::{FloorSource, Layout, Level, Place, village};
use crate::worldgen;
use crate::xdata::Id;

/// The maps other than the village.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Away {
    /// The one that the hero is on. While the data lacks it, the hero is in the village.
    pub map: Option<Id<MapData>>,
    pub changes: BTreeMap<Id<MapData>, MapChanges>,
}

impl Away {
    pub(super) fn follow_renames(&mut self, data: &Data) {
        self.map = self.map.map(|map| current(data, map));
        rekey(&mut self.changes, |map| current(data, map), |changes, renamed| *changes = renamed);
    }
}

/// A map, unless it is the village.
fn away(data: &Data, map: Id<MapData>) -> Option<Id<MapData>> {
    Some(map).filter(|&map| map != current(data, data.game().village))
}

fn away_map(level: &Level) -> Option<Id<MapData>> {
    if let FloorSource::Map(map) = level.layout.floor(0).source { away(&level.data, map) } else { None }
}

impl Profile {
    /// The map that the hero is on between runs.
    pub fn map<'d>(&self, data: &'d Data) -> &'d MapData {
        let away = self.away.map.and_then(|map| data.get(map));
        away.or(data.get(data.game().village)).expect("the loader refuses an unknown id")
    }

    pub(super) fn layout(&self, data: &Data) -> Arc<Layout> {
        Arc::new(worldgen::village(data, self.map(data)))
    }

    pub(super) fn changes(&self, level: &Level) -> Option<&MapChanges> {
        away_map(level).map_or(Some(&self.village), |map| self.away.changes.get(&map))
    }

    /// Has the traces of a map follow the entities and triggers that an edit has moved.
    pub(super) fn follow_edits(&mut self, level: &Level) {
        if self.changes(level).is_some() {
            self.changes_mut(level).follow_edits(level);
        }
    }

    pub(super) fn changes_mut(&mut self, level: &Level) -> &mut MapChanges {
        self.changes_on(away_map(level))
    }

    fn changes_on(&mut self, away: Option<Id<MapData>>) -> &mut MapChanges {
        away.map_or(&mut self.village, |map| self.away.changes.entry(map).or_default())
    }
}

impl Game {
    /// After a step on a map: takes the exit that the hero has come to, if there is one.
    pub(super) fn take_exit(&mut self, events: &mut Vec<GameEvent>) {
        let (data, from) = (self.data().clone(), self.profile().map(self.data()).id);
        self.state.profile.away.map = away_map(&self.level);
        let exit = self.level.mode.tile_map().and_then(|tile_map| tile_map.exit(self.home.at.pos));
        let Some((exit, to)) = exit.and_then(|exit| Some((exit, data.get(exit.map?)?))) else { return };
        let Some(tile_map) = data.tile_map(to.id) else { return };
        let leads_back = |mark: &char| {
            tile_map.exits.get(mark).and_then(|exit| data.get(exit.map?)).is_some_and(|back| back.id == from)
        };
        let named = exit.at.as_ref().and_then(|name| tile_map.spots.get(name).copied());
        // The hero cannot stand on an exit, and so comes out beside it.
        let pos =
            named.or_else(|| tile_map.marks.iter().find(|(_, mark)| leads_back(mark)).map(|(pos, _)| pos));
        let profile = &mut self.state.profile;
        profile.away.map = away(&data, to.id);
        profile.changes_on(profile.away.map).at = pos.map(|pos| Place { floor: 0, pos });
        self.rebuild_level(data);
        events.push(GameEvent::LevelChanged);
    }

    /// Lets the villagers walk on.
    pub(super) fn stroll(&mut self, seconds: u32) {
        if self.state.run.is_none() && !village::rounds(&self.level).is_empty() {
            village::stroll(&self.level, &mut self.home, seconds);
            self.state.profile.changes_mut(&self.level).record_overrides(&self.level, &self.home);
        }
    }
}
