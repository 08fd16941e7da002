//! Saves: mutable state as tagged, checksummed records. `docs/saves.md` describes the bytes.
//!
//! Each stateful object gives and takes a [`DataTemplate`] through [`SaveLoadBinary`].
//! [`SaveLoadGame`] collects the records into one save, and hands them back by tag.
//! A [`SaveStore`] keeps one profile's saves safe, on a [`Storage`].

mod encryption;
mod error;
mod format;
mod records;
mod slots;
pub mod sync;
mod text;

pub use encryption::{Keyring, Secrets};
pub use error::{Damage, MAX_NAME, SaveError};
pub use format::{
    Container, DataTemplate, MAX_BYTES, MAX_STEPS, RECORDS, Record, RecordKind, ReplayMark, SaveLoadBinary,
    Summary, Upgrade, upgrade,
};
pub use records::{Missing, SaveLoadGame, fingerprint, missing_definitions};
pub use slots::{
    Backup, Folder, LoadedSave, ProfileFolder, ProfileLock, Recovery, Remedy, SaveStore, SettingsDamage,
    Slot, Storage, default_folder,
};

const _: () = assert!(MAX_STEPS == crate::game::History::MAX_UNDO, "a save holds the whole undo history");
