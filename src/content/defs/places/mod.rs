//! Towers, caves and maps, and the parts that they are made of.

mod cave;
mod floor_template;
mod floors;
mod map;
mod slot;
mod tile;
mod tower;

pub use cave::*;
pub use floor_template::*;
pub use floors::*;
pub use map::*;
pub use slot::*;
pub use tile::*;
pub use tower::*;
