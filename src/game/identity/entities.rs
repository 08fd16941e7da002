//! The entities of a map that a save knows, and how they are found again once the map has been redrawn.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::{Data, NpcData};
use crate::rules::{Entity, EntityKind, Place};
use crate::xdata::Id;

/// An entity, named by where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MapEntityId {
    pub place: Place,
    pub mark: char,
    /// Counts the entities with that mark on the cell, from 0: a tile, then what stands on it.
    pub layer: u8,
}

/// All the entities of one kind on a map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EntityGroup {
    pub kind: EntityKind,
    pub hidden: bool,
    /// Where they stand, and where those that have been deleted stood.
    pub spots: BTreeSet<MapEntityId>,
}

/// The entities that are tracked: all those of each kind of which the hero has used one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KnownEntities(pub Vec<EntityGroup>);

impl EntityGroup {
    fn includes(&self, entity: &Entity) -> bool {
        self.kind == entity.kind && self.hidden == entity.hidden
    }

    fn positions_among<'a>(
        &self,
        placed: impl Iterator<Item = (MapEntityId, &'a Entity)>,
    ) -> BTreeSet<MapEntityId> {
        placed.filter(|(_, entity)| self.includes(entity)).map(|(spot, _)| spot).collect()
    }
}

impl KnownEntities {
    /// Records where the tracked kinds stand today, and returns the old and new id of each entity that has moved.
    pub fn update<'a, I: Iterator<Item = (MapEntityId, &'a Entity)>>(
        &mut self,
        data: &Data,
        placed: impl Fn() -> I,
    ) -> BTreeMap<MapEntityId, MapEntityId> {
        let mut all_moves = BTreeMap::new();
        for group in &mut self.0 {
            group.kind = group.kind.renamed(data);
            let today = group.positions_among(placed());
            let moves = moves(&group.spots, &today);
            group.spots.retain(|spot| !moves.contains_key(spot));
            group.spots.extend(today);
            all_moves.extend(moves);
        }
        all_moves
    }

    /// Starts tracking the kinds of some entities.
    pub fn add<'a, I: Iterator<Item = (MapEntityId, &'a Entity)>>(
        &mut self,
        entities: impl Iterator<Item = &'a Entity>,
        placed: impl Fn() -> I,
    ) {
        for entity in entities {
            if !self.0.iter().any(|group| group.includes(entity)) {
                let group =
                    EntityGroup { kind: entity.kind.clone(), hidden: entity.hidden, spots: BTreeSet::new() };
                self.0.push(EntityGroup { spots: group.positions_among(placed()), ..group });
            }
        }
    }

    pub fn npc_at(&self, spot: MapEntityId) -> Option<Id<NpcData>> {
        self.0.iter().find_map(|group| match group.kind {
            EntityKind::Npc(npc) if group.spots.contains(&spot) => Some(npc),
            _ => None,
        })
    }
}

/// If all have shifted alike, as when a row is added to the map, each follows. Otherwise those that have not moved
/// stay, and the rest pair off in reading order.
fn moves(old: &BTreeSet<MapEntityId>, new: &BTreeSet<MapEntityId>) -> BTreeMap<MapEntityId, MapEntityId> {
    let shift = |(old, new): (&MapEntityId, &MapEntityId)| {
        (new.place.pos.x.wrapping_sub(old.place.pos.x), new.place.pos.y.wrapping_sub(old.place.pos.y))
    };
    let shifts: BTreeSet<_> = old.iter().zip(new).map(shift).collect();
    if old != new && old.len() == new.len() && shifts.len() == 1 {
        old.iter().copied().zip(new.iter().copied()).collect()
    } else {
        old.difference(new).copied().zip(new.difference(old).copied()).collect()
    }
}
