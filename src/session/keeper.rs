//! Keeps a session's slots and replays: in a profile's folder, or only in memory.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::tape::Tape;
use super::writer::{Content, Writer};
use super::{Listing, MAX_SCRIPT, Notice, Store};
use crate::file::SaveLoadFile;
use crate::game::{Command, Game, MAX_SLOT};
use crate::save::{
    Found, Keyring, ProfileFolder, ProfileLock, Recovery, Remedy, ReplayMark, SaveError, SaveLoadGame, Shelf,
    Slot,
};

#[derive(Default)]
pub struct Keeper {
    disk: Option<OnDisk>,
    /// The slots of a session with no disk.
    memory: BTreeMap<Slot, SaveLoadGame>,
    /// Something but the clock has changed since the last autosave.
    pub changed: bool,
    /// The seconds of play since the last autosave.
    pub seconds: u32,
    /// How many saves have been handed to the writer.
    pub writes: u64,
    pub is_attended: bool,
    pub notices: Vec<Notice>,
    /// The command being carried out, which only a panic leaves here.
    pub attempt: Option<Command>,
    /// The date and the replay of the last autosave.
    stamp: (u64, Option<ReplayMark>),
    /// The manual slot last loaded, while it holds the game that it gave, and that game's fingerprint.
    loaded: Option<(Slot, u64)>,
}

struct OnDisk {
    shelf: Arc<Shelf>,
    writer: Writer,
    tape: Option<Tape>,
    /// The highest number that a replay has.
    replays: u32,
    /// The number of the replay last written to.
    latest: Option<u32>,
    _lock: ProfileLock,
}

impl Keeper {
    /// Takes a profile for this game alone, and reads its autosave.
    pub fn open(
        store: Store,
        files: SaveLoadFile,
        keyring: Keyring,
        is_attended: bool,
    ) -> Result<(Self, Option<SaveLoadGame>), SaveError> {
        let Store::Profile { saves, name } = store else { return Ok((Self::default(), None)) };
        let folder = ProfileFolder::new(&saves, &name)?;
        let (_lock, replays) = (folder.lock()?, folder.last_replay()?);
        let shelf = Arc::new(Shelf::open(folder, files, keyring)?);
        let writer = Writer::start(shelf.clone());
        let disk = OnDisk { shelf: shelf.clone(), writer, tape: None, replays, latest: None, _lock };
        let mut keeper = Self { disk: Some(disk), is_attended, ..Self::default() };
        let saved = match keeper.load(Slot::Auto) {
            Err(error) if error.is_damage() && is_attended => {
                keeper.start_afresh(&shelf, error).map(|()| None)
            }
            saved => saved,
        }?;
        match shelf.tidy() {
            Ok(0) => {}
            Ok(_) => keeper.notices.push(Notice::Resealed(shelf.is_encrypted())),
            // A full disk is no reason not to play.
            Err(error @ SaveError::File(_)) => keeper.notices.push(Notice::WriteFailed(error)),
            Err(error) => return Err(error),
        }
        keeper.stamp = saved.as_ref().map_or((0, None), |saved| (saved.saved_at, saved.replay));
        Ok((Self { changed: saved.is_none(), ..keeper }, saved))
    }

    fn start_afresh(&mut self, shelf: &Shelf, error: SaveError) -> Result<(), SaveError> {
        let SaveError::Unreadable { damage, .. } = error else { return Err(error) };
        let (slot, kept) = (Slot::Auto, shelf.abandon(Slot::Auto)?);
        self.notices.push(Notice::Recovered(Recovery { slot, damage, remedy: Remedy::Afresh, kept }));
        Ok(())
    }

    pub fn shelf(&self) -> Option<&Arc<Shelf>> {
        Some(&self.disk.as_ref()?.shelf)
    }

    /// The time since 1970. In memory the clock stands still.
    pub fn clock(&self) -> Duration {
        self.disk.as_ref().and_then(|_| SystemTime::UNIX_EPOCH.elapsed().ok()).unwrap_or_default()
    }

    pub fn fresh_seed(&self) -> u64 {
        self.clock().as_nanos() as u64
    }

    /// `None` if the slot is empty. A damaged one is mended, and the player told.
    pub fn load(&mut self, slot: Slot) -> Result<Option<SaveLoadGame>, SaveError> {
        self.flush()?;
        let in_memory =
            || Ok(self.memory.get(&slot).map(|save| Found { save: save.clone(), recovery: None }));
        let Some(Found { save, recovery }) = self.shelf().map_or_else(in_memory, |shelf| shelf.load(slot))?
        else {
            return Ok(None);
        };
        self.notices.extend(recovery.map(Notice::Recovered));
        Ok(Some(save))
    }

    pub fn list(&self) -> Result<Vec<Listing>, SaveError> {
        let Some(shelf) = self.shelf() else {
            return Ok(self.memory.iter().map(|(&slot, save)| (slot, Ok(save.summary()))).collect());
        };
        let about = |slot| Some((slot, shelf.examine(slot).transpose()?.map(|found| found.save.summary())));
        Ok(shelf.slots()?.into_iter().filter_map(about).collect())
    }

    pub fn free_slot(&self) -> Result<Slot, SaveError> {
        self.flush()?;
        let unused = || (1..=MAX_SLOT).map(Slot::Manual).find(|slot| !self.memory.contains_key(slot));
        self.shelf().map_or_else(|| unused().ok_or(SaveError::NoFreeSlot), |shelf| shelf.free_slot())
    }

    /// Notes the manual slot that the game in play came from.
    pub fn came_from(&mut self, slot: Slot, game: &Game) {
        self.loaded = Some((slot, game.state().fingerprint())).filter(|_| slot != Slot::REPLACED);
    }

    /// Whether the game is still as a manual slot holds it, clocks aside.
    pub fn is_in_a_slot(&self, game: &Game) -> bool {
        self.loaded.is_some_and(|(_, fingerprint)| fingerprint == game.state().fingerprint())
    }

    pub fn delete(&mut self, slot: Slot) -> Result<(), SaveError> {
        // On a full disk the writes under way fail, and deleting is the cure.
        self.wait();
        self.loaded.take_if(|(from, _)| *from == slot);
        self.memory.remove(&slot);
        self.shelf().map_or(Ok(()), |shelf| shelf.delete(slot))
    }

    /// Writes a manual slot, unless it holds a save that is beyond this key or this version.
    pub fn write_over(&mut self, slot: Slot, game: &Game) -> Result<(), SaveError> {
        self.shelf().map(|shelf| shelf.vacate(slot)).transpose()?;
        self.loaded.take_if(|(from, _)| *from == slot);
        self.write(slot, game);
        Ok(())
    }

    /// Hands a copy of the state to the writer's thread, after the replay that leads up to it.
    fn write(&mut self, slot: Slot, game: &Game) {
        let mut save =
            SaveLoadGame { state: game.state().clone(), replay: None, saved_at: self.clock().as_secs() };
        let Some(disk) = &mut self.disk else {
            self.memory.insert(slot, save);
            return self.notices.push(Notice::Saved(slot));
        };
        disk.write_tape();
        save.replay = disk.tape.as_ref().map(|tape| tape.mark);
        if slot == Slot::Auto {
            self.stamp = (save.saved_at, save.replay);
        }
        self.writes += 1;
        disk.writer.write(disk.shelf.profile.slot(slot), Content::Save(slot, save.into()));
    }

    pub fn autosave(&mut self, game: &Game) {
        (self.changed, self.seconds) = (false, 0);
        if self.disk.is_some() {
            self.write(Slot::Auto, game);
        }
    }

    /// The game, dated as its last autosave.
    pub fn snapshot(&self, game: &Game) -> SaveLoadGame {
        SaveLoadGame { state: game.state().clone(), saved_at: self.stamp.0, replay: self.stamp.1 }
    }

    /// Waits until everything is on the disk, or has failed.
    pub fn flush(&self) -> Result<(), SaveError> {
        self.flusher()()
    }

    /// [`Keeper::flush`], for another thread.
    pub fn flusher(&self) -> impl FnOnce() -> Result<(), SaveError> + Send + use<> {
        let flush = self.disk.as_ref().map(|disk| disk.writer.flusher());
        || flush.map_or(Ok(()), |flush| flush())
    }

    /// As [`Keeper::flush`], with a fault kept as a notice.
    pub fn wait(&mut self) {
        self.notices.extend(self.flush().err().map(Notice::WriteFailed));
    }

    pub fn collect(&mut self, notices: &mut Vec<Notice>) {
        notices.extend(self.disk.iter().flat_map(|disk| disk.writer.notices.try_iter()));
        notices.append(&mut self.notices);
    }

    /// Notes a command that the game has carried out.
    pub fn record(&mut self, command: &Command, data: u64, is_in_run: bool) {
        self.changed = true;
        let Some(disk) = &mut self.disk else { return };
        if matches!(command, Command::Enter(_)) {
            disk.tape = Some(Tape::new(next_number(&mut disk.replays), data));
        }
        disk.tape.iter_mut().for_each(|tape| tape.record(command, data));
        if !is_in_run {
            disk.write_tape();
            disk.tape = None;
        }
    }

    /// Picks up the replay that a loaded save was in the middle of.
    pub fn resume_replay(&mut self, mark: Option<ReplayMark>) {
        let Some(disk) = &mut self.disk else { return };
        disk.tape = mark.and_then(|mark| {
            let file = disk.shelf.files().read(&disk.shelf.profile.replay(mark.number), MAX_SCRIPT).ok()?;
            Tape::resume(mark, &file, || next_number(&mut disk.replays))
        });
        self.notices.extend((mark.is_some() && disk.tape.is_none()).then_some(Notice::ReplayLost));
    }

    /// Writes out the replay, down to a command that never finished, and then lets go of the disk.
    pub fn abandon(&mut self, data: u64) -> Option<PathBuf> {
        if let Some(command) = self.attempt.take() {
            self.record(&command, data, true);
        }
        self.disk.as_mut()?.write_tape();
        self.wait();
        let replay = self.replay_path();
        self.disk = None;
        replay
    }

    pub fn replay_path(&self) -> Option<PathBuf> {
        let disk = self.disk.as_ref()?;
        Some(disk.shelf.profile.replay(disk.latest?))
    }
}

impl OnDisk {
    fn write_tape(&mut self) {
        self.latest = self.tape.as_ref().map(|tape| tape.mark.number).or(self.latest);
        if let Some((number, (offset, text))) =
            self.latest.zip(self.tape.as_mut().and_then(Tape::take_unwritten))
        {
            self.writer.write(self.shelf.profile.replay(number), Content::Lines { offset, text });
        }
    }
}

fn next_number(last: &mut u32) -> u32 {
    *last = last.saturating_add(1);
    *last
}
