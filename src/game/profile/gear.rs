//! The equipment bag. Pieces are kept by kind, so nothing but a save walks through them all.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use crate::content::{Data, GearSlotData, ItemData, Keep};
use crate::game::identity::{current_id, rekey};
use crate::xdata::Id;

/// The most pieces in the bag. What is found beyond that waits in the purse for room.
pub const MAX_PIECES: usize = 100_000;

/// Counts from 1, and is never given twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PieceId(pub u64);

impl fmt::Display for PieceId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub id: PieceId,
    pub item: Id<ItemData>,
}

type Kinds = BTreeMap<Id<ItemData>, BTreeSet<PieceId>>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GearBag {
    /// Shared, so that a game stays cheap to copy. No kind is empty.
    kinds: Arc<Kinds>,
    /// In the order they were put on.
    worn: Vec<Piece>,
    /// How many ids have been given.
    issued: u64,
}

impl GearBag {
    /// `None` if an id is given twice or was never issued, or a worn piece is not in the bag.
    pub fn from_parts(pieces: Vec<Piece>, worn: &[PieceId], issued: u64) -> Option<Self> {
        let by_id: BTreeMap<_, _> = pieces.iter().map(|&piece| (piece.id, piece)).collect();
        let mut kinds = Kinds::new();
        for piece in &pieces {
            kinds.entry(piece.item).or_default().insert(piece.id);
        }
        let is_valid = by_id.len() == pieces.len()
            && pieces.len() <= MAX_PIECES
            && issued <= i64::MAX.unsigned_abs()
            && by_id.keys().all(|id| (1..=issued).contains(&id.0))
            && worn.iter().collect::<BTreeSet<_>>().len() == worn.len();
        let worn = worn.iter().map(|id| by_id.get(id).copied()).collect::<Option<_>>()?;
        is_valid.then(|| Self { kinds: kinds.into(), worn, issued })
    }

    pub fn issued(&self) -> u64 {
        self.issued
    }

    pub fn count(&self) -> usize {
        self.kinds.values().map(BTreeSet::len).sum()
    }

    /// Each kind, with its pieces.
    pub fn kinds(&self) -> impl Iterator<Item = (Id<ItemData>, &BTreeSet<PieceId>)> {
        self.kinds.iter().map(|(&item, ids)| (item, ids))
    }

    pub fn count_of(&self, item: Id<ItemData>) -> usize {
        self.kinds.get(&item).map_or(0, BTreeSet::len)
    }

    pub fn piece(&self, id: PieceId) -> Option<Piece> {
        self.kinds().find(|(_, ids)| ids.contains(&id)).map(|(item, _)| Piece { id, item })
    }

    /// What was put on, whatever today's data makes of it.
    pub fn worn_in_order(&self) -> &[Piece] {
        &self.worn
    }

    /// The pieces that take effect, by slot. If an edit has moved two into one slot, the one put on later counts.
    pub fn worn(&self, data: &Data) -> BTreeMap<Id<GearSlotData>, Piece> {
        self.worn.iter().filter_map(|&piece| Some((slot_of(data, piece.item)?, piece))).collect()
    }

    pub fn is_worn(&self, data: &Data, id: PieceId) -> bool {
        self.worn(data).values().any(|piece| piece.id == id)
    }

    /// The newest piece of a kind that is not being worn.
    pub fn spare(&self, data: &Data, item: Id<ItemData>) -> Option<Piece> {
        let id = self.kinds.get(&item)?.iter().copied().rfind(|&id| !self.is_worn(data, id))?;
        Some(Piece { id, item })
    }

    /// Wears a piece in place of whatever is in its slot.
    pub(in crate::game) fn wear(&mut self, data: &Data, piece: Piece) {
        let slot = slot_of(data, piece.item);
        self.worn.retain(|worn| slot_of(data, worn.item) != slot);
        self.worn.push(piece);
    }

    /// Returns false if the piece was not being worn.
    pub(in crate::game) fn take_off(&mut self, id: PieceId) -> bool {
        self.worn.extract_if(.., |worn| worn.id == id).count() > 0
    }

    /// Adds new pieces of one kind, and returns the first.
    pub(in crate::game) fn add(&mut self, item: Id<ItemData>, count: usize) -> Piece {
        let first = Piece { id: PieceId(self.issued + 1), item };
        self.issued += count as u64;
        Arc::make_mut(&mut self.kinds)
            .entry(item)
            .or_default()
            .extend((first.id.0..=self.issued).map(PieceId));
        first
    }

    pub(in crate::game) fn remove(&mut self, piece: Piece) {
        let kinds = Arc::make_mut(&mut self.kinds);
        if kinds.get_mut(&piece.item).is_some_and(|ids| ids.remove(&piece.id) && ids.is_empty()) {
            kinds.remove(&piece.item);
        }
        self.worn.retain(|worn| worn.id != piece.id);
    }

    pub(in crate::game) fn follow_renames(&mut self, data: &Data) {
        if self.kinds.keys().any(|&item| current_id(data, item) != item) {
            rekey(Arc::make_mut(&mut self.kinds), |item| current_id(data, item), |all, ids| all.extend(ids));
            for piece in &mut self.worn {
                piece.item = current_id(data, piece.item);
            }
        }
    }
}

/// `None` unless the item is gear today.
pub fn slot_of(data: &Data, item: Id<ItemData>) -> Option<Id<GearSlotData>> {
    let slot = data.get(item).filter(|item| item.keep == Some(Keep::Gear))?.wear?;
    Some(current_id(data, slot))
}
