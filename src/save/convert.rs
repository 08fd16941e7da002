//! Ids, places and hauls to and from the wire, which all records share.

use super::wire;
use crate::game::{Haul, MapEntityId, MapTriggerId};
use crate::grid::Pos;
use crate::rules::Place;
use crate::xdata::Id;

pub fn name<T>(id: Id<T>) -> wire::Name {
    wire::Name::new_static(id.as_str())
}

pub fn id<T>(name: wire::Name) -> Id<T> {
    Id::new(&name)
}

impl From<Pos> for wire::Pos {
    fn from(Pos { x, y }: Pos) -> Self {
        (x, y)
    }
}

impl From<wire::Pos> for Pos {
    fn from((x, y): wire::Pos) -> Self {
        Self { x, y }
    }
}

impl From<Place> for wire::Place {
    fn from(Place { floor, pos }: Place) -> Self {
        (floor, pos.into())
    }
}

impl From<wire::Place> for Place {
    fn from((floor, pos): wire::Place) -> Self {
        Self { floor, pos: pos.into() }
    }
}

impl From<MapEntityId> for wire::Spot {
    fn from(MapEntityId { place, mark, layer }: MapEntityId) -> Self {
        (place.into(), mark, layer)
    }
}

impl From<wire::Spot> for MapEntityId {
    fn from((place, mark, layer): wire::Spot) -> Self {
        Self { place: place.into(), mark, layer }
    }
}

impl From<MapTriggerId> for wire::Cue {
    fn from(MapTriggerId { floor, npc, index }: MapTriggerId) -> Self {
        (floor, npc.map(Into::into), index as u32)
    }
}

impl From<wire::Cue> for MapTriggerId {
    fn from((floor, npc, index): wire::Cue) -> Self {
        Self { floor, npc: npc.map(Into::into), index: index as usize }
    }
}

impl From<&Haul> for wire::Haul {
    fn from(haul: &Haul) -> Self {
        Self {
            mogu: haul.mogu,
            items: haul.items.iter().map(|(&item, &count)| (name(item), count)).collect(),
        }
    }
}

impl From<wire::Haul> for Haul {
    fn from(haul: wire::Haul) -> Self {
        Self {
            mogu: haul.mogu,
            items: haul.items.into_iter().map(|(item, count)| (id(item), count)).collect(),
        }
    }
}
