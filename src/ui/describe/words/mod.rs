//! Rules, events and errors as sentences in the player's language.

pub mod cave;
pub mod controls;
pub mod events;
pub mod home;
mod leftovers;
pub mod places;
pub mod refusals;
pub mod reloads;
pub mod saves;
pub mod stats;
