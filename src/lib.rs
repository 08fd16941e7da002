//! Sporespire: a Magic Tower roguelite whose content is data and whose towers are proven winnable.
//!
//! Each module imports only those above it in `docs/architecture.md`.

pub mod balance;
pub mod campaign;
pub mod check;
pub mod file;
pub mod game;
pub mod grid;
pub mod rules;
pub mod save;
pub mod session;
pub mod settings;
pub mod sound;
pub mod ui;
pub mod worldgen;
pub mod xdata;
