//! Where a profile syncs, and what can go wrong on the way there.

use std::net::IpAddr;
use std::path::Path;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use ureq::http::Uri;

use super::SyncError;
use super::webdav::WebDav;
use crate::save::{Folder, ProfileFolder, SaveError, SaveStore, Storage};

/// What a browser shows unescaped in an address, and a request cannot hold.
const LOOSE: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'`').add(b'{').add(b'}');

/// A WebDAV folder, or a local one such as a USB stick. Each profile has a folder inside it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Remote {
    pub address: String,
    pub user: Option<String>,
}

impl Remote {
    /// Checks and tidies what a player typed. It contacts nobody.
    pub fn new(address: &str, user: Option<&str>) -> Result<Self, SyncError> {
        let (address, user) = (address.trim(), user.map(str::trim).filter(|user| !user.is_empty()));
        let Some((scheme, rest)) = address.split_once("://") else {
            // `canonicalize` fails on some virtual drives of Windows, and gives the others a `\\?\` prefix.
            let folder = std::path::absolute(address).ok().filter(|folder| folder.is_dir());
            let address = folder.and_then(|folder| folder.into_os_string().into_string().ok());
            return Ok(Self { address: address.ok_or(SyncError::BadAddress)?, user: None });
        };
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (named, host) =
            authority.rsplit_once('@').map_or((None, authority), |(named, host)| (Some(named), host));
        if named.into_iter().chain(user).any(|name| name.contains(':')) {
            return Err(SyncError::PasswordInAddress);
        }
        let (scheme, path) =
            (scheme.to_ascii_lowercase(), utf8_percent_encode(path.trim_end_matches('/'), LOOSE));
        let address = format!("{scheme}://{host}{path}");
        let uri: Uri = address.parse().map_err(|_| SyncError::BadAddress)?;
        // What follows a colon is a port, or else part of a password with a slash in it.
        let has_bad_port = uri.port().is_none() && uri.host() != Some(host);
        if !["http", "https"].contains(&&*scheme)
            || host.is_empty()
            || has_bad_port
            || address.contains(['?', '#'])
        {
            return Err(SyncError::BadAddress);
        }
        let user =
            user.map(String::from).or(named.map(|name| percent_decode_str(name).decode_utf8_lossy().into()));
        let remote = Self { address, user };
        if scheme == "http" && remote.user.is_some() && !remote.is_on_this_machine() {
            return Err(SyncError::Insecure);
        }
        Ok(remote)
    }

    pub fn is_server(&self) -> bool {
        self.address.contains("://")
    }

    /// What a password is remembered under.
    fn account(&self, profile: &ProfileFolder) -> String {
        format!("{} at {}/{}", self.user.as_deref().unwrap_or_default(), self.address, profile.folder_name())
    }

    pub(super) fn is_on_this_machine(&self) -> bool {
        let uri = self.address.parse::<Uri>().unwrap_or_default();
        let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
        host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    }

    /// The place of a profile's saves there.
    pub fn storage(&self, save_store: &SaveStore) -> Result<Box<dyn Storage>, SaveError> {
        // The settings may have been edited by hand, and a stick may be unplugged.
        let (remote, folder) =
            (Self::new(&self.address, self.user.as_deref())?, save_store.profile.folder_name());
        if !remote.is_server() {
            let path = Path::new(&remote.address).join(folder);
            return Ok(Box::new(Folder { files: save_store.files().clone(), path }));
        }
        let password = save_store.keyring.secrets.password(&remote.account(&save_store.profile))?;
        if remote.user.is_none() && password.is_some() {
            return Err(SyncError::NoUser.into());
        }
        Ok(Box::new(WebDav::new(&remote, &password.unwrap_or_default(), &folder, super::PATIENCE)))
    }
}

impl SaveStore {
    /// `None` until the player sets it up.
    pub fn remote(&self) -> Option<Remote> {
        self.settings().sync.clone()
    }

    /// Sets sync up, or with `None` turns it off and forgets its password.
    pub fn set_remote(&self, remote: Option<Remote>) -> Result<(), SaveError> {
        if let Some(old) = self.remote().filter(|_| remote.is_none()) {
            self.keyring.secrets.remember(&old.account(&self.profile), None)?;
        }
        self.change_settings(|settings| settings.sync = remote)
    }

    /// Keeps a password in a private file, for this user at this address alone.
    pub fn remember_password(&self, remote: &Remote, password: &str) -> Result<(), SaveError> {
        self.keyring
            .secrets
            .remember(&remote.account(&self.profile), Some(password).filter(|password| !password.is_empty()))
    }
}
