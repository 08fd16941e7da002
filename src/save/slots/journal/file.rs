//! The contents of `sync.json`, and reading and changing it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::ancestry::{Ancestry, SlotHistory, Version};
use crate::file::SaveLoadFile;
use crate::save;
use crate::save::encryption::KeyId;
use crate::save::error::{SaveError, SyncError};
use crate::save::format::MAX_BYTES;
use crate::save::records::SaveLoadGame;
use crate::save::slots::folder::{ProfileFolder, Slot};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Journal {
    /// By slot. They hold on any server.
    histories: BTreeMap<String, SlotHistory>,
    pub server: ServerCache,
    /// Why the sync at the last exit failed, until the player is told.
    pub failure: Option<SyncError>,
    /// The file could not be read, and the player has not been told yet.
    pub was_damaged: bool,
    /// Read from a journal of version 0.1.0.
    #[serde(skip_serializing)]
    slots: BTreeMap<String, OldEntry>,
}

/// What is known of the files on the server, so that they need not be downloaded again.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ServerCache {
    pub place: String,
    /// The version of each kind of record, since fingerprints depend on them.
    pub record_versions: Vec<u16>,
    pub files: BTreeMap<String, CachedFile>,
    /// Every key with which this machine has read or written a file there.
    pub keys: BTreeSet<KeyId>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CachedFile {
    /// As in [`Storage::stamps`](crate::save::Storage::stamps). `None` if the server has not told it yet.
    pub stamp: Option<String>,
    /// `None` if it is not encrypted.
    pub key: Option<KeyId>,
}

/// Version 0.1.0 named each file after its game's fingerprint, and recorded no ancestors.
#[derive(Clone, PartialEq, Deserialize)]
struct OldEntry {
    shared: Option<u64>,
    superseded: Vec<u64>,
}

impl From<OldEntry> for SlotHistory {
    fn from(OldEntry { shared, superseded }: OldEntry) -> Self {
        let version = |id| Version { id, fingerprint: id };
        let base = shared.map(|id| Ancestry { version: version(id), ancestors: Vec::new() });
        let merged = superseded.into_iter().filter(|&id| Some(id) != shared).map(version).collect();
        Self { base, saved_at: 0, merged }
    }
}

impl Journal {
    pub fn history(&self, slot: Slot) -> SlotHistory {
        self.histories.get(&slot.to_string()).cloned().unwrap_or_default()
    }

    pub fn change_history<T>(&mut self, slot: Slot, change: impl FnOnce(&mut SlotHistory) -> T) -> T {
        let result = change(self.histories.entry(slot.to_string()).or_default());
        self.histories.retain(|_, history| *history != SlotHistory::default());
        result
    }
}

const JOURNAL: &str = "sync.json";

pub struct JournalFile {
    files: SaveLoadFile,
    path: PathBuf,
    /// Held while the file is changed.
    lock: Mutex<()>,
}

impl JournalFile {
    pub fn new(profile: &ProfileFolder, files: SaveLoadFile) -> Self {
        Self { files, path: profile.path().join(JOURNAL), lock: Mutex::default() }
    }

    /// A journal that is lost or damaged is empty. Then every difference is a conflict.
    pub fn read(&self) -> Result<Journal, SaveError> {
        let Some(bytes) = self.files.read_if_any(&self.path, MAX_BYTES)? else {
            return Ok(Journal::default());
        };
        let mut journal =
            serde_json::from_slice(&bytes).unwrap_or(Journal { was_damaged: true, ..Journal::default() });
        for (slot, old) in std::mem::take(&mut journal.slots) {
            journal.histories.insert(slot, old.into());
        }
        Ok(journal)
    }

    /// Changes the journal durably, one thread at a time.
    pub fn change<T>(&self, change: impl FnOnce(&mut Journal) -> T) -> Result<T, SaveError> {
        let _lock = self.lock.lock().unwrap_or_else(PoisonError::into_inner);
        let before = self.read()?;
        let mut journal = before.clone();
        let result = change(&mut journal);
        if journal != before {
            let json = serde_json::to_vec(&journal).expect("a journal is JSON");
            self.files.write(&self.path, &json)?;
        }
        Ok(result)
    }

    /// Notes that a slot was lost, or was recovered as `save`. Unless that is at least as new as the game
    /// last synced, the slot no longer descends from that game, and must not replace it on the server.
    pub fn record_loss(&self, slot: Slot, save: Option<&SaveLoadGame>) -> Result<(), SaveError> {
        let is_as_new = |history: &SlotHistory, save: &SaveLoadGame| {
            (1..save.saved_at).contains(&history.saved_at)
                || history
                    .base
                    .as_ref()
                    .is_some_and(|base| base.version.fingerprint == save::fingerprint(&save.state))
        };
        self.change(|journal| {
            journal.change_history(slot, |history| {
                if !save.is_some_and(|save| is_as_new(history, save)) {
                    *history = SlotHistory::default();
                }
            });
        })
    }

    /// Records how the sync at exit ended, and returns the failure that was recorded before.
    pub fn replace_failure(&self, failure: Option<SyncError>) -> Result<Option<SyncError>, SaveError> {
        self.change(|journal| std::mem::replace(&mut journal.failure, failure))
    }
}
