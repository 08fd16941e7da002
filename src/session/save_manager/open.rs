//! Opening a profile: its lock, its autosave, and whether it can be written.

use std::sync::Arc;

use super::{OnDisk, SaveManager, Writer};
use crate::content::Data;
use crate::file::SaveLoadFile;
use crate::game::{Game, Options};
use crate::save::{
    Keyring, ProfileFolder, ProfileLock, Recovery, Remedy, SaveError, SaveLoadGame, SaveStore, Slot,
};
use crate::session::{Notice, Store};

impl SaveManager {
    /// Takes a profile for this game alone, and reads its autosave.
    /// Where nothing can be written a player is told so and plays on, but a script is refused.
    pub fn open(
        store: Store,
        files: SaveLoadFile,
        keyring: Keyring,
        is_attended: bool,
    ) -> Result<(Self, Option<SaveLoadGame>), SaveError> {
        let mut save_manager = Self { is_attended, ..Self::default() };
        let folder = match store {
            Store::Memory => return Ok((save_manager, None)),
            Store::NoHome => {
                return save_manager.go_without_saving(SaveError::NoHome).map(|()| (save_manager, None));
            }
            Store::Profile { saves, name } => ProfileFolder::new(&saves, &name)?,
        };
        let lock = match take(&folder, &files) {
            Err(error @ SaveError::File(_)) => save_manager.go_without_saving(error).map(|()| None),
            lock => lock.map(Some),
        }?;
        let replays = folder.last_replay()?;
        let save_store = Arc::new(SaveStore::open(folder, files, keyring)?);
        save_manager.disk = lock.map(|_lock| {
            let (save_store, writer) = (save_store.clone(), Writer::start(save_store.clone()));
            OnDisk { save_store, writer, recorder: None, ended: None, replays, latest: None, _lock }
        });
        save_manager.notices.extend(save_store.settings_damage().cloned().map(Notice::SettingsDamaged));
        save_manager.save_store = Some(save_store);
        let saved = match save_manager.load(Slot::Auto) {
            Err(error) if error.is_damage() && is_attended => save_manager.start_afresh(error).map(|()| None),
            saved => saved,
        }?;
        let tidy = |save_store: &SaveStore| {
            if saved.is_none() {
                save_store.note_loss(Slot::Auto, None)?;
            }
            save_store.tidy()
        };
        match save_manager.disk.as_ref().map_or(Ok(0), |disk| tidy(&disk.save_store)) {
            Ok(0) => {}
            Ok(_) => save_manager
                .notices
                .push(Notice::Resealed(save_manager.save_store().is_some_and(|it| it.is_encrypted()))),
            // A full disk is no reason not to play.
            Err(error @ SaveError::File(_)) => save_manager.notices.push(Notice::WriteFailed(error)),
            Err(error) => return Err(error),
        }
        save_manager.stamp = saved.as_ref().map_or((0, None), |saved| (saved.saved_at, saved.replay));
        Ok((Self { changed: saved.is_none(), ..save_manager }, saved))
    }

    fn go_without_saving(&mut self, why: SaveError) -> Result<(), SaveError> {
        if !self.is_attended {
            return Err(why);
        }
        self.read_only = Some(why.to_string());
        self.notices.push(Notice::ReadOnly(why.to_string()));
        Ok(())
    }

    fn start_afresh(&mut self, error: SaveError) -> Result<(), SaveError> {
        let SaveError::Unreadable { damage, .. } = error else { return Err(error) };
        let slot = Slot::Auto;
        let kept = self.disk.as_ref().map_or(Ok(None), |disk| disk.save_store.abandon(slot))?;
        self.notices.push(Notice::Recovered(Recovery { slot, damage, remedy: Remedy::Afresh, kept }));
        Ok(())
    }

    /// The game that a save holds, or with `None` a new one.
    pub fn start(&mut self, data: Arc<Data>, saved: Option<SaveLoadGame>, options: Options) -> Game {
        self.resume_replay(saved.as_ref().and_then(|saved| saved.replay));
        let Some(saved) = saved else { return Game::new(data, self.fresh_seed(), options) };
        let missing = saved.state.missing(&data);
        self.notices.extend((!missing.is_empty()).then_some(Notice::Missing(missing)));
        Game::resume(data, saved.state, options)
    }
}

/// A lock file can be writable in a folder that is not. A disk that is only full may have room later.
fn take(folder: &ProfileFolder, files: &SaveLoadFile) -> Result<ProfileLock, SaveError> {
    let lock = folder.lock()?;
    match files.probe(folder.path()) {
        Err(error) if error.is_forbidden() => Err(error.into()),
        _ => Ok(lock),
    }
}
