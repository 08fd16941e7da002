//! Looking for a route.
//!
//! A beam search (`beam`) keeps the states that are worth most by `prices`. Then `polish` drops and delays moves,
//! and `commands` plays them through the real rules.

mod beam;
mod commands;
mod furthest;
mod polish;
mod prices;

pub use beam::{Beam, Width};
pub use commands::{prove, prove_for, write_commands};
pub use furthest::failure_at;
pub use polish::polish;
pub use prices::Evaluator;
