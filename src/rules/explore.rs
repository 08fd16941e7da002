//! `explore` on a tower's floor: takes whatever costs nothing.

use super::{Action, EntityId, Event, Hero, Level, Role, Walkability, WorldState};
use crate::content::Stat;
use crate::grid::{Dir, DistanceMap, Nearest, Neighbours, Pos, Ties};

impl Level {
    /// Takes the nearest free item until none is left, or `most` have been taken, and says how many.
    pub fn explore(&self, world: &mut WorldState, seed: u64, most: u32, events: &mut Vec<Event>) -> usize {
        let (mut taken, mut distances) = (0, None);
        while taken < most as usize {
            // What is taken can open a gate or arm a trigger, so only a fresh chart can say that nothing is left.
            let is_fresh = distances.is_none();
            let map = distances.get_or_insert_with(|| self.free_ground(world));
            let way = self.way_to_gift(world, map, Ties { seed, turn: taken as u64 });
            let mut step = |&pos: &Pos| {
                let dir = world.at.pos.dir_to(pos).filter(|_| self.is_free(world, pos));
                dir.is_some_and(|dir| self.act(world, Action::Move(dir), Some(events)).is_ok())
            };
            if !way.is_empty() && way.iter().rev().all(&mut step) {
                taken += 1;
            } else if is_fresh {
                break;
            } else {
                distances = None;
            }
        }
        taken
    }

    fn free_ground(&self, world: &WorldState) -> DistanceMap {
        let marks = &self.layout.floor(world.at.floor).marks;
        DistanceMap::new(marks.width(), marks.height(), Neighbours::Four, |pos| self.is_free(world, pos))
    }

    /// Whether nothing comes of a step onto a cell but, at most, a harmless item.
    fn is_free(&self, world: &WorldState, pos: Pos) -> bool {
        match self.walkability(world, world.at.at(pos)) {
            Walkability::Pickup(entity) => self.is_harmless(&world.hero, entity),
            walkability => walkability == Walkability::Clear,
        }
    }

    /// The cells, last first, on the way to the nearest item.
    fn way_to_gift(&self, world: &WorldState, distances: &mut DistanceMap, ties: Ties) -> Vec<Pos> {
        // The hero may stand on a one-way tile, which no other cell of the way is.
        let exits = Dir::ALL.into_iter().filter_map(|dir| Some(self.passage(world, world.at, dir).ok()?.pos));
        let from: Vec<_> = exits.filter(|&pos| distances.is_open(pos)).collect();
        let wanted = |pos| self.item_at(world, pos).is_some();
        let gift = distances.find(&Nearest { from: &from, wanted }, ties);
        gift.into_iter().flat_map(|gift| [gift].into_iter().chain(distances.descend(gift, ties))).collect()
    }

    /// Whether an entity is an item that would leave the hero no worse in any way.
    pub fn is_harmless(&self, hero: &Hero, entity: EntityId) -> bool {
        let Role::Item { item, .. } = *self.role(entity) else { return false };
        let mut after = hero.clone();
        after.receive(&self.data, item, 1, self.scale(entity), &mut |_, _| {});
        Stat::ALL.iter().all(|&stat| match stat {
            Stat::Poison | Stat::Weaken | Stat::Curse => after[stat] <= hero[stat],
            _ => after[stat] >= hero[stat],
        })
    }
}
