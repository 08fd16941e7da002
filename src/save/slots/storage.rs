//! Where bytes are kept: a flat set of named files, on this machine or on a server.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::file::{FileError, SaveLoadFile};
use crate::save::error::SaveError;
use crate::save::format::{MAX_BYTES, digest};

pub trait Storage: Send + Sync {
    /// The names of its files, in no order.
    fn list(&self) -> Result<Vec<String>, SaveError>;
    /// The names of its files. Each save has a text that changes when the file does.
    fn stamps(&self) -> Result<BTreeMap<String, String>, SaveError>;
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, SaveError>;
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), SaveError>;
    /// It is no error if there is no such file.
    fn remove(&self, name: &str) -> Result<(), SaveError>;
    /// Where a file is, for messages.
    fn locate(&self, name: &str) -> PathBuf;
}

/// A local folder, made when first written to. Its writes are atomic and durable.
pub struct Folder {
    pub files: SaveLoadFile,
    pub path: PathBuf,
}

impl Storage for Folder {
    fn list(&self) -> Result<Vec<String>, SaveError> {
        Ok(self.files.list(&self.path)?)
    }

    /// Dates on a USB stick are too coarse to go by, so the stamp is a hash.
    fn stamps(&self) -> Result<BTreeMap<String, String>, SaveError> {
        let mut stamps = BTreeMap::new();
        for name in self.list()? {
            let bytes = if is_save_name(&name) { self.read(&name)? } else { None };
            stamps.insert(name, bytes.map(|bytes| format!("{:016x}", digest(&bytes))).unwrap_or_default());
        }
        Ok(stamps)
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, SaveError> {
        Ok(self.files.read_if_any(&self.locate(name), MAX_BYTES)?)
    }

    /// It never writes what it could not read back.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), SaveError> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err(FileError::TooLarge { path: self.locate(name), limit: MAX_BYTES }.into());
        }
        Ok(self.files.write(&self.locate(name), bytes)?)
    }

    fn remove(&self, name: &str) -> Result<(), SaveError> {
        Ok(self.files.remove(&self.locate(name))?)
    }

    fn locate(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }
}

/// On a share or a USB stick, macOS puts a `._NAME` of its own beside each file.
pub(in crate::save) fn is_save_name(name: &str) -> bool {
    name.ends_with(".sav") && !name.starts_with('.')
}
