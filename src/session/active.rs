//! The game in play, together with what must stay in step with it: its saves, its hints and its data.
//!
//! No game is replaced before a copy of it is safe.

use std::sync::Arc;
use std::time::SystemTime;

use super::background::{HintSolver, Reloader};
use super::notice::{Notice, OpenError, SendError};
use super::saves::SaveManager;
use super::setup::{Setup, Store};
use crate::content::{Data, Loaded};
use crate::game::{Command, Game, GameEvent, Options};
use crate::rules::Event;
use crate::save::{Backup, Keyring, SaveError, SaveLoadGame, Slot};

pub struct ActiveGame {
    pub game: Game,
    pub save_manager: SaveManager,
    pub reloader: Reloader,
    pub hints: HintSolver,
    /// What the player has not been told yet.
    pub notices: Vec<Notice>,
    pub is_jump_in: bool,
    /// The game came from a save.
    pub is_resumed: bool,
}

impl ActiveGame {
    pub fn open(data: Arc<Data>, setup: Setup) -> Result<Self, OpenError> {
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
        let mut active = Self {
            game,
            save_manager,
            reloader,
            hints: HintSolver::default(),
            notices,
            is_jump_in,
            is_resumed,
        };
        active.update_clock(0);
        active.hints.refresh(&active.game);
        Ok(active)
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
                self.pass_time(seconds);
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
        self.hints.refresh(&self.game);
        if *command == Command::Hint {
            self.hints.ask(&self.game, true);
        }
        if events.iter().any(is_milestone) {
            self.save_manager.autosave_unless_behind(&self.game);
        }
        Ok(events)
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

    /// Lets some seconds of play pass.
    pub fn pass_time(&mut self, seconds: u32) {
        self.update_clock(seconds);
        self.game.apply(&Command::Time(seconds)).expect("time is never refused");
        self.save_manager.count_time(&self.game, seconds);
    }

    /// Tells the game the time, after some seconds of play. A profile in memory has a clock that only play moves.
    fn update_clock(&mut self, played: u32) {
        let options = self.game.options();
        let now = match options.scratch {
            true => options.clock.saturating_add(played.into()),
            false => SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs(),
        };
        self.set_clock(now);
    }

    fn set_clock(&mut self, now: u64) {
        self.game.apply(&Command::Clock(now)).expect("the clock is never refused");
    }

    fn save(&mut self, number: u8) -> Result<(), SendError> {
        self.save_manager.writable_store()?;
        Ok(self.save_manager.overwrite(Slot::Manual(number), &self.game)?)
    }

    fn load(&mut self, number: u8) -> Result<Vec<GameEvent>, SendError> {
        let saved = self.save_manager.load(Slot::Manual(number))?.ok_or(SendError::EmptySlot(number))?;
        let events = self.go_back_to(saved)?;
        self.save_manager.note_loaded_from(Slot::Manual(number), &self.game);
        self.notices.push(Notice::Loaded(Slot::Manual(number)));
        Ok(events)
    }

    /// Loads a backup, as `load` does a slot.
    pub fn restore(&mut self, backup: Backup) -> Result<Vec<GameEvent>, SaveError> {
        self.save_manager.flush()?;
        let Some(saved) = self.save_manager.save_store().map(|save_store| save_store.read_backup(backup))
        else {
            return Ok(Vec::new());
        };
        let events = self.go_back_to(saved?)?;
        self.save_manager.autosave(&self.game);
        Ok(events)
    }

    /// Starts again as a new player. A game that has got anywhere goes into the first free slot.
    pub fn new_game(&mut self) -> Result<Vec<GameEvent>, SendError> {
        if !self.game.state().is_new() {
            let free = self.save_manager.free_slot()?;
            self.write_and_wait(free)?;
            self.notices.push(Notice::KeptAside(free));
        }
        self.is_resumed = false;
        let events = self.replace_game(None);
        self.save_manager.autosave(&self.game);
        Ok(events)
    }

    fn go_back_to(&mut self, saved: SaveLoadGame) -> Result<Vec<GameEvent>, SaveError> {
        // Looking through one slot after another must not push out the game that was being played.
        if !self.save_manager.is_in_a_slot(&self.game) {
            self.write_and_wait(Slot::REPLACED)?;
        }
        Ok(self.replace_game(Some(saved)))
    }

    /// Puts the present game in a slot, and waits until it is there.
    fn write_and_wait(&mut self, slot: Slot) -> Result<(), SaveError> {
        self.save_manager.overwrite(slot, &self.game)?;
        self.save_manager.flush()
    }

    /// Puts a saved game in play, or with `None` a new one.
    pub fn replace_game(&mut self, saved: Option<SaveLoadGame>) -> Vec<GameEvent> {
        self.game = self.save_manager.start(self.game.data().clone(), saved, self.game.options());
        self.update_clock(0);
        self.reloader.forget_proof();
        self.hints.refresh(&self.game);
        vec![GameEvent::LevelChanged]
    }

    /// Puts newly loaded data in play, unless it has errors.
    pub fn reload(&mut self, loaded: Loaded) {
        let data = match loaded.into_result() {
            Ok(data) => Arc::new(data),
            Err(error) => {
                self.reloader.errors = error.0;
                return self.notices.push(Notice::DataBroken);
            }
        };
        let was_broken = !std::mem::take(&mut self.reloader.errors).is_empty();
        let changes = data.changes_since(self.game.data());
        let par = self.game.run().and_then(|run| run.par_score(self.game.data()));
        let layout_reload = self.game.reload(data, &changes, self.is_jump_in);
        if changes.iter().any(|change| change.affects_rules) {
            self.reloader.fingerprint = self.game.data().fingerprint();
            if let Some(run) = self.game.run().filter(|run| !run.layout.cloud && !run.is_cave()) {
                self.reloader.prove(&self.game, run.clone(), par);
            }
        }
        self.hints.follow_reload(&self.game);
        if was_broken || !changes.is_empty() {
            self.notices.push(Notice::Reloaded { changes, relayout: layout_reload });
        }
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
