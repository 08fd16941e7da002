//! The game's state to and from records. Each file covers the records that it is named after.

mod cave;
mod convert;
mod game;
mod history;
mod home;
mod json;
mod layout;
mod missing;
mod player;
mod tower;

pub use game::{SaveLoadGame, fingerprint, take_permanent, take_run};
pub use missing::{Missing, missing_definitions};
