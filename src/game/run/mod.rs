//! One run through a tower or a cave: entering it, moving from segment to segment, banking, and its end.

pub mod banking;
mod earnings;
pub mod entering;
pub mod jump;
mod origin;
pub mod reload;
mod segment_cache;
mod state;
pub mod vaults;

pub use earnings::Earnings;
pub use entering::Arrival;
pub use origin::{Origin, ParProgress};
pub use reload::LayoutReload;
pub use segment_cache::SegmentCache;
pub use state::Run;
