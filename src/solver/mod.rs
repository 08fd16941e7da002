//! Finding a route that wins a segment, and the bots that play one without looking ahead.
//!
//! `space` says what the states and moves are, and `search` looks among them. A route counts only once it has been
//! played as commands through the real rules. All of it is bounded by work, not time.

mod bots;
mod failure;
mod hint;
mod route;
mod search;
mod solve;
mod space;

pub use bots::{Bot, BotResult};
pub use failure::SearchFailure;
pub use hint::solve_for_hint;
pub use route::{Proof, RouteFault, RouteProblem, follow, replay};
pub(crate) use search::prove;
pub use solve::{Effort, solve, solve_before};
pub(crate) use solve::{MOST_WORK, search};
pub(crate) use space::{Solver, State};
