//! Saves: mutable state as tagged, checksummed records. `docs/saves.md` describes the bytes.
//!
//! Each stateful object gives and takes a [`DataTemplate`] through [`SaveLoadBinary`].
//! [`SaveLoadGame`] gathers the records, and hands them back by tag.
//! A [`SaveStore`] keeps one profile's saves safe, on a [`Storage`].

mod cave;
mod clocks;
mod codec;
mod container;
mod convert;
mod error;
mod folder;
mod gather;
mod home;
mod json;
mod layout;
mod missing;
mod player;
mod roam;
mod save_store;
mod seal;
mod secrets;
mod settings;
mod steps;
mod storage;
pub mod sync;
mod template;
mod tower;
mod wire;

use clocks::digest;
pub use container::{Container, MAX_BYTES, Record};
pub use error::{Damage, SaveError};
pub use folder::{MAX_NAME, ProfileFolder, ProfileLock, Slot, default_folder};
pub use gather::SaveLoadGame;
pub use missing::Missing;
pub use save_store::{Backup, Found, Recovery, Remedy, SaveStore, SettingsDamage};
pub use seal::Keyring;
pub use secrets::Secrets;
use settings::ProfileSettings;
pub use storage::{Folder, Storage};
pub use template::{DataTemplate, RecordKind, SaveLoadBinary, Upgrade, upgrade};
pub use wire::{MAX_STEPS, RECORDS, ReplayMark, Summary};

const _: () = assert!(MAX_STEPS == crate::game::History::MAX_UNDO, "a save holds the whole undo history");
