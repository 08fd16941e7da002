//! The definitions that data files hold. Each field is declared once, here. The loader, the schemas and the field
//! reference are derived from these types, and the doc comments are the text of the reference.

mod entities;
mod game;
mod home;
mod hubs;
mod legend;
mod named_enum;
mod places;
mod presentation;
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
