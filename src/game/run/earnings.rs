//! What a run has earned, and how much of that the profile has been paid.

use std::collections::BTreeSet;

use crate::content::{Data, ItemData};
use crate::game::profile::Haul;
use crate::rules::Hero;
use crate::xdata::Id;

/// A run's haul so far. A seed that is played again pays only what beats its earlier runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Earnings {
    /// The permanent items that the hero came in with.
    pub brought: Haul,
    /// The most that earlier runs of this seed earned.
    pub earlier: Haul,
    /// What this run has earned up to its last banking.
    pub earned: Haul,
    /// The floors that `earned` has been paid for.
    pub floors: u32,
    /// The items held in this run that do not last, so that none goes home if its definition is then removed.
    pub temporary: BTreeSet<Id<ItemData>>,
}

impl Earnings {
    /// What the profile has had from this run: all that was spent, and what beats the earlier runs.
    pub fn paid(&self) -> Haul {
        self.earned.zip(&self.earlier, |net, earlier| net.min(net.saturating_sub(earlier).max(0)))
    }

    /// Notes which of the hero's items, and of those noted before, are temporary in today's data.
    pub(in crate::game) fn track_temporary_items(&mut self, data: &Data, hero: &Hero) {
        let held = hero.bag.iter().filter_map(|(item, _)| data.get(item));
        self.temporary.extend(held.filter(|item| !item.lasts()).map(|item| item.id));
        self.temporary.retain(|&item| !data.get(item).is_some_and(ItemData::lasts));
    }

    /// Banks some mogu and the permanent items in the hero's bag.
    pub(in crate::game) fn bank(&mut self, data: &Data, hero: &Hero, mogu: i64) {
        let mut held = Haul::items_of(data, hero);
        held.items.retain(|item, _| !self.temporary.contains(item));
        // What came from the profile is not spent just because an edit has made it an ordinary item.
        let known = self.brought.items.keys().chain(self.earned.items.keys());
        held.items.extend(known.map(|&item| (item, hero.bag.count(item))));
        let items = held.zip(&self.brought, i64::saturating_sub).items;
        self.earned = Haul { mogu: self.earned.mogu.saturating_add(mogu), items };
    }

    /// Loses what was found since the last banking. What was spent stays spent.
    pub(in crate::game) fn forfeit(&mut self, data: &Data, hero: &Hero) {
        let banked = self.earned.clone();
        self.bank(data, hero, 0);
        self.earned = self.earned.zip(&banked, i64::min);
    }
}
