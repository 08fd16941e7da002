//! A game with its data, its saves and a clock: autosave, reload, hints and scripts.
//!
//! The window calls [`Session::send`] for each command and [`Session::tick`] for each frame.
//! Neither waits for a search or for an autosave.

mod advice;
mod clock;
mod export;
mod job;
mod notice;
mod pregenerate;
mod profiles;
mod reload;
mod replays;
mod report;
mod save_manager;
mod saving;
mod script;
mod syncing;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

pub use advice::Advice;
pub use export::{export, import};
pub use notice::{Notice, OpenError, SendError};
pub use pregenerate::PregenerateJob;
pub use replays::{LISTED_REPLAYS, Recording};
pub use report::{hero_json, report, rows};
pub use saving::Listing;
pub use script::{Line, MAX_SCRIPT, Script, ScriptError, ScriptText};

use crate::check;
use crate::content::Data;
use crate::file::SaveLoadFile;
use crate::game::{Command, Game, GameEvent, JumpIn, Options};
use crate::rules::Event;
use crate::save::{Keyring, Secrets};
use crate::xdata::{Diagnostic, Sources};
use advice::Adviser;
use reload::Reloader;
use save_manager::SaveManager;
use syncing::Syncer;

/// The profile of a player who names none.
pub const DEFAULT_PROFILE: &str = "default";

/// Where a session keeps its saves.
#[derive(Clone, Debug, Default)]
pub enum Store {
    /// Nowhere: a new profile on a fixed clock, whose slots last as long as the session.
    #[default]
    Memory,
    Profile {
        saves: PathBuf,
        name: String,
    },
    /// The platform's folder, of a user who has none.
    NoHome,
}

/// How to start.
#[derive(Clone, Default)]
pub struct Setup {
    pub sources: Sources,
    /// A jump-in ignores it, and writes no save.
    pub store: Store,
    pub jump: Option<JumpIn>,
    pub options: Options,
    /// Reload the data when its files change.
    pub watch: bool,
    /// The disk that saves go to.
    pub files: SaveLoadFile,
    pub secrets: Secrets,
    /// A player is watching. Sync then runs by itself, an autosave past recovery gives way to a new game,
    /// and a folder that cannot be written is only read.
    pub is_attended: bool,
}

pub struct Session {
    game: Game,
    save_manager: SaveManager,
    reloader: Reloader,
    adviser: Adviser,
    syncer: Syncer,
    notices: Vec<Notice>,
    is_jump_in: bool,
    is_resumed: bool,
    /// Time that has passed and is not yet a whole second of play.
    spare: Duration,
}

impl Session {
    /// Loads the data, and then the profile's autosave if it has one.
    pub fn open(setup: Setup) -> Result<Self, OpenError> {
        // Watching starts first, so that no edit is missed.
        let watch = setup.watch.then(|| reload::watch(&setup.sources));
        let data = check::quick(&setup.sources).into_result()?;
        let mut session = Self::with_data(Arc::new(data), setup)?;
        match watch {
            Some(Ok(watch)) => session.reloader.watch = Some(watch),
            Some(Err(error)) => session.notices.push(Notice::NotWatching(error)),
            None => {}
        }
        Ok(session)
    }

    /// As [`Session::open`], with data that is loaded already and is not watched.
    pub fn with_data(data: Arc<Data>, setup: Setup) -> Result<Self, OpenError> {
        let store = if setup.jump.is_some() { Store::Memory } else { setup.store };
        let options = Options { scratch: matches!(store, Store::Memory), ..setup.options };
        let mut notices = Vec::new();
        let (mut save_manager, saved) =
            SaveManager::open(store, setup.files, Keyring::new(setup.secrets), setup.is_attended)?;
        let is_resumed = saved.is_some();
        let game = match (&setup.jump, saved) {
            (Some(to), _) => {
                let (game, events) = Game::jump_in(data, to, options)?;
                notices.push(Notice::JumpedIn(events));
                game
            }
            (None, saved) => save_manager.start(data, saved, options),
        };
        let (reloader, is_jump_in) = (Reloader::new(game.data()), setup.jump.is_some());
        let (adviser, syncer, spare) = (Adviser::default(), Syncer::default(), Duration::ZERO);
        let mut session =
            Self { game, save_manager, reloader, adviser, syncer, notices, is_jump_in, is_resumed, spare };
        session.wind_clock(0);
        session.adviser.review(&session.game);
        session.sync_on_opening();
        Ok(session)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the game came from a save.
    pub fn is_resumed(&self) -> bool {
        self.is_resumed
    }

    pub fn is_jump_in(&self) -> bool {
        self.is_jump_in
    }

    /// What is wrong with the data files. While there is anything, the last good data stays in play.
    pub fn data_errors(&self) -> &[Diagnostic] {
        &self.reloader.errors
    }

    /// Starts looking for a way to win the segment. Unlike [`Command::Hint`], it costs no medal.
    pub fn ask_verdict(&mut self) {
        self.adviser.ask(&self.game, false);
    }

    /// The answer to the last verdict or hint asked for. It goes when the hero does anything.
    pub fn advice(&self) -> Option<&Advice> {
        self.adviser.advice.as_ref()
    }

    /// In a cloud shop: whether the hero, as it is now, can win the segment above.
    pub fn outlook(&self) -> Option<&Advice> {
        self.adviser.outlook.as_ref()
    }

    /// Carries out a command. A refused one changes nothing.
    pub fn send(&mut self, command: &Command) -> Result<Vec<GameEvent>, SendError> {
        let events = match *command {
            Command::Save(slot) => return self.save(slot).map(|()| Vec::new()),
            Command::Load(slot) => self.load(slot)?,
            Command::Clock(seconds) => {
                self.set_clock(seconds);
                self.save_manager.changed = true;
                return Ok(Vec::new());
            }
            Command::Wait if self.game.level().mode.cave().is_none() => return Ok(Vec::new()),
            Command::Time(seconds) => {
                self.wind_clock(seconds);
                self.pass(seconds);
                return Ok(Vec::new());
            }
            Command::Data(fingerprint) => {
                self.notices.extend((fingerprint != self.reloader.fingerprint).then_some(Notice::OtherData));
                return Ok(Vec::new());
            }
            _ => self.play(command)?,
        };
        if events.contains(&GameEvent::LevelChanged) {
            self.reloader.forget_proof();
        }
        self.adviser.review(&self.game);
        if *command == Command::Hint {
            self.adviser.ask(&self.game, true);
        }
        if events.iter().any(is_milestone) {
            self.save_manager.autosave_unless_behind(&self.game);
        }
        Ok(events)
    }

    /// Lets time pass, swaps in edited data, and gathers what has come of the work in the background.
    pub fn tick(&mut self, elapsed: Duration) -> Vec<Notice> {
        self.spare = self.spare.saturating_add(elapsed);
        if let seconds @ 1.. = self.spare.as_secs() {
            self.spare -= Duration::from_secs(seconds);
            let seconds = seconds.try_into().unwrap_or(u32::MAX);
            self.wind_clock(seconds);
            self.pass(seconds);
        }
        if let Some(loaded) = self.reloader.edited() {
            self.reload(loaded);
        }
        self.save_if_overdue();
        self.collect(false);
        self.notices()
    }

    /// What there is to tell so far. Unlike [`Session::tick`], it starts no search.
    pub fn notices(&mut self) -> Vec<Notice> {
        self.save_manager.collect(&mut self.notices);
        std::mem::take(&mut self.notices)
    }

    /// The notices so far that belong on a terminal, in words. They are still to be told.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.notices.iter().chain(&self.save_manager.notices).filter_map(Notice::warning)
    }

    /// Waits for every search and write under way. The next [`Session::tick`] tells what came of them.
    pub fn settle(&mut self) {
        self.save_if_overdue();
        self.save_manager.wait();
        self.collect(true);
    }

    fn collect(&mut self, wait: bool) {
        self.collect_sync(wait);
        self.save_manager.collect(&mut self.notices);
        self.adviser.collect(wait, &mut self.notices);
        self.notices.extend(self.reloader.proven(wait));
    }

    fn play(&mut self, command: &Command) -> Result<Vec<GameEvent>, SendError> {
        let entry =
            if let Command::Enter(entry) = command { self.game.resolve_entry(entry).ok() } else { None };
        self.save_manager.attempt = Some(command.clone());
        let events = self.game.apply(command);
        self.save_manager.attempt = None;
        let events = events?;
        let command = entry.map_or_else(|| command.clone(), |(entry, _)| Command::Enter(entry));
        self.save_manager.record(&command, self.reloader.fingerprint, self.game.run().is_some());
        Ok(events)
    }
}

/// Whether an event is worth saving at once.
fn is_milestone(event: &GameEvent) -> bool {
    matches!(event, GameEvent::Home(event) if event.is_milestone())
        || matches!(
            event,
            GameEvent::LevelChanged
                | GameEvent::Rule(Event::Bought(_) | Event::Arrived { first_time: true, .. })
        )
}
