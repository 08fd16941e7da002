//! Recognising triggers and entities again after a designer has edited the data.
//!
//! Authors give neither of them an id. So a save keeps a description of each one that it refers to, and
//! on loading, or on a reload, the descriptions are matched to today's data.

mod changes;
mod entities;
mod renames;
mod signature;
mod triggers;

pub use changes::MapChanges;
pub use entities::{EntityGroup, KnownEntities, MapEntityId};
pub use renames::{current_id, rekey, with_current_ids};
pub use signature::TriggerSignature;
pub use triggers::{KnownTriggers, TriggerOwner, follow_trigger};
