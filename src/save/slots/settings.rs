//! `profile.toml`: whether a profile is encrypted and where it syncs. A damaged file is recovered from its backup.

use std::fmt;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use super::files::SaveFiles;
use super::remote::Remote;
use super::storage::Storage;
use crate::save::error::SaveError;
use crate::save::format::digest;
use crate::save::text::parse_toml;

const SETTINGS: &str = "profile.toml";

/// What was wrong with `profile.toml`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingsDamage {
    pub path: PathBuf,
    pub cause: String,
    /// False if there was no backup, so that any sync address is lost.
    pub has_backup: bool,
}

impl fmt::Display for SettingsDamage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let remedy = match self.has_backup {
            true => "its backup is used",
            false => "if this profile used sync, set it up again",
        };
        let Self { path, cause, .. } = self;
        write!(
            f,
            "{}: {cause}. The file is damaged, but encrypted saves stay encrypted; {remedy}",
            path.display()
        )
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProfileSettings {
    /// Left out, the saves stay as they are: losing this file decrypts nothing.
    pub encrypt: Option<bool>,
    pub sync: Option<Remote>,
}

/// `profile.toml` and its backup.
pub struct SettingsFile {
    settings: Mutex<ProfileSettings>,
    /// What was wrong with the file when it was read.
    pub damage: Option<SettingsDamage>,
}

impl SettingsFile {
    pub fn get(&self) -> MutexGuard<'_, ProfileSettings> {
        self.settings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A typing mistake in the file is an error, since ignoring it could leave saves unencrypted.
    pub fn read(files: &SaveFiles) -> Result<Self, SaveError> {
        let mut damage = None;
        let (path, bytes) = (files.slots.locate(SETTINGS), files.slots.read(SETTINGS)?);
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes.as_deref().unwrap_or_default());
        let parsed = match parse_toml::<ProfileSettings>(&text) {
            _ if text.contains('\0') => Err("it holds zero bytes".into()),
            _ if is_malformed => Err("it is not UTF-8 text".into()),
            _ if bytes.is_some() && text.is_empty() => Err("it is empty".into()),
            Err(cause) if !is_cut_short(&text) => return Err(SaveError::Settings { path, cause }),
            parsed => parsed,
        };
        let mut settings = match parsed {
            Ok(settings) => settings,
            Err(cause) => {
                let backup = Self::read_backup(files);
                damage = Some(SettingsDamage { path, cause, has_backup: backup.is_some() });
                let backup = backup.unwrap_or_default();
                let was_on =
                    backup.encrypt == Some(true) || text.lines().any(|line| line.starts_with("encrypt = t"));
                ProfileSettings { encrypt: was_on.then_some(true), ..backup }
            }
        };
        if settings.encrypt.is_none() && files.has_encrypted_save()? {
            settings.encrypt = Some(true);
        }
        Ok(Self { settings: settings.into(), damage })
    }

    pub fn change(
        &self,
        files: &SaveFiles,
        change: impl FnOnce(&mut ProfileSettings),
    ) -> Result<(), SaveError> {
        let mut settings = self.get();
        let mut changed = settings.clone();
        change(&mut changed);
        if self.damage.is_some()
            && let Some(bytes) = files.slots.read(SETTINGS)?
            && !is_written_as(&bytes, &settings)
        {
            files.kept.write(&format!("profile.damaged-{:016x}.toml", digest(&bytes)), &bytes)?;
        }
        write(&files.slots, &changed)?;
        *settings = changed;
        write(&files.backups, &settings)
    }

    /// Replaces a damaged file, and brings the backup in line with one that was edited by hand.
    pub fn repair(&self, files: &SaveFiles) -> Result<(), SaveError> {
        let settings = self.get().clone();
        if self.damage.is_some() {
            self.change(files, |_| {})
        } else if Self::read_backup(files).unwrap_or_default() != settings {
            write(&files.backups, &settings)
        } else {
            Ok(())
        }
    }

    fn read_backup(files: &SaveFiles) -> Option<ProfileSettings> {
        let text = String::from_utf8(files.backups.read(SETTINGS).ok()??).ok()?;
        parse_toml(&text).ok().filter(|settings| *settings != ProfileSettings::default())
    }
}

/// Whether a text that does not parse stops in the middle of its last line, or right after `[sync]`.
fn is_cut_short(text: &str) -> bool {
    let whole_lines = text.rsplit_once('\n').map_or("", |(lines, _)| lines);
    let is_toml = |text: &str| text.parse::<toml::Table>().is_ok();
    text.trim_end().ends_with("[sync]") || !is_toml(text) && is_toml(whole_lines.trim_end())
}

fn to_text(settings: &ProfileSettings) -> String {
    toml::to_string(settings).expect("settings are TOML")
}

fn is_written_as(bytes: &[u8], settings: &ProfileSettings) -> bool {
    bytes == to_text(settings).as_bytes()
}

/// With nothing set there is no file, so an empty file always means damage.
fn write(folder: &dyn Storage, settings: &ProfileSettings) -> Result<(), SaveError> {
    match to_text(settings).as_str() {
        "" => folder.remove(SETTINGS),
        text => folder.write(SETTINGS, text.as_bytes()),
    }
}
