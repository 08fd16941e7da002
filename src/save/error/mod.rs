//! What can be wrong with a save, and with reaching it.

mod sync;

pub use sync::{PASSWORD_VARIABLE, SyncError};

use std::path::{Path, PathBuf};

use crate::file::FileError;
use crate::game::MAX_SLOT;
use crate::xdata::quoted;

/// The most characters in a profile's name.
pub const MAX_NAME: usize = 40;

/// The environment variable that holds the encryption key.
pub const KEY_VARIABLE: &str = "SPORESPIRE_SAVE_KEY";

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
    /// Whether a file is broken, and not merely encrypted with another key or written by a newer version.
    pub fn is_damage(&self) -> bool {
        matches!(self, Self::Unreadable { damage, .. } if !matches!(damage, Damage::Newer(_)))
    }
}

impl Damage {
    pub(in crate::save) fn in_record(tag: &str) -> Self {
        Self::Record(quoted(tag))
    }

    /// The error for a file with this damage.
    pub(in crate::save) fn at(self, path: &Path) -> SaveError {
        SaveError::Unreadable { path: path.into(), damage: self }
    }
}
