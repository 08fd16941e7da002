//! A game with its data, its saves and a clock: autosave, reload, hints and scripts.
//!
//! The window calls [`Session::send`] for each command and [`Session::tick`] for each frame.
//! Neither waits for a search or for an autosave.

mod active;
mod background;
mod json;
mod notice;
mod saves;
mod script;
mod setup;
mod sync;

pub use background::{Advice, PregenerateJob};
pub use json::{export, hero_json, import, report, rows};
pub use notice::{Notice, OpenError, SendError};
pub use saves::{LISTED_REPLAYS, Listing, Recording};
pub use script::{Line, MAX_SCRIPT, Script, ScriptError, ScriptText};
pub use setup::{DEFAULT_PROFILE, Setup, Store};

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crate::check;
use crate::content::{Data, Loaded};
use crate::file::FileError;
use crate::game::{Command, Game, GameEvent};
use crate::rules::Level;
use crate::save::sync::{Conflict, Remote, Side};
use crate::save::{Backup, ProfileFolder, SaveError, SaveStore, Slot, Summary};
use crate::xdata::{Diagnostic, quoted};
use active::ActiveGame;
use saves::{SaveManager, listing};
use sync::Syncer;

pub struct Session {
    active: ActiveGame,
    syncer: Syncer,
    /// Time that has passed and is not yet a whole second of play.
    spare: Duration,
}

impl Session {
    /// Loads the data, and then the profile's autosave if it has one.
    pub fn open(setup: Setup) -> Result<Self, OpenError> {
        // Watching starts first, so that no edit is missed.
        let watch = setup.watch.then(|| background::watch(&setup.sources));
        let data = check::quick(&setup.sources).into_result()?;
        let mut session = Self::with_data(Arc::new(data), setup)?;
        match watch {
            Some(Ok(watch)) => session.active.reloader.watch = Some(watch),
            Some(Err(error)) => session.active.notices.push(Notice::NotWatching(error)),
            None => {}
        }
        Ok(session)
    }

    /// As [`Session::open`], with data that is loaded already and is not watched.
    pub fn with_data(data: Arc<Data>, setup: Setup) -> Result<Self, OpenError> {
        let (mut active, mut syncer) = (ActiveGame::open(data, setup)?, Syncer::default());
        syncer.on_opening(&mut active);
        Ok(Self { active, syncer, spare: Duration::ZERO })
    }

    pub fn game(&self) -> &Game {
        &self.active.game
    }

    /// Whether the game came from a save.
    pub fn is_resumed(&self) -> bool {
        self.active.is_resumed
    }

    pub fn is_jump_in(&self) -> bool {
        self.active.is_jump_in
    }

    /// Carries out a command. A refused one changes nothing.
    pub fn send(&mut self, command: &Command) -> Result<Vec<GameEvent>, SendError> {
        self.active.send(command)
    }

    pub fn send_line(&mut self, Line { number, command }: &Line) -> Result<Vec<GameEvent>, ScriptError> {
        self.send(command).map_err(|cause| ScriptError::Refused {
            line: *number,
            text: quoted(&command.to_string()),
            cause: cause.into(),
        })
    }

    /// Plays a script up to its first refused line.
    pub fn run(&mut self, script: &Script) -> Result<(), ScriptError> {
        script.lines.iter().try_for_each(|line| self.send_line(line).map(drop))
    }

    /// Lets time pass, swaps in edited data, and collects what has come of the work in the background.
    pub fn tick(&mut self, elapsed: Duration) -> Vec<Notice> {
        self.spare = self.spare.saturating_add(elapsed);
        if let seconds @ 1.. = self.spare.as_secs() {
            self.spare -= Duration::from_secs(seconds);
            self.active.pass_time(seconds.try_into().unwrap_or(u32::MAX));
        }
        if let Some(loaded) = self.active.reloader.edited() {
            self.reload(loaded);
        }
        self.active.save_manager.autosave_if_overdue(&self.active.game);
        self.collect(false);
        self.notices()
    }

    /// What there is to tell so far. Unlike [`Session::tick`], it starts no search.
    pub fn notices(&mut self) -> Vec<Notice> {
        self.active.save_manager.collect(&mut self.active.notices);
        std::mem::take(&mut self.active.notices)
    }

    /// The notices so far that belong on a terminal, in words. They are still to be told.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.active.notices.iter().chain(&self.active.save_manager.notices).filter_map(Notice::warning)
    }

    /// Waits for every search and write under way. The next [`Session::tick`] tells what came of them.
    pub fn wait_for_background(&mut self) {
        self.active.save_manager.autosave_if_overdue(&self.active.game);
        self.active.save_manager.wait();
        self.collect(true);
    }

    fn collect(&mut self, wait: bool) {
        self.syncer.collect(&mut self.active, wait);
        self.active.save_manager.collect(&mut self.active.notices);
        self.active.hints.collect(wait, &mut self.active.notices);
        self.active.notices.extend(self.active.reloader.proven(wait));
    }

    /// Starts looking for a way to win the segment. Unlike [`Command::Hint`], it costs no medal.
    pub fn ask_verdict(&mut self) {
        self.active.hints.ask(&self.active.game, false);
    }

    /// The answer to the last verdict or hint asked for. It goes when the hero does anything.
    pub fn advice(&self) -> Option<&Advice> {
        self.active.hints.advice.as_ref()
    }

    /// In a cloud shop: whether the hero, as it is now, can win the segment above.
    pub fn outlook(&self) -> Option<&Advice> {
        self.active.hints.outlook.as_ref()
    }

    /// In a cloud shop: the segment above, once it has been drawn.
    pub fn ahead(&self) -> Option<&Level> {
        self.active.hints.ahead.as_ref()
    }

    /// Starts generating the floors that a command needs, on another thread. `None` if it needs none.
    pub fn pregenerate(&self, command: &Command) -> Option<PregenerateJob> {
        PregenerateJob::start(self.game(), command)
    }

    /// Waits for a job's floors and takes them. Returns false if the data has been reloaded since it began.
    pub fn take_pregenerated(&mut self, job: PregenerateJob) -> bool {
        job.finish(&mut self.active.game)
    }

    /// What is wrong with the data files. While there is anything, the last good data stays in play.
    pub fn data_errors(&self) -> &[Diagnostic] {
        &self.active.reloader.errors
    }

    /// Par's score for this segment. A jump-in follows the designer's edits; a run keeps the par that it began with.
    pub fn par_score(&self) -> Option<i64> {
        let run = self.active.game.run()?;
        let edited = self.active.reloader.par.filter(|_| self.active.is_jump_in && run.tower().is_some());
        edited.unwrap_or_else(|| run.par_score(self.active.game.data()))
    }

    /// Puts newly loaded data in play, unless it has errors. [`Session::tick`] does this for watched files.
    pub fn reload(&mut self, loaded: Loaded) {
        self.active.reload(loaded);
    }

    /// `None` in memory.
    pub fn save_store(&self) -> Option<&Arc<SaveStore>> {
        self.active.save_manager.save_store()
    }

    /// Why nothing is saved, in a game that would be.
    pub fn read_only(&self) -> Option<&str> {
        self.active.save_manager.read_only.as_deref()
    }

    /// The slots in use. It reads the disk: not for every frame.
    pub fn slots(&mut self) -> Result<Vec<Listing>, SaveError> {
        self.active.save_manager.autosave_if_overdue(&self.active.game);
        self.active.save_manager.wait();
        self.active.save_manager.list()
    }

    /// The backups that can be loaded and differ from every slot, the newest first. It reads the disk.
    pub fn backups(&mut self) -> Result<Vec<(Backup, Summary)>, SaveError> {
        let held: Vec<_> = self.slots()?.into_iter().flat_map(|(_, summary)| summary).collect();
        self.save_store().map_or(Ok(Vec::new()), |save_store| listing::backups(save_store, &held))
    }

    /// Loads a backup, as `load` does a slot.
    pub fn restore(&mut self, backup: Backup) -> Result<Vec<GameEvent>, SaveError> {
        self.active.restore(backup)
    }

    /// Deletes a manual slot and its backups.
    pub fn delete(&mut self, number: u8) -> Result<(), SaveError> {
        self.active.save_manager.delete(Slot::Manual(number))
    }

    /// The game as `sporetool save export` would print its autosave.
    pub fn export(&self) -> String {
        export(&self.active.save_manager.snapshot(&self.active.game), &self.active.game)
    }

    /// Starts again as a new player. A game that has got anywhere goes into the first free slot.
    pub fn new_game(&mut self) -> Result<Vec<GameEvent>, SendError> {
        self.active.new_game()
    }

    /// Every profile beside this one, and itself, with its autosave if that can be read. It reads the disk.
    pub fn profiles(&mut self) -> Result<Vec<(String, Option<Summary>)>, SaveError> {
        self.active.save_manager.autosave_if_changed(&self.active.game);
        self.active.save_manager.wait();
        self.save_store().map_or(Ok(Vec::new()), |own| listing::profiles(own))
    }

    /// Saves, and goes on with another profile, new or old. After a fault the present one goes on.
    pub fn switch_profile(&mut self, name: &str) -> Result<Vec<GameEvent>, SaveError> {
        let Some(own) = self.save_store().filter(|own| own.profile.name != name.trim()).cloned() else {
            return Ok(Vec::new());
        };
        self.close()?;
        let store = Store::Profile { saves: own.profile.saves().into(), name: name.into() };
        let (save_manager, saved) = SaveManager::open(
            store,
            own.files().clone(),
            own.keyring.clone(),
            self.active.save_manager.is_attended,
        )?;
        (self.active.save_manager, self.active.is_resumed, self.syncer) =
            (save_manager, saved.is_some(), Default::default());
        let events = self.active.replace_game(saved);
        self.syncer.on_opening(&mut self.active);
        Ok(events)
    }

    /// Takes another profile off the list. Its files go to `<saves>/.deleted`.
    pub fn discard_profile(&self, name: &str) -> Result<(), SaveError> {
        self.save_store().map_or(Ok(()), |own| ProfileFolder::new(own.profile.saves(), name)?.discard())
    }

    /// Encrypts or decrypts every save of the profile, and those to come.
    pub fn set_encryption(&mut self, on: bool) -> Result<(), SaveError> {
        self.active.save_manager.flush()?;
        self.active.save_manager.writable_store()?.map_or(Ok(()), |save_store| save_store.set_encryption(on))
    }

    /// The latest first. A game that is not kept has none.
    pub fn replays(&mut self) -> Result<Vec<Recording>, FileError> {
        self.active.save_manager.wait();
        let data = self.active.reloader.fingerprint;
        self.save_store().map_or(Ok(Vec::new()), |save_store| listing::replays(save_store, data))
    }

    pub fn replay(&self, number: u32) -> Result<Script, ScriptError> {
        self.active.save_manager.save_store().map_or_else(
            || Ok(Script::default()),
            |save_store| Script::read(&save_store.profile.replay(number)),
        )
    }

    /// The script of the run under way, or of the one just ended. A session in memory keeps none.
    pub fn replay_path(&self) -> Option<PathBuf> {
        self.active.save_manager.replay_path()
    }

    /// Goes back to an earlier moment of a game that is not kept. A real profile is left alone.
    pub fn rewind(&mut self, game: Game) {
        if self.active.game.options().scratch && Arc::ptr_eq(game.data(), self.active.game.data()) {
            self.active.game = game;
            self.active.hints.refresh(&self.active.game);
        }
    }

    /// Begins a sync, unless one is under way. [`Notice::Synced`] or [`Notice::SyncFailed`] tells how it went.
    pub fn sync(&mut self) {
        self.syncer.start(&mut self.active);
    }

    /// Sets sync up, and begins one. The password is kept in a private file.
    pub fn start_syncing(&mut self, remote: Remote, password: &str) -> Result<(), SaveError> {
        self.syncer.set_up(&mut self.active, remote, password)
    }

    /// The server keeps what it has.
    pub fn stop_syncing(&mut self) -> Result<(), SaveError> {
        self.syncer.turn_off(&mut self.active)
    }

    pub fn is_syncing(&self) -> bool {
        self.syncer.is_syncing()
    }

    /// The next slot in which both machines have moved on.
    pub fn conflict(&self) -> Option<&Conflict> {
        self.syncer.conflict()
    }

    /// Settles [`Session::conflict`], and after the last tells the server.
    pub fn settle_conflict(&mut self, side: Side) -> Result<(), SaveError> {
        self.syncer.resolve_conflict(&mut self.active, side)
    }

    /// Saves, and waits until everything is on the disk. After an error the session can go on, or try again.
    pub fn close(&mut self) -> Result<(), SaveError> {
        self.active.save_manager.save_and_flush(&self.active.game)?;
        self.syncer.before_closing(&mut self.active);
        Ok(())
    }

    /// For after a panic: finishes the saves already asked for and makes no more. Gives the latest replay.
    pub fn abandon(&mut self) -> Option<PathBuf> {
        self.active.save_manager.abandon(self.active.reloader.fingerprint)
    }
}

/// The last resort: a caller that wants to hear of a fault calls [`Session::close`] first.
impl Drop for Session {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            let _ = self.close();
        }
    }
}
