//! What this machine remembers of its last sync, to tell which side has moved on since.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::save::{MAX_BYTES, SaveError, Shelf, Slot};

/// Games are known by their [fingerprints](crate::game::State::fingerprint).
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The game that both sides held after the last sync.
    pub shared: Option<u64>,
    /// Games that the server may drop: this machine has gone on from them, or keeps them in another slot.
    pub superseded: BTreeSet<u64>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Journal {
    place: PathBuf,
    slots: BTreeMap<String, Entry>,
}

impl Journal {
    /// A journal that is lost, damaged or about another place is empty. Then every difference is a conflict.
    pub fn read(shelf: &Shelf, place: PathBuf) -> Self {
        let bytes = shelf.files().read(&path(shelf), MAX_BYTES).unwrap_or_default();
        let journal = serde_json::from_slice(&bytes).ok().filter(|journal: &Self| journal.place == place);
        journal.unwrap_or(Self { place, ..Self::default() })
    }

    pub fn entry(&self, slot: Slot) -> Entry {
        self.slots.get(&slot.to_string()).cloned().unwrap_or_default()
    }

    /// Changes an entry, durably.
    pub fn note(
        &mut self,
        shelf: &Shelf,
        slot: Slot,
        change: impl FnOnce(&mut Entry),
    ) -> Result<(), SaveError> {
        let mut entry = self.entry(slot);
        change(&mut entry);
        if entry != self.entry(slot) {
            self.slots.insert(slot.to_string(), entry);
            shelf.files().write(&path(shelf), &serde_json::to_vec(self).unwrap_or_default())?;
        }
        Ok(())
    }
}

fn path(shelf: &Shelf) -> PathBuf {
    shelf.profile.path().join("sync.json")
}
