//! The replays in a profile's folder, for a player to choose from.

use std::sync::Arc;

use super::{MAX_SCRIPT, Script, ScriptError, Session};
use crate::file::FileError;
use crate::game::{Command, Entry, Game};
use crate::rules::script_lines;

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

impl Session {
    /// The latest first. A game that is not kept has none.
    pub fn replays(&mut self) -> Result<Vec<Recording>, FileError> {
        self.save_manager.wait();
        let Some(save_store) = self.save_manager.save_store() else { return Ok(Vec::new()) };
        let recording = |number| {
            let bytes =
                save_store.files().read(&save_store.profile.replay(number), MAX_SCRIPT).unwrap_or_default();
            let text = encoding_rs::UTF_8.decode(&bytes).0;
            let mut recording =
                Recording { number, entry: None, lines: script_lines(&text).count(), is_dated: false };
            for (_, line) in script_lines(&text).take(2) {
                match line.parse() {
                    Ok(Command::Data(fingerprint)) => {
                        recording.is_dated = fingerprint != self.reloader.fingerprint
                    }
                    Ok(Command::Enter(entry)) => recording.entry = Some(entry),
                    _ => {}
                }
            }
            recording
        };
        Ok(save_store
            .profile
            .replay_numbers()?
            .into_iter()
            .rev()
            .take(LISTED_REPLAYS)
            .map(recording)
            .collect())
    }

    pub fn replay(&self, number: u32) -> Result<Script, ScriptError> {
        self.save_manager.save_store().map_or_else(
            || Ok(Script::default()),
            |save_store| Script::read(&save_store.profile.replay(number)),
        )
    }

    /// Goes back to an earlier moment of a game that is not kept. A real profile is left alone.
    pub fn rewind(&mut self, game: Game) {
        if self.game.options().scratch && Arc::ptr_eq(game.data(), self.game.data()) {
            self.game = game;
            self.adviser.review(&self.game);
        }
    }
}
