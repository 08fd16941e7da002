//! The saves on the server during one sync. A file is downloaded only if it is new, changed or needed.

use std::collections::{BTreeMap, BTreeSet};

use crate::save::format::{Container, RECORDS};
use crate::save::slots::SaveStore;
use crate::save::slots::Slot;
use crate::save::slots::Storage;
use crate::save::slots::journal::Ancestry;
use crate::save::slots::journal::CachedFile;
use crate::save::slots::journal::ServerCache;
use crate::save::slots::journal::Version;

use crate::save;
use crate::save::encryption::{KeyId, key_id};
use crate::save::error::{SaveError, SyncError};
use crate::save::records::SaveLoadGame;

/// An empty file with this after a save's name asks whoever has that game to send it again.
const DAMAGE_MARK: &str = ".damaged";

/// A save on the server.
pub struct ServerFile {
    pub slot: Slot,
    pub id: u64,
    /// `None` if it is not encrypted.
    key: Option<KeyId>,
    pub content: Content,
}

pub enum Content {
    /// A version that this machine has had, and that has not changed since.
    NotDownloaded,
    Game(Box<SaveLoadGame>, Ancestry),
    /// A version that this machine has had, under a key that it has since given up.
    OldKey(SaveError),
    Damaged(SaveError),
    /// Another machine removed it just now.
    Gone,
}

impl ServerFile {
    pub fn game(&self) -> Option<(&SaveLoadGame, &Ancestry)> {
        if let Content::Game(save, ancestry) = &self.content { Some((save, ancestry)) } else { None }
    }

    fn name(&self) -> String {
        file_name(self.slot, self.id)
    }
}

fn file_name(slot: Slot, id: u64) -> String {
    format!("{slot}.{id:016x}.sav")
}

fn parse_name(name: &str) -> Option<(Slot, u64)> {
    let (slot, id) = name.strip_suffix(".sav")?.split_once('.')?;
    let (slot, id) = (slot.parse().ok()?, u64::from_str_radix(id, 16).ok()?);
    (file_name(slot, id) == name && slot != Slot::REPLACED).then_some((slot, id))
}

pub struct Server<'a> {
    save_store: &'a SaveStore,
    storage: &'a dyn Storage,
    stamps: BTreeMap<String, String>,
    cache: ServerCache,
    uploaded: Vec<String>,
    damaged: BTreeSet<String>,
    /// Another machine has encrypted a file.
    pub found_encrypted: bool,
    /// The slots in which another machine has left a file that is not encrypted.
    pub found_plain: BTreeSet<Slot>,
}

impl<'a> Server<'a> {
    pub fn list(save_store: &'a SaveStore, storage: &'a dyn Storage) -> Result<Self, SaveError> {
        let (stamps, mut cache) = (storage.stamps()?, save_store.journal.read()?.server);
        let place = storage.locate("").to_string_lossy().into_owned();
        let record_versions: Vec<_> = RECORDS.iter().map(|kind| kind.version).collect();
        cache.files.retain(|name, _| cache.place == place && stamps.contains_key(name));
        for (name, file) in &mut cache.files {
            if cache.record_versions != record_versions
                || stamps.contains_key(&format!("{name}{DAMAGE_MARK}"))
            {
                file.stamp = None;
            }
        }
        let cache = ServerCache { place, record_versions, ..cache };
        let (uploaded, damaged, found_plain) = Default::default();
        Ok(Self {
            save_store,
            storage,
            stamps,
            cache,
            uploaded,
            damaged,
            found_encrypted: false,
            found_plain,
        })
    }

    /// Every save, by slot. One that needs another key or a newer version stops the sync before anything is sent.
    pub fn fetch(&mut self) -> Result<BTreeMap<Slot, Vec<ServerFile>>, SaveError> {
        let (journal, mut files) = (self.save_store.journal.read()?, BTreeMap::<_, Vec<_>>::new());
        for (name, stamp) in self.stamps.clone() {
            let Some((slot, id)) = parse_name(&name) else { continue };
            let is_known = journal.history(slot).includes(id);
            let file = match self.cache.files.get(&name) {
                Some(cached) if is_known && cached.stamp == Some(stamp) => {
                    ServerFile { slot, id, key: cached.key, content: Content::NotDownloaded }
                }
                _ => self.download(slot, id, is_known)?,
            };
            files.entry(slot).or_default().push(file);
        }
        Ok(files)
    }

    /// Downloads a file that [`Server::fetch`] skipped.
    pub fn complete(&mut self, file: &mut ServerFile) -> Result<(), SaveError> {
        if let Content::NotDownloaded = file.content {
            *file = self.download(file.slot, file.id, true)?;
        }
        Ok(())
    }

    fn download(&mut self, slot: Slot, id: u64, is_known: bool) -> Result<ServerFile, SaveError> {
        let name = file_name(slot, id);
        let Some(bytes) = self.storage.read(&name)? else {
            return Ok(ServerFile { slot, id, key: None, content: Content::Gone });
        };
        let (frame, path) = (Container::read(&bytes), self.storage.locate(&name));
        let (key, cached) = (key_id(&frame), self.cache.files.remove(&name));
        let opened = self.save_store.keyring.open_with_ancestry(&bytes, &path).and_then(|mut records| {
            let ancestors = Ancestry::take_ancestors(&mut records, id).map_err(|damage| damage.at(&path))?;
            let save = SaveLoadGame::from_records(&mut records).map_err(|damage| damage.at(&path))?;
            let version = Version { id, fingerprint: save::fingerprint(&save.state) };
            Ok(Content::Game(save.into(), Ancestry { version, ancestors }))
        });
        // Version 0.1.0 kept no list of keys, but neither could it put a new key on the server.
        let is_old_key = is_known
            && (key.is_some_and(|key| self.cache.keys.contains(&key))
                || self.save_store.is_encrypted() && !frame.has_ancestry());
        let content = match opened {
            Err(error) if error.is_damage() => Content::Damaged(error),
            Err(error @ (SaveError::WrongKey { .. } | SaveError::NoKey { .. })) if is_old_key => {
                Content::OldKey(error)
            }
            Err(SaveError::WrongKey { origin, .. }) => {
                return Err(SyncError::WrongKey { file: name, origin }.into());
            }
            opened => opened?,
        };
        if let Content::Game(..) = content {
            let key_before = cached.and_then(|cached| cached.key);
            self.found_encrypted |= key.is_some() && key != key_before;
            if key.is_none() && (!is_known || key_before.is_some()) {
                self.found_plain.insert(slot);
            }
            self.cache.keys.extend(key);
            let stamp = self.stamps.get(&name).cloned();
            self.cache.files.insert(name, CachedFile { stamp, key });
        }
        Ok(ServerFile { slot, id, key, content })
    }

    /// Whether a file is encrypted as the profile is now: with its key, or not at all.
    pub fn has_profile_key(&self, file: &ServerFile) -> Result<bool, SaveError> {
        match (file.key, self.save_store.is_encrypted()) {
            (Some(key), true) => self.save_store.keyring.is_own(key, self.save_store.profile.path()),
            (key, is_encrypted) => Ok(key.is_some() == is_encrypted),
        }
    }

    pub fn upload(&mut self, slot: Slot, save: &SaveLoadGame, ancestry: &Ancestry) -> Result<(), SaveError> {
        let mut records = save.to_records();
        records.records.push(ancestry.to_record());
        let (name, bytes) =
            (file_name(slot, ancestry.version.id), self.save_store.encode(records.to_bytes())?);
        let key = key_id(&Container::read(&bytes));
        // The key is on record before a file has it, even if the program ends during the upload.
        if key.is_some_and(|key| self.cache.keys.insert(key)) {
            self.save_cache()?;
        }
        self.storage.write(&name, &bytes)?;
        self.cache.files.insert(name.clone(), CachedFile { stamp: None, key });
        self.uploaded.push(name);
        Ok(())
    }

    pub fn remove(&mut self, file: &ServerFile) -> Result<(), SaveError> {
        self.cache.files.remove(&file.name());
        self.storage.remove(&file.name())
    }

    /// Asks for a file again. Its sender does not download it, so it may not know of the damage.
    pub fn mark_damaged(&mut self, file: &ServerFile) {
        self.damaged.insert(format!("{}{DAMAGE_MARK}", file.name()));
    }

    /// Updates the damage marks, and learns the stamps of the files just sent.
    pub fn finish(&mut self) -> Result<(), SaveError> {
        for mark in self.damaged.iter().filter(|&mark| !self.stamps.contains_key(mark)) {
            self.storage.write(mark, &[])?;
        }
        for name in self.stamps.keys().filter(|&name| !self.damaged.contains(name)) {
            if name.strip_suffix(DAMAGE_MARK).and_then(parse_name).is_some() {
                self.storage.remove(name)?;
            }
        }
        if !self.uploaded.is_empty() {
            let mut stamps = self.storage.stamps()?;
            for (name, file) in self.cache.files.iter_mut().filter(|(name, _)| self.uploaded.contains(name)) {
                file.stamp = stamps.remove(name);
            }
        }
        Ok(())
    }

    pub fn save_cache(&self) -> Result<(), SaveError> {
        self.save_store.journal.change(|journal| journal.server = self.cache.clone())
    }
}
