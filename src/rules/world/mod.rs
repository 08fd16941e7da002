//! The world model: a [`Layout`] that never changes, and a [`WorldState`] that says how play has changed it.

mod cave;
mod layout;
mod override_set;
mod overrides;
mod state;

pub use cave::{CaveRng, CaveState, Creature, Mind, Mood, Sight};
pub use layout::{Entity, EntityId, EntityKind, Floor, FloorSource, Goal, Layout, Place, spawn_id};
pub(super) use layout::{definition_index, spawn_place};
pub use override_set::Overrides;
pub use overrides::{Override, Terrain, TriggerId};
pub use state::{Outcome, WorldState, bit_differences};
