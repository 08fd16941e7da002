//! The definitions that data files hold. Each field is declared once, here; the loader, the schemas
//! and the field reference all follow these types, and their comments are the reference's text.

mod actor;
mod art;
mod cave;
mod control;
mod effect;
mod game;
mod home;
mod interface;
mod item;
mod lesson;
mod map;
mod monster;
mod plan;
mod shop;
mod sound;
mod spelling;
mod stat;
mod tower;
mod trigger;

pub use actor::*;
pub use art::*;
pub use cave::*;
pub use control::*;
pub use effect::*;
pub use game::*;
pub use home::*;
pub use interface::*;
pub use item::*;
pub use lesson::*;
pub use map::*;
pub use monster::*;
pub use plan::*;
pub use shop::*;
pub use sound::*;
pub use stat::*;
pub use tower::*;
pub use trigger::*;

/// The default of a count.
fn one<T: From<u8>>() -> T {
    T::from(1)
}

/// The default of a percentage that scales.
fn hundred() -> i64 {
    100
}

fn yes() -> bool {
    true
}
