//! A tower's rules, which the village follows too: the hero alone acts, and a fight is settled whole.

mod act;
mod explore;
mod powers;
mod step;

pub(super) use act::act;
pub use explore::explore;
pub use powers::aim;
pub(super) use powers::{cast, use_item};
