//! What a run brings home.
//!
//! Mogu and permanent items ride with the hero, and reach the profile only when the haul is banked, by
//! difference. So undo and restart need no part in it, and cannot duplicate loot.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::{Data, ItemData};
use crate::rules::Hero;
use crate::xdata::Id;

/// Mogu and permanent items. A count is negative for what was spent, and never 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Haul {
    pub mogu: i64,
    pub items: BTreeMap<Id<ItemData>, i64>,
}

impl Haul {
    /// Some of one item.
    pub(super) fn of(item: Id<ItemData>, count: i64) -> Self {
        Self { mogu: 0, items: [(item, count)].into() }
    }

    /// The permanent items in a bag. One whose definition is missing may be permanent, so it counts.
    pub(super) fn items_of(data: &Data, hero: &Hero) -> Self {
        let lasts = |item| data.get(item).is_none_or(ItemData::lasts);
        Self { mogu: 0, items: hero.bag.iter().filter(|&(item, _)| lasts(item)).collect() }
    }

    pub fn count(&self, item: Id<ItemData>) -> i64 {
        self.items.get(&item).copied().unwrap_or(0)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Combines the mogu of two hauls, and their counts of each item.
    pub(super) fn zip(&self, other: &Self, combine: impl Fn(i64, i64) -> i64) -> Self {
        let ids: BTreeSet<_> = self.items.keys().chain(other.items.keys()).copied().collect();
        let counts = ids.into_iter().map(|item| (item, combine(self.count(item), other.count(item))));
        Self {
            mogu: combine(self.mogu, other.mogu),
            items: counts.filter(|&(_, count)| count != 0).collect(),
        }
    }

    /// Adds a change to a purse, which never goes below nothing.
    pub(super) fn credit(&mut self, change: &Self) {
        *self = self.zip(change, |has, by| has.saturating_add(by).max(0));
    }
}

/// How a run stands with the profile.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Account {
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

impl Account {
    /// What the profile has had from this run: all that was spent, and what beats the earlier runs.
    pub fn paid(&self) -> Haul {
        self.earned.zip(&self.earlier, |net, earlier| net.min(net.saturating_sub(earlier).max(0)))
    }

    /// Notes which of the hero's items, and of those noted before, are temporary in today's data.
    pub(super) fn note_items(&mut self, data: &Data, hero: &Hero) {
        let held = hero.bag.iter().filter_map(|(item, _)| data.get(item));
        self.temporary.extend(held.filter(|item| !item.lasts()).map(|item| item.id));
        self.temporary.retain(|&item| !data.get(item).is_some_and(ItemData::lasts));
    }

    /// Banks some mogu and the permanent items in the hero's bag.
    pub(super) fn bank(&mut self, data: &Data, hero: &Hero, mogu: i64) {
        let mut held = Haul::items_of(data, hero);
        held.items.retain(|item, _| !self.temporary.contains(item));
        // What came from the profile is not spent just because an edit has made it an ordinary item.
        let known = self.brought.items.keys().chain(self.earned.items.keys());
        held.items.extend(known.map(|&item| (item, hero.bag.count(item))));
        let items = held.zip(&self.brought, i64::saturating_sub).items;
        self.earned = Haul { mogu: self.earned.mogu.saturating_add(mogu), items };
    }

    /// Loses what was found since the last banking. What was spent stays spent.
    pub(super) fn forfeit(&mut self, data: &Data, hero: &Hero) {
        let banked = self.earned.clone();
        self.bank(data, hero, 0);
        self.earned = self.earned.zip(&banked, i64::min);
    }
}
