//! Checks whether the permanent game holds together: equipment, food, needs, locks and the tall grass.

use std::collections::{BTreeMap, BTreeSet};

use super::report::report;
use crate::content::{
    AchievementData, Data, Give, HomeData, ItemData, Keep, Need, OfferData, Stat, StatBlock, TowerData,
};
use crate::xdata::{Code, DefKind, Diagnostic, Id, Place};

pub fn check(data: &Data, found: &mut Vec<Diagnostic>) {
    for item in data.items.iter() {
        item_fields(data, item, found);
    }
    for offer in data.offers.iter() {
        needs(data.place(offer.id), &offer.need, found);
        resale(data, offer, found);
    }
    for achievement in data.achievements.iter() {
        needs(data.place(achievement.id), &achievement.need, found);
    }
    for home in data.homes.iter() {
        if Some(home.id.as_str()) != HomeData::DEFAULT_ID {
            let message = "there is one `home`, and its id is `main`";
            report(found, Code::Conflict, data.place(home.id), message, "leave the id out");
        }
        meadow(data, home, found);
        locks(data, home, found);
    }
    tower_shops(data, found);
}

/// Each of these fields belongs to some kinds of item, and some kinds cannot do without theirs.
fn item_fields(data: &Data, item: &ItemData, found: &mut Vec<Diagnostic>) {
    let (keep, place) = (item.keep.unwrap_or(Keep::Bag), data.place(item.id));
    let is_worn = matches!(keep, Keep::Gear | Keep::Borrowed);
    let is_inert = matches!(keep, Keep::Gear | Keep::Skin);
    let misplaced = [
        ("wear", item.wear.is_some() && !is_worn, "`gear` or `borrowed`"),
        ("worth", item.worth > 0 && keep != Keep::Gear, "`gear`"),
        ("stamina", item.stamina > 0 && keep != Keep::Food, "`food`"),
        ("cheer", item.cheer > 0 && keep != Keep::Food, "`food`"),
        ("sprite-up", item.sprite_up.is_some() && keep != Keep::Skin, "`skin`"),
        ("sprite-side", item.sprite_side.is_some() && keep != Keep::Skin, "`skin`"),
        ("effect", !item.effect.is_empty() && keep == Keep::Skin, "not `skin`"),
        ("give", !item.give.is_empty() && is_inert, "not `gear` or `skin`"),
        ("power", item.power.is_some() && (is_inert || is_worn), "`bag` or `food`"),
    ];
    for (field, _, kinds) in misplaced.into_iter().filter(|&(_, is_misplaced, _)| is_misplaced) {
        let message = format!("`{field}` is for an item whose `keep` is {kinds}");
        report(found, Code::Conflict, place.field(field), message, "change `keep`, or delete this");
    }
    if is_worn && item.wear.is_none() {
        report(found, Code::MissingField, place, "equipment needs `wear`", "name a `gear-slot`");
    }
    let uncapped = item.effect.iter().position(|effect| !StatBlock::STATS.contains(&effect.stat));
    if let Some(index) = uncapped.filter(|_| keep == Keep::Gear) {
        let message =
            format!("no tower can cap `{}`, so gear cannot give it", item.effect[index].stat.name());
        report(found, Code::Conflict, place.field("effect").item(index), message, lasting_stats());
    }
}

fn lasting_stats() -> String {
    format!("use one of {}", StatBlock::STATS.map(Stat::name).join(", "))
}

fn needs(owner: Place, needs: &[Need], found: &mut Vec<Diagnostic>) {
    for (index, need) in needs.iter().enumerate() {
        let place = owner.field("need").item(index);
        let subjects = [need.count.is_some(), need.stat.is_some(), need.achievement.is_some()];
        let (at, message, help) = if subjects.into_iter().filter(|&is_given| is_given).count() != 1 {
            (place, "a need is about one thing", "give one of `count`, `stat` and `achievement`".into())
        } else if need.tower.is_some() && !need.count.is_some_and(|count| count.is_by_tower()) {
            let help = "count `wins`, `best-floor`, `best-score`, `medals` or `gold-medals`";
            (place.field("tower"), "this is not counted tower by tower", help.into())
        } else if need.stat.is_some_and(|stat| !StatBlock::STATS.contains(&stat)) {
            (place.field("stat"), "this stat does not last between runs", lasting_stats())
        } else if need.achievement.is_some() && need.least > 1 {
            (place.field("least"), "an achievement is earned once", "delete `least`".into())
        } else {
            continue;
        };
        report(found, Code::Conflict, at, message, help);
    }
}

/// Reports gear that sells for more than it costs, which would give unlimited money.
fn resale(data: &Data, offer: &OfferData, found: &mut Vec<Diagnostic>) {
    let worth = |give: &Give| Some(data.get(give.item)?.worth.saturating_mul(give.count));
    let worth = offer.give.iter().filter_map(worth).fold(0, i64::saturating_add);
    if offer.currency() == Stat::Mogu && offer.rise == 0 && offer.limit.is_none() && worth > offer.price {
        let message = format!("this can be bought for {} mogu and sold for {worth}, for ever", offer.price);
        let place = data.place(offer.id).field("price");
        report(found, Code::Conflict, place, message, "raise the price, or lower the item's `worth`");
    }
}

fn meadow(data: &Data, home: &HomeData, found: &mut Vec<Diagnostic>) {
    let Some(meadow) = &home.meadow else { return };
    let place = data.place(home.id).field("meadow");
    if home.stamina.is_none() {
        report(found, Code::Conflict, place, "the meadow is paid for in stamina", "add `stamina` to `home`");
    }
    for (index, wild) in meadow.wild.iter().enumerate() {
        let place = place.field("wild").item(index);
        needs(place, &wild.need, found);
        if wild.monster.is_some() == wild.item.is_some() {
            report(found, Code::Conflict, place, "a find is one thing", "give a `monster` or an `item`");
        }
        let loot = wild.monster.and_then(|monster| data.get(monster)).into_iter().flat_map(|foe| &foe.give);
        let items = loot.map(|give| give.item).chain(wild.item).filter_map(|item| data.get(item));
        for item in items.filter(|item| !item.lasts()) {
            let message = format!("`{}` lasts only for a run, so the village cannot keep it", item.id);
            report(found, Code::Conflict, place, message, "use a `permanent`, `gear`, `food` or `skin` item");
        }
    }
}

/// A tower or an achievement. Each can be a requirement for another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Unlockable {
    Tower(Id<TowerData>),
    Achievement(Id<AchievementData>),
}

fn locks(data: &Data, home: &HomeData, found: &mut Vec<Diagnostic>) {
    let mut waiting = BTreeMap::new();
    for (index, lock) in home.lock.iter().enumerate() {
        let place = data.place(home.id).field("lock").item(index);
        needs(place, &lock.need, found);
        if waiting.insert(Unlockable::Tower(lock.tower), (place, &lock.need)).is_some() {
            let message = format!("`{}` has two locks", lock.tower);
            report(found, Code::Duplicate, place, message, "put all its needs in one");
        }
    }
    let achievements = data.achievements.iter();
    waiting
        .extend(achievements.map(|own| (Unlockable::Achievement(own.id), (data.place(own.id), &own.need))));
    let before = |unlockable: Unlockable| {
        let needs = waiting.get(&unlockable).into_iter().flat_map(|(_, needs)| *needs);
        needs.filter_map(|need| {
            need.tower.map(Unlockable::Tower).or(need.achievement.map(Unlockable::Achievement))
        })
    };
    // A depth-first search. Reaching something that is already on the current path means a cycle.
    let (mut seen, mut path) = (BTreeSet::new(), BTreeSet::new());
    let mut open: Vec<_> = waiting.keys().map(|&unlockable| (unlockable, true)).collect();
    while let Some((unlockable, is_entering)) = open.pop() {
        if !is_entering {
            path.remove(&unlockable);
        } else if seen.insert(unlockable) {
            path.insert(unlockable);
            open.push((unlockable, false));
            open.extend(before(unlockable).map(|earlier| (earlier, true)));
        } else if let Some(&(place, _)) = waiting.get(&unlockable).filter(|_| path.contains(&unlockable)) {
            let message = "this can never be earned: its needs lead back to itself";
            report(found, Code::Cycle, place, message, "delete one need of the ring");
        }
    }
}

/// Only the village knows of gloom, needs and the equipment bag.
fn tower_shops(data: &Data, found: &mut Vec<Diagnostic>) {
    let placed = data.templates.iter().flat_map(|floor| &floor.legend).filter_map(|legend| legend.shop);
    let picks = data.towers.iter().map(|tower| &tower.pick).chain(data.slots.iter().map(|slot| &slot.pick));
    let shops: BTreeSet<_> = placed.chain(picks.flatten().filter_map(|pick| pick.shop)).collect();
    for shop in shops.into_iter().filter_map(|shop| data.get(shop)) {
        let offers = shop.offers.iter().filter_map(|&offer| data.get(offer)).flat_map(|offer| {
            let fields = [("cheer", offer.cheer > 0), ("need", !offer.need.is_empty()), ("once", offer.once)];
            fields.map(|(field, is_given)| (data.place(offer.id), field, is_given))
        });
        let given =
            offers.chain([(data.place(shop.id), "buys", shop.buys)]).filter(|&(.., is_given)| is_given);
        for (place, field, _) in given {
            let message = format!("`{field}` works only in the village, and `{}` stands in a tower", shop.id);
            report(found, Code::Conflict, place.field(field), message, "delete it, or move the shop");
        }
    }
}
