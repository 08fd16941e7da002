//! Sporespire: a Magic Tower roguelite whose content is data and whose towers are proven winnable.
//!
//! Each module imports only those above it in `docs/architecture.md`.

pub mod analysis;
pub mod audio;
pub mod check;
pub mod content;
pub mod file;
pub mod game;
pub mod grid;
pub mod rules;
pub mod save;
pub mod session;
pub mod settings;
pub mod solver;
pub mod ui;
pub mod worldgen;
pub mod xdata;
