//! Screens and animation: an [`Input`] in, a draw list out. Nothing here needs a window.
//!
//! Each frame is made afresh from the state, and notes what a click on each part of it means.

mod app;
mod card;
mod cave;
mod describe;
mod effects;
mod field;
pub mod gfx;
mod hotkeys;
mod hud;
mod inspect;
mod intent;
mod leftovers;
mod log;
mod map;
mod pages;
mod pen;
mod playback;
mod prompt;
mod saves;
mod view;

pub use app::{App, Input, NoInterface};
pub use prompt::{Device, KeyLabel};
