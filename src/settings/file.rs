//! `settings.toml`. A write changes only what the player changed, so comments and another game's changes stay.

use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};
use toml_edit::{DocumentMut, Item};

use super::Settings;
use crate::file::{FileError, SaveLoadFile};

const NAME: &str = "settings.toml";
const MAX_SIZE: u64 = 1 << 20;
/// How long after a failed write it is tried again.
const RETRY: Duration = Duration::from_secs(5);

/// A problem with the file that the player must be told about.
#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    /// The file has an error. Its valid settings are still used.
    #[error("{}:{line}: {cause}", path.display())]
    Broken { path: PathBuf, line: usize, cause: String },
    #[error(transparent)]
    File(#[from] FileError),
}

/// The settings and their file. The default value has no file.
#[derive(Default)]
pub struct SettingsFile {
    now: Settings,
    storage: Option<Storage>,
    /// The settings as this process last read or wrote them.
    on_disk: Settings,
    writing: Option<(Settings, JoinHandle<WriteResult>)>,
    failed_at: Option<Instant>,
    error: Option<SettingsError>,
    backup: Option<PathBuf>,
}

/// Where a broken file was copied to, if there was one.
type WriteResult = Result<Option<PathBuf>, FileError>;

#[derive(Clone)]
struct Storage {
    path: PathBuf,
    files: SaveLoadFile,
}

impl SettingsFile {
    /// Reads the settings of a saves folder. What is missing or broken has its default.
    pub fn open(saves: &Path, files: SaveLoadFile) -> Self {
        let storage = Storage { path: saves.join(NAME), files };
        let (now, error) = match storage.read() {
            Ok(bytes) => parse(&storage.path, &bytes),
            Err(error) => (Settings::default(), Some(error.into())),
        };
        Self { on_disk: now.clone(), now, storage: Some(storage), error, ..Self::default() }
    }

    /// The same settings, whose changes are never written.
    pub fn detached(self) -> Self {
        Self { storage: None, ..self }
    }

    pub fn get(&self) -> &Settings {
        &self.now
    }

    pub fn error(&self) -> Option<&SettingsError> {
        self.error.as_ref()
    }

    /// Where a broken file was copied before it was overwritten. It is returned only once.
    pub fn take_backup_path(&mut self) -> Option<PathBuf> {
        self.backup.take()
    }

    /// The change applies at once, and is written on another thread.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let result = change(&mut self.now);
        self.start_writing();
        result
    }

    /// Starts a write if one is due. Returns true if a write has just finished.
    pub fn poll(&mut self) -> bool {
        let has_ended = self.writing.as_ref().is_some_and(|(_, thread)| thread.is_finished());
        if has_ended {
            self.finish_writing();
        }
        if self.failed_at.is_none_or(|moment| moment.elapsed() >= RETRY) {
            self.start_writing();
        }
        has_ended
    }

    /// Waits until every change is on the disk, or says why one is not.
    pub fn flush(&mut self) -> Result<(), &SettingsError> {
        self.finish_writing();
        self.start_writing();
        self.finish_writing();
        self.error.as_ref().filter(|_| self.storage.is_some() && self.now != self.on_disk).map_or(Ok(()), Err)
    }

    fn start_writing(&mut self) {
        if let Some(storage) =
            self.storage.as_ref().filter(|_| self.writing.is_none() && self.now != self.on_disk)
        {
            let (storage, old, new) = (storage.clone(), self.on_disk.clone(), self.now.clone());
            self.writing = Some((self.now.clone(), thread::spawn(move || storage.write(&old, &new))));
        }
    }

    fn finish_writing(&mut self) {
        let Some((written, thread)) = self.writing.take() else { return };
        match thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)) {
            Ok(copy) => {
                (self.on_disk, self.error, self.failed_at) = (written, None, None);
                self.backup = copy.or(self.backup.take());
            }
            Err(error) => (self.error, self.failed_at) = (Some(error.into()), Some(Instant::now())),
        }
    }
}

impl Storage {
    /// A missing file is an empty one.
    fn read(&self) -> Result<Vec<u8>, FileError> {
        Ok(self.files.read_if_any(&self.path, MAX_SIZE)?.unwrap_or_default())
    }

    fn write(&self, old: &Settings, new: &Settings) -> WriteResult {
        let bytes = self.read()?;
        let (found, error) = parse(&self.path, &bytes);
        let copy = error.map(|_| self.back_up(&bytes)).transpose()?;
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let typed = text.parse().ok().filter(|_| copy.is_none() && !bytes.is_empty());
        let mut document = typed.unwrap_or_else(|| to_document(if bytes.is_empty() { new } else { &found }));
        let (old, new) = (to_document(old), to_document(new));
        for (key, item) in &*new {
            if old.get(key).map(Item::to_string) != Some(item.to_string()) {
                replace(&mut document[key], item.clone());
            }
        }
        document.retain(|key, _| new.contains_key(key) || !old.contains_key(key));
        self.files.write(&self.path, document.to_string().as_bytes()).map(|()| copy)
    }

    fn back_up(&self, bytes: &[u8]) -> Result<PathBuf, FileError> {
        let is_free = |path: &PathBuf| {
            !self.files.disk().exists(path) || self.files.read(path, MAX_SIZE).is_ok_and(|old| old == bytes)
        };
        let mut names = (1u64..).map(|number| self.path.with_extension(format!("broken-{number}.toml")));
        let copy = names.find(is_free).unwrap_or_default();
        self.files.write(&copy, bytes).map(|()| copy)
    }
}

fn to_document(settings: &Settings) -> DocumentMut {
    let text = toml::to_string(settings).expect("every setting has a spelling in TOML");
    text.parse().expect("the TOML writer writes TOML")
}

/// Keeps the comment after a value.
fn replace(item: &mut Item, mut new: Item) {
    if let Some((old, new)) = item.as_value().zip(new.as_value_mut()) {
        *new.decor_mut() = old.decor().clone();
    }
    *item = new;
}

/// The valid settings in a file, and its first error.
fn parse(path: &Path, bytes: &[u8]) -> (Settings, Option<SettingsError>) {
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    let (table, mut errors) = DeTable::parse_recoverable(&text);
    let typed = |table: DeTable| Settings::deserialize(Deserializer::from(Spanned::new(0..0, table)));
    let is_good = |entry: &(_, _)| {
        typed(DeTable::from_iter([entry.clone()])).map_err(|error| errors.push(error)).is_ok()
    };
    let settings = typed(table.into_inner().into_iter().filter(is_good).collect()).unwrap_or_default();
    let bad_byte = text.find(char::REPLACEMENT_CHARACTER).filter(|_| has_bad_bytes);
    let faults = errors.iter().map(|error| (error.span().map_or(0, |span| span.start), error.message()));
    let first =
        bad_byte.map(|at| (at, "it is not UTF-8 text")).into_iter().chain(faults).min_by_key(|&(at, _)| at);
    let error = first.map(|(at, cause)| {
        let line = text.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
        SettingsError::Broken { path: path.into(), line, cause: cause.into() }
    });
    (settings, error)
}
