//! Putting another machine's game into a slot, and settling conflicts.

use crate::save::slots::SaveStore;
use crate::save::slots::Slot;
use crate::save::slots::journal::Ancestry;
use crate::save::slots::journal::SlotHistory;

use crate::save;
use crate::save::error::SaveError;
use crate::save::format::Summary;
use crate::save::records::SaveLoadGame;

/// A game from another machine.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub slot: Slot,
    pub theirs: SaveLoadGame,
    pub(super) ancestry: Ancestry,
}

/// A slot whose game here and game on the server do not descend from one another, as far as is known.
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

impl Offer {
    /// Whether it can take the place of our game with nothing lost.
    fn can_replace(&self, ours: &SaveLoadGame, history: &SlotHistory) -> bool {
        let fingerprint = save::fingerprint(&ours.state);
        self.slot == Slot::Auto && ours.state.is_new()
            || fingerprint == self.ancestry.version.fingerprint
            || history.is_continued_by(&self.ancestry, fingerprint)
    }
}

/// Puts an offer in its slot if it descends from the game there. Otherwise both are kept, for the player.
pub fn receive(save_store: &SaveStore, offer: Offer) -> Result<Option<Conflict>, SaveError> {
    let Offer { slot, ref theirs, .. } = offer;
    match save_store.prepare_overwrite(slot)? {
        Some(ours) if !offer.can_replace(&ours, &save_store.journal.read()?.history(slot)) => {
            save_store.keep_aside(slot, "conflict", &theirs.to_bytes())?;
            return Ok(Some(Conflict { ours: ours.summary(), offer }));
        }
        Some(_) if slot == Slot::Auto => save_store.replace(slot, theirs)?,
        // A manual slot's game stays in its own backups, so that slot 0 is left to the autosave.
        Some(ours) => {
            save_store.ensure_backup(slot, &ours)?;
            save_store.write(slot, theirs)?;
        }
        None => {
            save_store.journal.record_loss(slot, None)?;
            save_store.write(slot, theirs)?;
        }
    }
    record_choice(save_store, &offer, Side::Theirs).map(|()| None)
}

/// Settles a conflict. The game that is not chosen goes into a free slot, which is returned.
pub fn resolve(save_store: &SaveStore, offer: &Offer, side: Side) -> Result<Slot, SaveError> {
    // A slot that was deleted here may still be in use on another machine.
    let (free, journal) = (save_store.free_slots()?, save_store.journal.read()?);
    let never_synced = free.iter().find(|&&slot| journal.history(slot) == SlotHistory::default());
    let spare = *never_synced.or(free.first()).ok_or(SaveError::NoFreeSlot)?;
    save_store.journal.record_loss(spare, None)?;
    if side == Side::Ours {
        save_store.write(spare, &offer.theirs)?;
    } else {
        if let Some(ours) = save_store.prepare_overwrite(offer.slot)? {
            save_store.write(spare, &ours)?;
        }
        save_store.write(offer.slot, &offer.theirs)?;
    }
    record_choice(save_store, offer, side).map(|()| spare)
}

fn record_choice(save_store: &SaveStore, offer: &Offer, side: Side) -> Result<(), SaveError> {
    save_store.journal.change(|journal| {
        journal.change_history(offer.slot, |history| match side {
            Side::Ours => history.supersede(&offer.ancestry),
            Side::Theirs => history.adopt(&offer.ancestry, offer.theirs.saved_at),
        });
    })
}
