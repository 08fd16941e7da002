//! Ids, places, overrides, triggers and hauls to and from the wire, which all records share.

use crate::game::{Haul, KnownTriggers, MapEntityId, TriggerOwner, TriggerSignature};
use crate::grid::Pos;
use crate::rules::{Override, Place, Terrain, TriggerId};
use crate::save::format::wire;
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

impl From<MapEntityId> for wire::MapEntityId {
    fn from(MapEntityId { place, mark, layer }: MapEntityId) -> Self {
        (place.into(), mark, layer)
    }
}

impl From<wire::MapEntityId> for MapEntityId {
    fn from((place, mark, layer): wire::MapEntityId) -> Self {
        Self { place: place.into(), mark, layer }
    }
}

pub fn save_trigger<E, W>(
    TriggerId { floor, npc, index }: TriggerId<E>,
    entity: impl FnOnce(E) -> W,
) -> wire::TriggerId<W> {
    (floor, npc.map(entity), index as u32)
}

pub fn load_trigger<E, W>(
    (floor, npc, index): wire::TriggerId<W>,
    entity: impl FnOnce(W) -> E,
) -> TriggerId<E> {
    TriggerId { floor, npc: npc.map(entity), index: index as usize }
}

pub fn save_override<E, W>(one: Override<E>, entity: impl FnOnce(E) -> W) -> wire::Override<W> {
    match one {
        Override::Terrain(place, Terrain::Floor) => {
            wire::Override::Terrain(place.into(), wire::Terrain::Floor)
        }
        Override::Terrain(place, Terrain::Wall) => wire::Override::Terrain(place.into(), wire::Terrain::Wall),
        Override::Spawned(id) => wire::Override::Spawned(entity(id)),
        Override::Position(id, place) => wire::Override::Position(entity(id), place.into()),
        Override::Monster(id, stat, by) => wire::Override::Monster(entity(id), stat.into(), by),
        Override::RoundStep(id, step) => wire::Override::RoundStep(entity(id), step),
        Override::Fired(trigger) => wire::Override::Fired(save_trigger(trigger, entity)),
        Override::Answered(trigger) => wire::Override::Answered(save_trigger(trigger, entity)),
    }
}

pub fn load_override<E, W>(one: wire::Override<W>, entity: impl FnOnce(W) -> E) -> Override<E> {
    match one {
        wire::Override::Terrain(place, wire::Terrain::Floor) => {
            Override::Terrain(place.into(), Terrain::Floor)
        }
        wire::Override::Terrain(place, wire::Terrain::Wall) => Override::Terrain(place.into(), Terrain::Wall),
        wire::Override::Spawned(id) => Override::Spawned(entity(id)),
        wire::Override::Position(id, place) => Override::Position(entity(id), place.into()),
        wire::Override::Monster(id, stat, by) => Override::Monster(entity(id), stat.into(), by),
        wire::Override::RoundStep(id, step) => Override::RoundStep(entity(id), step),
        wire::Override::Fired(trigger) => Override::Fired(load_trigger(trigger, entity)),
        wire::Override::Answered(trigger) => Override::Answered(load_trigger(trigger, entity)),
    }
}

pub fn save_triggers(known: &KnownTriggers) -> wire::KnownTriggers {
    let owner = |owner| match owner {
        TriggerOwner::Template(template) => wire::TriggerOwner::Template(name(template)),
        TriggerOwner::Npc(npc) => wire::TriggerOwner::Npc(name(npc)),
    };
    let signature = |TriggerSignature { cause, parts }: &TriggerSignature| (*cause, parts.clone());
    known.0.iter().map(|(&id, triggers)| (owner(id), triggers.iter().map(signature).collect())).collect()
}

pub fn load_triggers(saved: wire::KnownTriggers) -> KnownTriggers {
    let owner = |owner| match owner {
        wire::TriggerOwner::Template(template) => TriggerOwner::Template(id(template)),
        wire::TriggerOwner::Npc(npc) => TriggerOwner::Npc(id(npc)),
    };
    let signatures = |list: Vec<_>| list.into_iter().map(|(cause, parts)| TriggerSignature { cause, parts });
    KnownTriggers(saved.into_iter().map(|(id, list)| (owner(id), signatures(list).collect())).collect())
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
