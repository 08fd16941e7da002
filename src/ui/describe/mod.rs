//! Describes the game to the player: as sentences, as cards, and as the occasions that sounds are played for.

pub mod cards;
pub mod occasions;
pub mod words;
