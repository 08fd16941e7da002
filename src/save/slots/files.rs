//! The three folders of a profile that hold saves, and what is in them.

use std::path::PathBuf;

use super::folder::{ProfileFolder, Slot};
use super::storage::{Folder, Storage, is_save_name};
use crate::file::SaveLoadFile;
use crate::save::error::SaveError;
use crate::save::format::Container;

/// An earlier copy of a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Backup {
    pub slot: Slot,
    /// Higher is newer.
    pub serial: u64,
}

impl Backup {
    pub(in crate::save) fn file_name(self) -> String {
        format!("{}.{:06}.sav", self.slot, self.serial)
    }

    fn of_file(name: &str) -> Option<Self> {
        let (slot, serial) = name.strip_suffix(".sav")?.split_once('.')?;
        Some(Self { slot: slot.parse().ok()?, serial: serial.parse().ok()? })
            .filter(|it| it.file_name() == name)
    }

    /// How many a slot has, counting the copy of itself.
    pub(in crate::save) fn depth(slot: Slot) -> usize {
        match slot {
            Slot::REPLACED => 20,
            Slot::Auto => 5,
            Slot::Manual(_) => 2,
        }
    }
}

pub struct SaveFiles {
    pub slots: Folder,
    pub backups: Folder,
    /// Damaged files, originals of migrated ones, and the other side of sync conflicts. Nothing is removed from it.
    pub kept: Folder,
}

impl SaveFiles {
    pub fn new(profile: &ProfileFolder, files: &SaveLoadFile) -> Self {
        let folder = |path: PathBuf| Folder { files: files.clone(), path };
        let [backups, kept] = ["backups", "kept"].map(|name| folder(profile.path().join(name)));
        Self { slots: folder(profile.path().into()), backups, kept }
    }

    /// The slots that have a file, in order.
    pub fn slots(&self) -> Result<Vec<Slot>, SaveError> {
        let mut slots: Vec<_> = self.slots.list()?.iter().filter_map(|name| Slot::of_file(name)).collect();
        slots.sort();
        Ok(slots)
    }

    /// Every backup, by slot, the oldest first.
    pub fn backups(&self) -> Result<Vec<Backup>, SaveError> {
        let mut backups: Vec<_> =
            self.backups.list()?.iter().filter_map(|name| Backup::of_file(name)).collect();
        backups.sort();
        Ok(backups)
    }

    pub fn backups_of(&self, slot: Slot) -> Result<Vec<Backup>, SaveError> {
        Ok(self.backups()?.into_iter().filter(|backup| backup.slot == slot).collect())
    }

    pub fn folders(&self) -> [&Folder; 3] {
        [&self.slots, &self.backups, &self.kept]
    }

    /// Whether a slot or a backup is encrypted. A file that cannot be read is reported when it is loaded, not here.
    pub fn has_encrypted_save(&self) -> Result<bool, SaveError> {
        let is_encrypted = |(folder, name): (&Folder, String)| {
            folder.path != self.kept.path
                && matches!(folder.read(&name), Ok(Some(bytes)) if Container::read(&bytes).is_encrypted())
        };
        Ok(self.every_file()?.into_iter().any(is_encrypted))
    }

    /// Every save, backup and kept file, with its folder.
    pub fn every_file(&self) -> Result<Vec<(&Folder, String)>, SaveError> {
        let mut files = Vec::new();
        for folder in self.folders() {
            files.extend(
                folder.list()?.into_iter().filter(|name| is_save_name(name)).map(|name| (folder, name)),
            );
        }
        Ok(files)
    }
}
