//! What can be wrong with a save, and with reaching it.

use std::path::{Path, PathBuf};

use super::folder::MAX_NAME;
use super::secrets::KEY_VARIABLE;
use super::sync::SyncError;
use crate::file::FileError;
use crate::game::MAX_SLOT;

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
    #[error("it was altered after it was encrypted")]
    Altered,
    #[error("it is gone")]
    Gone,
    #[error("it was written by a newer version of the game ({0})")]
    Newer(String),
}

/// Why a save could not be read or written.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("cannot load {}: {damage}. The file is left as it is", path.display())]
    Unreadable { path: PathBuf, damage: Damage },
    #[error("{} is encrypted, and there is no key: {}. Nothing was changed", path.display(), key_help(key_file.as_deref()))]
    NoKey { path: PathBuf, key_file: Option<PathBuf> },
    #[error("wrong key: {} was not encrypted with the key in {origin}. Nothing was changed", path.display())]
    WrongKey { path: PathBuf, origin: String },
    #[error("other users can read the secret in {0}: run `chmod 600` on it")]
    NotPrivate(PathBuf),
    #[error("there is no home folder to keep a secret in: set {0}")]
    NowhereForSecret(&'static str),
    #[error("{}: {cause}", path.display())]
    Settings { path: PathBuf, cause: String },
    #[error(transparent)]
    Sync(#[from] SyncError),
    #[error("all {MAX_SLOT} slots are in use, so there is nowhere to keep the other game: delete one")]
    NoFreeSlot,
    #[error("profile `{0}` is in use by another copy of the game: close that one, or use another profile")]
    InUse(String),
    #[error("a profile's name must have 1 to {MAX_NAME} characters")]
    BadName,
    #[error("there is no home folder to keep saves in: name a folder with --saves")]
    NoHome,
    /// Why the profile was opened only to be read.
    #[error("nothing can be saved: {0}")]
    ReadOnly(String),
}

fn key_help(key_file: Option<&Path>) -> String {
    let or_file = key_file.map(|file| format!(", or put the key file at {}", file.display()));
    format!("set {KEY_VARIABLE}{}", or_file.unwrap_or_default())
}

impl SaveError {
    /// Whether a file is broken, and not merely beyond this key or this version.
    pub fn is_damage(&self) -> bool {
        matches!(self, Self::Unreadable { damage, .. } if !matches!(damage, Damage::Newer(_)))
    }
}

impl Damage {
    pub(super) fn at(self, path: &Path) -> SaveError {
        SaveError::Unreadable { path: path.into(), damage: self }
    }
}
