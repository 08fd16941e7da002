//! Following definitions whose ids a designer has changed.

use std::collections::BTreeMap;

use crate::content::{Data, Def};
use crate::rules::Hero;
use crate::xdata::Id;

/// An id as it is spelt today, or as it is if the data does not know it.
pub fn current_id<T: Def>(data: &Data, id: Id<T>) -> Id<T> {
    data.get(id).map_or(id, Def::id)
}

/// Changes the keys of a map. `merge` joins the values of two keys that become one.
pub fn rekey<K: Ord + Copy, V: Default>(
    map: &mut BTreeMap<K, V>,
    key: impl Fn(K) -> K,
    merge: impl Fn(&mut V, V),
) {
    for (old, value) in map.extract_if(.., |&old, _| key(old) != old).collect::<Vec<_>>() {
        merge(map.entry(key(old)).or_default(), value);
    }
}

/// The hero with today's ids, if any of its own are old.
pub fn with_current_ids(data: &Data, hero: &Hero) -> Option<Hero> {
    let mut changed = None;
    for (item, count) in hero.bag.iter().filter(|&(item, _)| current_id(data, item) != item) {
        let bag = &mut changed.get_or_insert_with(|| hero.clone()).bag;
        bag.add(item, -count);
        bag.add(current_id(data, item), count);
    }
    for (offer, times) in hero.purchases().filter(|&(offer, _)| current_id(data, offer) != offer) {
        let (changed, today) = (changed.get_or_insert_with(|| hero.clone()), current_id(data, offer));
        changed.set_bought(offer, 0);
        changed.set_bought(today, changed.bought(today).saturating_add(times));
    }
    changed
}
