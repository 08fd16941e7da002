//! Shows villagers between their cells. The rules move them a whole cell at a time.

use std::collections::BTreeMap;

use crate::grid::Pos;
use crate::rules::{EntityId, village};
use crate::ui::gfx::Rect;
use crate::ui::map::Camera;
use crate::ui::playback::{Millis, Playback};

/// A step lasts until the next, so a walk never stutters.
const STEP: Millis = 1000;

#[derive(Default)]
pub struct Strolls(BTreeMap<EntityId, Stride>);

#[derive(Clone, Copy)]
pub struct Stride {
    from: Pos,
    pub to: Pos,
    since: Millis,
    pub faces_left: bool,
}

impl Stride {
    pub fn cell(&self, camera: &Camera, clock: Millis) -> Rect {
        camera.between(self.from, self.to, self.share(clock).unwrap_or(1.0))
    }

    /// How far through a step it is, if it is in one.
    pub fn share(&self, clock: Millis) -> Option<f32> {
        let passed = clock.saturating_sub(self.since);
        (self.from != self.to && passed < STEP).then(|| passed as f32 / STEP as f32)
    }
}

impl Strolls {
    /// Starts a step for each villager who has moved to the next cell.
    pub fn follow(&mut self, playback: &Playback) {
        let follow = |(entity, to): (EntityId, Pos)| {
            let stride = match self.0.get(&entity) {
                Some(&stride) if stride.to == to => stride,
                Some(&Stride { to: from, faces_left, .. }) if from.distance(to) == 1 => {
                    let faces_left = if to.x == from.x { faces_left } else { to.x < from.x };
                    Stride { from, to, since: playback.clock, faces_left }
                }
                _ => Stride { from: to, to, since: 0, faces_left: false },
            };
            (entity, stride)
        };
        self.0 = village::villagers(&playback.level, &playback.world).map(follow).collect();
    }

    pub fn iter(&self) -> impl Iterator<Item = (EntityId, Stride)> {
        self.0.iter().map(|(&entity, &stride)| (entity, stride))
    }
}
