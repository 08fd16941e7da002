//! The address that a profile syncs with, checked as the player types it.

use std::net::IpAddr;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use ureq::http::Uri;

use super::folder::ProfileFolder;
use crate::save::error::SyncError;

/// What a browser shows unescaped in an address, and a request cannot hold.
const ESCAPED_IN_PATH: &AsciiSet =
    &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'`').add(b'{').add(b'}');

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
            (scheme.to_ascii_lowercase(), utf8_percent_encode(path.trim_end_matches('/'), ESCAPED_IN_PATH));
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
    pub(in crate::save) fn account(&self, profile: &ProfileFolder) -> String {
        format!("{} at {}/{}", self.user.as_deref().unwrap_or_default(), self.address, profile.folder_name())
    }

    pub(in crate::save) fn is_on_this_machine(&self) -> bool {
        let uri = self.address.parse::<Uri>().unwrap_or_default();
        let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
        host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    }
}
