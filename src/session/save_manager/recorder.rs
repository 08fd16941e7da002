//! The replay of the run under way. A file only ever grows, so every save's mark in it stays true.

use crate::game::Command;
use crate::save::ReplayMark;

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

    /// Whether enough lines have gathered to be written without waiting for a save.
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
