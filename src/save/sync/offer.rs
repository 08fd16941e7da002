//! Putting another machine's game into a slot, and settling conflicts.

use super::ancestry::{Ancestry, SlotHistory};
use crate::save::{SaveError, SaveLoadGame, SaveStore, Slot, Summary};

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
        let fingerprint = ours.state.fingerprint();
        self.slot == Slot::Auto && ours.state.is_new()
            || fingerprint == self.ancestry.version.fingerprint
            || history.is_continued_by(&self.ancestry, fingerprint)
    }
}

impl SaveStore {
    /// Puts an offer in its slot if it descends from the game there. Otherwise both are kept, for the player.
    pub fn receive(&self, offer: Offer) -> Result<Option<Conflict>, SaveError> {
        let Offer { slot, ref theirs, .. } = offer;
        match self.vacate(slot)? {
            Some(ours) if !offer.can_replace(&ours, &self.journal()?.history(slot)) => {
                self.keep(slot, "conflict", &theirs.to_bytes())?;
                return Ok(Some(Conflict { ours: ours.summary(), offer }));
            }
            Some(_) if slot == Slot::Auto => self.replace(slot, theirs)?,
            // A manual slot's game stays in its own backups, so that slot 0 is left to the autosave.
            Some(ours) => {
                self.ensure_backup(slot, &ours)?;
                self.write(slot, theirs)?;
            }
            None => {
                self.note_loss(slot, None)?;
                self.write(slot, theirs)?;
            }
        }
        self.note_choice(&offer, Side::Theirs).map(|()| None)
    }

    /// Settles a conflict. The game that is not chosen goes into a free slot, which is returned.
    pub fn settle(&self, offer: &Offer, side: Side) -> Result<Slot, SaveError> {
        // A slot that was deleted here may still be in use on another machine.
        let (free, journal) = (self.free_slots()?, self.journal()?);
        let never_synced = free.iter().find(|&&slot| journal.history(slot) == SlotHistory::default());
        let spare = *never_synced.or(free.first()).ok_or(SaveError::NoFreeSlot)?;
        self.note_loss(spare, None)?;
        if side == Side::Ours {
            self.write(spare, &offer.theirs)?;
        } else {
            self.vacate(offer.slot)?.iter().try_for_each(|ours| self.write(spare, ours))?;
            self.write(offer.slot, &offer.theirs)?;
        }
        self.note_choice(offer, side).map(|()| spare)
    }

    fn note_choice(&self, offer: &Offer, side: Side) -> Result<(), SaveError> {
        self.change_journal(|journal| {
            journal.change_history(offer.slot, |history| match side {
                Side::Ours => history.overrule(&offer.ancestry),
                Side::Theirs => history.adopt(&offer.ancestry, offer.theirs.saved_at),
            });
        })
    }
}
