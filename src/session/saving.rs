//! When a session saves, and its slots. No game is replaced before a copy of it is safe.

use std::path::PathBuf;

use super::{Notice, SendError, Session};
use crate::game::{Command, Game, GameEvent, MAX_SLOT};
use crate::save::{SaveError, Slot, Summary};

/// A slot in use, with what it holds or why it cannot be read.
pub type Listing = (Slot, Result<Summary, SaveError>);

/// Where `load` keeps the game that it replaces.
const BEFORE_LOAD: Slot = Slot::Manual(0);

impl Session {
    /// The slots in use. It reads the disk: not for every frame.
    pub fn slots(&mut self) -> Result<Vec<Listing>, SaveError> {
        self.keeper.wait();
        let summary = |slot| Some((slot, self.keeper.read(slot).transpose()?.map(|saved| saved.summary())));
        Ok(self.keeper.slots()?.into_iter().filter_map(summary).collect())
    }

    /// The script of the run under way, or of the one just ended. A session in memory keeps none.
    pub fn replay_path(&self) -> Option<PathBuf> {
        self.keeper.replay_path()
    }

    /// Starts again as a new player. A game that has got anywhere goes into the first free slot.
    pub fn new_game(&mut self) -> Result<Vec<GameEvent>, SendError> {
        let profile = self.game.profile();
        if profile.runs > 0 || !profile.purse.is_empty() || !profile.training.is_empty() {
            self.keeper.flush().map_err(SaveError::from)?;
            let used = self.keeper.slots().map_err(SaveError::from)?;
            let free = (1..=MAX_SLOT).map(Slot::Manual).find(|slot| !used.contains(slot));
            let free = free.ok_or(SendError::NoFreeSlot)?;
            self.keep(free)?;
            self.notices.push(Notice::KeptAside(free));
        }
        self.game = Game::new(self.game.data().clone(), self.keeper.fresh_seed(), self.game.options());
        self.is_resumed = false;
        self.keeper.resume_replay(None, &mut self.notices);
        self.keeper.autosave(&self.game);
        self.reloader.forget_proof();
        self.adviser.review(&self.game);
        Ok(vec![GameEvent::Staged])
    }

    /// Saves, and waits until everything is on the disk. After an error the session can go on, or try again.
    pub fn close(&mut self) -> Result<(), SaveError> {
        if self.keeper.changed || self.keeper.seconds > 0 {
            self.keeper.autosave(&self.game);
        }
        Ok(self.keeper.flush()?)
    }

    pub(super) fn pass(&mut self, seconds: u32) {
        self.game.apply(&Command::Time(seconds)).expect("time is never refused");
        self.keeper.seconds = self.keeper.seconds.saturating_add(seconds);
        if self.keeper.changed && self.keeper.seconds >= self.game.data().game().autosave_seconds {
            self.keeper.autosave(&self.game);
        }
    }

    pub(super) fn save(&mut self, number: u8) -> Result<(), SendError> {
        Ok(self.write_over(Slot::Manual(number))?)
    }

    pub(super) fn load(&mut self, number: u8) -> Result<Vec<GameEvent>, SendError> {
        self.keeper.flush().map_err(SaveError::from)?;
        let saved = self.keeper.read(Slot::Manual(number))?.ok_or(SendError::EmptySlot(number))?;
        self.keep(BEFORE_LOAD)?;
        self.keeper.resume_replay(saved.replay, &mut self.notices);
        self.game = Game::resume(self.game.data().clone(), saved.state, self.game.options());
        self.notices.push(Notice::Loaded(Slot::Manual(number)));
        Ok(vec![GameEvent::Staged])
    }

    /// A file that cannot be read may yet be mended, so it is never written over.
    fn write_over(&mut self, slot: Slot) -> Result<(), SaveError> {
        self.keeper.read(slot)?;
        self.keeper.write(slot, &self.game);
        Ok(())
    }

    /// Puts the present game in a slot, and waits until it is there.
    fn keep(&mut self, slot: Slot) -> Result<(), SaveError> {
        self.write_over(slot)?;
        Ok(self.keeper.flush()?)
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
