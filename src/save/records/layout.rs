//! A segment's floors on the wire: each floor's characters, its stairs and a sparse list of entities.

use foldhash::HashMap;

use super::convert::{id, name};
use crate::grid::Grid;
use crate::rules::{Entity, EntityKind, Floor, FloorSource, Goal, Layout, Place};
use crate::save::format::wire;

/// A prototype's floor, its index in the layout's kinds, and the floor that scales it.
type Prototype = (u16, u32, u32);

pub fn save(layout: &Layout) -> (wire::Layout, Vec<Prototype>) {
    let mut floors: Vec<_> = layout.floors.iter().map(save_floor).collect();
    let (mut kinds, mut known) = (Vec::new(), HashMap::default());
    let mut prototypes = Vec::new();
    for (number, &Entity { place, mark, ref kind, scaled_for, hidden }) in
        layout.entities.iter().chain(&layout.prototypes).enumerate()
    {
        let index = *known.entry((mark, kind, hidden)).or_insert_with(|| {
            kinds.push(wire::EntityType { mark, kind: save_entity_kind(kind), hidden });
            kinds.len() as u32 - 1
        });
        if number < layout.entities.len() {
            floors[usize::from(place.floor)].entities.push((
                place.pos.into(),
                index,
                scaled_for.unwrap_or(0),
            ));
        } else {
            prototypes.push((place.floor, index, scaled_for.unwrap_or(0)));
        }
    }
    let (tower, top) = (layout.tower.map(name), layout.goal == Goal::Top);
    (wire::Layout { tower, first: layout.first, cloud: layout.cloud, top, kinds, floors }, prototypes)
}

pub fn load(saved: wire::Layout, prototypes: Vec<Prototype>) -> Option<Layout> {
    let kind = |wire::EntityType { mark, kind, hidden }| (mark, load_entity_kind(kind), hidden);
    let kinds: Vec<_> = saved.kinds.into_iter().map(kind).collect();
    let entity = |floor, (pos, kind, scaled_for): (wire::Pos, u32, u32)| {
        let (mark, kind, hidden) = kinds.get(kind as usize)?.clone();
        let (place, scaled_for) = (Place { floor, pos: pos.into() }, (scaled_for > 0).then_some(scaled_for));
        Some(Entity { place, mark, kind, scaled_for, hidden })
    };
    let mut entities = Vec::with_capacity(saved.floors.iter().map(|floor| floor.entities.len()).sum());
    for (floor, drawn) in (0..=u16::MAX).zip(&saved.floors) {
        for &placed in &drawn.entities {
            entities.push(entity(floor, placed)?);
        }
    }
    let prototypes =
        prototypes.into_iter().map(|(floor, kind, scaled_for)| entity(floor, ((0, 0), kind, scaled_for)));
    let prototypes = prototypes.collect::<Option<_>>()?;
    let floors = saved.floors.into_iter().map(load_floor).collect::<Option<_>>()?;
    let (tower, goal) = (saved.tower.map(id), if saved.top { Goal::Top } else { Goal::Onward });
    Some(Layout { tower, first: saved.first, cloud: saved.cloud, goal, floors, entities, prototypes })
        .filter(Layout::is_valid)
}

fn save_floor(floor: &Floor) -> wire::Floor {
    let source = match floor.source {
        FloorSource::Template(template) => wire::FloorSource::Template(name(template)),
        FloorSource::Map(map) => wire::FloorSource::Map(name(map)),
        FloorSource::Cave(seed) => wire::FloorSource::Cave(seed),
    };
    wire::Floor {
        source,
        width: floor.marks.width().unsigned_abs(),
        marks: String::from_iter(floor.marks.cells()),
        arrival: floor.arrival.into(),
        exit: floor.exit.map(Into::into),
        entities: Vec::new(),
    }
}

fn load_floor(floor: wire::Floor) -> Option<Floor> {
    Some(Floor {
        source: match floor.source {
            wire::FloorSource::Template(template) => FloorSource::Template(id(template)),
            wire::FloorSource::Map(map) => FloorSource::Map(id(map)),
            wire::FloorSource::Cave(seed) => FloorSource::Cave(seed),
        },
        marks: Grid::from_cells(floor.width.into(), floor.marks.chars().collect())?,
        arrival: floor.arrival.into(),
        exit: floor.exit.map(Into::into),
    })
}

pub fn save_entity_kind(kind: &EntityKind) -> wire::EntityKind {
    match *kind {
        EntityKind::Wall => wire::EntityKind::Wall,
        EntityKind::Secret => wire::EntityKind::Secret,
        EntityKind::Tile(tile) => wire::EntityKind::Tile(name(tile)),
        EntityKind::Gate { tile, ref guards } => {
            wire::EntityKind::Gate { tile: name(tile), guards: guards.clone() }
        }
        EntityKind::Monster(monster) => wire::EntityKind::Monster(name(monster)),
        EntityKind::Item(item) => wire::EntityKind::Item(name(item)),
        EntityKind::OneOf(item) => wire::EntityKind::OneOf(name(item)),
        EntityKind::Npc(npc) => wire::EntityKind::Npc(name(npc)),
        EntityKind::Shop(shop) => wire::EntityKind::Shop(name(shop)),
        EntityKind::Tower(tower) => wire::EntityKind::Tower(name(tower)),
        EntityKind::Warp(to) => wire::EntityKind::Warp(to.into()),
    }
}

pub fn load_entity_kind(kind: wire::EntityKind) -> EntityKind {
    match kind {
        wire::EntityKind::Wall => EntityKind::Wall,
        wire::EntityKind::Secret => EntityKind::Secret,
        wire::EntityKind::Tile(tile) => EntityKind::Tile(id(tile)),
        wire::EntityKind::Gate { tile, guards } => EntityKind::Gate { tile: id(tile), guards },
        wire::EntityKind::Monster(monster) => EntityKind::Monster(id(monster)),
        wire::EntityKind::Item(item) => EntityKind::Item(id(item)),
        wire::EntityKind::OneOf(item) => EntityKind::OneOf(id(item)),
        wire::EntityKind::Npc(npc) => EntityKind::Npc(id(npc)),
        wire::EntityKind::Shop(shop) => EntityKind::Shop(id(shop)),
        wire::EntityKind::Tower(tower) => EntityKind::Tower(id(tower)),
        wire::EntityKind::Warp(to) => EntityKind::Warp(to.into()),
    }
}
