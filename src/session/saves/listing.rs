//! The backups, profiles and replays that a player can choose from. Each function reads the disk.

use crate::file::FileError;
use crate::game::{Command, Entry};
use crate::rules::script_lines;
use crate::save::{Backup, ProfileFolder, SaveError, SaveStore, Slot, Summary};
use crate::session::script::MAX_SCRIPT;

/// A slot in use, with what loading it would give or why it cannot be loaded.
pub type Listing = (Slot, Result<Summary, SaveError>);

/// How many of the latest are listed. Older ones stay in the folder.
pub const LISTED_REPLAYS: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub number: u32,
    /// How its run began. `None` if the file does not say.
    pub entry: Option<Entry>,
    pub lines: usize,
    /// The data has changed since, so it may go differently.
    pub is_dated: bool,
}

/// The backups that can be loaded and differ from the saves in `held`, the newest first.
pub fn backups(save_store: &SaveStore, held: &[Summary]) -> Result<Vec<(Backup, Summary)>, SaveError> {
    let about = |backup| Some((backup, save_store.read_backup(backup).ok()?.summary()));
    let mut backups: Vec<_> = save_store.backups()?.into_iter().filter_map(about).collect();
    backups.retain(|(_, summary)| !held.contains(summary));
    backups.sort_by_key(|(backup, summary)| std::cmp::Reverse((summary.saved_at, backup.serial)));
    Ok(backups)
}

/// Every profile in the same saves folder as `own`, with its autosave if that can be read.
pub fn profiles(own: &SaveStore) -> Result<Vec<(String, Option<Summary>)>, SaveError> {
    let about = |profile: ProfileFolder| {
        let save_store = SaveStore::open(profile.clone(), own.files().clone(), own.keyring.clone());
        let found = save_store.and_then(|save_store| save_store.examine(Slot::Auto)).ok().flatten();
        (profile.name, found.map(|found| found.save.summary()))
    };
    Ok(ProfileFolder::all(own.profile.saves())?.into_iter().map(about).collect())
}

/// The latest replays first. `data` is the fingerprint of today's data.
pub fn replays(save_store: &SaveStore, data: u64) -> Result<Vec<Recording>, FileError> {
    let recording = |number| {
        let bytes =
            save_store.files().read(&save_store.profile.replay(number), MAX_SCRIPT).unwrap_or_default();
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let mut recording =
            Recording { number, entry: None, lines: script_lines(&text).count(), is_dated: false };
        for (_, line) in script_lines(&text).take(2) {
            match line.parse() {
                Ok(Command::Data(fingerprint)) => recording.is_dated = fingerprint != data,
                Ok(Command::Enter(entry)) => recording.entry = Some(entry),
                _ => {}
            }
        }
        recording
    };
    Ok(save_store.profile.replay_numbers()?.into_iter().rev().take(LISTED_REPLAYS).map(recording).collect())
}
