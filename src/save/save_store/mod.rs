//! The save manager: one profile's slots, their backups, and the files that are kept aside.
//!
//! A slot is replaced atomically. Only then is a copy of it added to the backups, and only then is the
//! oldest dropped. So the newest backup is the save itself, and damage to either file loses nothing.

mod encryption;
mod recovery;
mod settings;

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use recovery::{Found, Recovery, Remedy};
pub use settings::SettingsDamage;

use super::{
    Container, Damage, Folder, Keyring, ProfileFolder, ProfileSettings, SaveError, SaveLoadGame, Slot,
    Storage,
};
use crate::file::SaveLoadFile;

/// An earlier copy of a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Backup {
    pub slot: Slot,
    /// Higher is newer.
    pub serial: u64,
}

impl Backup {
    fn file_name(self) -> String {
        format!("{}.{:06}.sav", self.slot, self.serial)
    }

    fn of_file(name: &str) -> Option<Self> {
        let (slot, serial) = name.strip_suffix(".sav")?.split_once('.')?;
        Some(Self { slot: slot.parse().ok()?, serial: serial.parse().ok()? })
            .filter(|it| it.file_name() == name)
    }

    /// How many a slot has, counting the copy of itself.
    fn depth(slot: Slot) -> usize {
        match slot {
            Slot::REPLACED => 20,
            Slot::Auto => 5,
            Slot::Manual(_) => 2,
        }
    }
}

/// Whoever writes to it holds the profile's lock.
pub struct SaveStore {
    pub profile: ProfileFolder,
    pub keyring: Keyring,
    slots: Folder,
    backups: Folder,
    /// Damaged files, originals of migrated ones, and the other side of sync conflicts. Nothing leaves it.
    kept: Folder,
    settings: Mutex<ProfileSettings>,
    settings_damage: Option<SettingsDamage>,
    /// The player's key is known to be that of the profile's encrypted files.
    is_key_checked: AtomicBool,
    /// Held while `sync.json` is changed.
    pub(super) journal_lock: Mutex<()>,
}

impl SaveStore {
    /// It writes nothing.
    pub fn open(profile: ProfileFolder, files: SaveLoadFile, keyring: Keyring) -> Result<Self, SaveError> {
        let folder = |path: PathBuf| Folder { files: files.clone(), path };
        let [backups, kept] = ["backups", "kept"].map(|name| folder(profile.path().join(name)));
        let mut save_store = Self {
            slots: folder(profile.path().into()),
            profile,
            keyring,
            backups,
            kept,
            settings: Mutex::default(),
            settings_damage: None,
            is_key_checked: false.into(),
            journal_lock: Mutex::default(),
        };
        save_store.read_settings()?;
        Ok(save_store)
    }

    pub fn files(&self) -> &SaveLoadFile {
        &self.slots.files
    }

    pub(super) fn settings(&self) -> MutexGuard<'_, ProfileSettings> {
        self.settings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The slots that have a file, in order.
    pub fn slots(&self) -> Result<Vec<Slot>, SaveError> {
        let mut slots: Vec<_> = self.slots.list()?.iter().filter_map(|name| Slot::of_file(name)).collect();
        slots.sort();
        Ok(slots)
    }

    /// The manual slots that have neither a file nor a backup, in order.
    pub fn free_slots(&self) -> Result<Vec<Slot>, SaveError> {
        let mut used = self.slots()?;
        used.extend(self.backups()?.iter().map(|backup| backup.slot));
        Ok(Slot::manual().filter(|slot| !used.contains(slot)).collect())
    }

    /// Every backup, by slot, the oldest first.
    pub fn backups(&self) -> Result<Vec<Backup>, SaveError> {
        let mut backups: Vec<_> =
            self.backups.list()?.iter().filter_map(|name| Backup::of_file(name)).collect();
        backups.sort();
        Ok(backups)
    }

    fn backups_of(&self, slot: Slot) -> Result<Vec<Backup>, SaveError> {
        Ok(self.backups()?.into_iter().filter(|backup| backup.slot == slot).collect())
    }

    pub fn read_backup(&self, backup: Backup) -> Result<SaveLoadGame, SaveError> {
        let (name, path) = (backup.file_name(), self.backups.locate(&backup.file_name()));
        SaveLoadGame::open(&self.backups.read(&name)?.ok_or(Damage::Gone.at(&path))?, &self.keyring, &path)
    }

    /// Hands a slot's records to `take`. If any had to be migrated, the original file is kept first.
    pub fn load_as<T>(
        &self,
        slot: Slot,
        take: impl FnOnce(&mut Container) -> Result<T, Damage>,
    ) -> Result<T, SaveError> {
        let path = self.profile.slot(slot);
        let bytes = self.slots.read(&slot.file_name())?.ok_or(Damage::Gone.at(&path))?;
        let mut records = self.keyring.open(&bytes, &path)?;
        let taken = take(&mut records).map_err(|damage| damage.at(&path))?;
        if records.is_migrated {
            self.keep(slot, "original", &bytes)?;
        }
        Ok(taken)
    }

    /// The bytes of a file, encrypted if the profile is.
    pub(super) fn encode(&self, plain: Vec<u8>) -> Result<Vec<u8>, SaveError> {
        if self.is_encrypted() { self.seal(&plain) } else { Ok(plain) }
    }

    /// Writes a slot, whatever it held. After a fault, calling it again completes the work.
    pub fn write(&self, slot: Slot, save: &SaveLoadGame) -> Result<(), SaveError> {
        let bytes = self.encode(save.to_bytes())?;
        self.slots.write(&slot.file_name(), &bytes)?;
        let older = self.backups_of(slot)?;
        let serial = older.last().map_or(1, |newest| newest.serial.saturating_add(1));
        self.backups.write(&Backup { slot, serial }.file_name(), &bytes)?;
        let mut surplus = older.iter().rev().skip(Backup::depth(slot) - 1);
        surplus.try_for_each(|backup| self.backups.remove(&backup.file_name()))
    }

    /// Makes sure that the newest backup is the slot's game. A file that was copied in by hand has none.
    pub(super) fn ensure_backup(&self, slot: Slot, save: &SaveLoadGame) -> Result<(), SaveError> {
        let newest = self.backups_of(slot)?.pop().and_then(|backup| self.read_backup(backup).ok());
        if newest.as_ref() == Some(save) { Ok(()) } else { self.write(slot, save) }
    }

    /// Readies a slot to be written over, and gives what it holds. A damaged file is kept aside; one that is
    /// beyond this key or this version is refused.
    pub fn vacate(&self, slot: Slot) -> Result<Option<SaveLoadGame>, SaveError> {
        match self.load(slot) {
            Err(error) if error.is_damage() => self.abandon(slot).map(|_| None),
            found => Ok(found?.map(|found| found.save)),
        }
    }

    /// Writes a slot, having put what it held in [`Slot::REPLACED`].
    pub fn replace(&self, slot: Slot, save: &SaveLoadGame) -> Result<(), SaveError> {
        if let Some(old) = self.vacate(slot)?.filter(|old| slot != Slot::REPLACED && old != save) {
            self.vacate(Slot::REPLACED)?;
            self.write(Slot::REPLACED, &old)?;
        }
        self.write(slot, save)
    }

    /// Removes a slot and its backups, these first so that it cannot come back from them.
    pub fn delete(&self, slot: Slot) -> Result<(), SaveError> {
        self.backups_of(slot)?.iter().try_for_each(|backup| self.backups.remove(&backup.file_name()))?;
        self.slots.remove(&slot.file_name())
    }

    /// Keeps a file for good, under a name that follows from its bytes.
    pub(super) fn keep(&self, slot: Slot, why: &str, bytes: &[u8]) -> Result<PathBuf, SaveError> {
        let name = format!("{slot}.{why}-{:016x}.sav", super::digest(bytes));
        let path = self.kept.locate(&name);
        match self.is_encrypted() && !Container::read(bytes).is_sealed() {
            true => self.kept.write(&name, &self.seal(bytes)?)?,
            false => self.kept.write(&name, bytes)?,
        }
        Ok(path)
    }

    fn folders(&self) -> [&Folder; 3] {
        [&self.slots, &self.backups, &self.kept]
    }
}

impl SaveLoadGame {
    /// The save in some bytes, encrypted or not. `path` is for messages.
    pub fn open(bytes: &[u8], keyring: &Keyring, path: &Path) -> Result<Self, SaveError> {
        Self::from_records(&mut keyring.open(bytes, path)?).map_err(|damage| damage.at(path))
    }
}
