//! The game's definitions and their hubs.

pub use crate::xdata::defs::*;
pub(crate) use crate::xdata::load_leniently;
pub use crate::xdata::{
    Cutout, Cutting, Data, DataArgs, FALLBACK_LANGUAGE, Floors, LayerHeight, Loaded, MAX_FLOOR, Pose, Stamp,
    StampIx, Texts, TileMap, load, placeholders, shipped_files, typeface,
};
