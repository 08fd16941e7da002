//! Syncing a profile's slots with another [`Storage`](super::Storage).
//!
//! Each upload has a file name of its own and lists the uploads that it descends from. A machine removes
//! only ancestors of its own game. So two machines never write over each other, even at the same moment on
//! a server with no locks, and an old file that comes back replaces nothing.

mod connect;
mod exchange;
mod listing;
mod offer;
mod server;
mod webdav;

pub use connect::connect;
pub use exchange::{Exchange, exchange};
pub use offer::{Conflict, Offer, Side, receive, resolve};
pub use webdav::WebDav;

pub use super::error::SyncError;
pub use super::slots::Remote;
