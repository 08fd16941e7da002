//! The building blocks of a frame: the painter, cards, text fields, and the intents that clicks stand for.

pub mod card;
pub mod card_panel;
pub mod intent;
pub mod painter;
pub mod text_field;
