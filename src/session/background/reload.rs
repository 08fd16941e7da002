//! Hot reload: edited data is checked on another thread, and swapped in between turns.

use std::sync::mpsc::{self, Receiver};

use super::job::Job;
use crate::check;
use crate::content::{Data, Loaded, Stat};
use crate::game::{Game, Run};
use crate::session::notice::Notice;
use crate::solver::SearchFailure;
use crate::xdata::{Diagnostic, Sources, WatchError, Watcher};

pub struct Reloader {
    pub watch: Option<(Watcher, Receiver<Loaded>)>,
    pub errors: Vec<Diagnostic>,
    /// The fingerprint of the data in play.
    pub fingerprint: u64,
    proof: Job<Result<i64, SearchFailure>>,
    /// Par's score as last told, once this segment has been through a reload.
    pub par: Option<Option<i64>>,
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

    /// Works out par's score again under new rules. `old_par` is the score before the edit.
    pub fn proven(&mut self, wait: bool) -> Option<Notice> {
        let after = self.proof.poll(wait)?;
        Some(Notice::Reproven { before: self.par.replace(after.as_ref().ok().copied()).flatten(), after })
    }

    /// Works out par's score again under new rules. `old_par` is the score before the edit.
    pub fn prove(&mut self, game: &Game, run: Run, old_par: Option<i64>) {
        self.par.get_or_insert(old_par);
        let level = game.level().clone();
        self.proof.request(move || {
            let end = run.prove(&level)?.end;
            Ok(if run.tower().is_some() { run.score_of(&level.data, &end) } else { end.hero[Stat::Hp] })
        });
    }
}
