//! Ways that may cross closed cells at a price: a [`DistanceMap`] filled once for each price, the lowest first.

use std::cmp::Reverse;
use std::collections::binary_heap::PeekMut;
use std::collections::{BTreeMap, BinaryHeap};

use super::{DistanceMap, Goal, Grid, Pos, TieBreaker};

/// The open cells that one price leads to, each with the steps taken to get there.
struct EntryCells {
    cells: Vec<(Pos, u32)>,
    target: Pos,
}

impl Goal for EntryCells {
    fn sources(&self) -> impl Iterator<Item = (Pos, u32)> {
        self.cells.iter().copied()
    }

    fn ends_at(&self, pos: Pos) -> bool {
        pos == self.target
    }
}

/// The last step of a way. The fields are in the order that makes one way better than another.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Step<T> {
    price: T,
    steps: u32,
    rank: u64,
    from: Pos,
    to: Pos,
}

/// A search under way. `T` is the price of a way so far.
struct Search<'a, T, F> {
    map: &'a mut DistanceMap,
    ties: TieBreaker,
    cross: F,
    waiting: BinaryHeap<Reverse<Step<T>>>,
    /// The cell before each closed cell and each entry cell.
    before: BTreeMap<Pos, Pos>,
    fills: Vec<EntryCells>,
    /// For each cell that has been reached, how many fills there had been.
    reached: Grid<Option<u32>>,
}

impl DistanceMap {
    /// The cells after `start` on the cheapest way to `target`, and of those the shortest. Open ground is free.
    ///
    /// `cross` is asked about each step onto or off a closed cell, with the price so far. It refuses the step or gives
    /// the new price, which must be higher on a closed cell and the same on an open one.
    pub fn cheapest_way<T: Copy + Default + Ord>(
        &mut self,
        [start, target]: [Pos; 2],
        ties: TieBreaker,
        cross: impl FnMut(T, Pos, Pos) -> Option<T>,
    ) -> Option<Vec<Pos>> {
        let reached = Grid::from_fn(self.width(), self.height(), |_| None);
        let waiting = BinaryHeap::from([Reverse(Step { to: start, ..Step::default() })]);
        let mut search =
            Search { map: self, ties, cross, waiting, before: BTreeMap::new(), fills: Vec::new(), reached };
        while search.reached.get(target)?.is_none() {
            search.pay_next_price(target)?;
        }
        Some(search.way_back(start, target))
    }
}

impl<T: Copy + Ord, F: FnMut(T, Pos, Pos) -> Option<T>> Search<'_, T, F> {
    /// Takes the lowest price in the queue, and fills the map from the cells that have it.
    fn pay_next_price(&mut self, target: Pos) -> Option<()> {
        let price = self.waiting.peek()?.0.price;
        let (mut entry_cells, fill) =
            (EntryCells { cells: Vec::new(), target }, Some(self.fills.len() as u32));
        while let Some(next) = self.waiting.peek_mut().filter(|next| next.0.price == price).map(PeekMut::pop)
        {
            let Step { steps, from, to, .. } = next.0;
            if self.reached.get(to)?.is_none() {
                self.reached[to] = fill;
                self.before.insert(to, from);
                if self.map.is_open(to) {
                    entry_cells.cells.push((to, steps))
                } else {
                    self.leave(to, price, steps)
                }
            }
        }
        self.map.fill(&entry_cells);
        self.fills.push(entry_cells);
        if self.map.distance(target).is_some() {
            self.reached[target] = fill;
        } else if self.reached[target].is_none() {
            let ground: Vec<_> = self.map.reached().collect();
            for &(pos, _) in ground.iter() {
                self.reached[pos] = fill;
            }
            for (pos, steps) in ground {
                self.leave(pos, price, steps);
            }
        }
        Some(())
    }

    /// Queues the steps from a cell to those that have not been reached.
    fn leave(&mut self, from: Pos, price: T, steps: u32) {
        for to in self.map.neighbours().of(from).filter(|&to| self.reached.get(to) == Some(&None)) {
            if let Some(price) = (self.cross)(price, from, to) {
                self.waiting.push(Reverse(Step {
                    price,
                    steps: steps + 1,
                    rank: self.ties.rank(from),
                    from,
                    to,
                }));
            }
        }
    }

    fn way_back(self, start: Pos, target: Pos) -> Vec<Pos> {
        let (mut way, mut at, mut filled) = (Vec::new(), target, self.fills.len() - 1);
        while at != start {
            if let Some(fill) = self.reached[at].map(|fill| fill as usize).filter(|_| self.map.is_open(at)) {
                if std::mem::replace(&mut filled, fill) != fill {
                    self.map.fill(&self.fills[fill]);
                }
                for next in self.map.descend(at, self.ties) {
                    way.push(std::mem::replace(&mut at, next));
                }
            }
            if at != start {
                way.push(at);
                at = self.before[&at];
            }
        }
        way.reverse();
        way
    }
}
