//! Screens and animation: an [`Input`] in, a draw list out. Nothing here needs a window.
//!
//! Each frame is built from scratch, and records what a click on each part of it does.
//! Each layer imports only those before it: `gfx`, `state`, `widgets`, `describe`, `scenes`, `screens`, `app`.

mod app;
mod describe;
pub mod gfx;
mod scenes;
mod screens;
mod state;
mod widgets;

pub use app::{App, NoInterface};
pub use state::device::{Device, Input, KeyLabel};
