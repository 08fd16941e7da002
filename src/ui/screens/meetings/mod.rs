//! The screens that open when the hero meets someone: speech, questions and shops.

mod offer;
pub mod shop;
pub mod talk;
