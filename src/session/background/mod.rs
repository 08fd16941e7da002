//! Work on other threads: hints, checking edited data, and generating floors ahead of the hero.

mod hints;
mod job;
mod pregenerate;
mod reload;

pub use hints::{Advice, HintSolver};
pub use pregenerate::PregenerateJob;
pub use reload::{Reloader, watch};
