//! The hero, who is everything that travels from one segment to the next.

mod bag;
mod counters;
mod scale;
mod score;
mod state;

pub use bag::Bag;
pub use counters::Counter;
pub use scale::Scale;
pub use score::score;
pub use state::{Hero, MAX_UNPACK, exp_needed};
