//! The thread that writes saves and replays, in order, and tries again what fails.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::Duration;

use crate::file::{FileError, flush_file};
use crate::save::{SaveError, SaveLoadGame, SaveStore, Slot};
use crate::session::notice::Notice;

const RETRY: Duration = Duration::from_secs(5);
/// The most requests that wait. Only a script makes them that fast, and it is then held up.
const QUEUE: usize = 128;
/// After this many replays have failed, the rest wait for the next round.
const MAX_FAILURES: usize = 8;

/// More of a replay, and where in its file it goes.
pub struct Lines {
    pub offset: u64,
    pub text: Vec<u8>,
}

enum Request {
    Save(Slot, Box<SaveLoadGame>),
    Replay(u32, Lines),
    /// Asks for the first fault among all that is still to be written.
    Flush(Sender<Result<(), SaveError>>),
}

pub struct Writer {
    requests: SyncSender<Request>,
    is_autosave_queued: Arc<AtomicBool>,
    pub notices: Receiver<Notice>,
}

impl Writer {
    pub fn start(save_store: Arc<SaveStore>) -> Self {
        let ((requests, inbox), (outbox, notices)) = (mpsc::sync_channel(QUEUE), mpsc::channel());
        let is_autosave_queued = Arc::<AtomicBool>::default();
        let flag = is_autosave_queued.clone();
        std::thread::spawn(move || run_writer(&save_store, &inbox, &outbox, &flag));
        Self { requests, is_autosave_queued, notices }
    }

    pub fn save(&self, slot: Slot, save: SaveLoadGame) {
        self.is_autosave_queued.fetch_or(slot == Slot::Auto, Ordering::Relaxed);
        self.send(Request::Save(slot, save.into()));
    }

    pub fn extend_replay(&self, number: u32, lines: Lines) {
        self.send(Request::Replay(number, lines));
    }

    /// Whether the thread has yet to start on the last autosave.
    pub fn is_behind(&self) -> bool {
        self.is_autosave_queued.load(Ordering::Relaxed)
    }

    fn send(&self, request: Request) {
        self.requests.send(request).expect("the thread lives as long as its writer");
    }

    /// A way to wait, on any thread, until everything asked for has been tried.
    pub fn flusher(&self) -> impl FnOnce() -> Result<(), SaveError> + Send + use<> {
        let requests = self.requests.clone();
        move || {
            let (reply, answer) = mpsc::channel();
            requests.send(Request::Flush(reply)).expect("the thread lives as long as its senders");
            answer.recv().expect("the thread answers every flush")
        }
    }
}

fn run_writer(
    save_store: &SaveStore,
    inbox: &Receiver<Request>,
    outbox: &Sender<Notice>,
    is_autosave_queued: &AtomicBool,
) {
    let mut backlog = Backlog::default();
    loop {
        let first = match inbox.recv_timeout(RETRY) {
            Err(RecvTimeoutError::Disconnected) => return,
            request => request.ok(),
        };
        let mut flush = None;
        for request in first.into_iter().chain(inbox.try_iter().take(QUEUE)) {
            match request {
                Request::Save(slot, save) => backlog.add_save(slot, save),
                Request::Replay(number, lines) => backlog.add_lines(number, lines),
                Request::Flush(reply) => {
                    flush = Some(reply);
                    break;
                }
            }
        }
        if backlog.saves.iter().any(|(slot, _)| *slot == Slot::Auto) {
            is_autosave_queued.store(false, Ordering::Relaxed);
        }
        // Sending fails only once the session is gone.
        let notify = |notice| drop(outbox.send(notice));
        // A save refers to its replay, so replays go first.
        let written = backlog.write_replays(save_store).and(backlog.write_saves(save_store, notify));
        match (flush, written) {
            (Some(reply), written) => drop(reply.send(written)),
            (None, Err(error)) => notify(Notice::WriteFailed(error)),
            (None, Ok(())) => {}
        }
    }
}

/// What is still to be written.
#[derive(Default)]
struct Backlog {
    /// In the order in which they were asked for.
    saves: Vec<(Slot, Box<SaveLoadGame>)>,
    replays: BTreeMap<u32, Lines>,
}

impl Backlog {
    /// It takes the place of an older save that is still waiting.
    fn add_save(&mut self, slot: Slot, save: Box<SaveLoadGame>) {
        self.saves.retain(|(waiting, _)| *waiting != slot);
        self.saves.push((slot, save));
    }

    fn add_lines(&mut self, number: u32, Lines { offset, text }: Lines) {
        self.replays.entry(number).or_insert(Lines { offset, text: Vec::new() }).text.extend(text);
    }

    fn write_replays(&mut self, save_store: &SaveStore) -> Result<(), SaveError> {
        let (mut written, mut faults) = (Vec::new(), Vec::new());
        for (&number, Lines { offset, text }) in self.replays.iter().rev() {
            let path = save_store.profile.replay(number);
            match write_at(&path, *offset, text) {
                Ok(()) => written.push(number),
                Err(cause) => faults.push(FileError::Write { path, cause }),
            }
            if faults.len() == MAX_FAILURES {
                break;
            }
        }
        for number in written {
            self.replays.remove(&number);
        }
        faults.pop().map_or(Ok(()), |fault| Err(fault.into()))
    }

    fn write_saves(&mut self, save_store: &SaveStore, notify: impl Fn(Notice)) -> Result<(), SaveError> {
        let mut result = Ok(());
        for (slot, save) in std::mem::take(&mut self.saves) {
            match save_store.write(slot, &save) {
                Ok(()) => notify(Notice::Saved(slot)),
                Err(error) => {
                    result = result.and(Err(error));
                    self.saves.push((slot, save));
                }
            }
        }
        result
    }
}

/// Writing at an offset, a second try covers whatever a failed one left.
fn write_at(path: &Path, offset: u64, text: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = File::options().create(true).write(true).truncate(false).open(path)?;
    file.seek(SeekFrom::Start(offset))?;
    file.write_all(text)?;
    flush_file(&file)
}
