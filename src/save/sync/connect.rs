//! Reaching the folder that a profile syncs with.

use std::path::Path;
use std::time::Duration;

use crate::save::slots::Folder;
use crate::save::slots::Remote;
use crate::save::slots::SaveStore;
use crate::save::slots::Storage;

use super::webdav::WebDav;
use crate::save::error::{SaveError, SyncError};

/// How long a server may keep silent.
const TIMEOUT: Duration = Duration::from_secs(15);

/// A profile's folder at a remote address. It sends nothing yet.
pub fn connect(remote: &Remote, save_store: &SaveStore) -> Result<Box<dyn Storage>, SaveError> {
    // The settings may have been edited by hand, and a stick may be unplugged.
    let (remote, folder) =
        (Remote::new(&remote.address, remote.user.as_deref())?, save_store.profile.folder_name());
    if !remote.is_server() {
        let path = Path::new(&remote.address).join(folder);
        return Ok(Box::new(Folder { files: save_store.files().clone(), path }));
    }
    let password = save_store.keyring.secrets.password(&remote.account(&save_store.profile))?;
    if remote.user.is_none() && password.is_some() {
        return Err(SyncError::NoUser.into());
    }
    Ok(Box::new(WebDav::new(&remote, &password.unwrap_or_default(), &folder, TIMEOUT)))
}
