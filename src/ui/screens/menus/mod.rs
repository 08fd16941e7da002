//! The title menu, the in-game menu, and the screens that they lead to.

pub mod in_game;
pub mod replays;
pub mod saves;
pub mod settings;
mod sync;
pub mod title;
