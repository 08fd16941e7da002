//! Checks whether every item that holds others can be unpacked whole.

use std::collections::BTreeMap;

use super::report::report;
use crate::content::{Data, ItemData};
use crate::rules::MAX_UNPACK;
use crate::xdata::{Code, Diagnostic};

/// What comes out of an item as soon as the hero gets it. An item for the bag stays shut until it is used.
fn contents<'a>(data: &'a Data, item: &'a ItemData) -> impl Iterator<Item = &'a ItemData> {
    let gives = if item.works_at_once() { &item.give[..] } else { &[] };
    gives.iter().filter_map(|give| data.get(give.item))
}

fn overflows(data: &Data, item: &ItemData) -> bool {
    let (mut inside, mut count) = (vec![item], 1);
    while let Some(next) = inside.pop().filter(|_| count <= MAX_UNPACK) {
        inside.extend(contents(data, next).take(MAX_UNPACK).inspect(|_| count += 1));
    }
    count > MAX_UNPACK
}

/// Reports one item for each mistake: the first of a cycle, or the innermost that holds too much.
pub fn check(data: &Data, found: &mut Vec<Diagnostic>) {
    let faulty: BTreeMap<_, _> =
        data.items.iter().filter(|item| overflows(data, item)).map(|item| (item.id, item)).collect();
    let mut walked = BTreeMap::new();
    for start in faulty.keys().copied() {
        // Follows the contents of faulty items until it reaches the innermost one or finds a cycle.
        let mut at = start;
        let is_cycle = loop {
            if let Some(earlier) = walked.insert(at, start) {
                break (earlier == start).then_some(true);
            }
            match contents(data, faulty[&at]).find(|inner| faulty.contains_key(&inner.id)) {
                Some(inner) => at = inner.id,
                None => break Some(false),
            }
        };
        let place = data.place(at).field("give");
        match is_cycle {
            Some(true) => report(
                found,
                Code::Cycle,
                place,
                format!("`{at}` holds itself"),
                "delete one `give` of the ring",
            ),
            Some(false) => {
                let message =
                    format!("`{at}` holds more than {MAX_UNPACK} items, counting those inside them");
                report(found, Code::Limit, place, message, "use `count` for several of one item");
            }
            None => {}
        }
    }
}
