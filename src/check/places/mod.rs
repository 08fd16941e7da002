//! Checks towers, caves and the links between maps.

pub mod caves;
pub mod maps;
pub mod towers;
