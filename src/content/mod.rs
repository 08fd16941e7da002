//! The game's static content: its definitions and their hubs, maps, pictures, texts and the font.

mod args;
mod assets;
mod data;
mod defs;
pub mod limits;
mod load;
pub mod music;
pub mod schema;
mod shipped;
mod text;

pub use args::DataArgs;
pub use assets::{CellGraphic, Cutout, GraphicIndex, LayerHeight, Pose, TileMap, TiledGraphic};
pub use data::Data;
pub use defs::*;
pub use load::{Loaded, load, load_leniently, read_files};
pub use schema::did_you_mean;
pub use shipped::shipped_files;
pub use text::{FALLBACK_LANGUAGE, Texts, placeholders, typeface};
