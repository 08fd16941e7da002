//! The pieces of the interface's state. None of them changes another.

pub mod input_state;
pub mod lessons;
pub mod loader;
pub mod preferences;
pub mod screen_stack;
pub mod script_player;
pub mod sound;
