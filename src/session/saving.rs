//! When a session saves, and its slots. No game is replaced before a copy of it is safe.

use std::path::PathBuf;

use super::{Notice, SendError, Session, export};
use crate::game::{Command, GameEvent};
use crate::save::{Backup, SaveError, SaveLoadGame, Slot, Summary};

/// A slot in use, with what loading it would give or why it cannot be loaded.
pub type Listing = (Slot, Result<Summary, SaveError>);

impl Session {
    /// The slots in use. It reads the disk: not for every frame.
    pub fn slots(&mut self) -> Result<Vec<Listing>, SaveError> {
        self.save_if_overdue();
        self.save_manager.wait();
        self.save_manager.list()
    }

    /// The backups that can be loaded and differ from every slot, the newest first. It reads the disk.
    pub fn backups(&mut self) -> Result<Vec<(Backup, Summary)>, SaveError> {
        let held: Vec<_> = self.slots()?.into_iter().flat_map(|(_, summary)| summary).collect();
        let Some(save_store) = self.save_store() else { return Ok(Vec::new()) };
        let about = |backup| Some((backup, save_store.read_backup(backup).ok()?.summary()));
        let mut backups: Vec<_> = save_store.backups()?.into_iter().filter_map(about).collect();
        backups.retain(|(_, summary)| !held.contains(summary));
        backups.sort_by_key(|(backup, summary)| std::cmp::Reverse((summary.saved_at, backup.serial)));
        Ok(backups)
    }

    /// Loads a backup, as `load` does a slot.
    pub fn restore(&mut self, backup: Backup) -> Result<Vec<GameEvent>, SaveError> {
        self.save_manager.flush()?;
        let Some(saved) = self.save_store().map(|save_store| save_store.read_backup(backup)) else {
            return Ok(Vec::new());
        };
        let events = self.go_back_to(saved?)?;
        self.save_manager.autosave(&self.game);
        Ok(events)
    }

    /// Deletes a manual slot and its backups.
    pub fn delete(&mut self, number: u8) -> Result<(), SaveError> {
        self.save_manager.delete(Slot::Manual(number))
    }

    /// The script of the run under way, or of the one just ended. A session in memory keeps none.
    pub fn replay_path(&self) -> Option<PathBuf> {
        self.save_manager.replay_path()
    }

    /// The game as `sporetool save export` would print its autosave.
    pub fn export(&self) -> String {
        export(&self.save_manager.snapshot(&self.game), &self.game)
    }

    /// Starts again as a new player. A game that has got anywhere goes into the first free slot.
    pub fn new_game(&mut self) -> Result<Vec<GameEvent>, SendError> {
        if !self.game.state().is_new() {
            let free = self.save_manager.free_slot()?;
            self.keep(free)?;
            self.notices.push(Notice::KeptAside(free));
        }
        self.is_resumed = false;
        let events = self.begin(None);
        self.save_manager.autosave(&self.game);
        Ok(events)
    }

    /// Saves, and waits until everything is on the disk. After an error the session can go on, or try again.
    pub fn close(&mut self) -> Result<(), SaveError> {
        if self.save_manager.changed || self.save_manager.seconds > 0 {
            self.save_manager.autosave(&self.game);
        }
        self.save_manager.flush()?;
        self.sync_before_closing();
        Ok(())
    }

    /// For after a panic: finishes the saves already asked for and makes no more. Gives the latest replay.
    pub fn abandon(&mut self) -> Option<PathBuf> {
        self.save_manager.abandon(self.reloader.fingerprint)
    }

    pub(super) fn save_if_changed(&mut self) {
        if self.save_manager.changed {
            self.save_manager.autosave(&self.game);
        }
    }

    pub(super) fn save_if_overdue(&mut self) {
        if self.save_manager.is_overdue {
            self.save_manager.autosave(&self.game);
        }
    }

    pub(super) fn pass(&mut self, seconds: u32) {
        self.game.apply(&Command::Time(seconds)).expect("time is never refused");
        self.save_manager.seconds = self.save_manager.seconds.saturating_add(seconds);
        if self.save_manager.changed && self.save_manager.seconds >= self.game.data().game().autosave_seconds
        {
            self.save_manager.autosave_unless_behind(&self.game);
        }
    }

    pub(super) fn save(&mut self, number: u8) -> Result<(), SendError> {
        self.save_manager.writable_store()?;
        Ok(self.save_manager.write_over(Slot::Manual(number), &self.game)?)
    }

    pub(super) fn load(&mut self, number: u8) -> Result<Vec<GameEvent>, SendError> {
        let saved = self.save_manager.load(Slot::Manual(number))?.ok_or(SendError::EmptySlot(number))?;
        let events = self.go_back_to(saved)?;
        self.save_manager.came_from(Slot::Manual(number), &self.game);
        self.notices.push(Notice::Loaded(Slot::Manual(number)));
        Ok(events)
    }

    fn go_back_to(&mut self, saved: SaveLoadGame) -> Result<Vec<GameEvent>, SaveError> {
        // Looking through one slot after another must not push out the game that was being played.
        if !self.save_manager.is_in_a_slot(&self.game) {
            self.keep(Slot::REPLACED)?;
        }
        Ok(self.begin(Some(saved)))
    }

    /// Puts the present game in a slot, and waits until it is there.
    fn keep(&mut self, slot: Slot) -> Result<(), SaveError> {
        self.save_manager.write_over(slot, &self.game)?;
        self.save_manager.flush()
    }
}

/// The last resort: a caller that wants to hear of a fault calls [`Session::close`] first.
impl Drop for Session {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            let _ = self.close();
        }
    }
}
