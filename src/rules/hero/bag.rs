//! The items that the hero holds.

use crate::content::ItemData;
use crate::xdata::Id;

/// Keys, tools, relics and permanent loot, in the order of their ids.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Bag(Vec<(Id<ItemData>, i64)>);

impl Bag {
    pub fn count(&self, item: Id<ItemData>) -> i64 {
        self.0.iter().find(|(held, _)| *held == item).map_or(0, |&(_, count)| count)
    }

    /// Adds some of an item, or with a negative `count` takes up to that many away.
    pub fn add(&mut self, item: Id<ItemData>, count: i64) {
        match self.0.iter().position(|(held, _)| *held == item) {
            Some(at) if self.0[at].1.saturating_add(count) <= 0 => drop(self.0.remove(at)),
            Some(at) => self.0[at].1 = self.0[at].1.saturating_add(count),
            None if count > 0 => {
                self.0.insert(self.0.partition_point(|(held, _)| *held < item), (item, count))
            }
            None => {}
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id<ItemData>, i64)> {
        self.0.iter().copied()
    }
}

impl Clone for Bag {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}
