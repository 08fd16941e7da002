//! The bytes of a save file: its container, the wire type of each record, and upgrades from older versions.

pub mod codec;
mod container;
mod record_kind;
mod template;
pub mod wire;

pub use codec::{MAX_BYTES, digest};
pub use container::{ANCESTRY_TAG, Container, ENCRYPTED_PREFIX, Record};
pub use record_kind::RecordKind;
pub use template::{DataTemplate, SaveLoadBinary, Upgrade, upgrade};
pub use wire::{MAX_STEPS, RECORDS, ReplayMark, Summary};
