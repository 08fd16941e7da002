//! Makes programs that edit the files of one folder take turns.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// Hidden, so that the loader and the watcher pass over it.
const NAME: &str = ".sporetool.lock";

/// A lock on a file in the folder. The data files cannot be locked themselves, since an edit replaces them.
pub struct EditLock {
    path: PathBuf,
    file: File,
}

impl EditLock {
    /// Waits until no other program holds the lock. The system releases that of a program that was killed.
    pub fn acquire(folder: &Path) -> io::Result<Self> {
        let path = folder.join(NAME);
        loop {
            let file = match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => open_existing(&path)?,
                created => Some(created?),
            };
            let Some(file) = file else { continue };
            file.lock()?;
            if file.metadata()?.len() == 0 {
                return Ok(Self { path, file });
            }
        }
    }
}

/// `None` if its holder has removed it meanwhile.
fn open_existing(path: &Path) -> io::Result<Option<File>> {
    let opened = fs::symlink_metadata(path).and_then(|about| {
        // A link or a file with contents is not a lock, and must not be written to.
        let is_lock = about.is_file() && about.len() == 0;
        is_lock.then(|| File::options().read(true).write(true).open(path)).transpose()
    });
    match opened {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Ok(None) if fs::symlink_metadata(path).is_ok_and(|about| !about.is_file() || about.len() > 0) => {
            Err(io::Error::other(format!("{} is in the way: delete it", path.display())))
        }
        opened => opened,
    }
}

impl Drop for EditLock {
    /// Leaves no file behind. Whoever is waiting on the removed file sees that it is not empty, and starts again.
    fn drop(&mut self) {
        if fs::remove_file(&self.path).is_ok() {
            let _ = self.file.set_len(1);
        }
    }
}
