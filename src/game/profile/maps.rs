//! The maps other than the village: which one the hero is on, and what play has done to each.

use std::collections::BTreeMap;

use crate::content::{Data, MapData};
use crate::game::identity::{MapChanges, current_id, rekey};
use crate::rules::{FloorSource, Level};
use crate::xdata::Id;

/// The saved state of every map but the village.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OtherMaps {
    /// The one that the hero is on. While the data lacks it, the hero is in the village.
    pub map: Option<Id<MapData>>,
    pub changes: BTreeMap<Id<MapData>, MapChanges>,
}

impl OtherMaps {
    pub(in crate::game) fn follow_renames(&mut self, data: &Data) {
        self.map = self.map.map(|map| current_id(data, map));
        rekey(&mut self.changes, |map| current_id(data, map), |changes, renamed| *changes = renamed);
    }
}

/// A map, unless it is the village.
pub fn unless_village(data: &Data, map: Id<MapData>) -> Option<Id<MapData>> {
    Some(map).filter(|&map| map != current_id(data, data.game().village))
}

/// The map that a level shows, unless it is the village.
pub fn other_map(level: &Level) -> Option<Id<MapData>> {
    if let FloorSource::Map(map) = level.layout.floor(0).source {
        unless_village(&level.data, map)
    } else {
        None
    }
}
