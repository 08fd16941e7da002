//! Where the hero may step, and the ways across a floor and between floors.

mod path;
mod walker;

pub use path::{Journey, Pathfinder};
pub use walker::{Walkability, Walker, is_step_allowed};
