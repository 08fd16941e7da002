//! The goals that a [`DistanceMap`] is filled for.

use super::{DistanceMap, Goal, Pos};

/// One cell at any distance, such as the cell that the player clicked.
impl Goal for Pos {
    fn sources(&self) -> impl Iterator<Item = (Pos, u32)> {
        [(*self, 0)].into_iter()
    }
}

/// One cell, measured up to a limited distance. Monsters use it to chase the hero.
pub struct ChaseGoal {
    pub at: Pos,
    pub within: u32,
}

impl Goal for ChaseGoal {
    fn sources(&self) -> impl Iterator<Item = (Pos, u32)> {
        self.at.sources()
    }

    fn reach(&self) -> u32 {
        self.within
    }
}

/// Measures outwards from some cells until a wanted cell is reached. Exploring uses it.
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

/// The cells that are far from the goal of another map. Monsters use it to flee.
///
/// Each step from the danger is worth one and a half to get there, so distant ground outweighs a near corner,
/// even if the way to it begins by passing the danger.
pub struct FleeGoal<'a> {
    pub danger: &'a DistanceMap,
    /// Cells this far from the danger are as safe as any.
    pub safe: u32,
}

impl Goal for FleeGoal<'_> {
    fn sources(&self) -> impl Iterator<Item = (Pos, u32)> {
        let cells = self.danger.reached().rev().filter(|&(_, distance)| distance > 0);
        cells.map(|(pos, distance)| (pos, self.safe.saturating_sub(distance) * 3 / 2))
    }
}
