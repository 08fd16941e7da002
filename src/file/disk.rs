//! The single steps that a write is made of, so that a test can fail or forget each one.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::flush::{flush_file, flush_folder};

/// A file system. Nothing is durable until it has been synced.
pub trait Disk: Send + Sync {
    /// The whole file, or an error of kind `FileTooLarge` if it is longer than `limit`.
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    fn sync_file(&self, path: &Path) -> io::Result<()>;
    /// Makes the folder's creations, renames and removals durable.
    fn sync_folder(&self, path: &Path) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// Removes a file or an empty folder.
    fn remove(&self, path: &Path) -> io::Result<()>;
    fn create_folder(&self, path: &Path) -> io::Result<()>;
    fn exists(&self, path: &Path) -> bool;
    /// The names in a folder.
    fn list(&self, path: &Path) -> io::Result<Vec<String>>;

    /// As [`Disk::write`], to a new file that only its owner can read.
    fn write_private(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.write(path, bytes)
    }

    /// The file that a link leads to, so that replacing it keeps the link.
    fn resolve(&self, path: &Path) -> PathBuf {
        path.into()
    }

    /// Whether it is a pipe or a device, which a rename would destroy.
    fn is_stream(&self, _path: &Path) -> bool {
        false
    }

    /// Gives `to` the permissions of `from`, if that exists.
    fn copy_permissions(&self, _from: &Path, _to: &Path) -> io::Result<()> {
        Ok(())
    }
}

/// The operating system's files.
#[derive(Clone, Copy, Debug)]
pub struct RealDisk;

impl Disk for RealDisk {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let length = fs::metadata(path)?.len();
        if length > limit {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        // A pipe has no length, and a file may grow while it is read.
        read_at_most(File::open(path)?, limit, length as usize)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        fs::write(path, bytes)
    }

    fn sync_file(&self, path: &Path) -> io::Result<()> {
        // Windows flushes only a file that is open for writing.
        flush_file(&File::options().write(true).open(path)?)
    }

    fn sync_folder(&self, path: &Path) -> io::Result<()> {
        flush_folder(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) }
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn list(&self, path: &Path) -> io::Result<Vec<String>> {
        fs::read_dir(path)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn write_private(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.write(true).create_new(true).open(path)?.write_all(bytes)
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        fs::canonicalize(path).unwrap_or_else(|_| path.into())
    }

    fn is_stream(&self, path: &Path) -> bool {
        fs::metadata(path).is_ok_and(|about| !about.is_file() && !about.is_dir())
    }

    fn copy_permissions(&self, from: &Path, to: &Path) -> io::Result<()> {
        match fs::metadata(from).map(|old| old.permissions()) {
            // USB sticks and shares give every file the same permissions, and may refuse to set any.
            Ok(old) if old != fs::metadata(to)?.permissions() => fs::set_permissions(to, old),
            _ => Ok(()),
        }
    }
}

pub(super) fn read_at_most(source: impl Read, limit: u64, expected: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected);
    source.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}
