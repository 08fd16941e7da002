//! Flushing to the disk, on file systems that support only part of what std asks for.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

/// Waits until a file that is open for writing is on the disk.
pub fn flush_file(file: &File) -> io::Result<()> {
    match file.sync_all() {
        // There `sync_all` is `F_FULLFSYNC`, which SMB shares refuse. They do honour `fsync`.
        #[cfg(unix)]
        Err(error) if cfg!(target_vendor = "apple") && is_unsupported(&error) => fsync(file),
        flushed => flushed,
    }
}

/// Waits until a folder's list of names is on the disk, where the file system has a way to.
pub(super) fn flush_folder(path: &Path) -> io::Result<()> {
    // `File::open` cannot open a folder on Windows.
    if cfg!(windows) {
        return Ok(());
    }
    match flush_file(&File::open(path)?) {
        Err(error) if is_unsupported(&error) => Ok(()),
        flushed => flushed,
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    /// `ENOTTY` and `ENOTSUP`, for which std documents no `ErrorKind`.
    const APPLE_CODES: [i32; 2] = [25, 45];
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || cfg!(target_vendor = "apple")
            && error.raw_os_error().is_some_and(|code| APPLE_CODES.contains(&code))
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "std has no plain fsync on macOS")]
fn fsync(file: &File) -> io::Result<()> {
    use std::os::fd::{AsFd, BorrowedFd};
    // SAFETY: this is the signature in POSIX. `BorrowedFd` is an open descriptor with the layout of an `int`.
    unsafe extern "C" {
        safe fn fsync(descriptor: BorrowedFd<'_>) -> std::ffi::c_int;
    }
    if fsync(file.as_fd()) == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_folder_that_cannot_be_flushed_is_no_error_but_a_missing_one_is() {
        // Like many network file systems, procfs answers EINVAL.
        assert!(File::open("/proc").is_ok_and(|folder| fsync(&folder).is_err_and(|it| is_unsupported(&it))));
        assert!(flush_folder(Path::new("/proc")).is_ok());
        assert!(flush_folder(Path::new("/proc/no-such-folder")).is_err());
    }
}
