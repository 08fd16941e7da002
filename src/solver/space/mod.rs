//! What the search moves through.
//!
//! Open ground is merged into regions (`graph`). A state is the real world state, with the regions that the hero
//! can reach for nothing (`state`). A move is one real action at the edge of that reach (`moves`).

mod distance;
mod features;
mod graph;
mod moves;
mod solver;
mod state;

pub use features::{SearchFeatures, changing_stats};
pub use graph::NodeId;
pub use moves::{leads_nowhere, list_moves, new_moves, only_clears_a_cell, progress_bonus};
pub use solver::Solver;
pub use state::{Move, State};
