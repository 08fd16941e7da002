//! The bag, with its equipment, food and skins.

pub mod bag;
pub mod food_and_skins;
pub mod gear;
