//! Opening a profile: its lock, its autosave, and whether it can be written.

use std::sync::Arc;

use super::{Keeper, OnDisk, Writer};
use crate::file::SaveLoadFile;
use crate::game::{Game, Options};
use crate::save::{
    Keyring, ProfileFolder, ProfileLock, Recovery, Remedy, SaveError, SaveLoadGame, Shelf, Slot,
};
use crate::session::{Notice, Store};
use crate::xdata::Data;

impl Keeper {
    /// Takes a profile for this game alone, and reads its autosave.
    /// Where nothing can be written a player is told so and plays on, but a script is refused.
    pub fn open(
        store: Store,
        files: SaveLoadFile,
        keyring: Keyring,
        is_attended: bool,
    ) -> Result<(Self, Option<SaveLoadGame>), SaveError> {
        let mut keeper = Self { is_attended, ..Self::default() };
        let folder = match store {
            Store::Memory => return Ok((keeper, None)),
            Store::NoHome => return keeper.go_without_saving(SaveError::NoHome).map(|()| (keeper, None)),
            Store::Profile { saves, name } => ProfileFolder::new(&saves, &name)?,
        };
        let lock = match take(&folder, &files) {
            Err(error @ SaveError::File(_)) => keeper.go_without_saving(error).map(|()| None),
            lock => lock.map(Some),
        }?;
        let replays = folder.last_replay()?;
        let shelf = Arc::new(Shelf::open(folder, files, keyring)?);
        keeper.disk = lock.map(|_lock| {
            let (shelf, writer) = (shelf.clone(), Writer::start(shelf.clone()));
            OnDisk { shelf, writer, tape: None, ended: None, replays, latest: None, _lock }
        });
        keeper.notices.extend(shelf.settings_damage().cloned().map(Notice::SettingsDamaged));
        keeper.shelf = Some(shelf);
        let saved = match keeper.load(Slot::Auto) {
            Err(error) if error.is_damage() && is_attended => keeper.start_afresh(error).map(|()| None),
            saved => saved,
        }?;
        let tidy = |shelf: &Shelf| {
            if saved.is_none() {
                shelf.note_loss(Slot::Auto, None)?;
            }
            shelf.tidy()
        };
        match keeper.disk.as_ref().map_or(Ok(0), |disk| tidy(&disk.shelf)) {
            Ok(0) => {}
            Ok(_) => {
                keeper.notices.push(Notice::Resealed(keeper.shelf().is_some_and(|it| it.is_encrypted())))
            }
            // A full disk is no reason not to play.
            Err(error @ SaveError::File(_)) => keeper.notices.push(Notice::WriteFailed(error)),
            Err(error) => return Err(error),
        }
        keeper.stamp = saved.as_ref().map_or((0, None), |saved| (saved.saved_at, saved.replay));
        Ok((Self { changed: saved.is_none(), ..keeper }, saved))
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
        let kept = self.disk.as_ref().map_or(Ok(None), |disk| disk.shelf.abandon(slot))?;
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
