//! Keeps a session's slots and replays: in a profile's folder, or only in memory.
//!
//! A folder that cannot be written is still read, and what would go into it stays in memory.

mod open;
mod recorder;
mod writer;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use recorder::ReplayRecorder;
use writer::{Lines, Writer};

use super::{Listing, MAX_SCRIPT, Notice};
use crate::game::{Command, Game};
use crate::save::{Found, ProfileLock, ReplayMark, SaveError, SaveLoadGame, SaveStore, Slot};

/// Between its autosaves, a script plays for this many times as long as copying the game takes.
const PLAY_PER_COPY: u32 = 100;

#[derive(Default)]
pub struct SaveManager {
    save_store: Option<Arc<SaveStore>>,
    /// What it takes to write to the shelf.
    disk: Option<OnDisk>,
    /// Why a game that should be saved is not.
    pub read_only: Option<String>,
    /// The slots that were written with no disk.
    memory: BTreeMap<Slot, SaveLoadGame>,
    /// Something but the clock has changed since the last autosave.
    pub changed: bool,
    /// A script's autosave was put off.
    pub is_overdue: bool,
    /// A script's autosaves are put off until then.
    pause_until: Option<Instant>,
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
    save_store: Arc<SaveStore>,
    writer: Writer,
    recorder: Option<ReplayRecorder>,
    /// The replay of the run that has just ended, which goes on if its loss is undone.
    ended: Option<ReplayRecorder>,
    /// The highest number that a replay has.
    replays: u32,
    /// The number of the replay last written to.
    latest: Option<u32>,
    _lock: ProfileLock,
}

impl SaveManager {
    pub fn save_store(&self) -> Option<&Arc<SaveStore>> {
        self.save_store.as_ref()
    }

    /// The shelf, for whatever would change it.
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

    /// `None` if the slot is empty. A damaged one is mended, and the player told.
    pub fn load(&mut self, slot: Slot) -> Result<Option<SaveLoadGame>, SaveError> {
        self.flush()?;
        let found = match (self.memory.get(&slot), self.save_store()) {
            (Some(save), _) => return Ok(Some(save.clone())),
            (None, Some(save_store)) if self.disk.is_some() => save_store.load(slot)?,
            (None, Some(save_store)) => save_store.examine(slot)?,
            (None, None) => None,
        };
        let Some(Found { save, recovery }) = found else { return Ok(None) };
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
    pub fn came_from(&mut self, slot: Slot, game: &Game) {
        self.loaded = (slot != Slot::REPLACED).then(|| (slot, game.state().fingerprint()));
    }

    /// Notes that a slot no longer holds the game that it did.
    pub fn slot_changed(&mut self, slot: Slot) {
        self.loaded.take_if(|(from, _)| *from == slot);
    }

    /// Whether the game is still as a manual slot holds it, clocks aside.
    pub fn is_in_a_slot(&self, game: &Game) -> bool {
        self.loaded.is_some_and(|(_, fingerprint)| fingerprint == game.state().fingerprint())
    }

    pub fn delete(&mut self, slot: Slot) -> Result<(), SaveError> {
        // On a full disk the writes under way fail, and deleting is the cure.
        self.wait();
        self.slot_changed(slot);
        self.writable_store()?.map(|save_store| save_store.delete(slot)).transpose()?;
        self.memory.remove(&slot);
        Ok(())
    }

    /// Writes a manual slot, unless it holds a save that is beyond this key or this version.
    pub fn write_over(&mut self, slot: Slot, game: &Game) -> Result<(), SaveError> {
        self.disk.as_ref().map(|disk| disk.save_store.vacate(slot)).transpose()?;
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
        let Some(disk) = &mut self.disk else {
            self.memory.insert(slot, save);
            return self.notices.extend(self.read_only.is_none().then_some(Notice::Saved(slot)));
        };
        disk.write_replay();
        save.replay = disk.recorder.as_ref().map(|recorder| recorder.mark);
        if slot == Slot::Auto {
            self.stamp = (save.saved_at, save.replay);
            self.pause_until = Some(started + copying * PLAY_PER_COPY);
        }
        self.writes += 1;
        disk.writer.save(slot, save);
    }

    pub fn autosave(&mut self, game: &Game) {
        (self.changed, self.is_overdue, self.seconds) = (false, false, 0);
        if self.disk.is_some() {
            self.write(Slot::Auto, game);
        }
    }

    /// As [`SaveManager::autosave`], except that a script puts it off while the last one is recent or unwritten.
    /// A save grows with every run, so saving after each would make a long script's time quadratic.
    pub fn autosave_unless_behind(&mut self, game: &Game) {
        let now = Instant::now();
        let is_behind = self
            .disk
            .as_ref()
            .is_some_and(|disk| disk.writer.is_behind() || self.pause_until.is_some_and(|until| now < until));
        if is_behind && !self.is_attended {
            (self.changed, self.is_overdue) = (true, true);
        } else {
            self.autosave(game);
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

    /// [`SaveManager::flush`], for another thread.
    pub fn flusher(&self) -> impl FnOnce() -> Result<(), SaveError> + Send + use<> {
        let flush = self.disk.as_ref().map(|disk| disk.writer.flusher());
        || flush.map_or(Ok(()), |flush| flush())
    }

    /// As [`SaveManager::flush`], with a fault kept as a notice.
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
            (disk.recorder, disk.ended) =
                (Some(ReplayRecorder::new(next_number(&mut disk.replays), data)), None);
        }
        if *command == Command::Undo && disk.recorder.is_none() {
            disk.recorder = disk.ended.take();
        }
        disk.recorder.iter_mut().for_each(|recorder| recorder.record(command, data));
        if !is_in_run {
            disk.write_replay();
            disk.ended = disk.recorder.take().or(disk.ended.take());
        } else if disk.recorder.as_ref().is_some_and(ReplayRecorder::is_full) {
            disk.write_replay();
        }
    }

    /// Picks up the replay that a loaded save was in the middle of.
    pub fn resume_replay(&mut self, mark: Option<ReplayMark>) {
        let Some(disk) = &mut self.disk else { return };
        disk.ended = None;
        disk.recorder = mark.and_then(|mark| {
            let file = disk
                .save_store
                .files()
                .read(&disk.save_store.profile.replay(mark.number), MAX_SCRIPT)
                .ok()?;
            ReplayRecorder::resume(mark, &file, || next_number(&mut disk.replays))
        });
        self.notices.extend((mark.is_some() && disk.recorder.is_none()).then_some(Notice::ReplayLost));
    }

    /// Writes out the replay, down to a command that never finished, and then lets go of the disk.
    pub fn abandon(&mut self, data: u64) -> Option<PathBuf> {
        if let Some(command) = self.attempt.take() {
            self.record(&command, data, true);
        }
        self.disk.as_mut()?.write_replay();
        self.wait();
        let replay = self.replay_path();
        (self.disk, self.save_store) = (None, None);
        replay
    }

    pub fn replay_path(&self) -> Option<PathBuf> {
        let disk = self.disk.as_ref()?;
        Some(disk.save_store.profile.replay(disk.latest?))
    }
}

impl OnDisk {
    fn write_replay(&mut self) {
        self.latest = self.recorder.as_ref().map(|recorder| recorder.mark.number).or(self.latest);
        if let Some((number, (offset, text))) =
            self.latest.zip(self.recorder.as_mut().and_then(ReplayRecorder::take_unwritten))
        {
            self.writer.extend_replay(number, Lines { offset, text });
        }
    }
}

fn next_number(last: &mut u32) -> u32 {
    *last = last.saturating_add(1);
    *last
}
