//! Sync during play. The server is spoken to on another thread, and what it offers is taken between turns.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::{Notice, Session};
use crate::save::sync::{self, Conflict, Exchange, Offer, Remote, Side, SyncError};
use crate::save::{SaveError, SaveStore, Slot};

/// How long a game that is closing waits for the server.
const FAREWELL: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Syncer {
    running: Option<Receiver<Result<Exchange, SaveError>>>,
    conflicts: Vec<Conflict>,
    /// How many saves had been written when the last sync began.
    writes: u64,
    /// Whether the profile was encrypted when the last sync began.
    was_encrypted: bool,
    /// The slots whose conflicts were settled since then. What that sync says of them is out of date.
    settled: Vec<Slot>,
}

impl Session {
    /// Begins a sync, unless one is under way. [`Notice::Synced`] or [`Notice::SyncFailed`] tells how it went.
    pub fn sync(&mut self) {
        let save_store = match self.save_manager.writable_store() {
            Ok(Some(save_store)) if !self.is_syncing() => save_store.clone(),
            other => return self.notices.extend(other.err().map(Notice::SyncFailed)),
        };
        self.save_if_changed();
        let ((reply, answer), flush) = (mpsc::channel(), self.save_manager.flusher());
        (self.syncer.running, self.syncer.writes) = (Some(answer), self.save_manager.writes);
        self.syncer.was_encrypted = save_store.is_encrypted();
        self.syncer.settled.clear();
        std::thread::spawn(move || {
            let remote =
                flush().and_then(|()| save_store.remote().ok_or(SyncError::Off)?.storage(&save_store));
            // Sending fails only once the session is gone.
            drop(reply.send(remote.and_then(|remote| sync::exchange(&save_store, &*remote))));
        });
    }

    /// Sets sync up, and begins one. The password is kept in a private file.
    pub fn start_syncing(&mut self, remote: Remote, password: &str) -> Result<(), SaveError> {
        let save_store = self.save_manager.writable_store()?.ok_or(SyncError::Off)?;
        save_store.remember_password(&remote, password)?;
        save_store.set_remote(Some(remote))?;
        self.syncer = Syncer::default();
        self.sync();
        Ok(())
    }

    /// The server keeps what it has.
    pub fn stop_syncing(&mut self) -> Result<(), SaveError> {
        self.syncer = Syncer::default();
        self.save_manager.writable_store()?.map_or(Ok(()), |save_store| save_store.set_remote(None))
    }

    pub fn is_syncing(&self) -> bool {
        self.syncer.running.is_some()
    }

    /// The next slot in which both machines have moved on.
    pub fn conflict(&self) -> Option<&Conflict> {
        self.syncer.conflicts.first()
    }

    /// Settles [`Session::conflict`], and after the last tells the server.
    pub fn settle_conflict(&mut self, side: Side) -> Result<(), SaveError> {
        let Some(offer) = self.conflict().map(|conflict| conflict.offer.clone()) else { return Ok(()) };
        let spare = self.on_shelf(|save_store| save_store.settle(&offer, side))?;
        self.syncer.conflicts.remove(0);
        self.syncer.settled.push(offer.slot);
        self.notices.push(Notice::KeptAside(spare));
        if side == Side::Theirs {
            self.follow(offer);
        }
        if self.syncer.conflicts.is_empty() {
            self.sync();
        }
        Ok(())
    }

    /// The profile, if it syncs by itself as it opens and closes. That takes a window, and sync set up.
    fn auto_syncing_shelf(&self) -> Option<Arc<SaveStore>> {
        let save_store = self.save_manager.writable_store().ok().flatten();
        save_store
            .filter(|save_store| self.save_manager.is_attended && save_store.remote().is_some())
            .cloned()
    }

    pub(super) fn sync_on_opening(&mut self) {
        let Some(save_store) = self.auto_syncing_shelf() else { return };
        // If the journal cannot be read or written, the sync reports that.
        self.notices.extend(save_store.replace_sync_failure(None).ok().flatten().map(Notice::LastSyncFailed));
        self.sync();
    }

    /// Gives the server a moment to take what is new. What it offers, and any failure, wait for the next start.
    pub(super) fn sync_before_closing(&mut self) {
        let (deadline, save_store) = (Instant::now() + FAREWELL, self.auto_syncing_shelf());
        // The saves are safe, so a journal that cannot be written is no reason to keep the game open.
        let record =
            |failure| drop(save_store.as_ref().map(|save_store| save_store.replace_sync_failure(failure)));
        loop {
            if !self.is_syncing() && self.syncer.writes != self.save_manager.writes && save_store.is_some() {
                self.sync();
            }
            let Some(running) = self.syncer.running.take() else { break };
            // This stands if the program ends before the answer comes.
            record(Some(SyncError::Slow));
            match running.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(Ok(exchange)) => record(exchange.faults.into_iter().next().map(as_sync_error)),
                Ok(Err(error)) => record(Some(as_sync_error(error))),
                Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => break,
            }
        }
        self.syncer.writes = self.save_manager.writes;
    }

    pub(super) fn collect_sync(&mut self, wait: bool) {
        let answer = |running: &Receiver<_>| if wait { running.recv().ok() } else { running.try_recv().ok() };
        let Some(exchange) = self.syncer.running.as_ref().and_then(answer) else { return };
        self.syncer.running = None;
        let fault = self.finish_encrypting().and(exchange).and_then(|exchange| self.take(exchange)).err();
        self.notices.extend(fault.map(Notice::SyncFailed));
        if !self.syncer.settled.is_empty() && self.syncer.conflicts.is_empty() {
            self.sync();
        }
    }

    /// Encrypts the files here, if the sync turned encryption on.
    fn finish_encrypting(&mut self) -> Result<(), SaveError> {
        if !self.syncer.was_encrypted && self.save_store().is_some_and(|save_store| save_store.is_encrypted())
        {
            self.on_shelf(SaveStore::tidy)?;
            self.notices.push(Notice::Resealed(true));
        }
        Ok(())
    }

    fn take(&mut self, exchange: Exchange) -> Result<(), SaveError> {
        let Exchange { sent, mut offers, faults, unencrypted, journal_was_damaged } = exchange;
        self.syncer.conflicts.clear();
        offers.retain(|offer| !self.syncer.settled.contains(&offer.slot));
        let mut received = Vec::new();
        for offer in offers {
            match self.on_shelf(|save_store| save_store.receive(offer.clone()))? {
                Some(conflict) => self.syncer.conflicts.push(conflict),
                None => {
                    received.push(offer.slot);
                    self.follow(offer);
                }
            }
        }
        self.notices.push(Notice::Synced { sent, received });
        self.notices.extend(faults.into_iter().map(Notice::SyncFailed));
        self.notices.extend(journal_was_damaged.then_some(Notice::SyncJournalDamaged));
        self.notices.extend((!unencrypted.is_empty()).then_some(Notice::SyncedUnencrypted(unencrypted)));
        Ok(())
    }

    /// Works on the slots once they hold the game as it is now.
    fn on_shelf<T>(&mut self, work: impl FnOnce(&SaveStore) -> Result<T, SaveError>) -> Result<T, SaveError> {
        self.save_if_changed();
        self.save_manager.flush()?;
        work(self.save_store().ok_or(SyncError::Off)?)
    }

    /// Plays on from an offer that has become the autosave. Its replay is on the other machine.
    fn follow(&mut self, mut offer: Offer) {
        self.save_manager.slot_changed(offer.slot);
        if offer.slot == Slot::Auto {
            offer.theirs.replay = None;
            let events = self.begin(Some(offer.theirs));
            self.is_resumed = true;
            self.notices.push(Notice::Replaced(events));
        }
    }
}

fn as_sync_error(error: SaveError) -> SyncError {
    match error {
        SaveError::Sync(error) => error,
        other => SyncError::Other(other.to_string()),
    }
}
