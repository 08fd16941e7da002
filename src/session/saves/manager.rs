//! Keeps a session's slots and replays: in a profile's folder, or only in memory.
//!
//! A folder that cannot be written is still read, and what would go into it stays in memory.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use super::listing::Listing;
use super::open;
use super::recorder::ReplayLog;
use super::writer::Writer;
use crate::content::Data;
use crate::file::SaveLoadFile;
use crate::game::{Command, Game, Options};
use crate::save;
use crate::save::{
    Keyring, LoadedSave, ProfileFolder, ProfileLock, ReplayMark, SaveError, SaveLoadGame, SaveStore, Slot,
};
use crate::session::notice::Notice;
use crate::session::setup::Store;

/// Between its autosaves, a script plays for this many times as long as copying the game takes.
const PLAY_PER_COPY: u32 = 100;

#[derive(Default)]
pub struct SaveManager {
    save_store: Option<Arc<SaveStore>>,
    /// `None` unless the store can be written.
    output: Option<Output>,
    /// Why a game that should be saved is not.
    pub read_only: Option<String>,
    /// The slots that were written with no disk.
    memory: BTreeMap<Slot, SaveLoadGame>,
    /// Something but the clock has changed since the last autosave.
    pub changed: bool,
    /// A script's autosave was put off.
    is_overdue: bool,
    /// A script's autosaves are put off until then.
    pause_until: Option<Instant>,
    /// The seconds of play since the last autosave.
    seconds: u32,
    /// How many saves have been handed to the writer.
    pub write_count: u64,
    pub is_attended: bool,
    pub notices: Vec<Notice>,
    /// The command being carried out, which only a panic leaves here.
    pub attempt: Option<Command>,
    /// The date and the replay of the last autosave.
    last_autosave: (u64, Option<ReplayMark>),
    /// The manual slot last loaded, while it holds the game that it gave, and that game's fingerprint.
    loaded: Option<(Slot, u64)>,
}

/// What a session needs to write to its profile.
struct Output {
    writer: Writer,
    replays: ReplayLog,
    _lock: ProfileLock,
}

impl SaveManager {
    /// Takes a profile for this game alone, and reads its autosave.
    /// Where nothing can be written a player is told so and plays on, but a script is refused.
    pub fn open(
        store: Store,
        files: SaveLoadFile,
        keyring: Keyring,
        is_attended: bool,
    ) -> Result<(Self, Option<SaveLoadGame>), SaveError> {
        let mut manager = Self { is_attended, ..Self::default() };
        let folder = match store {
            Store::Memory => return Ok((manager, None)),
            Store::NoHome => return manager.go_without_saving(SaveError::NoHome).map(|()| (manager, None)),
            Store::Profile { saves, name } => ProfileFolder::new(&saves, &name)?,
        };
        let lock = match open::lock(&folder, &files) {
            Err(error @ SaveError::File(_)) => manager.go_without_saving(error).map(|()| None),
            lock => lock.map(Some),
        }?;
        let replays = ReplayLog::new(folder.last_replay()?);
        let save_store = Arc::new(SaveStore::open(folder, files, keyring)?);
        manager.output =
            lock.map(|_lock| Output { writer: Writer::start(save_store.clone()), replays, _lock });
        manager.notices.extend(save_store.settings_damage().cloned().map(Notice::SettingsDamaged));
        manager.save_store = Some(save_store);
        let saved = match manager.load(Slot::Auto) {
            Err(error) if error.is_damage() && is_attended => {
                manager.notices.push(open::abandon_autosave(manager.locked_store(), error)?);
                None
            }
            saved => saved?,
        };
        if let Some(save_store) = manager.locked_store() {
            manager.notices.extend(open::tidy(save_store, saved.is_some())?);
        }
        manager.last_autosave = saved.as_ref().map_or((0, None), |saved| (saved.saved_at, saved.replay));
        Ok((Self { changed: saved.is_none(), ..manager }, saved))
    }

    fn go_without_saving(&mut self, why: SaveError) -> Result<(), SaveError> {
        if !self.is_attended {
            return Err(why);
        }
        self.read_only = Some(why.to_string());
        self.notices.push(Notice::ReadOnly(why.to_string()));
        Ok(())
    }

    /// The game that a save holds, or with `None` a new one.
    pub fn start(&mut self, data: Arc<Data>, saved: Option<SaveLoadGame>, options: Options) -> Game {
        if let (Some(output), Some(save_store)) = (&mut self.output, &self.save_store)
            && !output.replays.resume(saved.as_ref().and_then(|saved| saved.replay), save_store)
        {
            self.notices.push(Notice::ReplayLost);
        }
        let Some(saved) = saved else { return Game::new(data, self.fresh_seed(), options) };
        let missing = save::missing_definitions(&saved.state, &data);
        self.notices.extend((!missing.is_empty()).then_some(Notice::Missing(missing)));
        Game::resume(data, saved.state, options)
    }

    /// The store, if this session holds its lock.
    fn locked_store(&self) -> Option<&SaveStore> {
        self.output.as_ref().and(self.save_store.as_deref())
    }

    pub fn save_store(&self) -> Option<&Arc<SaveStore>> {
        self.save_store.as_ref()
    }

    /// The store, for a caller that would change it. It is an error if the profile is read-only.
    pub fn writable_store(&self) -> Result<Option<&Arc<SaveStore>>, SaveError> {
        self.read_only.clone().map_or(Ok(self.save_store()), |why| Err(SaveError::ReadOnly(why)))
    }

    /// The time since 1970. In memory the clock stands still.
    pub fn clock(&self) -> Duration {
        let is_real = self.save_store.is_some() || self.read_only.is_some();
        SystemTime::UNIX_EPOCH.elapsed().ok().filter(|_| is_real).unwrap_or_default()
    }

    pub fn fresh_seed(&self) -> u64 {
        self.clock().as_nanos() as u64
    }

    /// `None` if the slot is empty. A damaged one is repaired, and the player told.
    pub fn load(&mut self, slot: Slot) -> Result<Option<SaveLoadGame>, SaveError> {
        self.flush()?;
        let found = match (self.memory.get(&slot), self.save_store()) {
            (Some(save), _) => return Ok(Some(save.clone())),
            (None, Some(save_store)) if self.output.is_some() => save_store.load(slot)?,
            (None, Some(save_store)) => save_store.examine(slot)?,
            (None, None) => None,
        };
        let Some(LoadedSave { save, recovery }) = found else { return Ok(None) };
        self.notices.extend(recovery.map(Notice::Recovered));
        Ok(Some(save))
    }

    pub fn list(&self) -> Result<Vec<Listing>, SaveError> {
        let mut all = BTreeMap::new();
        if let Some(save_store) = self.save_store() {
            let about =
                |slot| Some((slot, save_store.examine(slot).transpose()?.map(|found| found.save.summary())));
            all.extend(save_store.slots()?.into_iter().filter_map(about));
        }
        all.extend(self.memory.iter().map(|(&slot, save)| (slot, Ok(save.summary()))));
        Ok(all.into_iter().collect())
    }

    pub fn free_slot(&self) -> Result<Slot, SaveError> {
        self.flush()?;
        let free = self
            .save_store()
            .map_or_else(|| Ok(Slot::manual().collect()), |save_store| save_store.free_slots())?;
        free.into_iter().find(|slot| !self.memory.contains_key(slot)).ok_or(SaveError::NoFreeSlot)
    }

    /// Notes the manual slot that the game in play came from.
    pub fn note_loaded_from(&mut self, slot: Slot, game: &Game) {
        self.loaded = (slot != Slot::REPLACED).then(|| (slot, save::fingerprint(game.state())));
    }

    /// Notes that a slot no longer holds the game that it did.
    pub fn slot_changed(&mut self, slot: Slot) {
        self.loaded.take_if(|(from, _)| *from == slot);
    }

    /// Whether the game is still as a manual slot holds it, clocks aside.
    pub fn is_in_a_slot(&self, game: &Game) -> bool {
        self.loaded.is_some_and(|(_, fingerprint)| fingerprint == save::fingerprint(game.state()))
    }

    pub fn delete(&mut self, slot: Slot) -> Result<(), SaveError> {
        // On a full disk the writes under way fail, and deleting is the cure.
        self.wait();
        self.slot_changed(slot);
        if let Some(save_store) = self.writable_store()? {
            save_store.delete(slot)?;
        }
        self.memory.remove(&slot);
        Ok(())
    }

    /// Writes a manual slot, unless it holds a save that needs another key or a newer version.
    pub fn overwrite(&mut self, slot: Slot, game: &Game) -> Result<(), SaveError> {
        if let Some(save_store) = self.locked_store() {
            save_store.prepare_overwrite(slot)?;
        }
        self.slot_changed(slot);
        self.write(slot, game);
        Ok(())
    }

    /// Hands a copy of the state to the writer's thread, after the replay that leads up to it.
    fn write(&mut self, slot: Slot, game: &Game) {
        let started = Instant::now();
        let mut save =
            SaveLoadGame { state: game.state().clone(), replay: None, saved_at: self.clock().as_secs() };
        let copying = started.elapsed();
        let Some(output) = &mut self.output else {
            self.memory.insert(slot, save);
            return self.notices.extend(self.read_only.is_none().then_some(Notice::Saved(slot)));
        };
        output.replays.write(&output.writer);
        save.replay = output.replays.mark();
        if slot == Slot::Auto {
            self.last_autosave = (save.saved_at, save.replay);
            self.pause_until = Some(started + copying * PLAY_PER_COPY);
        }
        self.write_count += 1;
        output.writer.save(slot, save);
    }

    pub fn autosave(&mut self, game: &Game) {
        (self.changed, self.is_overdue, self.seconds) = (false, false, 0);
        if self.output.is_some() {
            self.write(Slot::Auto, game);
        }
    }

    /// As [`SaveManager::autosave`], except that a script puts it off while the last one is recent or unwritten.
    /// A save grows with every run, so saving after each would make a long script's time quadratic.
    pub fn autosave_unless_behind(&mut self, game: &Game) {
        let now = Instant::now();
        let is_behind = self.output.as_ref().is_some_and(|output| {
            output.writer.is_behind() || self.pause_until.is_some_and(|until| now < until)
        });
        if is_behind && !self.is_attended {
            (self.changed, self.is_overdue) = (true, true);
        } else {
            self.autosave(game);
        }
    }

    pub fn autosave_if_changed(&mut self, game: &Game) {
        if self.changed {
            self.autosave(game);
        }
    }

    /// Makes the autosave that a script put off, if there is one.
    pub fn autosave_if_overdue(&mut self, game: &Game) {
        if self.is_overdue {
            self.autosave(game);
        }
    }

    /// Counts seconds of play, and autosaves once enough have passed.
    pub fn count_time(&mut self, game: &Game, seconds: u32) {
        self.seconds = self.seconds.saturating_add(seconds);
        if self.changed && self.seconds >= game.data().game().autosave_seconds {
            self.autosave_unless_behind(game);
        }
    }

    /// Saves whatever has changed, the clock included, and waits until it is on the disk.
    pub fn save_and_flush(&mut self, game: &Game) -> Result<(), SaveError> {
        if self.changed || self.seconds > 0 {
            self.autosave(game);
        }
        self.flush()
    }

    /// The game, dated as its last autosave.
    pub fn snapshot(&self, game: &Game) -> SaveLoadGame {
        SaveLoadGame {
            state: game.state().clone(),
            saved_at: self.last_autosave.0,
            replay: self.last_autosave.1,
        }
    }

    /// Waits until everything is on the disk, or has failed.
    pub fn flush(&self) -> Result<(), SaveError> {
        self.flusher()()
    }

    /// [`SaveManager::flush`], for another thread.
    pub fn flusher(&self) -> impl FnOnce() -> Result<(), SaveError> + Send + use<> {
        let flush = self.output.as_ref().map(|output| output.writer.flusher());
        || flush.map_or(Ok(()), |flush| flush())
    }

    /// As [`SaveManager::flush`], with a fault kept as a notice.
    pub fn wait(&mut self) {
        self.notices.extend(self.flush().err().map(Notice::WriteFailed));
    }

    pub fn collect(&mut self, notices: &mut Vec<Notice>) {
        notices.extend(self.output.iter().flat_map(|output| output.writer.notices.try_iter()));
        notices.append(&mut self.notices);
    }

    /// Notes a command that the game has carried out.
    pub fn record(&mut self, command: &Command, data: u64, is_in_run: bool) {
        self.changed = true;
        if let Some(Output { writer, replays, .. }) = &mut self.output {
            replays.record(command, data, is_in_run, writer);
        }
    }

    /// Writes out the replay, down to a command that never finished, and then lets go of the disk.
    pub fn abandon(&mut self, data: u64) -> Option<PathBuf> {
        if let Some(command) = self.attempt.take() {
            self.record(&command, data, true);
        }
        let output = self.output.as_mut()?;
        output.replays.write(&output.writer);
        self.wait();
        let replay = self.replay_path();
        (self.output, self.save_store) = (None, None);
        replay
    }

    pub fn replay_path(&self) -> Option<PathBuf> {
        Some(self.save_store()?.profile.replay(self.output.as_ref()?.replays.latest?))
    }
}
