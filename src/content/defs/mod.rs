//! The definitions that data files hold. Each field is declared once, here; the loader, the schemas
//! and the field reference all follow these types, and their comments are the reference's text.

mod entities;
mod game;
mod home;
mod hubs;
mod legend;
mod places;
mod presentation;
mod spelling;
mod stat;
mod triggers;

pub use entities::*;
pub use game::*;
pub use home::*;
pub use hubs::*;
pub use legend::*;
pub use places::*;
pub use presentation::*;
pub use stat::*;
pub use triggers::*;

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
