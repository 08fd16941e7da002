//! A layout joined to today's data, with every entity resolved and scaled once, so that a step looks nothing up by name.

mod index;
mod mode;
mod queries;
mod role;

pub(super) use index::{CellFlags, asks_or_changes};
pub(super) use mode::{CaveLevel, CaveTerrain};
pub use mode::{Mode, Round};
pub use queries::Level;
pub use role::{Contact, Role};
