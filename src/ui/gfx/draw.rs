//! The entries of a draw list. Later entries cover earlier ones.

use std::rc::Rc;

use super::{Image, Point, Rect};
use crate::content::SpriteData;
use crate::xdata::{Id, Rgb};

pub type SpriteId = Id<SpriteData>;

#[derive(Clone, Debug, PartialEq)]
pub enum Draw {
    /// What follows is drawn only inside this.
    Clip(Rect),
    Fill {
        area: Rect,
        color: Rgb,
        alpha: u8,
    },
    /// Colours from top to bottom, dithered into one another.
    Gradient {
        area: Rect,
        colors: Vec<Rgb>,
    },
    Sprite(Picture),
    /// A `part` of a baked picture, from its top left.
    Image {
        image: Rc<Image>,
        part: Rect,
        at: Point,
        alpha: u8,
    },
    /// One line, from its top left.
    Text {
        at: Point,
        text: String,
        color: Rgb,
        scale: i32,
    },
    /// Small outlined characters, from their top left.
    Digits {
        at: Point,
        text: String,
        color: Rgb,
    },
    /// Drains the colour from what is drawn already, so that white becomes `tint`.
    Grey {
        area: Rect,
        tint: Rgb,
    },
    /// Brightens what is drawn already, and nothing that comes after.
    Light {
        centre: Point,
        radius: i32,
        color: Rgb,
        strength: u8,
    },
}

/// A sprite as it is placed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picture {
    pub sprite: SpriteId,
    /// Its bottom centre.
    pub foot: Point,
    /// The frame number, which wraps round the sprite's frame count.
    pub frame: usize,
    pub scale: i32,
    pub mirrored: bool,
    pub alpha: u8,
    /// Draws the whole sprite in this colour.
    pub flash: Option<Rgb>,
}

impl Picture {
    pub fn new(sprite: SpriteId, foot: Point) -> Self {
        Self { sprite, foot, frame: 0, scale: 1, mirrored: false, alpha: u8::MAX, flash: None }
    }
}
