//! Making segments and proving that they can be won.
//!
//! A [`TowerGenerator`] drafts each segment from templates, searches for a route that wins it for the par hero,
//! repairs or redrafts it if there is none, and replays the route through the real rules.

mod build_layout;
mod cave;
mod draft;
mod generator;
mod repair;
mod segment_id;
mod slots;
mod tower_route;

pub use cave::cave_level;
pub use draft::{DraftError, preview, village};
pub use generator::{Segment, TowerGenerator};
pub use repair::Repair;
pub use segment_id::SegmentId;
pub use slots::likeness;
pub use tower_route::{TowerRoute, best_route};
