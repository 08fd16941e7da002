//! Notices edits to data files, however an editor saves them.

mod targets;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use notify::event::{CreateKind, RemoveKind};
use notify::{Config, Event, EventKind, EventKindMask, PollWatcher, RecommendedWatcher, RecursiveMode};

use super::{Sources, quoted};
use targets::Targets;

/// Holds the seconds between looks at the files, for folders of which the system reports no changes.
const POLL_VARIABLE: &str = "SPORESPIRE_POLL";

/// How long files must stay unchanged before they are read. Saving by rename or truncation takes several steps.
const QUIET: Duration = Duration::from_millis(20);
/// Files that keep changing are still read this often.
const LONGEST_WAIT: Duration = Duration::from_millis(500);
/// How often the sources' paths are resolved again, to see whether they lead somewhere else.
const RESOLVE_EVERY: Duration = Duration::from_millis(250);

/// The data could not be watched.
#[derive(Debug, thiserror::Error)]
pub enum WatchError {
    #[error("cannot watch the data for changes: {0}")]
    System(#[from] notify::Error),
    #[error("{POLL_VARIABLE} is {}, and must be a number of seconds from 0.05 to 3600, such as 1", quoted(.0))]
    PollInterval(String),
}

#[derive(Clone, Copy)]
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
    ///
    /// It polls if the variable `SPORESPIRE_POLL` is set.
    pub fn start(sources: &Sources, changed: impl FnMut() + Send + 'static) -> Result<Self, WatchError> {
        let poll = poll_interval()?;
        let (signals, received) = mpsc::channel();
        let targets = Targets::of(sources);
        let backend = watch(&targets, poll, signals.clone())?;
        let worker = Worker {
            sources: sources.clone(),
            poll,
            signals: signals.clone(),
            targets,
            backend,
            is_stale: false,
        };
        std::thread::spawn(move || worker.run(&received, changed));
        Ok(Self { signals })
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        // The thread is gone already if `changed` panicked.
        let _ = self.signals.send(Signal::Stop);
    }
}

/// `None` if the variable is not set, empty or 0.
fn poll_interval() -> Result<Option<Duration>, WatchError> {
    let value = std::env::var_os(POLL_VARIABLE).unwrap_or_default();
    let value = value.to_string_lossy();
    match value.trim().parse() {
        _ if value.is_empty() => Ok(None),
        Ok(0.0) => Ok(None),
        Ok(seconds @ 0.05..=3600.0) => Ok(Some(Duration::from_secs_f64(seconds))),
        _ => Err(WatchError::PollInterval(value.into())),
    }
}

/// Sends signals until it is dropped. `None` if there is nothing to watch.
type Backend = Option<Box<dyn notify::Watcher + Send>>;

fn watch(targets: &Targets, poll: Option<Duration>, signals: Sender<Signal>) -> notify::Result<Backend> {
    let (deep, shallow): (Vec<_>, _) = (targets.deep_folders().collect(), targets.shallow_folders());
    if deep.is_empty() && shallow.is_empty() {
        return Ok(None);
    }
    let watched = targets.clone();
    let handler = move |event: notify::Result<Event>| {
        let signal = match event {
            Ok(event) => signal(&event, &watched),
            // Events may have been lost. A poll loses none, and repeats its error every time.
            Err(_) => poll.is_none().then_some(Signal::Changed),
        };
        if let Some(signal) = signal {
            let _ = signals.send(signal);
        }
    };
    // Reading a file raises an event too, unless it is masked out.
    let config = Config::default().with_event_kinds(EventKindMask::CORE).with_follow_symlinks(false);
    let mut backend: Box<dyn notify::Watcher + Send> = match poll {
        Some(every) => {
            Box::new(<PollWatcher as notify::Watcher>::new(handler, config.with_poll_interval(every))?)
        }
        None => Box::new(<RecommendedWatcher as notify::Watcher>::new(handler, config)?),
    };
    for folder in shallow {
        // A folder that is only next to the data may be unreadable, which is not an error.
        let outcome = backend.watch(&folder, RecursiveMode::NonRecursive);
        if targets.is_watched_folder(&folder) {
            outcome?;
        }
    }
    for folder in deep {
        backend.watch(folder, RecursiveMode::Recursive)?;
    }
    Ok(Some(backend))
}

/// An event is only a hint to look again, so any that might concern data counts.
fn signal(event: &Event, targets: &Targets) -> Option<Signal> {
    let is_file =
        matches!(event.kind, EventKind::Create(CreateKind::File) | EventKind::Remove(RemoveKind::File));
    if event.need_rescan() || event.paths.iter().any(|path| targets.is_watched_folder(path)) {
        Some(Signal::Replaced)
    } else {
        event.paths.iter().any(|path| targets.include(path, is_file)).then_some(Signal::Changed)
    }
}

/// The watcher's own thread.
struct Worker {
    sources: Sources,
    poll: Option<Duration>,
    signals: Sender<Signal>,
    targets: Targets,
    backend: Backend,
    /// The backend no longer watches the targets.
    is_stale: bool,
}

impl Worker {
    fn run(mut self, signals: &Receiver<Signal>, mut changed: impl FnMut()) {
        loop {
            let has_changed = match signals.recv_timeout(self.poll.unwrap_or(RESOLVE_EVERY)) {
                Ok(first) if self.wait_for_quiet(first, signals) => true,
                Ok(_) | Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => self.targets.have_moved(),
            };
            let has_renewed = (has_changed || self.is_stale) && self.renew();
            if has_changed || has_renewed {
                changed();
            }
        }
    }

    /// Takes in a burst of signals. Returns false if one of them says to stop.
    fn wait_for_quiet(&mut self, first: Signal, signals: &Receiver<Signal>) -> bool {
        let (began, mut next) = (Instant::now(), Ok(first));
        loop {
            match next {
                Ok(Signal::Stop) | Err(RecvTimeoutError::Disconnected) => return false,
                Ok(signal) => self.is_stale |= matches!(signal, Signal::Replaced),
                Err(RecvTimeoutError::Timeout) => return true,
            }
            if began.elapsed() > LONGEST_WAIT {
                return true;
            }
            next = signals.recv_timeout(QUIET);
        }
    }

    /// Restarts the watch if the targets have changed, and returns whether it did. If that fails, as when a folder is
    /// removed at that moment, it is tried again later.
    fn renew(&mut self) -> bool {
        let targets = Targets::of(&self.sources);
        self.is_stale |= targets != self.targets;
        self.targets = targets;
        if self.is_stale
            && let Ok(backend) = watch(&self.targets, self.poll, self.signals.clone())
        {
            (self.backend, self.is_stale) = (backend, false);
            return true;
        }
        false
    }
}
