//! Syncing a profile's slots with another [`Storage`](super::Storage).
//!
//! Each upload has a file name of its own and lists the uploads that it descends from. A machine removes
//! only ancestors of its own game. So two machines never write over each other, even at the same moment on
//! a server with no locks, and an old file that comes back replaces nothing.

mod ancestry;
mod error;
mod exchange;
mod journal;
mod listing;
mod offer;
mod remote;
mod server;
mod webdav;

use std::time::Duration;

pub use error::SyncError;
pub use exchange::{Exchange, exchange};
pub use offer::{Conflict, Offer, Side};
pub use remote::Remote;
pub use webdav::WebDav;

/// How long a server may keep silent.
const PATIENCE: Duration = Duration::from_secs(15);
