//! Sync during play. Another thread talks to the server, and the games that it downloads are put in place between
//! turns.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::active::ActiveGame;
use super::notice::Notice;
use super::saves::SaveManager;
use crate::save::sync::{self, Conflict, Exchange, Offer, Remote, Side, SyncError};
use crate::save::{SaveError, SaveStore, Slot};

/// How long a game that is closing waits for the server.
const CLOSING_TIMEOUT: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Syncer {
    running: Option<Receiver<Result<Exchange, SaveError>>>,
    conflicts: Vec<Conflict>,
    /// How many saves had been written when the last sync began.
    write_count: u64,
    /// Whether the profile was encrypted when the last sync began.
    was_encrypted: bool,
    /// The slots whose conflicts were settled since then. What that sync says of them is out of date.
    settled: Vec<Slot>,
}

impl Syncer {
    /// Begins a sync, unless one is under way. [`Notice::Synced`] or [`Notice::SyncFailed`] tells how it went.
    pub fn start(&mut self, active: &mut ActiveGame) {
        let save_store = match active.save_manager.writable_store() {
            Ok(Some(save_store)) if !self.is_syncing() => save_store.clone(),
            other => return active.notices.extend(other.err().map(Notice::SyncFailed)),
        };
        active.save_manager.autosave_if_changed(&active.game);
        let ((reply, answer), flush) = (mpsc::channel(), active.save_manager.flusher());
        (self.running, self.write_count) = (Some(answer), active.save_manager.write_count);
        self.was_encrypted = save_store.is_encrypted();
        self.settled.clear();
        std::thread::spawn(move || {
            let remote = flush()
                .and_then(|()| sync::connect(&save_store.remote().ok_or(SyncError::Off)?, &save_store));
            // Sending fails only once the session is gone.
            drop(reply.send(remote.and_then(|remote| sync::exchange(&save_store, &*remote))));
        });
    }

    /// Sets sync up, and begins one. The password is kept in a private file.
    pub fn set_up(
        &mut self,
        active: &mut ActiveGame,
        remote: Remote,
        password: &str,
    ) -> Result<(), SaveError> {
        let save_store = active.save_manager.writable_store()?.ok_or(SyncError::Off)?;
        save_store.remember_password(&remote, password)?;
        save_store.set_remote(Some(remote))?;
        *self = Self::default();
        self.start(active);
        Ok(())
    }

    /// The server keeps what it has.
    pub fn turn_off(&mut self, active: &mut ActiveGame) -> Result<(), SaveError> {
        *self = Self::default();
        active.save_manager.writable_store()?.map_or(Ok(()), |save_store| save_store.set_remote(None))
    }

    pub fn is_syncing(&self) -> bool {
        self.running.is_some()
    }

    /// The next slot in which both machines have moved on.
    pub fn conflict(&self) -> Option<&Conflict> {
        self.conflicts.first()
    }

    /// Settles [`Syncer::conflict`], and after the last tells the server.
    pub fn resolve_conflict(&mut self, active: &mut ActiveGame, side: Side) -> Result<(), SaveError> {
        let Some(offer) = self.conflict().map(|conflict| conflict.offer.clone()) else { return Ok(()) };
        let spare = sync::resolve(up_to_date_store(active)?, &offer, side)?;
        self.conflicts.remove(0);
        self.settled.push(offer.slot);
        active.notices.push(Notice::KeptAside(spare));
        if side == Side::Theirs {
            continue_from(active, offer);
        }
        if self.conflicts.is_empty() {
            self.start(active);
        }
        Ok(())
    }

    pub fn on_opening(&mut self, active: &mut ActiveGame) {
        let Some(save_store) = auto_syncing_store(&active.save_manager) else { return };
        // If the journal cannot be read or written, the sync reports that.
        active
            .notices
            .extend(save_store.journal.replace_failure(None).ok().flatten().map(Notice::LastSyncFailed));
        self.start(active);
    }

    /// Gives the server a moment to take what is new. What it offers, and any failure, wait for the next start.
    pub fn before_closing(&mut self, active: &mut ActiveGame) {
        let (deadline, save_store) =
            (Instant::now() + CLOSING_TIMEOUT, auto_syncing_store(&active.save_manager));
        // The saves are safe, so a journal that cannot be written is no reason to keep the game open.
        let record =
            |failure| drop(save_store.as_ref().map(|save_store| save_store.journal.replace_failure(failure)));
        loop {
            if !self.is_syncing()
                && self.write_count != active.save_manager.write_count
                && save_store.is_some()
            {
                self.start(active);
            }
            let Some(running) = self.running.take() else { break };
            // This stands if the program ends before the answer comes.
            record(Some(SyncError::Slow));
            match running.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(Ok(exchange)) => record(exchange.faults.into_iter().next().map(as_sync_error)),
                Ok(Err(error)) => record(Some(as_sync_error(error))),
                Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => break,
            }
        }
        self.write_count = active.save_manager.write_count;
    }

    pub fn collect(&mut self, active: &mut ActiveGame, wait: bool) {
        let answer = |running: &Receiver<_>| if wait { running.recv().ok() } else { running.try_recv().ok() };
        let Some(exchange) = self.running.as_ref().and_then(answer) else { return };
        self.running = None;
        let fault = self
            .finish_encrypting(active)
            .and(exchange)
            .and_then(|exchange| self.apply_exchange(active, exchange))
            .err();
        active.notices.extend(fault.map(Notice::SyncFailed));
        if !self.settled.is_empty() && self.conflicts.is_empty() {
            self.start(active);
        }
    }

    /// Takes the games that the server offered, and reports the rest of a finished sync.
    fn apply_exchange(&mut self, active: &mut ActiveGame, exchange: Exchange) -> Result<(), SaveError> {
        let Exchange { sent, mut offers, faults, unencrypted, journal_was_damaged } = exchange;
        self.conflicts.clear();
        offers.retain(|offer| !self.settled.contains(&offer.slot));
        let mut received = Vec::new();
        for offer in offers {
            match sync::receive(up_to_date_store(active)?, offer.clone())? {
                Some(conflict) => self.conflicts.push(conflict),
                None => {
                    received.push(offer.slot);
                    continue_from(active, offer);
                }
            }
        }
        active.notices.push(Notice::Synced { sent, received });
        active.notices.extend(faults.into_iter().map(Notice::SyncFailed));
        active.notices.extend(journal_was_damaged.then_some(Notice::SyncJournalDamaged));
        active.notices.extend((!unencrypted.is_empty()).then_some(Notice::SyncedUnencrypted(unencrypted)));
        Ok(())
    }

    /// Encrypts the files here, if the sync turned encryption on.
    fn finish_encrypting(&self, active: &mut ActiveGame) -> Result<(), SaveError> {
        if !self.was_encrypted
            && active.save_manager.save_store().is_some_and(|save_store| save_store.is_encrypted())
        {
            up_to_date_store(active)?.tidy()?;
            active.notices.push(Notice::EncryptionChanged(true));
        }
        Ok(())
    }
}

/// The profile, if it syncs by itself as it opens and closes. That takes a window, and sync set up.
fn auto_syncing_store(save_manager: &SaveManager) -> Option<Arc<SaveStore>> {
    let save_store = save_manager.writable_store().ok().flatten();
    save_store.filter(|save_store| save_manager.is_attended && save_store.remote().is_some()).cloned()
}

/// Plays on from an offer that has become the autosave. Its replay is on the other machine.
fn continue_from(active: &mut ActiveGame, mut offer: Offer) {
    active.save_manager.slot_changed(offer.slot);
    if offer.slot == Slot::Auto {
        offer.theirs.replay = None;
        let events = active.replace_game(Some(offer.theirs));
        active.is_resumed = true;
        active.notices.push(Notice::Replaced(events));
    }
}

/// The store, once its autosave holds the game as it is now.
fn up_to_date_store(active: &mut ActiveGame) -> Result<&SaveStore, SaveError> {
    active.save_manager.autosave_if_changed(&active.game);
    active.save_manager.flush()?;
    Ok(active.save_manager.save_store().ok_or(SyncError::Off)?)
}

fn as_sync_error(error: SaveError) -> SyncError {
    match error {
        SaveError::Sync(error) => error,
        other => SyncError::Other(other.to_string()),
    }
}
