//! Notices edits to data files, however an editor saves them.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use notify::event::{CreateKind, RemoveKind};
use notify::{Config, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::Sources;
use super::source::{Role, role_of};

/// How long files must rest before they are read. Saving by rename or truncation takes several steps.
const QUIET: Duration = Duration::from_millis(20);
/// Files that never rest are read this often all the same.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// How many folders beside a single file are watched for the tilesets and sheets that it may name.
const NEIGHBOURS: usize = 64;

/// A folder could not be watched.
#[derive(Debug, thiserror::Error)]
#[error("cannot watch the data for changes: {0}")]
pub struct WatchError(#[from] notify::Error);

enum Signal {
    Changed,
    /// A watched folder itself came or went, and has to be watched anew.
    Replaced,
    Stop,
}

/// Watches the data folder and the mods until it is dropped.
pub struct Watcher {
    signals: Sender<Signal>,
}

impl Watcher {
    /// Calls `changed` on the watcher's own thread after each burst of edits, so it may take its time
    /// to load them. An edit made meanwhile brings another call. Start it before the first load, and
    /// no edit is missed.
    pub fn start(sources: &Sources, changed: impl FnMut() + Send + 'static) -> Result<Self, WatchError> {
        let folders = sources
            .data
            .iter()
            .chain(&sources.mods)
            .map(|folder| folder.canonicalize().or_else(|_| std::path::absolute(folder)));
        let folders: Vec<PathBuf> = folders.collect::<Result<_, _>>().map_err(notify::Error::io)?;
        let (signals, received) = mpsc::channel();
        let rewatch = {
            let (signals, first_mod) = (signals.clone(), usize::from(sources.data.is_some()));
            // A mod's links are not followed: what it may read is watched where it lies.
            move || {
                let (data, mods) = folders.split_at(first_mod);
                Ok([watch(data, true, signals.clone())?, watch(mods, false, signals.clone())?])
            }
        };
        let watcher = rewatch()?;
        std::thread::spawn(move || run(watcher, rewatch, &received, changed));
        Ok(Self { signals })
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        // The thread is gone already if `changed` panicked.
        let _ = self.signals.send(Signal::Stop);
    }
}

type Watch = Option<RecommendedWatcher>;

fn watch(folders: &[PathBuf], follows_links: bool, signals: Sender<Signal>) -> notify::Result<Watch> {
    if folders.is_empty() {
        return Ok(None);
    }
    let roots = folders.to_vec();
    let handler = move |event: notify::Result<Event>| {
        if let Some(signal) = event.map_or(Some(Signal::Changed), |event| signal(&event, &roots)) {
            let _ = signals.send(signal);
        }
    };
    // Reading a file raises an event too, unless it is masked out.
    let config = Config::default().with_event_kinds(EventKindMask::CORE).with_follow_symlinks(follows_links);
    let mut watcher = RecommendedWatcher::new(handler, config)?;
    // Only a folder's parent sees it being replaced whole. The parent may be out of bounds, which costs just that.
    for parent in folders.iter().filter_map(|folder| folder.parent()) {
        let _ = watcher.watch(parent, RecursiveMode::NonRecursive);
    }
    for folder in folders.iter().filter(|folder| folder.is_dir()) {
        watcher.watch(folder, RecursiveMode::Recursive)?;
    }
    for folder in folders.iter().filter(|file| file.is_file()).filter_map(|file| file.parent()) {
        let inside = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        for inner in inside.filter(|inner| inner.is_dir() && !folders.contains(inner)).take(NEIGHBOURS) {
            let _ = watcher.watch(&inner, RecursiveMode::NonRecursive);
        }
    }
    Ok(Some(watcher))
}

/// An event is only a hint to look again, so any that might concern data counts.
fn signal(event: &Event, roots: &[PathBuf]) -> Option<Signal> {
    let is_file =
        matches!(event.kind, EventKind::Create(CreateKind::File) | EventKind::Remove(RemoveKind::File));
    let concerns_data = |path: &PathBuf| {
        let mut inner = roots.iter().filter_map(|root| path.strip_prefix(root).ok());
        let is_read = inner.any(|inner| inner.iter().all(|part| role_of(Path::new(part)) != Role::Scratch));
        // A mod that is a single file may name others beside it.
        let is_near =
            |root: &PathBuf| root.is_file() && root.parent().is_some_and(|folder| path.starts_with(folder));
        role_of(path) == Role::Asset && roots.iter().any(is_near)
            || is_read && (role_of(path) != Role::Other || !(is_file || path.is_file()))
    };
    if event.need_rescan() || event.paths.iter().any(|path| roots.contains(path)) {
        Some(Signal::Replaced)
    } else {
        event.paths.iter().any(concerns_data).then_some(Signal::Changed)
    }
}

fn run(
    mut watcher: [Watch; 2],
    rewatch: impl Fn() -> notify::Result<[Watch; 2]>,
    signals: &Receiver<Signal>,
    mut changed: impl FnMut(),
) {
    while let Ok(first) = signals.recv() {
        let (began, mut replaced, mut next) = (Instant::now(), false, Ok(first));
        loop {
            match next {
                Ok(Signal::Stop) | Err(RecvTimeoutError::Disconnected) => return,
                Ok(signal) => replaced |= matches!(signal, Signal::Replaced),
                Err(RecvTimeoutError::Timeout) => break,
            }
            if began.elapsed() > LONGEST_WAIT {
                break;
            }
            next = signals.recv_timeout(QUIET);
        }
        // If this fails the folder is changing again, and the old watcher will say so.
        if replaced && let Ok(renewed) = rewatch() {
            drop(std::mem::replace(&mut watcher, renewed));
        }
        changed();
    }
}
