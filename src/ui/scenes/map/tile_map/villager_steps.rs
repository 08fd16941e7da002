//! Shows villagers between their cells. The rules move them a whole cell at a time.

use std::collections::BTreeMap;

use crate::grid::Pos;
use crate::rules::{EntityId, village};
use crate::ui::gfx::Rect;
use crate::ui::scenes::camera::Camera;
use crate::ui::state::playback::Playback;
use crate::ui::state::time::Millis;

/// The rules move a villager once a second. A step takes all of that time, so that a walk never stutters.
const STEP: Millis = 1000;

#[derive(Default)]
pub struct VillagerSteps(BTreeMap<EntityId, VillagerStep>);

#[derive(Clone, Copy)]
pub struct VillagerStep {
    from: Pos,
    pub to: Pos,
    since: Millis,
    pub faces_left: bool,
}

impl VillagerStep {
    pub fn cell(&self, camera: &Camera, clock: Millis) -> Rect {
        camera.between(self.from, self.to, self.progress(clock).unwrap_or(1.0))
    }

    /// How far through a step it is, if it is in one.
    pub fn progress(&self, clock: Millis) -> Option<f32> {
        let passed = clock.saturating_sub(self.since);
        (self.from != self.to && passed < STEP).then(|| passed as f32 / STEP as f32)
    }
}

impl VillagerSteps {
    /// Starts a step for each villager who has moved to the next cell.
    pub fn follow(&mut self, playback: &Playback) {
        let follow = |(entity, to): (EntityId, Pos)| {
            let step = match self.0.get(&entity) {
                Some(&step) if step.to == to => step,
                Some(&VillagerStep { to: from, faces_left, .. }) if from.distance(to) == 1 => {
                    let faces_left = if to.x == from.x { faces_left } else { to.x < from.x };
                    VillagerStep { from, to, since: playback.clock, faces_left }
                }
                _ => VillagerStep { from: to, to, since: 0, faces_left: false },
            };
            (entity, step)
        };
        self.0 = village::villagers(&playback.level, &playback.world).map(follow).collect();
    }

    pub fn iter(&self) -> impl Iterator<Item = (EntityId, VillagerStep)> {
        self.0.iter().map(|(&entity, &step)| (entity, step))
    }
}
