//! A session's slots and replays: opening a profile, writing on another thread, and listing what is there.

pub mod listing;
mod manager;
mod open;
mod recorder;
mod writer;

pub use listing::{LISTED_REPLAYS, Listing, Recording};
pub use manager::SaveManager;
