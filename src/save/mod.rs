//! Saves: mutable state as tagged, checksummed records. `docs/saves.md` describes the bytes.
//!
//! Each stateful object gives and takes a [`DataTemplate`] through [`SaveLoadBinary`].
//! [`SaveLoadGame`] gathers the records, and hands them back by tag.

mod cave;
mod codec;
mod container;
mod folder;
mod gather;
mod home;
mod layout;
mod player;
mod steps;
mod template;
mod tower;
mod wire;

use std::path::PathBuf;

pub use container::{Container, FORMAT, MAX_BYTES, Record};
pub use folder::{ProfileFolder, ProfileLock, Slot, default_folder};
pub use gather::SaveLoadGame;
pub use steps::MAX_STEPS;
pub use template::{DataTemplate, RecordKind, SaveLoadBinary, Upgrade, upgrade};
pub use wire::{RECORDS, ReplayMark, Summary};

use crate::file::FileError;

/// Why some bytes are not a save.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("it is not a Sporespire save")]
    NotASave,
    #[error("it is cut short")]
    CutShort,
    #[error("its header is damaged")]
    Header,
    #[error("it has stray bytes after its last record")]
    StrayBytes,
    #[error("its record {0} is damaged")]
    Record(String),
    #[error("its record `{0}` is missing")]
    Missing(&'static str),
    #[error("it was written by a newer version of the game ({0})")]
    Newer(String),
}

/// Why a save could not be read or written.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("cannot load {}: {damage}. The file is left as it is; move it away, or use another profile", path.display())]
    Unreadable { path: PathBuf, damage: Damage },
    #[error("profile `{0}` is in use by another copy of the game: close that one, or use another profile")]
    InUse(String),
    #[error("a profile's name must have 1 to {} characters", folder::MAX_NAME)]
    BadName,
    #[error("there is no home folder to keep saves in: name a folder with --saves")]
    NoHome,
}

impl SaveError {
    /// Whether there simply is no such save.
    pub fn is_not_found(&self) -> bool {
        matches!(self, Self::File(error) if error.is_not_found())
    }
}
