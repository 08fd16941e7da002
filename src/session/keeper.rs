//! Keeps a session's slots and replays: in a profile's folder, or only in memory.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use super::tape::Tape;
use super::writer::{Content, Writer};
use super::{MAX_SCRIPT, Notice, Store};
use crate::file::{FileError, SaveLoadFile};
use crate::game::{Command, Game};
use crate::save::{ProfileFolder, ProfileLock, ReplayMark, SaveError, SaveLoadGame, Slot};

#[derive(Default)]
pub struct Keeper {
    disk: Option<OnDisk>,
    /// The slots of a session with no disk.
    memory: BTreeMap<Slot, SaveLoadGame>,
    /// Something but the clock has changed since the last autosave.
    pub changed: bool,
    /// The seconds of play since the last autosave.
    pub seconds: u32,
    notices: Vec<Notice>,
}

struct OnDisk {
    folder: ProfileFolder,
    files: SaveLoadFile,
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
    pub fn open(store: Store, files: SaveLoadFile) -> Result<(Self, Option<SaveLoadGame>), SaveError> {
        let Store::Profile { saves, name } = store else { return Ok((Self::default(), None)) };
        let folder = ProfileFolder::new(&saves, &name)?;
        let (_lock, replays, writer) = (folder.lock()?, folder.last_replay()?, Writer::start(files.clone()));
        let disk = OnDisk { folder, files, writer, tape: None, replays, latest: None, _lock };
        let keeper = Self { disk: Some(disk), ..Self::default() };
        let saved = keeper.read(Slot::Auto)?;
        Ok((Self { changed: saved.is_none(), ..keeper }, saved))
    }

    /// The time since 1970. In memory the clock stands still.
    fn clock(&self) -> Duration {
        self.disk.as_ref().and_then(|_| SystemTime::UNIX_EPOCH.elapsed().ok()).unwrap_or_default()
    }

    pub fn fresh_seed(&self) -> u64 {
        self.clock().as_nanos() as u64
    }

    /// `None` if the slot is empty.
    pub fn read(&self, slot: Slot) -> Result<Option<SaveLoadGame>, SaveError> {
        let Some(disk) = &self.disk else { return Ok(self.memory.get(&slot).cloned()) };
        match SaveLoadGame::read(&disk.files, &disk.folder.slot(slot)) {
            Err(error) if error.is_not_found() => Ok(None),
            saved => saved.map(Some),
        }
    }

    pub fn slots(&self) -> Result<Vec<Slot>, FileError> {
        self.disk
            .as_ref()
            .map_or_else(|| Ok(self.memory.keys().copied().collect()), |disk| disk.folder.slots())
    }

    /// Hands a copy of the state to the writer's thread, after the replay that leads up to it.
    pub fn write(&mut self, slot: Slot, game: &Game) {
        let save =
            SaveLoadGame { state: game.state().clone(), replay: None, saved_at: self.clock().as_secs() };
        let Some(disk) = &mut self.disk else {
            self.memory.insert(slot, save);
            return self.notices.push(Notice::Saved(slot));
        };
        disk.write_tape();
        let save = SaveLoadGame { replay: disk.tape.as_ref().map(|tape| tape.mark), ..save };
        disk.writer.write(disk.folder.slot(slot), Content::Save(slot, save.into()));
    }

    pub fn autosave(&mut self, game: &Game) {
        (self.changed, self.seconds) = (false, 0);
        if self.disk.is_some() {
            self.write(Slot::Auto, game);
        }
    }

    /// Waits until everything is on the disk, or has failed.
    pub fn flush(&self) -> Result<(), FileError> {
        self.disk.as_ref().map_or(Ok(()), |disk| disk.writer.flush())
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
    pub fn resume_replay(&mut self, mark: Option<ReplayMark>, notices: &mut Vec<Notice>) {
        let Some(disk) = &mut self.disk else { return };
        disk.tape = mark.and_then(|mark| {
            let file = disk.files.read(&disk.folder.replay(mark.number), MAX_SCRIPT).ok()?;
            Tape::resume(mark, &file, || next_number(&mut disk.replays))
        });
        notices.extend((mark.is_some() && disk.tape.is_none()).then_some(Notice::ReplayLost));
    }

    pub fn replay_path(&self) -> Option<PathBuf> {
        let disk = self.disk.as_ref()?;
        Some(disk.folder.replay(disk.latest?))
    }
}

impl OnDisk {
    fn write_tape(&mut self) {
        self.latest = self.tape.as_ref().map(|tape| tape.mark.number).or(self.latest);
        if let Some((number, (offset, text))) =
            self.latest.zip(self.tape.as_mut().and_then(Tape::take_unwritten))
        {
            self.writer.write(self.folder.replay(number), Content::Lines { offset, text });
        }
    }
}

fn next_number(last: &mut u32) -> u32 {
    *last = last.saturating_add(1);
    *last
}
