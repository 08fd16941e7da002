//! Static content: files, to a located tree, to typed and linked definitions in hubs.

mod data;
pub mod defs;
mod hub;
mod id;
mod scalar;

pub use data::Data;
pub use hub::XData;
pub use id::{Def, Id};
pub use scalar::{Floors, MAX_FLOOR, MAX_NUMBER, MAX_SIDE, Rgb, Rows, Text};
