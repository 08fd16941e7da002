//! Bounded reads and durable, atomic writes, for data, saves and settings alike.

mod disk;
mod flush;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

pub use disk::{Disk, RealDisk};
pub use flush::flush_file;

/// Why a file could not be read or written.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("{} is larger than the limit of {limit} bytes", path.display())]
    TooLarge { path: PathBuf, limit: u64 },
}

impl FileError {
    /// Whether writing there is not allowed, as opposed to not possible just now.
    pub fn is_forbidden(&self) -> bool {
        use io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem};
        matches!(self, Self::Write { cause, .. } if matches!(cause.kind(), PermissionDenied | ReadOnlyFilesystem))
    }
}

/// The one way in and out of files. The default uses the real disk.
#[derive(Clone)]
pub struct SaveLoadFile {
    disk: Arc<dyn Disk>,
}

impl Default for SaveLoadFile {
    fn default() -> Self {
        Self::on(Arc::new(RealDisk))
    }
}

impl SaveLoadFile {
    /// Works on another disk, such as one that fails on demand.
    pub fn on(disk: Arc<dyn Disk>) -> Self {
        Self { disk }
    }

    pub fn disk(&self) -> &dyn Disk {
        &*self.disk
    }

    /// The whole file, unless it holds more than `limit` bytes.
    pub fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
        self.disk.read(path, limit).map_err(cannot_read(path, limit))
    }

    /// As [`SaveLoadFile::read`], with `None` if there is no such file.
    pub fn read_if_any(&self, path: &Path, limit: u64) -> Result<Option<Vec<u8>>, FileError> {
        match self.read(path, limit) {
            Err(FileError::Read { cause, .. }) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some),
        }
    }

    /// Replaces the file, making its folder if need be. Whatever fails, and whenever the power
    /// goes, the file holds either its old bytes or the new ones. After `Ok` it holds the new.
    ///
    /// A pipe or a device, such as `/dev/stdout`, is written to and stays what it is.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        if self.disk.is_stream(path) {
            return self.disk.write(path, bytes).map_err(cannot_write(path));
        }
        self.replace(&self.disk.resolve(path), |temporary, old| {
            self.disk.write(temporary, bytes)?;
            self.disk.sync_file(temporary)?;
            self.disk.copy_permissions(old, temporary)
        })
        .map_err(cannot_write(path))
    }

    /// As [`SaveLoadFile::write`], for a secret: at no moment can another user read it.
    pub fn write_private(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        self.replace(&self.disk.resolve(path), |temporary, _| {
            self.disk.write_private(temporary, bytes)?;
            self.disk.sync_file(temporary)
        })
        .map_err(cannot_write(path))
    }

    /// Removes a file, durably. It is no error if there is none.
    pub fn remove(&self, path: &Path) -> Result<(), FileError> {
        match self.disk.remove(path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => {
                removed.and_then(|()| self.disk.sync_folder(folder_of(path))).map_err(cannot_write(path))
            }
        }
    }

    /// Makes a folder and its parents, durably.
    pub fn create_folder(&self, path: &Path) -> Result<(), FileError> {
        self.make_folder(path).map_err(cannot_write(path))
    }

    /// Tries whether a file can be made in a folder, and leaves none.
    pub fn check_writable(&self, folder: &Path) -> Result<(), FileError> {
        let temporary = temporary_path(&folder.join("probe"));
        self.disk
            .write(&temporary, &[])
            .and_then(|()| self.disk.remove(&temporary))
            .map_err(cannot_write(folder))
    }

    /// The names in a folder, in no order. One that does not exist yet is empty.
    pub fn list(&self, folder: &Path) -> Result<Vec<String>, FileError> {
        match self.disk.list(folder) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            names => names.map_err(|cause| FileError::Read { path: folder.into(), cause }),
        }
    }

    /// Removes the temporary files that killed writers left in a folder. No other program may be writing there.
    pub fn remove_temporary_files(&self, folder: &Path) -> Result<(), FileError> {
        let is_temporary = |name: &&String| name.starts_with('.') && name.ends_with(".tmp");
        self.list(folder)?.iter().filter(is_temporary).try_for_each(|name| self.remove(&folder.join(name)))
    }

    /// Moves a file or a folder, durably.
    pub fn rename(&self, from: &Path, to: &Path) -> Result<(), FileError> {
        self.disk
            .rename(from, to)
            .and_then(|()| self.disk.sync_folder(folder_of(to)))
            .map_err(cannot_write(to))
    }

    /// `fill` writes and syncs a temporary file, given its path and that of the file to replace.
    fn replace(&self, path: &Path, fill: impl FnOnce(&Path, &Path) -> io::Result<()>) -> io::Result<()> {
        let folder = folder_of(path);
        self.make_folder(folder)?;
        let temporary = temporary_path(path);
        let placed = fill(&temporary, path).and_then(|()| self.disk.rename(&temporary, path));
        if placed.is_err() {
            // The first failure is the one to report.
            let _ = self.disk.remove(&temporary);
        }
        placed?;
        self.disk.sync_folder(folder)
    }

    /// A new folder survives a power cut only once its parent is synced.
    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        let parent = folder_of(folder);
        if parent == folder || self.disk.exists(folder) {
            return Ok(());
        }
        self.make_folder(parent)?;
        self.disk.create_folder(folder)?;
        // If it were left in place, the next try would assume that it had been synced.
        self.disk.sync_folder(parent).inspect_err(|_| drop(self.disk.remove(folder)))
    }
}

/// All of standard input, unless it holds more than `limit` bytes.
pub fn read_stdin(limit: u64) -> Result<Vec<u8>, FileError> {
    disk::read_at_most(io::stdin(), limit, 0).map_err(cannot_read(Path::new("standard input"), limit))
}

fn cannot_read(path: &Path, limit: u64) -> impl FnOnce(io::Error) -> FileError {
    move |cause| match cause.kind() {
        io::ErrorKind::FileTooLarge => FileError::TooLarge { path: path.into(), limit },
        _ => FileError::Read { path: path.into(), cause },
    }
}

fn cannot_write(path: &Path) -> impl FnOnce(io::Error) -> FileError {
    |cause| FileError::Write { path: path.into(), cause }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A hidden name beside `path` that no other writer is using.
fn temporary_path(path: &Path) -> PathBuf {
    static NEXT_NUMBER: AtomicU64 = AtomicU64::new(0);
    let mut name = OsString::from(".");
    name.push(path.file_name().unwrap_or_default());
    name.push(format!(".{}-{}.tmp", std::process::id(), NEXT_NUMBER.fetch_add(1, Ordering::Relaxed)));
    path.with_file_name(name)
}
