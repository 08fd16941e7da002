//! What the player sees, hears and presses. None of it affects the rules.

mod control;
mod interface;
mod lesson;
mod sound;
mod sprite;

pub use control::*;
pub use interface::*;
pub use lesson::*;
pub use sound::*;
pub use sprite::*;
