//! Turning a profile's encryption on and off, for every save, backup and kept file.

use super::Shelf;
use crate::save::{Container, Folder, SaveError, Storage};

impl Shelf {
    pub fn is_encrypted(&self) -> bool {
        self.settings().encrypt == Some(true)
    }

    /// Changes the setting and then every file. With no key, turning it on makes a key file.
    /// If a file is beyond this key or this version, nothing is changed.
    pub fn set_encryption(&self, on: bool) -> Result<(), SaveError> {
        for slot in self.slots()? {
            self.examine(slot).err().filter(|error| !error.is_damage()).map_or(Ok(()), Err)?;
        }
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
        let Some(on) = self.settings().encrypt else { return Ok(0) };
        if on {
            self.ensure_key()?;
        }
        let mut changed = 0;
        for (folder, name) in self.every_file()? {
            let (path, Some(bytes)) = (folder.locate(&name), folder.read(&name)?) else { continue };
            let rewritten = match (on, Container::read(&bytes).is_sealed()) {
                (true, false) => Some(self.keyring.seal(&bytes, &path)?),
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
        secrets.ensure_key()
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
                folder.list()?.into_iter().filter(|name| name.ends_with(".sav")).map(|name| (folder, name)),
            );
        }
        Ok(files)
    }
}
