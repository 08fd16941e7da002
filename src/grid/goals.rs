//! The goals that a [`DistanceMap`] is filled for.

use super::{DistanceMap, Goal, Pos};

/// One cell, however far: where a click leads.
impl Goal for Pos {
    fn sources(&self) -> impl Iterator<Item = (Pos, u32)> {
        [(*self, 0)].into_iter()
    }
}

/// One cell, from no further than some steps: whom a monster chases.
pub struct Quarry {
    pub at: Pos,
    pub within: u32,
}

impl Goal for Quarry {
    fn sources(&self) -> impl Iterator<Item = (Pos, u32)> {
        self.at.sources()
    }

    fn reach(&self) -> u32 {
        self.within
    }
}

/// Outwards from some cells to the first that is wanted: where exploring goes next.
pub struct Nearest<'a, F> {
    pub from: &'a [Pos],
    pub wanted: F,
}

impl<F: Fn(Pos) -> bool> Goal for Nearest<'_, F> {
    fn sources(&self) -> impl Iterator<Item = (Pos, u32)> {
        self.from.iter().map(|&pos| (pos, 0))
    }

    fn ends_at(&self, pos: Pos) -> bool {
        (self.wanted)(pos)
    }
}

/// Far from the goal of another map: where a monster flees.
///
/// Each step from the danger is worth one and a half to get there, so distant ground outweighs a near corner,
/// even if the way to it begins by passing the danger.
pub struct Refuge<'a> {
    pub danger: &'a DistanceMap,
    /// Cells this far from the danger are as safe as any.
    pub safe: u32,
}

impl Goal for Refuge<'_> {
    fn sources(&self) -> impl Iterator<Item = (Pos, u32)> {
        let cells = self.danger.reached().rev().filter(|&(_, distance)| distance > 0);
        cells.map(|(pos, distance)| (pos, self.safe.saturating_sub(distance) * 3 / 2))
    }
}
