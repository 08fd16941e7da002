//! A segment's floors on the wire: each floor's characters, its stairs and a sparse list of things.

use foldhash::HashMap;

use super::convert::{id, name};
use super::wire;
use crate::grid::Grid;
use crate::rules::{Floor, Goal, Layout, Place, Plan, Thing, What};

pub fn save(layout: &Layout) -> wire::Layout {
    let mut floors: Vec<_> = layout.floors.iter().map(save_floor).collect();
    let (mut kinds, mut known) = (Vec::new(), HashMap::default());
    for &Thing { place, mark, ref what, level, dormant } in &layout.things {
        let index = *known.entry((mark, what, dormant)).or_insert_with(|| {
            kinds.push(wire::Kind { mark, what: save_what(what), dormant });
            kinds.len() as u32 - 1
        });
        floors[usize::from(place.floor)].things.push((place.pos.into(), index, level.unwrap_or(0)));
    }
    let (tower, top) = (layout.tower.map(name), layout.goal == Goal::Top);
    wire::Layout { tower, first: layout.first, cloud: layout.cloud, top, kinds, floors }
}

pub fn load(saved: wire::Layout) -> Option<Layout> {
    let kind = |wire::Kind { mark, what, dormant }| (mark, load_what(what), dormant);
    let kinds: Vec<_> = saved.kinds.into_iter().map(kind).collect();
    let mut things = Vec::with_capacity(saved.floors.iter().map(|floor| floor.things.len()).sum());
    for (floor, drawn) in (0..=u16::MAX).zip(&saved.floors) {
        for &(pos, kind, level) in &drawn.things {
            let (mark, what, dormant) = kinds.get(kind as usize)?.clone();
            let (place, level) = (Place { floor, pos: pos.into() }, (level > 0).then_some(level));
            things.push(Thing { place, mark, what, level, dormant });
        }
    }
    let floors = saved.floors.into_iter().map(load_floor).collect::<Option<_>>()?;
    let (tower, goal) = (saved.tower.map(id), if saved.top { Goal::Top } else { Goal::Onward });
    Some(Layout { tower, first: saved.first, cloud: saved.cloud, goal, floors, things })
        .filter(Layout::is_sound)
}

fn save_floor(floor: &Floor) -> wire::Floor {
    let plan = match floor.plan {
        Plan::Template(template) => wire::Plan::Template(name(template)),
        Plan::Map(map) => wire::Plan::Map(name(map)),
        Plan::Cave(seed) => wire::Plan::Cave(seed),
    };
    wire::Floor {
        plan,
        width: floor.marks.width().unsigned_abs(),
        marks: String::from_iter(floor.marks.cells()),
        arrival: floor.arrival.into(),
        exit: floor.exit.map(Into::into),
        things: Vec::new(),
    }
}

fn load_floor(floor: wire::Floor) -> Option<Floor> {
    Some(Floor {
        plan: match floor.plan {
            wire::Plan::Template(template) => Plan::Template(id(template)),
            wire::Plan::Map(map) => Plan::Map(id(map)),
            wire::Plan::Cave(seed) => Plan::Cave(seed),
        },
        marks: Grid::from_cells(floor.width.into(), floor.marks.chars().collect())?,
        arrival: floor.arrival.into(),
        exit: floor.exit.map(Into::into),
    })
}

pub fn save_what(what: &What) -> wire::What {
    match *what {
        What::Wall => wire::What::Wall,
        What::Secret => wire::What::Secret,
        What::Tile(tile) => wire::What::Tile(name(tile)),
        What::Gate { tile, ref guards } => wire::What::Gate { tile: name(tile), guards: guards.clone() },
        What::Monster(monster) => wire::What::Monster(name(monster)),
        What::Item(item) => wire::What::Item(name(item)),
        What::OneOf(item) => wire::What::OneOf(name(item)),
        What::Npc(npc) => wire::What::Npc(name(npc)),
        What::Shop(shop) => wire::What::Shop(name(shop)),
        What::Tower(tower) => wire::What::Tower(name(tower)),
        What::Warp(to) => wire::What::Warp(to.into()),
    }
}

pub fn load_what(what: wire::What) -> What {
    match what {
        wire::What::Wall => What::Wall,
        wire::What::Secret => What::Secret,
        wire::What::Tile(tile) => What::Tile(id(tile)),
        wire::What::Gate { tile, guards } => What::Gate { tile: id(tile), guards },
        wire::What::Monster(monster) => What::Monster(id(monster)),
        wire::What::Item(item) => What::Item(id(item)),
        wire::What::OneOf(item) => What::OneOf(id(item)),
        wire::What::Npc(npc) => What::Npc(id(npc)),
        wire::What::Shop(shop) => What::Shop(id(shop)),
        wire::What::Tower(tower) => What::Tower(id(tower)),
        wire::What::Warp(to) => What::Warp(to.into()),
    }
}
