//! The equipment bag. Pieces are kept by kind, so nothing but a save walks through them all.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use super::{HomeDenial, HomeEvent};
use crate::content::{Data, GearSlotData, ItemData, Keep, OfferData};
use crate::game::reload::{current, rekey};
use crate::game::{Game, Profile};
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
        pieces.iter().for_each(|piece| _ = kinds.entry(piece.item).or_default().insert(piece.id));
        let is_sound = by_id.len() == pieces.len()
            && pieces.len() <= MAX_PIECES
            && issued <= i64::MAX.unsigned_abs()
            && by_id.keys().all(|id| (1..=issued).contains(&id.0))
            && worn.iter().collect::<BTreeSet<_>>().len() == worn.len();
        let worn = worn.iter().map(|id| by_id.get(id).copied()).collect::<Option<_>>()?;
        is_sound.then(|| Self { kinds: kinds.into(), worn, issued })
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
    pub fn put_on(&self) -> &[Piece] {
        &self.worn
    }

    /// What counts, by slot. If an edit has moved two pieces into one slot, it is the later.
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
    pub(super) fn put(&mut self, data: &Data, piece: Piece) {
        let slot = slot_of(data, piece.item);
        self.worn.retain(|worn| slot_of(data, worn.item) != slot);
        self.worn.push(piece);
    }

    pub(super) fn add(&mut self, item: Id<ItemData>, count: usize) -> Piece {
        let first = Piece { id: PieceId(self.issued + 1), item };
        self.issued += count as u64;
        Arc::make_mut(&mut self.kinds)
            .entry(item)
            .or_default()
            .extend((first.id.0..=self.issued).map(PieceId));
        first
    }

    pub(super) fn remove(&mut self, piece: Piece) {
        let kinds = Arc::make_mut(&mut self.kinds);
        if kinds.get_mut(&piece.item).is_some_and(|ids| ids.remove(&piece.id) && ids.is_empty()) {
            kinds.remove(&piece.item);
        }
        self.worn.retain(|worn| worn.id != piece.id);
    }

    pub(super) fn follow_renames(&mut self, data: &Data) {
        if self.kinds.keys().any(|&item| current(data, item) != item) {
            rekey(Arc::make_mut(&mut self.kinds), |item| current(data, item), |all, ids| all.extend(ids));
            self.worn.iter_mut().for_each(|piece| piece.item = current(data, piece.item));
        }
    }
}

/// `None` unless the item is gear today.
fn slot_of(data: &Data, item: Id<ItemData>) -> Option<Id<GearSlotData>> {
    let slot = data.get(item).filter(|item| item.keep == Some(Keep::Gear))?.wear?;
    Some(current(data, slot))
}

impl Profile {
    /// Moves gear from the purse into the equipment bag, where each piece gets its id.
    pub(super) fn unpack(&mut self, data: &Data, news: &mut Vec<HomeEvent>) {
        let gear = &mut self.home.gear;
        self.purse.items.retain(|&item, left| {
            if slot_of(data, item).is_some() && gear.count() < MAX_PIECES {
                let count = usize::try_from(*left).unwrap_or(MAX_PIECES).min(MAX_PIECES - gear.count());
                news.extend((count > 0).then(|| HomeEvent::Stowed { first: gear.add(item, count), count }));
                *left -= count as i64;
            }
            *left != 0
        });
    }

    /// The profile as it would be with a piece of this kind on, for a comparison.
    pub fn wearing(&self, data: &Data, item: Id<ItemData>) -> Self {
        let mut other = self.outfit();
        if slot_of(data, item).is_some() {
            other.home.gear.put(data, Piece { id: PieceId(0), item });
        }
        other
    }

    /// The same with the slot of this kind empty.
    pub fn without(&self, data: &Data, item: Id<ItemData>) -> Self {
        let mut other = self.wearing(data, item);
        other.home.gear.worn.retain(|piece| piece.id != PieceId(0));
        other
    }

    /// The same with one more purchase of an offer.
    pub fn trained(&self, offer: Id<OfferData>) -> Self {
        let mut other = self.outfit();
        let times = other.training.entry(offer).or_default();
        *times = times.saturating_add(1);
        other
    }

    /// Only what the hero is made from.
    fn outfit(&self) -> Self {
        let mut other =
            Self { purse: self.purse.clone(), training: self.training.clone(), ..Self::default() };
        other.home.gear = self.home.gear.clone();
        other
    }
}

impl Game {
    /// A piece in the bag, with its definition.
    pub(super) fn gear(&self, id: PieceId) -> Result<(Piece, &ItemData), HomeDenial> {
        let piece = self.profile().home.gear.piece(id).ok_or(HomeDenial::NoSuchPiece(id))?;
        let item = slot_of(self.data(), piece.item).and_then(|_| self.data().get(piece.item));
        Ok((piece, item.ok_or(HomeDenial::NotGear(piece.item))?))
    }

    pub(super) fn equip(&mut self, id: PieceId) -> Result<HomeEvent, HomeDenial> {
        let (piece, _) = self.gear(id)?;
        self.state.profile.home.gear.put(&self.level.data, piece);
        Ok(HomeEvent::Equipped(piece))
    }

    pub(super) fn unequip(&mut self, id: PieceId) -> Result<HomeEvent, HomeDenial> {
        let gear = &mut self.state.profile.home.gear;
        let piece = gear.piece(id).ok_or(HomeDenial::NoSuchPiece(id))?;
        let at = gear.worn.iter().position(|&worn| worn == piece).ok_or(HomeDenial::NotWorn(id))?;
        Ok(HomeEvent::Unequipped(gear.worn.remove(at)))
    }
}
