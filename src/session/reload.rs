//! Hot reload: edited data is checked on another thread, and swapped in between turns.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use super::job::Job;
use super::{Notice, Session};
use crate::check;
use crate::content::{Data, Loaded, Stat};
use crate::game::{Game, Run};
use crate::solver::SearchFailure;
use crate::xdata::{Diagnostic, Sources, WatchError, Watcher};

pub struct Reloader {
    pub watch: Option<(Watcher, Receiver<Loaded>)>,
    pub errors: Vec<Diagnostic>,
    /// Of the data in play.
    pub fingerprint: u64,
    proof: Job<Result<i64, SearchFailure>>,
    /// Par's score as last told, once this segment has been through a reload.
    par: Option<Option<i64>>,
}

pub fn watch(sources: &Sources) -> Result<(Watcher, Receiver<Loaded>), WatchError> {
    let ((loads, loaded), watched) = (mpsc::channel(), sources.clone());
    // Sending fails only once the session is gone.
    Ok((Watcher::start(sources, move || drop(loads.send(check::quick(&watched))))?, loaded))
}

impl Reloader {
    pub fn new(data: &Data) -> Self {
        Self {
            watch: None,
            errors: Vec::new(),
            fingerprint: data.fingerprint(),
            proof: Job::default(),
            par: None,
        }
    }

    /// The latest load since the last call.
    pub fn edited(&self) -> Option<Loaded> {
        self.watch.as_ref()?.1.try_iter().last()
    }

    pub fn forget_proof(&mut self) {
        self.proof.cancel();
        self.par = None;
    }

    pub fn proven(&mut self, wait: bool) -> Option<Notice> {
        let after = self.proof.poll(wait)?;
        Some(Notice::Reproven { before: self.par.replace(after.as_ref().ok().copied()).flatten(), after })
    }

    fn prove(&mut self, game: &Game, run: Run) {
        let level = game.level().clone();
        self.proof.request(move || {
            let end = run.prove(&level)?.end;
            Ok(if run.tower().is_some() { run.score_of(&level.data, &end) } else { end.hero[Stat::Hp] })
        });
    }
}

impl Session {
    /// Par's score for this segment. A jump-in follows the designer's edits; a run keeps the par that it began with.
    pub fn par_score(&self) -> Option<i64> {
        let run = self.game.run()?;
        let edited = self.reloader.par.filter(|_| self.is_jump_in && run.tower().is_some());
        edited.unwrap_or_else(|| run.par_score(self.game.data()))
    }

    /// Puts newly loaded data in play, unless it has errors. [`Session::tick`] does this for watched files.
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
        let relayout = self.game.reload(data, &changes, self.is_jump_in);
        if changes.iter().any(|change| change.affects_rules) {
            self.reloader.fingerprint = self.game.data().fingerprint();
            if let Some(run) = self.game.run().filter(|run| !run.layout.cloud && !run.is_cave()) {
                self.reloader.par.get_or_insert(par);
                self.reloader.prove(&self.game, run.clone());
            }
        }
        self.adviser.follow_reload(&self.game);
        if was_broken || !changes.is_empty() {
            self.notices.push(Notice::Reloaded { changes, relayout });
        }
    }
}
