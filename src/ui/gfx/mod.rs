//! The draw list, and what turns it into pixels.

mod art;
mod canvas;
mod draw;
mod font;
mod geometry;
mod image;

pub use art::Art;
pub use canvas::Canvas;
pub use draw::{Draw, Picture, SpriteId};
pub use font::{Font, LINE};
pub use geometry::{Point, Rect};
pub use image::{Image, Pixel, pixel};
