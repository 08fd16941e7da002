//! The goals that a [`DistanceMap`] is filled for, and how ties between equal steps break.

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

/// Orders equally good cells. It draws on no generator, so a previewed path is the path walked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ties {
    pub seed: u64,
    pub turn: u64,
}

impl Ties {
    pub fn rank(self, pos: Pos) -> u64 {
        scramble(
            scramble(self.seed ^ scramble(self.turn))
                ^ (u64::from(pos.x as u16) << 16 | u64::from(pos.y as u16)),
        )
    }

    pub fn next_turn(self) -> Self {
        Self { turn: self.turn.wrapping_add(1), ..self }
    }
}

/// SplitMix64's output function. It is spelt out because replays need it to be the same everywhere, for good.
pub fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
