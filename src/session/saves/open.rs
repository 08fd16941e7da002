//! The steps of opening a profile: locking it, giving up on a ruined autosave, and clearing up after the last session.

use crate::file::SaveLoadFile;
use crate::save::{ProfileFolder, ProfileLock, Recovery, Remedy, SaveError, SaveStore, Slot};
use crate::session::notice::Notice;

/// Locks a profile, unless writing there is forbidden: a lock file can be writable in a folder that is not.
/// A disk that is only full is no error here, since it may have room later.
pub fn lock(folder: &ProfileFolder, files: &SaveLoadFile) -> Result<ProfileLock, SaveError> {
    let lock = folder.lock()?;
    match files.check_writable(folder.path()) {
        Err(error) if error.is_forbidden() => Err(error.into()),
        _ => Ok(lock),
    }
}

/// Moves aside an autosave of which nothing can be recovered, so that a new game can begin.
/// `writable` is `None` if the profile is only read.
pub fn abandon_autosave(writable: Option<&SaveStore>, error: SaveError) -> Result<Notice, SaveError> {
    let SaveError::Unreadable { damage, .. } = error else { return Err(error) };
    let slot = Slot::Auto;
    let kept = writable.map_or(Ok(None), |save_store| save_store.abandon(slot))?;
    Ok(Notice::Recovered(Recovery { slot, damage, remedy: Remedy::Afresh, kept }))
}

/// Runs [`SaveStore::tidy`], and tells the sync journal if there is no autosave.
pub fn tidy(save_store: &SaveStore, has_autosave: bool) -> Result<Option<Notice>, SaveError> {
    let recorded = if has_autosave { Ok(()) } else { save_store.journal.record_loss(Slot::Auto, None) };
    match recorded.and_then(|()| save_store.tidy()) {
        Ok(converted) => Ok((converted > 0).then(|| Notice::EncryptionChanged(save_store.is_encrypted()))),
        // A full disk is no reason not to play.
        Err(error @ SaveError::File(_)) => Ok(Some(Notice::WriteFailed(error))),
        Err(error) => Err(error),
    }
}
