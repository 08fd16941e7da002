//! `explore` on a tower's floor: takes whatever costs nothing.

use super::{Action, Event, Footing, Hero, Progress, Role, Stage, ThingIx};
use crate::grid::{Dir, DistanceMap, Nearest, Neighbours, Pos, Ties};
use crate::xdata::defs::Stat;

impl Stage {
    /// Takes the nearest free item until none is left, or `most` have been taken, and says how many.
    pub fn explore(&self, now: &mut Progress, seed: u64, most: u32, events: &mut Vec<Event>) -> usize {
        let (mut taken, mut chart) = (0, None);
        while taken < most as usize {
            // What is taken can open a gate or arm a trigger, so only a fresh chart can say that nothing is left.
            let is_fresh = chart.is_none();
            let map = chart.get_or_insert_with(|| self.free_ground(now));
            let way = self.way_to_gift(now, map, Ties { seed, turn: taken as u64 });
            let mut step = |&pos: &Pos| {
                let dir = now.at.pos.dir_to(pos).filter(|_| self.is_free(now, pos));
                dir.is_some_and(|dir| self.act(now, Action::Move(dir), Some(events)).is_ok())
            };
            if !way.is_empty() && way.iter().rev().all(&mut step) {
                taken += 1;
            } else if is_fresh {
                break;
            } else {
                chart = None;
            }
        }
        taken
    }

    fn free_ground(&self, now: &Progress) -> DistanceMap {
        let marks = &self.layout.floor(now.at.floor).marks;
        DistanceMap::new(marks.width(), marks.height(), Neighbours::Four, |pos| self.is_free(now, pos))
    }

    /// Whether nothing comes of a step onto a cell but, at most, a harmless item.
    fn is_free(&self, now: &Progress, pos: Pos) -> bool {
        match self.footing(now, now.at.at(pos)) {
            Footing::Pickup(thing) => self.is_harmless(&now.hero, thing),
            footing => footing == Footing::Clear,
        }
    }

    /// The cells, last first, on the way to the nearest item.
    fn way_to_gift(&self, now: &Progress, chart: &mut DistanceMap, ties: Ties) -> Vec<Pos> {
        // The hero may stand on a one-way tile, which no other cell of the way is.
        let exits = Dir::ALL.into_iter().filter_map(|dir| Some(self.passage(now, now.at, dir).ok()?.pos));
        let from: Vec<_> = exits.filter(|&pos| chart.is_open(pos)).collect();
        let wanted = |pos| self.item_at(now, pos).is_some();
        let gift = chart.find(&Nearest { from: &from, wanted }, ties);
        gift.into_iter().flat_map(|gift| [gift].into_iter().chain(chart.descend(gift, ties))).collect()
    }

    /// Whether a thing is an item that would leave the hero no worse in any way.
    pub fn is_harmless(&self, hero: &Hero, thing: ThingIx) -> bool {
        let Role::Item { item, .. } = *self.role(thing) else { return false };
        let mut after = hero.clone();
        after.receive(&self.data, item, 1, self.scale(thing), &mut |_, _| {});
        Stat::ALL.iter().all(|&stat| match stat {
            Stat::Poison | Stat::Weaken | Stat::Curse => after[stat] <= hero[stat],
            _ => after[stat] >= hero[stat],
        })
    }
}
