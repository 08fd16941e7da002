//! Naming the segments and cloud shops of a tower, and which follows which.

use crate::content::{Data, TowerData};

/// Names one part of a tower: a segment, or the cloud shop above one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SegmentId {
    /// Its first floor; for a cloud shop, the floor below it.
    pub first: u32,
    pub cloud: bool,
}

impl SegmentId {
    pub const FIRST: Self = Self { first: 1, cloud: false };

    /// Its last floor.
    pub fn last(self, data: &Data, tower: &TowerData) -> u32 {
        let length = if self.cloud { 1 } else { tower.segment_length(data) };
        self.first.saturating_add(length - 1).min(tower.top().unwrap_or(u32::MAX)).max(self.first)
    }

    /// The segment above this one.
    pub fn next(self, data: &Data, tower: &TowerData) -> Self {
        let (last, cloud) = (self.last(data, tower), !self.cloud && tower.cloud.is_some());
        Self { first: if cloud { last } else { last.saturating_add(1) }, cloud }
    }

    /// What follows in a cave: a camp after each segment, if the cave has camps, and otherwise the next depth.
    pub fn below(self, data: &Data, tower: &TowerData) -> Self {
        let cloud =
            !self.cloud && tower.cloud.is_some() && self.first.is_multiple_of(tower.segment_length(data));
        Self { first: self.first.saturating_add((!cloud).into()), cloud }
    }
}
