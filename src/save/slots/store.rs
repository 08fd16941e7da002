//! One profile's slots, their backups, and the files that are kept aside.
//!
//! A slot is replaced atomically. Only then is a copy of it added to the backups, and only then is the
//! oldest dropped. So the newest backup is the save itself, and damage to either file loses nothing.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use super::encrypted::EncryptedFiles;
use super::files::{Backup, SaveFiles};
use super::folder::{ProfileFolder, Slot};
use super::journal::JournalFile;
use super::recovery::{LoadedSave, Recovery, Remedy, newer_version, salvage};
use super::remote::Remote;
use super::settings::{ProfileSettings, SettingsDamage, SettingsFile};
use super::storage::Storage;
use crate::file::SaveLoadFile;
use crate::save::encryption::Keyring;
use crate::save::error::{Damage, SaveError};
use crate::save::format::{Container, digest};
use crate::save::records::SaveLoadGame;

/// Reads and writes one profile's saves. Whoever writes to it must hold the profile's lock.
pub struct SaveStore {
    pub profile: ProfileFolder,
    pub keyring: Keyring,
    pub(crate) journal: JournalFile,
    files: SaveFiles,
    settings: SettingsFile,
    is_key_checked: AtomicBool,
}

impl SaveStore {
    /// It writes nothing.
    pub fn open(profile: ProfileFolder, disk: SaveLoadFile, keyring: Keyring) -> Result<Self, SaveError> {
        let files = SaveFiles::new(&profile, &disk);
        let (settings, journal) = (SettingsFile::read(&files)?, JournalFile::new(&profile, disk));
        Ok(Self { profile, keyring, journal, files, settings, is_key_checked: false.into() })
    }

    pub fn files(&self) -> &SaveLoadFile {
        &self.files.slots.files
    }

    /// The slots that have a file, in order.
    pub fn slots(&self) -> Result<Vec<Slot>, SaveError> {
        self.files.slots()
    }

    /// Every backup, by slot, the oldest first.
    pub fn backups(&self) -> Result<Vec<Backup>, SaveError> {
        self.files.backups()
    }

    /// The manual slots that have neither a file nor a backup, in order.
    pub fn free_slots(&self) -> Result<Vec<Slot>, SaveError> {
        let mut used = self.slots()?;
        used.extend(self.backups()?.iter().map(|backup| backup.slot));
        Ok(Slot::manual().filter(|slot| !used.contains(slot)).collect())
    }

    pub fn read_backup(&self, backup: Backup) -> Result<SaveLoadGame, SaveError> {
        let (name, path) = (backup.file_name(), self.files.backups.locate(&backup.file_name()));
        self.keyring.open_save(&self.files.backups.read(&name)?.ok_or(Damage::Gone.at(&path))?, &path)
    }

    /// What loading a slot would give; `None` if it is empty. It writes nothing.
    pub fn examine(&self, slot: Slot) -> Result<Option<LoadedSave>, SaveError> {
        let path = self.profile.slot(slot);
        let records = match self.files.slots.read(&slot.file_name())? {
            Some(bytes) => self.keyring.open(&bytes, &path)?,
            None if self.files.backups_of(slot)?.is_empty() => return Ok(None),
            None => Container { damage: Some(Damage::Gone), ..Container::default() },
        };
        let damage = match SaveLoadGame::from_records(&mut records.clone()) {
            Ok(save) => return Ok(Some(LoadedSave { save, recovery: None })),
            Err(damage) => records.records.iter().find_map(newer_version).unwrap_or(damage),
        };
        if let Damage::Newer(_) = damage {
            return Err(damage.at(&path));
        }
        let backups = self.files.backups_of(slot)?.into_iter().rev().map(|backup| self.read_backup(backup));
        let backups = backups.filter(|read| !read.as_ref().is_err_and(SaveError::is_damage));
        let (save, remedy) = salvage(records, backups)?.ok_or_else(|| damage.clone().at(&path))?;
        Ok(Some(LoadedSave { save, recovery: Some(Recovery { slot, damage, remedy, kept: None }) }))
    }

    /// As [`SaveStore::examine`], but a damaged file is kept aside and the slot is repaired.
    pub fn load(&self, slot: Slot) -> Result<Option<LoadedSave>, SaveError> {
        match self.load_as(slot, SaveLoadGame::from_records) {
            Err(error) if error.is_damage() => {}
            save => return Ok(Some(LoadedSave { save: save?, recovery: None })),
        }
        let mut found = self.examine(slot)?;
        if let Some(LoadedSave { save, recovery: Some(recovery) }) = &mut found {
            recovery.kept = self.keep_damaged(slot)?;
            if recovery.remedy != Remedy::Mended {
                self.journal.record_loss(slot, Some(save))?;
            }
            self.write(slot, save)?;
        }
        Ok(found)
    }

    /// Hands a slot's records to `take`. If any had to be migrated, the original file is kept first.
    pub fn load_as<T>(
        &self,
        slot: Slot,
        take: impl FnOnce(&mut Container) -> Result<T, Damage>,
    ) -> Result<T, SaveError> {
        let path = self.profile.slot(slot);
        let bytes = self.files.slots.read(&slot.file_name())?.ok_or(Damage::Gone.at(&path))?;
        let mut records = self.keyring.open(&bytes, &path)?;
        let taken = take(&mut records).map_err(|damage| damage.at(&path))?;
        if records.is_migrated {
            self.keep_aside(slot, "original", &bytes)?;
        }
        Ok(taken)
    }

    /// Writes a slot, whatever it held. After a fault, calling it again completes the work.
    pub fn write(&self, slot: Slot, save: &SaveLoadGame) -> Result<(), SaveError> {
        let bytes = self.encode(save.to_bytes())?;
        self.files.slots.write(&slot.file_name(), &bytes)?;
        let older = self.files.backups_of(slot)?;
        let serial = older.last().map_or(1, |newest| newest.serial.saturating_add(1));
        self.files.backups.write(&Backup { slot, serial }.file_name(), &bytes)?;
        let mut surplus = older.iter().rev().skip(Backup::depth(slot) - 1);
        surplus.try_for_each(|backup| self.files.backups.remove(&backup.file_name()))
    }

    /// Makes sure that the newest backup is the slot's game. A file that was copied in by hand has none.
    pub(in crate::save) fn ensure_backup(&self, slot: Slot, save: &SaveLoadGame) -> Result<(), SaveError> {
        let newest = self.files.backups_of(slot)?.pop().and_then(|backup| self.read_backup(backup).ok());
        if newest.as_ref() == Some(save) { Ok(()) } else { self.write(slot, save) }
    }

    /// Readies a slot to be written over, and returns what it holds. A damaged file is kept aside; one that
    /// needs another key or a newer version is an error.
    pub fn prepare_overwrite(&self, slot: Slot) -> Result<Option<SaveLoadGame>, SaveError> {
        match self.load(slot) {
            Err(error) if error.is_damage() => self.abandon(slot).map(|_| None),
            found => Ok(found?.map(|found| found.save)),
        }
    }

    /// Writes a slot, having put what it held in [`Slot::REPLACED`].
    pub fn replace(&self, slot: Slot, save: &SaveLoadGame) -> Result<(), SaveError> {
        if let Some(old) = self.prepare_overwrite(slot)?.filter(|old| slot != Slot::REPLACED && old != save) {
            self.prepare_overwrite(Slot::REPLACED)?;
            self.write(Slot::REPLACED, &old)?;
        }
        self.write(slot, save)
    }

    /// Removes a slot and its backups, these first so that it cannot come back from them.
    pub fn delete(&self, slot: Slot) -> Result<(), SaveError> {
        self.files
            .backups_of(slot)?
            .iter()
            .try_for_each(|backup| self.files.backups.remove(&backup.file_name()))?;
        self.files.slots.remove(&slot.file_name())
    }

    /// Empties a slot of which nothing can be read. Its file and its backups are kept aside.
    pub fn abandon(&self, slot: Slot) -> Result<Option<PathBuf>, SaveError> {
        for backup in self.files.backups_of(slot)? {
            self.files
                .backups
                .read(&backup.file_name())?
                .map(|bytes| self.keep_aside(slot, "damaged", &bytes))
                .transpose()?;
        }
        let kept = self.keep_damaged(slot)?;
        self.journal.record_loss(slot, None)?;
        self.delete(slot).map(|()| kept)
    }

    fn keep_damaged(&self, slot: Slot) -> Result<Option<PathBuf>, SaveError> {
        self.files
            .slots
            .read(&slot.file_name())?
            .map(|bytes| self.keep_aside(slot, "damaged", &bytes))
            .transpose()
    }

    /// Copies a file into `kept`, under a name made from its hash.
    pub(in crate::save) fn keep_aside(
        &self,
        slot: Slot,
        why: &str,
        bytes: &[u8],
    ) -> Result<PathBuf, SaveError> {
        let name = format!("{slot}.{why}-{:016x}.sav", digest(bytes));
        let path = self.files.kept.locate(&name);
        match self.is_encrypted() && !Container::read(bytes).is_encrypted() {
            true => self.files.kept.write(&name, &self.encrypted_files().encrypt(bytes)?)?,
            false => self.files.kept.write(&name, bytes)?,
        }
        Ok(path)
    }

    /// The bytes of a file, encrypted if the profile is.
    pub(in crate::save) fn encode(&self, plain: Vec<u8>) -> Result<Vec<u8>, SaveError> {
        if self.is_encrypted() { self.encrypted_files().encrypt(&plain) } else { Ok(plain) }
    }

    pub fn is_encrypted(&self) -> bool {
        self.settings.get().encrypt == Some(true)
    }

    /// Changes the setting and then every file. With no key, turning it on makes a key file.
    /// If a save needs another key or a newer version, nothing is changed.
    pub fn set_encryption(&self, on: bool) -> Result<(), SaveError> {
        let is_turning_on = on && !self.is_encrypted();
        if is_turning_on {
            self.keyring.forget_key();
        }
        for slot in self.slots()? {
            self.examine(slot).err().filter(|error| !error.is_damage()).map_or(Ok(()), Err)?;
        }
        // Every slot opens. A damaged backup that could not be decrypted must not forbid a new key.
        self.is_key_checked.store(is_turning_on, Ordering::Relaxed);
        if on {
            self.encrypted_files().ensure_key()?;
        }
        self.change_settings(|settings| settings.encrypt = Some(on))?;
        self.tidy().map(drop)
    }

    /// Clears away half-written files, and encrypts or decrypts the rest to match the setting, which may have been
    /// edited by hand or interrupted. Returns how many files it converted.
    pub fn tidy(&self) -> Result<usize, SaveError> {
        for folder in self.files.folders() {
            folder.files.remove_temporary_files(&folder.path)?;
        }
        if self.is_encrypted() {
            self.encrypted_files().ensure_key()?;
        }
        self.settings.repair(&self.files)?;
        let setting = self.settings.get().encrypt;
        setting.map_or(Ok(0), |on| self.encrypted_files().convert_all(on))
    }

    fn encrypted_files(&self) -> EncryptedFiles<'_> {
        EncryptedFiles { files: &self.files, keyring: &self.keyring, is_key_checked: &self.is_key_checked }
    }

    /// What was wrong with `profile.toml` when the profile was opened. [`SaveStore::tidy`] repairs the file.
    pub fn settings_damage(&self) -> Option<&SettingsDamage> {
        self.settings.damage.as_ref()
    }

    pub(in crate::save) fn change_settings(
        &self,
        change: impl FnOnce(&mut ProfileSettings),
    ) -> Result<(), SaveError> {
        self.settings.change(&self.files, change)
    }

    /// `None` until the player sets it up.
    pub fn remote(&self) -> Option<Remote> {
        self.settings.get().sync.clone()
    }

    /// Sets sync up, or with `None` turns it off and forgets its password.
    pub fn set_remote(&self, remote: Option<Remote>) -> Result<(), SaveError> {
        if let Some(old) = self.remote().filter(|_| remote.is_none()) {
            self.keyring.secrets.remember(&old.account(&self.profile), None)?;
        }
        self.change_settings(|settings| settings.sync = remote)
    }

    /// Keeps a password in a private file, for this user at this address alone.
    pub fn remember_password(&self, remote: &Remote, password: &str) -> Result<(), SaveError> {
        self.keyring
            .secrets
            .remember(&remote.account(&self.profile), Some(password).filter(|password| !password.is_empty()))
    }
}
