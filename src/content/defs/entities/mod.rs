//! What can stand on a cell: the hero, monsters, items, shops and NPCs.

mod actor;
mod item;
mod monster;
mod shop;

pub use actor::*;
pub use item::*;
pub use monster::*;
pub use shop::*;
