//! `sporetool`'s commands, as a user types them.

pub mod balance;
pub mod check;
pub mod play;
pub mod set;
pub mod solve;
