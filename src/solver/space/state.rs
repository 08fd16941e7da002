//! A state of the search, and a move.

use std::hash::BuildHasher;

use fixedbitset::FixedBitSet;

use super::graph::NodeId;
use crate::content::Stat;
use crate::rules::{Action, Place, WorldState};

/// One real action, taken from a cell that the hero can reach for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Place,
    pub action: Action,
}

#[derive(Default)]
pub struct State {
    pub world: WorldState,
    /// Nodes among which the hero moves with nothing happening.
    pub(in crate::solver) reach: FixedBitSet,
    /// Nodes beside the reach.
    pub(in crate::solver) frontier: FixedBitSet,
    /// The hero stands where coming back is not free, so the reach is that cell alone.
    pub(in crate::solver) is_isolated: bool,
    /// If kept, every move made, the free ones too.
    pub(in crate::solver) log: Option<Vec<Move>>,
    /// Nodes waiting to be spread from.
    pub(in crate::solver) pending: Vec<NodeId>,
    /// What was present before the move in hand.
    pub(in crate::solver) earlier: FixedBitSet,
}

impl Clone for State {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        self.world.clone_from(&source.world);
        self.reach.clone_from(&source.reach);
        self.frontier.clone_from(&source.frontier);
        self.is_isolated = source.is_isolated;
    }
}

impl State {
    /// Equal for states that differ only in HP and in where the hero stands within the reach.
    pub(in crate::solver) fn key(&self) -> u64 {
        let Self { world, reach, is_isolated, .. } = self;

        foldhash::quality::FixedState::default().hash_one(&(
            world.search_key(),
            world.asking,
            reach.as_slice(),
            is_isolated.then_some(world.at),
        ))
    }

    /// Whether more has happened since an earlier state than steps and the loss of HP.
    pub(in crate::solver) fn has_changed_since(&self, earlier: &Self) -> bool {
        let (world, then) = (&self.world, &earlier.world);
        world.hero[Stat::Hp] > then.hero[Stat::Hp] || world.search_key() != then.search_key()
    }
}
