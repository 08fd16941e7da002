//! `sync.json`: which game on the server each slot descends from, and what else this machine remembers between syncs.
//!
//! It is kept with the slots, because recovering one from damage changes what it descends from.

mod ancestry;
mod file;

pub use ancestry::{Ancestry, SlotHistory, Version};
pub use file::{CachedFile, JournalFile, ServerCache};
