//! What a run brings home.
//!
//! Mogu and permanent items ride with the hero, and reach the profile only when the haul is banked, by
//! difference. So undo and restart need no part in it, and cannot duplicate loot.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::{Data, ItemData};
use crate::game::identity::{current_id, rekey};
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
    pub(in crate::game) fn of(item: Id<ItemData>, count: i64) -> Self {
        Self { mogu: 0, items: [(item, count)].into() }
    }

    /// The permanent items in a bag. One whose definition is missing may be permanent, so it counts.
    pub(in crate::game) fn items_of(data: &Data, hero: &Hero) -> Self {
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
    pub(in crate::game) fn zip(&self, other: &Self, combine: impl Fn(i64, i64) -> i64) -> Self {
        let ids: BTreeSet<_> = self.items.keys().chain(other.items.keys()).copied().collect();
        let counts = ids.into_iter().map(|item| (item, combine(self.count(item), other.count(item))));
        Self {
            mogu: combine(self.mogu, other.mogu),
            items: counts.filter(|&(_, count)| count != 0).collect(),
        }
    }

    pub(in crate::game) fn follow_renames(&mut self, data: &Data) {
        rekey(&mut self.items, |item| current_id(data, item), |all, count| *all = all.saturating_add(count));
    }

    /// Adds a change to a purse, which never goes below zero.
    pub(in crate::game) fn credit(&mut self, change: &Self) {
        *self = self.zip(change, |has, by| has.saturating_add(by).max(0));
    }
}
