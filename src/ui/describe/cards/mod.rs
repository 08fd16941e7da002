//! Builds the cards that explain cells, monsters, items, runs and saves.

pub mod cell;
pub mod comparison;
mod entity;
pub mod home;
pub mod item;
pub mod monster;
pub mod run;
pub mod saves;
