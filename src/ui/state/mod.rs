//! What frames are drawn from: a read-only view of the game, the playback of its events, and the message log.

pub mod device;
mod effects;
pub mod hotkeys;
pub mod location;
pub mod log;
pub mod playback;
pub mod queries;
pub mod time;
pub mod tool;
pub mod view;
