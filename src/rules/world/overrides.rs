//! The rare ways in which a world differs from its layout.
//!
//! [`Override`] is their one declaration. Equality, the solver's hash, the difference between two undo steps and a
//! map's saved changes all treat overrides alike, so a new variant needs only its name in a save file.

use super::layout::{EntityId, Place};
use crate::grid::Pos;
use crate::rules::combat::MonsterStat;

/// A trigger: its owner, and its number among the owner's triggers. `E` is how entities are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TriggerId<E = EntityId> {
    pub floor: u16,
    /// The NPC whose own trigger it is; `None` for one of the floor's.
    pub npc: Option<E>,
    pub index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Terrain {
    Floor,
    Wall,
}

/// One difference from the layout. `E` is how entities are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Override<E = EntityId> {
    /// A cell is not as it was drawn.
    Terrain(Place, Terrain),
    /// An entity has been made from one of the layout's prototypes.
    Spawned(E),
    /// An entity has left the cell where it started.
    Position(E, Place),
    /// This much is added to one of a monster's stats. Wounds are a negative amount of HP.
    Monster(E, MonsterStat, i64),
    /// How many seconds into its round a villager is.
    RoundStep(E, u32),
    /// The steps of a once-only trigger have run.
    Fired(TriggerId<E>),
    /// The question of a once-only trigger is settled.
    Answered(TriggerId<E>),
}

impl<E> TriggerId<E> {
    /// The same trigger with its NPC named another way, if that can be done.
    pub fn rename<F>(self, name: impl FnOnce(E) -> Option<F>) -> Option<TriggerId<F>> {
        let Self { floor, npc, index } = self;
        Some(TriggerId { floor, npc: npc.map_or(Some(None), |npc| name(npc).map(Some))?, index })
    }
}

impl<E: Copy> Override<E> {
    /// The same override with its entity named another way, if that can be done.
    pub fn rename<F>(self, name: impl FnOnce(E) -> Option<F>) -> Option<Override<F>> {
        Some(match self {
            Self::Terrain(place, terrain) => Override::Terrain(place, terrain),
            Self::Spawned(entity) => Override::Spawned(name(entity)?),
            Self::Position(entity, place) => Override::Position(name(entity)?, place),
            Self::Monster(entity, stat, by) => Override::Monster(name(entity)?, stat, by),
            Self::RoundStep(entity, step) => Override::RoundStep(name(entity)?, step),
            Self::Fired(trigger) => Override::Fired(trigger.rename(name)?),
            Self::Answered(trigger) => Override::Answered(trigger.rename(name)?),
        })
    }

    /// The entity that it is about, or whose trigger it is about.
    pub fn entity(self) -> Option<E> {
        let mut found = None;
        self.rename(|entity| found.replace(entity));
        found
    }

    /// The cell that it names.
    pub fn place(self) -> Option<Place> {
        match self {
            Self::Terrain(place, _) | Self::Position(_, place) => Some(place),
            Self::Spawned(_)
            | Self::Monster(..)
            | Self::RoundStep(..)
            | Self::Fired(_)
            | Self::Answered(_) => None,
        }
    }

    /// The trigger that it is about.
    pub fn trigger_mut(&mut self) -> Option<&mut TriggerId<E>> {
        match self {
            Self::Fired(trigger) | Self::Answered(trigger) => Some(trigger),
            Self::Terrain(..)
            | Self::Spawned(_)
            | Self::Position(..)
            | Self::Monster(..)
            | Self::RoundStep(..) => None,
        }
    }

    pub fn trigger(mut self) -> Option<TriggerId<E>> {
        self.trigger_mut().copied()
    }

    /// The same with the lowest value there is. Two overrides with the same key cannot both hold.
    pub(super) fn key(self) -> Self {
        match self {
            Self::Terrain(place, _) => Self::Terrain(place, Terrain::Floor),
            Self::Position(entity, _) => {
                Self::Position(entity, Place { floor: 0, pos: Pos::new(i16::MIN, i16::MIN) })
            }
            Self::Monster(entity, stat, _) => Self::Monster(entity, stat, i64::MIN),
            Self::RoundStep(entity, _) => Self::RoundStep(entity, 0),
            Self::Spawned(_) | Self::Fired(_) | Self::Answered(_) => self,
        }
    }
}
