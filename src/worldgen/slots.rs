//! Filling a template's slots from a tower's picks.

use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::content::{Data, Pick, SlotData, TowerData};
use crate::rules::EntityKind;
use crate::xdata::Id;

/// How many `like`s are followed before a slot counts as having no pick.
const MAX_LIKES: usize = 32;

/// A slot, then the slot that it is `like`, and so on, up to the limit on such a chain.
pub fn likeness(data: &Data, slot: Id<SlotData>) -> impl Iterator<Item = Id<SlotData>> {
    std::iter::successors(Some(slot), |&slot| data.get(slot)?.like).take(MAX_LIKES)
}

/// The picks that can fill a slot on a floor.
pub struct Pool<'a> {
    picks: Vec<&'a Pick>,
    /// The floor that the slot is filled as if it were on.
    pub scaled_for: u32,
}

impl<'a> Pool<'a> {
    /// `ceiling` is the segment's last floor.
    pub fn new(
        data: &'a Data,
        tower: Option<&'a TowerData>,
        slot: Id<SlotData>,
        floor: u32,
        ceiling: u32,
    ) -> Self {
        let (mut picks, mut ahead) = (Vec::new(), 0);
        for slot in likeness(data, slot).filter_map(|slot| data.get(slot)) {
            ahead += slot.ahead;
            picks
                .extend(tower.iter().flat_map(|tower| &tower.pick).filter(|pick| pick.slot == Some(slot.id)));
            if picks.is_empty() {
                picks.extend(&slot.pick);
            }
            if !picks.is_empty() {
                break;
            }
        }
        let scaled_for = floor.saturating_add_signed(ahead).clamp(1, ceiling.max(1));
        let in_cycle =
            tower.and_then(|tower| tower.cycle).map_or(scaled_for, |cycle| (scaled_for - 1) % cycle + 1);
        let nearest = picks.iter().map(|pick| pick.floors.distance(in_cycle)).min();
        picks.retain(|pick| Some(pick.floors.distance(in_cycle)) == nearest);
        Self { picks, scaled_for }
    }

    /// Picks an entity at random by weight, leaving out those in `taken`. `None` leaves the cell empty.
    pub fn draw(&self, rng: &mut Xoshiro256PlusPlus, taken: &[EntityKind]) -> Option<EntityKind> {
        let weight = |pick: &&Pick| match entity_kind(pick) {
            Some(kind) if taken.contains(&kind) => 0,
            _ => u64::from(pick.weight),
        };
        entity_kind(self.picks.choose_weighted(rng, weight).ok()?)
    }
}

fn entity_kind(pick: &Pick) -> Option<EntityKind> {
    pick.monster
        .map(EntityKind::Monster)
        .or(pick.item.map(EntityKind::Item))
        .or(pick.npc.map(EntityKind::Npc))
        .or(pick.shop.map(EntityKind::Shop))
}
