//! Checks what the player sees and hears.

pub mod languages;
pub mod lessons;
pub mod sound;
pub mod sprites;
