//! Reading the small text files beside the saves: settings, the key and passwords.

use std::path::Path;

use serde::de::DeserializeOwned;

use super::error::SaveError;
use crate::file::SaveLoadFile;

const MAX_TEXT: u64 = 1 << 20;

/// UTF-8, or whatever a byte order mark says. A file that does not exist is empty.
pub fn read_text(files: &SaveLoadFile, path: &Path) -> Result<String, SaveError> {
    match encoding_rs::UTF_8.decode(&files.read_if_any(path, MAX_TEXT)?.unwrap_or_default()) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(SaveError::Settings { path: path.into(), cause: "it is not UTF-8 text".into() }),
    }
}

pub fn read_toml<T: DeserializeOwned>(files: &SaveLoadFile, path: &Path) -> Result<T, SaveError> {
    parse_toml(&read_text(files, path)?).map_err(|cause| SaveError::Settings { path: path.into(), cause })
}

/// The error names the line.
pub fn parse_toml<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    toml::from_str(text).map_err(|error| {
        let line =
            error.span().and_then(|span| text.get(..span.start)).unwrap_or_default().split('\n').count();
        format!("line {line}: {}", error.message())
    })
}
