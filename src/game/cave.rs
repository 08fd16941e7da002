//! A run in a cave: its levels and camps in turn, and the commands that mean something else there.

use std::sync::Arc;

use super::{Command, Denial, Game, GameEvent, Origin, Run};
use crate::content::{Data, TowerData};
use crate::rules::cave::CaveAction;
use crate::rules::{Layout, cave};
use crate::worldgen::{self, DraftError, SegmentId};
use crate::xdata::Id;

impl Run {
    /// Whether it is in a cave, on a level or in a camp.
    pub fn is_cave(&self) -> bool {
        matches!(self.origin, Origin::Cave(_))
    }

    /// Whether leaving now keeps the whole haul: in a cloud shop or camp, or where the hero came into a cave level.
    pub fn is_at_haven(&self) -> bool {
        self.layout.cloud || self.is_cave() && self.history.current().at == self.layout.start()
    }

    /// The level or camp under this one.
    pub(super) fn level_below(&self, data: &Data, cave: Id<TowerData>) -> Result<Arc<Layout>, DraftError> {
        let here = SegmentId { first: self.layout.first, cloud: self.layout.cloud };
        let below = here.below(data, data.get(cave).ok_or(DraftError::NoTower(cave))?);
        Ok(worldgen::cave_level(data, cave, self.seed, below)?.into())
    }
}

impl Game {
    /// Carries out a command that a cave has its own rule for, and says whether it was one.
    pub(super) fn apply_in_cave(
        &mut self,
        command: &Command,
        events: &mut Vec<GameEvent>,
    ) -> Result<bool, Denial> {
        let cave_action = match *command {
            _ if !self.run().is_some_and(Run::is_cave) => return Ok(false),
            Command::Undo | Command::Redo | Command::Restart => return Err(Denial::NoUndo),
            Command::Hint => return Err(Denial::NoHint),
            _ if self.level.mode.cave().is_none() => return Ok(false),
            Command::Wait => CaveAction::Wait,
            Command::Explore => CaveAction::Explore(u32::MAX),
            Command::ExploreFor(steps) => CaveAction::Explore(steps),
            _ => return Ok(false),
        };
        let (mut next, mut told) = (self.world().clone(), Vec::new());
        cave::act(&self.level, &mut next, cave_action, Some(&mut told))?;
        self.commit(next, told, events).map(|()| true)
    }
}
