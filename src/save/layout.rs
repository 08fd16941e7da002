//! A segment's floors on the wire: each floor's characters, its stairs and a sparse list of entities.

use foldhash::HashMap;

use super::convert::{id, name};
use super::wire;
use crate::grid::Grid;
use crate::rules::{Entity, EntityKind, Floor, FloorSource, Goal, Layout, Place};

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
            kinds.push(wire::Kind { mark, kind: save_what(kind), hidden });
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
    let kind = |wire::Kind { mark, kind, hidden }| (mark, load_what(kind), hidden);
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
        .filter(Layout::is_sound)
}

fn save_floor(floor: &Floor) -> wire::Floor {
    let source = match floor.source {
        FloorSource::Template(template) => wire::Plan::Template(name(template)),
        FloorSource::Map(map) => wire::Plan::Map(name(map)),
        FloorSource::Cave(seed) => wire::Plan::Cave(seed),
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
            wire::Plan::Template(template) => FloorSource::Template(id(template)),
            wire::Plan::Map(map) => FloorSource::Map(id(map)),
            wire::Plan::Cave(seed) => FloorSource::Cave(seed),
        },
        marks: Grid::from_cells(floor.width.into(), floor.marks.chars().collect())?,
        arrival: floor.arrival.into(),
        exit: floor.exit.map(Into::into),
    })
}

pub fn save_what(kind: &EntityKind) -> wire::What {
    match *kind {
        EntityKind::Wall => wire::What::Wall,
        EntityKind::Secret => wire::What::Secret,
        EntityKind::Tile(tile) => wire::What::Tile(name(tile)),
        EntityKind::Gate { tile, ref guards } => {
            wire::What::Gate { tile: name(tile), guards: guards.clone() }
        }
        EntityKind::Monster(monster) => wire::What::Monster(name(monster)),
        EntityKind::Item(item) => wire::What::Item(name(item)),
        EntityKind::OneOf(item) => wire::What::OneOf(name(item)),
        EntityKind::Npc(npc) => wire::What::Npc(name(npc)),
        EntityKind::Shop(shop) => wire::What::Shop(name(shop)),
        EntityKind::Tower(tower) => wire::What::Tower(name(tower)),
        EntityKind::Warp(to) => wire::What::Warp(to.into()),
    }
}

pub fn load_what(kind: wire::What) -> EntityKind {
    match kind {
        wire::What::Wall => EntityKind::Wall,
        wire::What::Secret => EntityKind::Secret,
        wire::What::Tile(tile) => EntityKind::Tile(id(tile)),
        wire::What::Gate { tile, guards } => EntityKind::Gate { tile: id(tile), guards },
        wire::What::Monster(monster) => EntityKind::Monster(id(monster)),
        wire::What::Item(item) => EntityKind::Item(id(item)),
        wire::What::OneOf(item) => EntityKind::OneOf(id(item)),
        wire::What::Npc(npc) => EntityKind::Npc(id(npc)),
        wire::What::Shop(shop) => EntityKind::Shop(id(shop)),
        wire::What::Tower(tower) => EntityKind::Tower(id(tower)),
        wire::What::Warp(to) => EntityKind::Warp(to.into()),
    }
}
