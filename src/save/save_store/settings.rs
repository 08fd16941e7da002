//! Reading and writing `profile.toml`, and recovering it from its backup when it is damaged.

use std::fmt;
use std::path::PathBuf;

use super::SaveStore;
use crate::save::settings::parse_toml;
use crate::save::{ProfileSettings, SaveError, Storage, digest};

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

impl SaveStore {
    /// What was wrong with `profile.toml` when the profile was opened. [`SaveStore::tidy`] repairs the file.
    pub fn settings_damage(&self) -> Option<&SettingsDamage> {
        self.settings_damage.as_ref()
    }

    /// A mistake in a file that was typed is an error, since ignoring it could leave saves unencrypted.
    pub(super) fn read_settings(&mut self) -> Result<(), SaveError> {
        let (path, bytes) = (self.slots.locate(SETTINGS), self.slots.read(SETTINGS)?);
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
                let backup = self.settings_backup();
                self.settings_damage = Some(SettingsDamage { path, cause, has_backup: backup.is_some() });
                let backup = backup.unwrap_or_default();
                let was_on =
                    backup.encrypt == Some(true) || text.lines().any(|line| line.starts_with("encrypt = t"));
                ProfileSettings { encrypt: was_on.then_some(true), ..backup }
            }
        };
        if settings.encrypt.is_none() && self.has_sealed_save()? {
            settings.encrypt = Some(true);
        }
        *self.settings() = settings;
        Ok(())
    }

    pub(in crate::save) fn change_settings(
        &self,
        change: impl FnOnce(&mut ProfileSettings),
    ) -> Result<(), SaveError> {
        let mut settings = self.settings();
        let mut changed = settings.clone();
        change(&mut changed);
        if self.settings_damage.is_some()
            && let Some(bytes) = self.slots.read(SETTINGS)?
            && !is_written_as(&bytes, &settings)
        {
            self.kept.write(&format!("profile.damaged-{:016x}.toml", digest(&bytes)), &bytes)?;
        }
        write(&self.slots, &changed)?;
        *settings = changed;
        write(&self.backups, &settings)
    }

    /// Replaces a damaged file, and brings the backup in line with one that was edited by hand.
    pub(super) fn repair_settings(&self) -> Result<(), SaveError> {
        let settings = self.settings().clone();
        if self.settings_damage.is_some() {
            self.change_settings(|_| {})
        } else if self.settings_backup().unwrap_or_default() != settings {
            write(&self.backups, &settings)
        } else {
            Ok(())
        }
    }

    fn settings_backup(&self) -> Option<ProfileSettings> {
        let text = String::from_utf8(self.backups.read(SETTINGS).ok()??).ok()?;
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
