//! The palette and sprites.

use schemars::JsonSchema;
use serde::Deserialize;
use smol_str::SmolStr;

use crate::content::defs::{one, yes};
use crate::xdata::{Id, Rgb, Rows};

/// The colours that sprites are drawn in, one character each.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct PaletteData {
    /// The name that other definitions use.
    pub id: Id<Self>,
    /// Its colours.
    pub color: Vec<Color>,
}

/// One colour of the palette.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Color {
    /// The character that stands for it in sprites.
    pub char: char,
    /// The colour.
    pub rgb: Rgb,
}

/// A picture drawn in the palette's characters, or cut from a PNG file. One that is larger than a cell is aligned with
/// the cell at its bottom centre.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct SpriteData {
    /// The name that other definitions use.
    pub id: Id<Self>,
    /// The picture, one character for each pixel. `.` is transparent.
    pub rows: Option<Rows>,
    /// The picture, in place of `rows` and `frame`.
    pub sheet: Option<SheetCut>,
    /// More frames for its idle animation.
    #[serde(default)]
    pub frame: Vec<Rows>,
    /// Adds a breathing frame, in which the picture moves down by one pixel, except for this many rows at the bottom.
    #[schemars(range(min = 0, max = 511))]
    pub bob: Option<i16>,
    /// Colour replacements, applied in order, so that similar sprites can share one picture.
    #[serde(default)]
    pub swap: Vec<Swap>,
    /// Draws a one-pixel outline, in the palette's first colour.
    #[serde(default = "yes")]
    pub outline: bool,
}

/// A rectangle of a PNG file, in pixels from its top left.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct SheetCut {
    /// The file, relative to this one.
    pub file: SmolStr,
    /// The left edge.
    #[serde(default)]
    pub x: u32,
    /// The top edge.
    #[serde(default)]
    pub y: u32,
    /// The width of one frame. If left out, the frames reach the sheet's right edge.
    pub width: Option<u32>,
    /// The height of a frame. If left out, it reaches the sheet's bottom.
    pub height: Option<u32>,
    /// How many frames of its idle animation lie side by side.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = 64))]
    pub frames: u32,
}

/// Each character of `from` is drawn as the one in the same place in `to`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Swap {
    /// The characters in the rows.
    pub from: SmolStr,
    /// The colours that they become.
    pub to: SmolStr,
}
