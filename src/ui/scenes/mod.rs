//! Draws what is behind any open screen: the map with its HUD, or the title picture.

pub mod camera;
mod effects;
pub mod hud;
pub mod map;
pub mod minimap;
pub mod title;
