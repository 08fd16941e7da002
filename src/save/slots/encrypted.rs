//! A profile's encrypted files: checking that the key is theirs, and encrypting or decrypting them all.

use std::sync::atomic::{AtomicBool, Ordering};

use super::files::SaveFiles;
use super::folder::Slot;
use super::storage::Storage;
use crate::save::encryption::Keyring;
use crate::save::error::SaveError;
use crate::save::format::Container;

pub struct EncryptedFiles<'a> {
    pub files: &'a SaveFiles,
    pub keyring: &'a Keyring,
    /// The player's key is known to be that of these files.
    pub is_key_checked: &'a AtomicBool,
}

impl EncryptedFiles<'_> {
    /// Encrypts or decrypts every file that is not so already, and returns how many it changed.
    pub fn convert_all(&self, on: bool) -> Result<usize, SaveError> {
        let mut changed = 0;
        for (folder, name) in self.files.every_file()? {
            let (path, Some(bytes)) = (folder.locate(&name), folder.read(&name)?) else { continue };
            let rewritten = match (on, Container::read(&bytes).is_encrypted()) {
                (true, false) => Some(self.encrypt(&bytes)?),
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

    /// Makes a key file if there is no key, unless saves are already encrypted: a new key would hide that theirs
    /// is lost.
    pub fn ensure_key(&self) -> Result<(), SaveError> {
        let secrets = &self.keyring.secrets;
        if secrets.key()?.is_none() && self.files.has_encrypted_save()? {
            return Err(SaveError::NoKey {
                path: self.files.slots.path.clone(),
                key_file: secrets.key_file(),
            });
        }
        secrets.ensure_key()?;
        self.check_key()
    }

    /// The one way in which a profile's file is encrypted, so that a mistyped key writes nothing.
    pub fn encrypt(&self, plain: &[u8]) -> Result<Vec<u8>, SaveError> {
        self.check_key()?;
        self.keyring.encrypt(plain, &self.files.slots.path)
    }

    /// The key must be that of the autosave or, if there is no encrypted one, of some other save or backup.
    fn check_key(&self) -> Result<(), SaveError> {
        if self.is_key_checked.load(Ordering::Relaxed) {
            return Ok(());
        }
        let (mut files, autosave) = (self.files.every_file()?, Slot::Auto.file_name());
        files.retain(|(folder, _)| folder.path != self.files.kept.path);
        files.sort_by_key(|(_, name)| *name != autosave);
        let mut refusal = None;
        for (folder, name) in files {
            let Some(bytes) = folder.read(&name)?.filter(|bytes| Container::read(bytes).is_encrypted())
            else {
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
}
