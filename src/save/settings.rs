//! `profile.toml`: whether a profile is encrypted, and where it syncs.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::SaveError;
use super::sync::Remote;
use crate::file::SaveLoadFile;

const MAX_TEXT: u64 = 1 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProfileSettings {
    /// Left out, the saves stay as they are: losing this file decrypts nothing.
    pub encrypt: Option<bool>,
    pub sync: Option<Remote>,
}

/// UTF-8, or whatever a byte order mark says. A file that does not exist is empty.
pub(super) fn read_text(files: &SaveLoadFile, path: &Path) -> Result<String, SaveError> {
    match encoding_rs::UTF_8.decode(&files.read_if_any(path, MAX_TEXT)?.unwrap_or_default()) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(SaveError::Settings { path: path.into(), cause: "it is not UTF-8 text".into() }),
    }
}

pub(super) fn read_toml<T: DeserializeOwned>(files: &SaveLoadFile, path: &Path) -> Result<T, SaveError> {
    parse_toml(&read_text(files, path)?).map_err(|cause| SaveError::Settings { path: path.into(), cause })
}

/// The error names the line.
pub(super) fn parse_toml<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    toml::from_str(text).map_err(|error| {
        let line =
            error.span().and_then(|span| text.get(..span.start)).unwrap_or_default().split('\n').count();
        format!("line {line}: {}", error.message())
    })
}
