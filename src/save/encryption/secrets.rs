//! The encryption key and sync passwords. They come from the environment or from private files, never from a save.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use chacha20poly1305::aead::Generate;

use crate::file::SaveLoadFile;
use crate::save::error::{KEY_VARIABLE, PASSWORD_VARIABLE, SaveError};
use crate::save::text::{read_text, read_toml};

/// Where secrets come from; by default, nowhere. It has no `Debug`, so that it cannot be logged.
#[derive(Clone, Default)]
pub struct Secrets {
    /// It overrides the key file.
    pub key: Option<String>,
    /// It overrides a remembered password.
    pub password: Option<String>,
    /// The folder of the private files, apart from the saves so that a copy of those holds no secret.
    pub folder: Option<PathBuf>,
}

impl Secrets {
    pub fn from_env() -> Self {
        let variable = |name| Some(std::env::var_os(name)?.to_string_lossy().into_owned());
        Self {
            key: variable(KEY_VARIABLE).filter(|key| !key.trim().is_empty()),
            password: variable(PASSWORD_VARIABLE).filter(|password| !password.is_empty()),
            folder: platform_folders().map(|folders| folders.config_dir().into()),
        }
    }

    pub fn key_file(&self) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join("save.key"))
    }

    /// Where the key comes from, for messages.
    pub fn key_origin(&self) -> String {
        let file = self.key_file().filter(|_| self.key.is_none());
        file.map_or(KEY_VARIABLE.into(), |file| file.display().to_string())
    }

    /// The key, without the space and line breaks around it.
    pub(in crate::save) fn key(&self) -> Result<Option<String>, SaveError> {
        let text = match (&self.key, self.key_file()) {
            (None, Some(file)) => read_text(&SaveLoadFile::default(), private(&file)?)?,
            (key, _) => key.clone().unwrap_or_default(),
        };
        Ok(Some(text.trim().to_owned()).filter(|key| !key.is_empty()))
    }

    /// Makes a key file of 256 random bits, unless there is a key already.
    pub(in crate::save) fn ensure_key(&self) -> Result<(), SaveError> {
        if self.key()?.is_none() {
            let file = self.key_file().ok_or(SaveError::NowhereForSecret(KEY_VARIABLE))?;
            let key: String = <[u8; 32]>::generate().iter().map(|byte| format!("{byte:02x}")).collect();
            SaveLoadFile::default().write_private(&file, format!("{key}\n").as_bytes())?;
        }
        Ok(())
    }

    /// The password of a user at a server. One that is remembered goes to no other.
    pub(in crate::save) fn password(&self, account: &str) -> Result<Option<String>, SaveError> {
        match (&self.password, self.password_file()) {
            (None, Some(file)) => Ok(passwords(&file)?.remove(account)),
            (password, _) => Ok(password.clone()),
        }
    }

    /// With `None`, forgets it.
    pub(in crate::save) fn remember(&self, account: &str, password: Option<&str>) -> Result<(), SaveError> {
        let Some(file) = self.password_file() else {
            return password.map_or(Ok(()), |_| Err(SaveError::NowhereForSecret(PASSWORD_VARIABLE)));
        };
        let mut all = passwords(&file)?;
        if all.remove(account).as_deref() == password {
            return Ok(());
        }
        all.extend(password.map(|password| (account.into(), password.into())));
        let text = toml::to_string(&all).expect("strings are TOML");
        Ok(SaveLoadFile::default().write_private(&file, text.as_bytes())?)
    }

    fn password_file(&self) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join("sync-passwords.toml"))
    }
}

fn passwords(file: &Path) -> Result<BTreeMap<String, String>, SaveError> {
    // The parser's own message would quote the line, and so show a password.
    read_toml(&SaveLoadFile::default(), private(file)?).map_err(|error| match error {
        SaveError::Settings { path, .. } => {
            SaveError::Settings { path, cause: "it is damaged: delete it".into() }
        }
        other => other,
    })
}

/// The file, unless others can read it.
fn private(file: &Path) -> Result<&Path, SaveError> {
    #[cfg(unix)]
    if file.metadata().is_ok_and(|about| std::os::unix::fs::MetadataExt::mode(&about) & 0o044 != 0) {
        return Err(SaveError::NotPrivate(file.into()));
    }
    Ok(file)
}

/// Where the platform keeps this game's files. `None` for a user with no home.
pub fn platform_folders() -> Option<directories::ProjectDirs> {
    directories::ProjectDirs::from("", "", env!("CARGO_PKG_NAME"))
}
