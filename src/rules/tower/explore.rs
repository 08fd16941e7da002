//! `explore` on a tower's floor: takes whatever costs nothing.

use super::act::act;
use crate::grid::{Dir, DistanceMap, Nearest, Neighbours, Pos, TieBreaker};
use crate::rules::command::{Action, Event};
use crate::rules::effects::is_harmless;
use crate::rules::level::Level;
use crate::rules::walking::{Walkability, Walker};
use crate::rules::world::WorldState;

/// Takes the nearest free item until none is left, or `most` have been taken, and returns how many.
pub fn explore(
    level: &Level,
    world: &mut WorldState,
    seed: u64,
    most: u32,
    events: &mut Vec<Event>,
) -> usize {
    let (mut taken, mut ground) = (0, None);
    while taken < most as usize {
        // What is taken can open a gate or arm a trigger, so only a fresh map can show that nothing is left.
        let is_fresh = ground.is_none();
        let map = ground.get_or_insert_with(|| free_ground(level, world));
        let way = way_to_item(level, world, map, TieBreaker { seed, turn: taken as u64 });
        let mut step = |&pos: &Pos| {
            let dir = world.at.pos.dir_to(pos).filter(|_| is_free(level, world, pos));
            dir.is_some_and(|dir| act(level, world, Action::Move(dir), Some(events)).is_ok())
        };
        if !way.is_empty() && way.iter().rev().all(&mut step) {
            taken += 1;
        } else if is_fresh {
            break;
        } else {
            ground = None;
        }
    }
    taken
}

fn free_ground(level: &Level, world: &WorldState) -> DistanceMap {
    let marks = &level.layout.floor(world.at.floor).marks;
    DistanceMap::new(marks.width(), marks.height(), Neighbours::Four, |pos| is_free(level, world, pos))
}

/// Whether nothing comes of a step onto a cell but, at most, a harmless item.
fn is_free(level: &Level, world: &WorldState, pos: Pos) -> bool {
    let walkability = Walker::new(level, world).walkability(world.at.at(pos));
    walkability == Walkability::Clear
        || matches!(walkability, Walkability::Pickup(item) if is_harmless(level, &world.hero, item))
}

/// The cells, last first, on the way to the nearest item.
fn way_to_item(level: &Level, world: &WorldState, ground: &mut DistanceMap, ties: TieBreaker) -> Vec<Pos> {
    let walker = Walker::new(level, world);
    // The hero may stand on a one-way tile, which no other cell of the way is.
    let exits = Dir::ALL.into_iter().filter_map(|dir| Some(walker.passage(world.at, dir).ok()?.pos));
    let from: Vec<_> = exits.filter(|&pos| ground.is_open(pos)).collect();
    let wanted = |pos| matches!(walker.walkability(world.at.at(pos)), Walkability::Pickup(_));
    let item = ground.find(&Nearest { from: &from, wanted }, ties);
    item.into_iter().flat_map(|item| [item].into_iter().chain(ground.descend(item, ties))).collect()
}
