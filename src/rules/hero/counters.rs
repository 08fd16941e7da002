//! The hero's flags, purchases and variables. They change seldom, so copies of a hero share them.

use std::collections::BTreeMap;
use std::sync::Arc;

use smol_str::SmolStr;

use crate::content::OfferData;
use crate::xdata::Id;

/// A named number, which is 0 until it is set.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Counter {
    /// 1 while the flag is set.
    Flag(SmolStr),
    /// How many times an offer has been bought.
    Sales(Id<OfferData>),
    Variable(SmolStr),
}

/// The counters that are not 0. An empty set is always `None`, so that equal heroes compare equal.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Counters(Option<Arc<BTreeMap<Counter, i64>>>);

impl Clone for Counters {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    /// The heroes of a search mostly share one map already, and counting a reference is slow.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        if self.0.as_ref().map(Arc::as_ptr) != source.0.as_ref().map(Arc::as_ptr) {
            *self = source.clone();
        }
    }
}

impl Counters {
    pub fn get(&self, counter: &Counter) -> i64 {
        self.0.as_ref().and_then(|counters| counters.get(counter)).copied().unwrap_or(0)
    }

    pub fn set(&mut self, counter: Counter, value: i64) {
        let counters = Arc::make_mut(self.0.get_or_insert_default());
        if value == 0 {
            counters.remove(&counter);
        } else {
            counters.insert(counter, value);
        }
        self.0.take_if(|counters| counters.is_empty());
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Counter, i64)> {
        self.0.iter().flat_map(|counters| counters.iter()).map(|(counter, &value)| (counter, value))
    }
}
