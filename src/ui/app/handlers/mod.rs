//! Reacts to input and to the session. An input becomes a control, an intent and finally a command.

pub mod actions;
pub mod input;
mod intents;
mod map_controls;
pub mod notices;
mod saves;
mod screen_controls;
pub mod scripts;
mod settings;
