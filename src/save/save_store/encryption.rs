//! Turning a profile's encryption on and off, for every save, backup and kept file.

use std::sync::atomic::Ordering;

use super::SaveStore;
use crate::save::storage::is_save_name;
use crate::save::{Container, Folder, SaveError, Slot, Storage};

impl SaveStore {
    pub fn is_encrypted(&self) -> bool {
        self.settings().encrypt == Some(true)
    }

    /// Changes the setting and then every file. With no key, turning it on makes a key file.
    /// If a file is beyond this key or this version, nothing is changed.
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
            self.ensure_key()?;
        }
        self.change_settings(|settings| settings.encrypt = Some(on))?;
        self.tidy().map(drop)
    }

    /// Clears away half-written files, and brings the rest in line with the setting, which may have been
    /// edited by hand or interrupted. Says how many files it encrypted or decrypted.
    pub fn tidy(&self) -> Result<usize, SaveError> {
        self.folders().iter().try_for_each(|folder| folder.files.sweep(&folder.path))?;
        if self.is_encrypted() {
            self.ensure_key()?;
        }
        self.repair_settings()?;
        let Some(on) = self.settings().encrypt else { return Ok(0) };
        let mut changed = 0;
        for (folder, name) in self.every_file()? {
            let (path, Some(bytes)) = (folder.locate(&name), folder.read(&name)?) else { continue };
            let rewritten = match (on, Container::read(&bytes).is_sealed()) {
                (true, false) => Some(self.seal(&bytes)?),
                // One that this key cannot open stays encrypted.
                (false, true) => self.keyring.plain_bytes(&bytes, &path).ok().flatten(),
                _ => None,
            };
            if let Some(rewritten) = rewritten {
                folder.write(&name, &rewritten)?;
                changed += 1;
            }
        }
        Ok(changed)
    }

    /// A new key would hide the loss of the one that the saves need.
    fn ensure_key(&self) -> Result<(), SaveError> {
        let secrets = &self.keyring.secrets;
        if secrets.key()?.is_none() && self.has_sealed_save()? {
            return Err(SaveError::NoKey { path: self.profile.path().into(), key_file: secrets.key_file() });
        }
        secrets.ensure_key()?;
        self.check_key()
    }

    /// The one way in which a profile's file is encrypted, so that a mistyped key writes nothing.
    pub(super) fn seal(&self, plain: &[u8]) -> Result<Vec<u8>, SaveError> {
        self.check_key()?;
        self.keyring.seal(plain, self.profile.path())
    }

    /// The key must be that of the autosave or, if there is no encrypted one, of some other save or backup.
    fn check_key(&self) -> Result<(), SaveError> {
        if self.is_key_checked.load(Ordering::Relaxed) {
            return Ok(());
        }
        let (mut files, autosave) = (self.every_file()?, Slot::Auto.file_name());
        files.retain(|(folder, _)| folder.path != self.kept.path);
        files.sort_by_key(|(_, name)| *name != autosave);
        let mut refusal = None;
        for (folder, name) in files {
            let Some(bytes) = folder.read(&name)?.filter(|bytes| Container::read(bytes).is_sealed()) else {
                continue;
            };
            match self.keyring.open(&bytes, &folder.locate(&name)) {
                Err(error) if name == autosave => return Err(error),
                Err(error) => refusal = refusal.or(Some(error)),
                Ok(opened) if opened.records.iter().any(|record| record.intact) => {
                    refusal = None;
                    break;
                }
                Ok(_) => {}
            }
        }
        refusal.map_or(Ok(()), Err)?;
        self.is_key_checked.store(true, Ordering::Relaxed);
        Ok(())
    }

    /// A file that cannot be read is reported when it is wanted, and not here.
    pub(super) fn has_sealed_save(&self) -> Result<bool, SaveError> {
        let is_sealed = |(folder, name): (&Folder, String)| {
            folder.path != self.kept.path
                && matches!(folder.read(&name), Ok(Some(bytes)) if Container::read(&bytes).is_sealed())
        };
        Ok(self.every_file()?.into_iter().any(is_sealed))
    }

    fn every_file(&self) -> Result<Vec<(&Folder, String)>, SaveError> {
        let mut files = Vec::new();
        for folder in self.folders() {
            files.extend(
                folder.list()?.into_iter().filter(|name| is_save_name(name)).map(|name| (folder, name)),
            );
        }
        Ok(files)
    }
}
