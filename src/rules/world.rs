//! Everything that play changes inside a segment.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Bits, CaveState, EntityId, Hero, Place};

/// The mutable state of a segment. Undo keeps copies of it, and the solver searches over it.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct WorldState {
    pub hero: Hero,
    pub at: Place,
    /// Which of the layout's entities are there now.
    pub present: Bits,
    /// Which floors the hero has stood on, by index.
    pub visited: Bits,
    /// `None` until there is something to note.
    pub notes: Option<Arc<Notes>>,
    /// The trigger whose question is open.
    pub asking: Option<TriggerId>,
    /// How the segment ended. No action is taken after it.
    pub outcome: Option<Outcome>,
    /// The monsters and the fog of a cave level.
    pub cave: Option<Arc<CaveState>>,
}

/// What changes too seldom to copy at every step.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Notes {
    /// Once-only triggers whose steps have run.
    pub fired: BTreeSet<TriggerId>,
    /// Once-only triggers whose question is settled.
    pub answered: BTreeSet<TriggerId>,
    /// Walls that have been broken.
    pub dug: BTreeSet<Place>,
    /// How many seconds into its round each villager is.
    pub strides: BTreeMap<EntityId, u32>,
}

/// Where a trigger is defined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TriggerId {
    pub floor: u16,
    /// The NPC whose own trigger it is; `None` for one of the floor's.
    pub npc: Option<EntityId>,
    pub index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The hero took the stairs out of the segment, and the tower goes on.
    Cleared,
    Won,
    /// A trigger took the last HP or ended the tower.
    Lost,
}

impl WorldState {
    /// Whether the hero has come through the segment, to the next or to a win.
    #[inline]
    pub fn is_through(&self) -> bool {
        matches!(self.outcome, Some(Outcome::Cleared | Outcome::Won))
    }

    #[inline]
    pub fn is_dug(&self, place: Place) -> bool {
        self.notes.as_ref().is_some_and(|notes| notes.dug.contains(&place))
    }

    pub(super) fn notes_mut(&mut self) -> &mut Notes {
        Arc::make_mut(self.notes.get_or_insert_default())
    }
}

impl Clone for WorldState {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { hero, at, present, visited, notes, asking, outcome, cave } = source;
        self.hero.clone_from(hero);
        self.present.clone_from(present);
        self.visited.clone_from(visited);
        self.notes.clone_from(notes);
        self.cave.clone_from(cave);
        (self.at, self.asking, self.outcome) = (*at, *asking, *outcome);
    }
}
