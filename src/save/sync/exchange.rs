//! One round of talking to the server. It changes no slot, so it can run while the game is played.

use super::server::{Content, Server, ServerFile};
use crate::save;
use crate::save::records::SaveLoadGame;
use crate::save::slots::SaveStore;
use crate::save::slots::Slot;
use crate::save::slots::Storage;
use crate::save::slots::journal::SlotHistory;

use super::offer::Offer;
use crate::save::error::SaveError;

/// What came of talking to the server.
#[derive(Debug, Default)]
pub struct Exchange {
    pub sent: Vec<Slot>,
    pub offers: Vec<Offer>,
    /// Files on either side that cannot be read. They are left alone.
    pub faults: Vec<SaveError>,
    /// The slots that another machine sent unencrypted to this encrypted profile. They are encrypted now.
    pub unencrypted: Vec<Slot>,
    /// `sync.json` was damaged, so games that differ are conflicts.
    pub journal_was_damaged: bool,
}

/// What a slot holds on this machine.
enum Local {
    Game(Box<SaveLoadGame>),
    /// The player deleted it, or never had it. It takes only a version that it has not had.
    Empty,
    /// It is past recovery, or is an autosave that is missing or was never played. It takes any version.
    Lost,
    /// It could be recovered, but a recovered game is not sent.
    Damaged,
}

/// Sends the slots that have changed here, and fetches those that have elsewhere.
///
/// If another machine has encrypted the server's files, it turns the profile's encryption on before it
/// sends anything. [`SaveStore::tidy`] then encrypts the files here.
pub fn exchange(save_store: &SaveStore, storage: &dyn Storage) -> Result<Exchange, SaveError> {
    let server = Server::list(save_store, storage)?;
    let mut round = SyncRound { save_store, server, obsolete: Vec::new(), outcome: Exchange::default() };
    let mut files = round.server.fetch()?;
    if save_store.is_encrypted() {
        round.outcome.unencrypted.extend(&round.server.found_plain);
    } else if round.server.found_encrypted {
        save_store.change_settings(|settings| settings.encrypt = Some(true))?;
    }
    for slot in save_store.slots()?.into_iter().filter(|&slot| slot != Slot::REPLACED) {
        files.entry(slot).or_default();
    }
    let synced = files.into_iter().try_for_each(|(slot, files)| round.sync_slot(slot, files));
    // Nothing is removed until everything is sent, which includes the loser of a conflict.
    let synced = synced
        .and_then(|()| round.obsolete.iter().try_for_each(|file| round.server.remove(file)))
        .and_then(|()| round.server.finish());
    synced.and(round.server.save_cache())?;
    round.outcome.journal_was_damaged = save_store.journal.change(|journal| {
        journal.failure = None;
        std::mem::take(&mut journal.was_damaged)
    })?;
    Ok(round.outcome)
}

struct SyncRound<'a> {
    save_store: &'a SaveStore,
    server: Server<'a>,
    obsolete: Vec<ServerFile>,
    outcome: Exchange,
}

impl SyncRound<'_> {
    fn sync_slot(&mut self, slot: Slot, mut files: Vec<ServerFile>) -> Result<(), SaveError> {
        let before = self.save_store.journal.read()?.history(slot);
        let local = match self.save_store.examine(slot) {
            Err(fault) if !fault.is_damage() => {
                self.outcome.faults.push(fault);
                return Ok(());
            }
            Ok(None) if slot != Slot::Auto => Local::Empty,
            Ok(None) | Err(_) => Local::Lost,
            Ok(Some(found)) if found.recovery.is_some() => Local::Damaged,
            Ok(Some(found))
                if slot == Slot::Auto && before == SlotHistory::default() && found.save.state.is_new() =>
            {
                Local::Lost
            }
            Ok(Some(found)) => Local::Game(found.save.into()),
        };
        let mut history = before.clone();
        match &local {
            Local::Game(ours) => recognise(&mut history, ours, &files),
            Local::Lost => files.iter_mut().try_for_each(|file| self.server.complete(file))?,
            Local::Empty | Local::Damaged => {}
        }
        let is_wanted = |history: &SlotHistory, id| matches!(local, Local::Lost) || !history.includes(id);
        let offer = newest(slot, files.iter().filter(|file| is_wanted(&history, file.id)));
        let known = history.clone();
        let to_send = match &local {
            Local::Game(ours) if offer.is_none() => {
                Some((ours, history.advance(save::fingerprint(&ours.state), ours.saved_at)))
            }
            _ => None,
        };
        // A version is on record before it is sent, so that it is known as ours even if the answer is lost.
        if history != before && !self.replace_history(slot, &before, history)? {
            return Ok(());
        }
        self.outcome.offers.extend(offer);

        if let Some((ours, ancestry)) = to_send {
            let is_valid =
                |file: &ServerFile| matches!(file.content, Content::NotDownloaded | Content::Game(..));
            let there = files.extract_if(.., |file| file.id == ancestry.version.id).last().filter(is_valid);
            if !there.map_or(Ok(false), |file| self.server.has_profile_key(&file))? {
                self.server.upload(slot, ours, &ancestry)?;
                self.outcome.sent.push(slot);
            }
            self.obsolete.extend(files.extract_if(.., |file| known.includes(file.id)));
        }
        for file in files {
            let is_wanted = is_wanted(&known, file.id);
            self.maintain(file, is_wanted, matches!(local, Local::Empty))?;
        }
        Ok(())
    }

    /// Returns false, and changes nothing, if the player has settled or recovered the slot in the meantime.
    fn replace_history(&self, slot: Slot, old: &SlotHistory, new: SlotHistory) -> Result<bool, SaveError> {
        self.save_store.journal.change(|journal| {
            journal.change_history(slot, |history| {
                let is_current = history == old;
                if is_current {
                    *history = new;
                }
                is_current
            })
        })
    }

    /// Gives the profile's encryption to a file that stays on the server, and reports one that is damaged.
    fn maintain(&mut self, mut file: ServerFile, is_wanted: bool, is_deleted: bool) -> Result<(), SaveError> {
        if !self.server.has_profile_key(&file)? {
            self.server.complete(&mut file)?;
            if let Some((save, ancestry)) = file.game() {
                return self.server.upload(file.slot, save, ancestry);
            }
        }
        if let Content::Damaged(_) = file.content {
            self.server.mark_damaged(&file);
        }
        match file.content {
            // It would stop every machine that has only the new key. One that has the game sends it again.
            Content::OldKey(_) if is_deleted => self.obsolete.push(file),
            Content::Damaged(fault) | Content::OldKey(fault) if is_wanted => self.outcome.faults.push(fault),
            _ => {}
        }
        Ok(())
    }
}

/// Adopts the server's versions that bring nothing new: they hold our game, or the one that we played on from.
fn recognise(history: &mut SlotHistory, ours: &SaveLoadGame, files: &[ServerFile]) {
    for (save, theirs) in files.iter().filter_map(ServerFile::game) {
        let version = theirs.version;
        if let Some(base) = history.base.as_mut().filter(|base| base.version.id == version.id) {
            // Its fingerprint may have been taken under an older save format.
            base.version = version;
        } else if !history.includes(version.id)
            && (history.is_continued_by(theirs, version.fingerprint)
                || version.fingerprint == save::fingerprint(&ours.state))
        {
            history.adopt(theirs, save.saved_at);
        }
    }
}

/// The last saved of the games from which none of the others descends. The rest wait for a later round.
fn newest<'a>(slot: Slot, files: impl Iterator<Item = &'a ServerFile>) -> Option<Offer> {
    let games: Vec<_> = files.filter_map(ServerFile::game).collect();
    let is_replaced = |id| games.iter().any(|(_, other)| other.ancestor(id).is_some());
    let &(save, ancestry) =
        games.iter().max_by_key(|(save, it)| (!is_replaced(it.version.id), save.saved_at))?;
    Some(Offer { slot, theirs: save.clone(), ancestry: ancestry.clone() })
}
