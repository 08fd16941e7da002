//! Making segments and proving that they can be won.
//!
//! A [`Climb`] drafts each segment from templates, searches for a route that wins it for the par hero,
//! repairs or redrafts it if there is none, and replays the route through the real rules.

mod ascent;
mod cave;
mod climb;
mod draft;
mod lay;
mod repair;
mod route;
mod slots;
mod solver;

pub use ascent::{Ascent, best_ascent};
pub use cave::cave_level;
pub use climb::{Climb, Leg, Segment};
pub use draft::{DraftError, preview, village};
pub use repair::Repair;
pub use route::{RouteFault, RouteProblem, replay};
pub use slots::likeness;
pub use solver::{Bot, Effort, Played, Proof, Stuck, solve, solve_before, solve_for_hint};
