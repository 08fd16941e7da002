//! The thread that writes saves and replays, in order, and tries again what fails.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use crate::file::FileError;
use crate::save::{SaveError, SaveLoadGame, Shelf, Slot};
use crate::session::Notice;

const RETRY: Duration = Duration::from_secs(5);

pub enum Content {
    Save(Slot, Box<SaveLoadGame>),
    /// More of a replay, and where in the file it goes.
    Lines {
        offset: u64,
        text: Vec<u8>,
    },
}

enum Request {
    Write(PathBuf, Content),
    /// Asks for the first fault among all that is still to be written.
    Flush(Sender<Result<(), SaveError>>),
}

pub struct Writer {
    requests: Sender<Request>,
    pub notices: Receiver<Notice>,
}

impl Writer {
    pub fn start(shelf: Arc<Shelf>) -> Self {
        let ((requests, inbox), (outbox, notices)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || serve(&shelf, &inbox, &outbox));
        Self { requests, notices }
    }

    pub fn write(&self, path: PathBuf, content: Content) {
        self.requests.send(Request::Write(path, content)).expect("the thread lives as long as its writer");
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

fn serve(shelf: &Shelf, inbox: &Receiver<Request>, outbox: &Sender<Notice>) {
    let mut backlog = Vec::new();
    loop {
        let first = match inbox.recv_timeout(RETRY) {
            Err(RecvTimeoutError::Disconnected) => return,
            request => request.ok(),
        };
        let mut flush = None;
        for request in first.into_iter().chain(inbox.try_iter()) {
            match request {
                Request::Write(path, content) => enqueue(&mut backlog, path, content),
                Request::Flush(reply) => {
                    flush = Some(reply);
                    break;
                }
            }
        }
        // Sending fails only once the session is gone.
        let tell = |notice| drop(outbox.send(notice));
        let mut fault = None;
        backlog.retain(|(path, content)| match (write(shelf, path, content), content) {
            (Ok(()), content) => {
                if let Content::Save(slot, _) = content {
                    tell(Notice::Saved(*slot));
                }
                false
            }
            (Err(error), _) => {
                fault.get_or_insert(error);
                true
            }
        });
        match flush {
            Some(reply) => drop(reply.send(fault.map_or(Ok(()), Err))),
            None => fault.into_iter().for_each(|error| tell(Notice::WriteFailed(error))),
        }
    }
}

/// A newer save takes the place of one that is still waiting, and more lines join those that are.
fn enqueue(backlog: &mut Vec<(PathBuf, Content)>, path: PathBuf, content: Content) {
    match (backlog.iter_mut().find(|(waiting, _)| *waiting == path), content) {
        (Some((_, Content::Lines { text, .. })), Content::Lines { text: more, .. }) => text.extend(more),
        (_, content) => {
            backlog.retain(|(waiting, _)| *waiting != path);
            backlog.push((path, content));
        }
    }
}

fn write(shelf: &Shelf, path: &Path, content: &Content) -> Result<(), SaveError> {
    match content {
        Content::Save(slot, save) => shelf.write(*slot, save),
        Content::Lines { offset, text } => write_at(path, *offset, text)
            .map_err(|cause| FileError::Write { path: path.into(), cause }.into()),
    }
}

/// Writing at an offset, a second try covers whatever a failed one left.
fn write_at(path: &Path, offset: u64, text: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = File::options().create(true).write(true).truncate(false).open(path)?;
    file.seek(SeekFrom::Start(offset))?;
    file.write_all(text)?;
    file.sync_data()
}
