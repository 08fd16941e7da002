//! Filling a template's slots from a tower's picks.

use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::rules::What;
use crate::xdata::defs::{Pick, SlotData, TowerData};
use crate::xdata::{Data, Id};

/// How many `like`s are followed before a slot counts as having no pick.
const MAX_LIKES: usize = 32;

/// A slot, then the one that it is `like`, and so on, for at most as long as a chain may be.
pub fn likeness(data: &Data, slot: Id<SlotData>) -> impl Iterator<Item = Id<SlotData>> {
    std::iter::successors(Some(slot), |&slot| data.get(slot)?.like).take(MAX_LIKES)
}

/// The picks that can fill a slot on a floor.
pub struct Pool<'a> {
    picks: Vec<&'a Pick>,
    /// The floor that the slot is filled as if it were on.
    pub level: u32,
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
        let level = floor.saturating_add_signed(ahead).clamp(1, ceiling.max(1));
        let in_cycle = tower.and_then(|tower| tower.cycle).map_or(level, |cycle| (level - 1) % cycle + 1);
        let nearest = picks.iter().map(|pick| pick.floors.distance(in_cycle)).min();
        picks.retain(|pick| Some(pick.floors.distance(in_cycle)) == nearest);
        Self { picks, level }
    }

    /// One filling, by weight, that is not among `taken`. `None` leaves the cell empty.
    pub fn draw(&self, rng: &mut Xoshiro256PlusPlus, taken: &[What]) -> Option<What> {
        let weight = |pick: &&Pick| match filling(pick) {
            Some(what) if taken.contains(&what) => 0,
            _ => u64::from(pick.weight),
        };
        filling(self.picks.choose_weighted(rng, weight).ok()?)
    }
}

fn filling(pick: &Pick) -> Option<What> {
    pick.monster
        .map(What::Monster)
        .or(pick.item.map(What::Item))
        .or(pick.npc.map(What::Npc))
        .or(pick.shop.map(What::Shop))
}
