//! Syncing a profile's slots with another [`Storage`].
//!
//! The server holds each game under a name that follows from its contents, and a machine removes only the
//! games that it has gone on from. So two machines can never write over each other, even at the same moment
//! and on a server with no locks: they leave two files, and the next sync asks the player.
//!
//! [`exchange`] does all the talking and changes no slot, so it can run while the game is played.

mod journal;
mod remote;
mod webdav;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::Duration;

pub use remote::{Remote, SyncError};
pub use webdav::WebDav;

use super::{Container, SaveError, SaveLoadGame, Shelf, Slot, Storage, Summary};
use crate::game::State;
use journal::Journal;

/// How long a server may keep silent.
const PATIENCE: Duration = Duration::from_secs(15);

/// What came of talking to the server.
#[derive(Debug, Default)]
pub struct Exchange {
    pub sent: Vec<Slot>,
    pub offers: Vec<Offer>,
    /// Files on either side that cannot be read. They are left alone.
    pub faults: Vec<SaveError>,
}

/// A game from another machine.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub slot: Slot,
    pub theirs: SaveLoadGame,
    /// The fingerprint of the game here that it goes on from, if there is one.
    follows: Option<u64>,
    is_sealed: bool,
    place: PathBuf,
}

/// A slot in which both machines have moved on.
#[derive(Clone, Debug, PartialEq)]
pub struct Conflict {
    pub ours: Summary,
    pub offer: Offer,
}

/// Whose game stays in the slot of a conflict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Ours,
    Theirs,
}

/// A file on the server.
struct Version {
    name: String,
    fingerprint: u64,
    is_sealed: bool,
    save: Result<SaveLoadGame, SaveError>,
}

/// Sends the slots that have moved on here, and fetches those that have elsewhere.
pub fn exchange(shelf: &Shelf, remote: &dyn Storage) -> Result<Exchange, SaveError> {
    let mut versions = fetch(shelf, remote)?;
    let journal = Journal::read(shelf, remote.locate(""));
    let mut talk = Talk { shelf, remote, journal, outcome: Exchange::default() };
    let slots: BTreeSet<_> = shelf.slots()?.into_iter().chain(versions.keys().copied()).collect();
    for slot in slots.into_iter().filter(|&slot| slot != Slot::REPLACED) {
        match shelf.examine(slot) {
            Err(fault) if !fault.is_damage() => talk.outcome.faults.push(fault),
            found => {
                // What recovery had to piece together is no reason to drop the server's copy.
                let ours =
                    found.ok().flatten().filter(|found| found.recovery.is_none()).map(|found| found.save);
                talk.about(slot, ours, versions.remove(&slot).unwrap_or_default())?;
            }
        }
    }
    Ok(talk.outcome)
}

/// Everything on the server. One file that is beyond this key or this version stops the sync before it begins.
fn fetch(shelf: &Shelf, remote: &dyn Storage) -> Result<BTreeMap<Slot, Vec<Version>>, SaveError> {
    let mut versions = BTreeMap::<_, Vec<_>>::new();
    for name in remote.list()? {
        let Some((slot, named)) = parse_name(&name) else { continue };
        let Some(bytes) = remote.read(&name)? else { continue };
        let save = match SaveLoadGame::open(&bytes, &shelf.keyring, &remote.locate(&name)) {
            Err(error) if !error.is_damage() => return Err(error),
            save => save,
        };
        let fingerprint = save.as_ref().map_or(named, |save| save.state.fingerprint());
        let is_sealed = Container::read(&bytes).is_sealed();
        versions.entry(slot).or_default().push(Version { name, fingerprint, is_sealed, save });
    }
    Ok(versions)
}

fn file_name(slot: Slot, fingerprint: u64) -> String {
    format!("{slot}.{fingerprint:016x}.sav")
}

fn parse_name(name: &str) -> Option<(Slot, u64)> {
    let (slot, fingerprint) = name.strip_suffix(".sav")?.split_once('.')?;
    let (slot, fingerprint) = (slot.parse().ok()?, u64::from_str_radix(fingerprint, 16).ok()?);
    (file_name(slot, fingerprint) == name).then_some((slot, fingerprint))
}

struct Talk<'a> {
    shelf: &'a Shelf,
    remote: &'a dyn Storage,
    journal: Journal,
    outcome: Exchange,
}

impl Talk<'_> {
    fn about(
        &mut self,
        slot: Slot,
        ours: Option<SaveLoadGame>,
        versions: Vec<Version>,
    ) -> Result<(), SaveError> {
        let entry = self.journal.entry(slot);
        // A slot that the player deleted stays deleted, but an autosave that is lost or blank comes back.
        let is_deleted = slot != Slot::Auto && self.shelf.examine(slot).is_ok_and(|found| found.is_none());
        let ours = ours.filter(|ours| slot != Slot::Auto || entry.shared.is_some() || !ours.state.is_new());
        let own = ours.as_ref().map(|ours| ours.state.fingerprint());
        let is_known = |version: &Version| {
            (own.is_some() || is_deleted)
                && (entry.superseded.contains(&version.fingerprint)
                    || [own, entry.shared].contains(&Some(version.fingerprint)))
        };
        // Whoever goes on from a game removes it. If ours is still there, the other did not come from it.
        let follows = entry.shared.filter(|&shared| versions.iter().all(|it| it.fingerprint != shared));
        let (known, foreign): (Vec<_>, Vec<_>) = versions.into_iter().partition(is_known);
        let sound = foreign.into_iter().filter_map(|Version { save, is_sealed, .. }| {
            save.map(|save| (save, is_sealed)).map_err(|fault| self.outcome.faults.push(fault)).ok()
        });
        match (sound.max_by_key(|(save, _)| save.saved_at), ours) {
            (Some((theirs, is_sealed)), _) => {
                let place = self.remote.locate("");
                self.outcome.offers.push(Offer { slot, theirs, follows, is_sealed, place });
                Ok(())
            }
            (None, Some(ours)) => self.send(slot, &ours, known),
            (None, None) => Ok(()),
        }
    }

    /// Leaves our game on the server in place of those that it supersedes.
    fn send(&mut self, slot: Slot, ours: &SaveLoadGame, known: Vec<Version>) -> Result<(), SaveError> {
        let (shelf, own) = (self.shelf, ours.state.fingerprint());
        let is_good =
            |it: &&Version| it.fingerprint == own && it.save.is_ok() && it.is_sealed >= shelf.is_encrypted();
        let there = known.iter().find(is_good).map(|version| version.name.clone());
        let name = there.clone().unwrap_or_else(|| file_name(slot, own));
        if there.is_none() {
            // If the answer is lost, the file must not pass for another machine's.
            self.journal.note(shelf, slot, |entry| _ = entry.superseded.insert(own))?;
            self.remote.write(&name, &shelf.encode(ours)?)?;
            self.outcome.sent.push(slot);
        }
        known.iter().filter(|old| old.name != name).try_for_each(|old| self.remote.remove(&old.name))?;
        self.journal
            .note(shelf, slot, |entry| (entry.shared, entry.superseded) = (Some(own), BTreeSet::new()))
    }
}

impl Offer {
    /// Whether it can take the place of a game with nothing lost.
    pub fn goes_on_from(&self, ours: &State) -> bool {
        let own = Some(ours.fingerprint());
        self.slot == Slot::Auto && ours.is_new()
            || own == self.follows
            || own == Some(self.theirs.state.fingerprint())
    }
}

impl Shelf {
    /// Puts an offer in its slot, unless the game there has moved on too. Then both are kept, for the player.
    pub fn receive(&self, offer: Offer) -> Result<Option<Conflict>, SaveError> {
        // What was encrypted elsewhere is not written here in the clear.
        if offer.is_sealed && !self.is_encrypted() {
            self.set_encryption(true)?;
        }
        if let Some(ours) = self.vacate(offer.slot)?.filter(|ours| !offer.goes_on_from(&ours.state)) {
            self.keep(offer.slot, "conflict", &offer.theirs.to_bytes())?;
            return Ok(Some(Conflict { ours: ours.summary(), offer }));
        }
        self.replace(offer.slot, &offer.theirs)?;
        self.note_settled(&offer, Side::Theirs).map(|()| None)
    }

    /// Settles a conflict. The game that is not chosen goes into a free slot, which is returned.
    pub fn settle(&self, offer: &Offer, side: Side) -> Result<Slot, SaveError> {
        let spare = *self.free_slots()?.first().ok_or(SaveError::NoFreeSlot)?;
        if side == Side::Ours {
            self.write(spare, &offer.theirs)?;
        } else {
            self.vacate(offer.slot)?.iter().try_for_each(|ours| self.write(spare, ours))?;
            self.write(offer.slot, &offer.theirs)?;
        }
        self.note_settled(offer, side).map(|()| spare)
    }

    fn note_settled(&self, offer: &Offer, side: Side) -> Result<(), SaveError> {
        let theirs = offer.theirs.state.fingerprint();
        Journal::read(self, offer.place.clone()).note(self, offer.slot, |entry| {
            // Until ours has been sent, the server has no game that it is known to go on from.
            entry.superseded.extend(entry.shared.take().into_iter().chain([theirs]));
            entry.shared = (side == Side::Theirs).then_some(theirs);
        })
    }
}
