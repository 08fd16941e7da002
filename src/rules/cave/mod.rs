//! The rules of a cave level: turns, fog, and monsters that move.
//!
//! A level has one floor, whose walls, items and stairs work as in a tower. Its monsters are entities like any
//! other, which the world state moves and wounds. Only their minds and the fog are the cave's own.

mod act;
mod blows;
mod creatures;
mod monsters;
mod turn;
mod walks;

pub(super) use act::begin;
pub use act::{CaveAction, act};
pub use blows::{duel, next_blow, pace};
pub use creatures::{creatures, is_ground, item_at, kind, known, rules, set_creatures, show};
pub use walks::path;
