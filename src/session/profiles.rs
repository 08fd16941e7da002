//! The profile that a session plays: opening it, changing to another, and its encryption.

use std::sync::Arc;

use super::save_manager::SaveManager;
use super::{Session, Store};
use crate::game::GameEvent;
use crate::save::{ProfileFolder, SaveError, SaveLoadGame, SaveStore, Slot, Summary};

impl Session {
    /// `None` in memory.
    pub fn save_store(&self) -> Option<&Arc<SaveStore>> {
        self.save_manager.save_store()
    }

    /// Why nothing is saved, in a game that would be.
    pub fn read_only(&self) -> Option<&str> {
        self.save_manager.read_only.as_deref()
    }

    /// Every profile beside this one, and itself, with its autosave if that can be read. It reads the disk.
    pub fn profiles(&mut self) -> Result<Vec<(String, Option<Summary>)>, SaveError> {
        self.save_if_changed();
        self.save_manager.wait();
        let Some(own) = self.save_store() else { return Ok(Vec::new()) };
        let about = |profile: ProfileFolder| {
            let save_store = SaveStore::open(profile.clone(), own.files().clone(), own.keyring.clone());
            let found = save_store.and_then(|save_store| save_store.examine(Slot::Auto)).ok().flatten();
            (profile.name, found.map(|found| found.save.summary()))
        };
        Ok(ProfileFolder::all(own.profile.saves())?.into_iter().map(about).collect())
    }

    /// Saves, and goes on with another profile, new or old. After a fault the present one goes on.
    pub fn switch_profile(&mut self, name: &str) -> Result<Vec<GameEvent>, SaveError> {
        let Some(own) = self.save_store().filter(|own| own.profile.name != name.trim()).cloned() else {
            return Ok(Vec::new());
        };
        self.close()?;
        let store = Store::Profile { saves: own.profile.saves().into(), name: name.into() };
        let (save_manager, saved) = SaveManager::open(
            store,
            own.files().clone(),
            own.keyring.clone(),
            self.save_manager.is_attended,
        )?;
        (self.save_manager, self.is_resumed, self.syncer) =
            (save_manager, saved.is_some(), Default::default());
        let events = self.begin(saved);
        self.sync_on_opening();
        Ok(events)
    }

    /// Takes another profile off the list. Its files go to `<saves>/.deleted`.
    pub fn discard_profile(&self, name: &str) -> Result<(), SaveError> {
        self.save_store().map_or(Ok(()), |own| ProfileFolder::new(own.profile.saves(), name)?.discard())
    }

    /// Encrypts or decrypts every save of the profile, and those to come.
    pub fn set_encryption(&mut self, on: bool) -> Result<(), SaveError> {
        self.save_manager.flush()?;
        self.save_manager.writable_store()?.map_or(Ok(()), |save_store| save_store.set_encryption(on))
    }

    /// Puts a saved game in play, or with `None` a new one.
    pub(super) fn begin(&mut self, saved: Option<SaveLoadGame>) -> Vec<GameEvent> {
        self.game = self.save_manager.start(self.game.data().clone(), saved, self.game.options());
        self.wind_clock(0);
        self.reloader.forget_proof();
        self.adviser.review(&self.game);
        vec![GameEvent::LevelChanged]
    }
}
