//! The replay of the run under way. A file only ever grows, so every save's mark in it stays true.

use super::writer::{Lines, Writer};
use crate::game::Command;
use crate::save::{ReplayMark, SaveStore};
use crate::session::script::MAX_SCRIPT;

pub struct ReplayRecorder {
    /// Covers `unwritten` too.
    pub mark: ReplayMark,
    unwritten: Vec<u8>,
}

impl ReplayRecorder {
    pub fn new(number: u32, data: u64) -> Self {
        let mut recorder =
            Self { mark: ReplayMark { number, data, ..ReplayMark::default() }, unwritten: Vec::new() };
        recorder.push(&Command::Data(data));
        recorder
    }

    /// Goes on from a save's mark, unless the file no longer begins as it did. If the file has gone on
    /// without that save, its beginning is copied to a new one, numbered by `fork`.
    pub fn resume(mark: ReplayMark, file: &[u8], fork: impl FnOnce() -> u32) -> Option<Self> {
        let known = file.get(..usize::try_from(mark.length).ok()?)?;
        (crc32fast::hash(known) == mark.checksum).then(|| match known.len() == file.len() {
            true => Self { mark, unwritten: Vec::new() },
            false => Self { mark: ReplayMark { number: fork(), ..mark }, unwritten: known.to_vec() },
        })
    }

    /// Adds a command that was played with the data of this fingerprint.
    pub fn record(&mut self, command: &Command, data: u64) {
        if std::mem::replace(&mut self.mark.data, data) != data {
            self.push(&Command::Data(data));
        }
        self.push(command);
    }

    /// Whether enough lines have built up to be written without waiting for a save.
    pub fn is_full(&self) -> bool {
        self.unwritten.len() >= 64 << 10
    }

    /// The lines that are not in the file yet, and their offset there.
    pub fn take_unwritten(&mut self) -> Option<(u64, Vec<u8>)> {
        let text = std::mem::take(&mut self.unwritten);
        (!text.is_empty()).then(|| (self.mark.length - text.len() as u64, text))
    }

    fn push(&mut self, command: &Command) {
        let line = format!("{command}\n");
        let mut checksum = crc32fast::Hasher::new_with_initial(self.mark.checksum);
        checksum.update(line.as_bytes());
        self.mark.checksum = checksum.finalize();
        self.mark.length += line.len() as u64;
        self.unwritten.extend(line.bytes());
    }
}

/// Which of a profile's replays is being recorded.
pub struct ReplayLog {
    current: Option<ReplayRecorder>,
    /// The replay of the run that has just ended, which goes on if its loss is undone.
    ended: Option<ReplayRecorder>,
    /// The highest number that a replay has.
    highest: u32,
    /// The number of the replay last written to.
    pub latest: Option<u32>,
}

impl ReplayLog {
    pub fn new(highest: u32) -> Self {
        Self { current: None, ended: None, highest, latest: None }
    }

    /// How far the current replay has come.
    pub fn mark(&self) -> Option<ReplayMark> {
        self.current.as_ref().map(|recorder| recorder.mark)
    }

    /// Adds a command that the game has carried out, with the data of this fingerprint.
    pub fn record(&mut self, command: &Command, data: u64, is_in_run: bool, writer: &Writer) {
        if matches!(command, Command::Enter(_)) {
            (self.current, self.ended) =
                (Some(ReplayRecorder::new(next_number(&mut self.highest), data)), None);
        }
        if *command == Command::Undo && self.current.is_none() {
            self.current = self.ended.take();
        }
        if let Some(recorder) = &mut self.current {
            recorder.record(command, data);
        }
        if !is_in_run {
            self.write(writer);
            self.ended = self.current.take().or(self.ended.take());
        } else if self.current.as_ref().is_some_and(ReplayRecorder::is_full) {
            self.write(writer);
        }
    }

    /// Goes on with the replay that a loaded save was in the middle of. Returns false if its file is gone or altered.
    pub fn resume(&mut self, mark: Option<ReplayMark>, save_store: &SaveStore) -> bool {
        self.ended = None;
        self.current = mark.and_then(|mark| {
            let file = save_store.files().read(&save_store.profile.replay(mark.number), MAX_SCRIPT).ok()?;
            ReplayRecorder::resume(mark, &file, || next_number(&mut self.highest))
        });
        mark.is_none() || self.current.is_some()
    }

    /// Hands the unwritten lines to the writer's thread.
    pub fn write(&mut self, writer: &Writer) {
        let Some(recorder) = &mut self.current else { return };
        self.latest = Some(recorder.mark.number);
        if let Some((offset, text)) = recorder.take_unwritten() {
            writer.extend_replay(recorder.mark.number, Lines { offset, text });
        }
    }
}

fn next_number(last: &mut u32) -> u32 {
    *last = last.saturating_add(1);
    *last
}
