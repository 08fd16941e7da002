//! The report's keys for equipment, food, stamina, records and locks.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::content::{Keep, Tally};
use crate::game::{Encounter, Game, NeedProgress, RunStats};
use crate::rules::{Foe, Scale};

/// Adds its keys to a report.
pub fn extend(report: &mut Value, game: &Game) {
    let (data, profile, home) = (game.data(), game.profile(), &game.profile().home);
    let owned = |keep| game.owned(keep).map(|(item, count)| (item.id, count)).collect::<BTreeMap<_, _>>();
    let records =
        Tally::ALL.iter().map(|&tally| (tally.name().replace('-', "_"), profile.tally(data, tally, None)));
    let lock = |tower| Some((tower, game.lock(tower)?.iter().map(need_progress).collect::<Vec<_>>()));
    let borrowed = game.world().hero.bag.iter();
    let borrowed =
        borrowed.filter(|&(item, _)| data.get(item).is_some_and(|item| item.keep == Some(Keep::Borrowed)));
    let own = [
        ("stamina", json!(home.stamina.left(data))),
        ("gloom", json!(home.gloom)),
        ("equipment", equipment(game)),
        ("borrowed", json!(borrowed.collect::<BTreeMap<_, _>>())),
        ("food", json!(owned(Keep::Food))),
        ("skins", json!(owned(Keep::Skin).keys().collect::<Vec<_>>())),
        ("skin", json!(home.skin)),
        ("achievements", json!(home.achievements)),
        ("records", json!(records.collect::<BTreeMap<_, _>>())),
        ("fastest", json!(home.fastest)),
        ("locked", json!(data.locks().iter().filter_map(|own| lock(own.tower)).collect::<BTreeMap<_, _>>())),
        ("encounter", json!(home.encounter.map(|find| encounter(game, find)))),
        ("trip", trip(&home.run_stats)),
    ];
    for (key, value) in own {
        report[key] = value;
    }
}

fn equipment(game: &Game) -> Value {
    let (data, gear) = (game.data(), &game.profile().home.gear);
    let worn = gear.worn(data);
    let pieces = gear.kinds().flat_map(|(item, ids)| ids.iter().map(move |&id| (id, item)));
    let piece = |(id, item): (crate::game::PieceId, _)| {
        let slot = data.items.get(item).and_then(|item| item.wear);
        json!({ "id": id.0, "item": item, "slot": slot, "worn": worn.values().any(|piece| piece.id == id) })
    };
    pieces.collect::<BTreeMap<_, _>>().into_iter().map(piece).collect()
}

fn need_progress(&NeedProgress { need, has }: &NeedProgress) -> Value {
    json!({
        "count": need.count.map(Tally::name),
        "tower": need.tower,
        "stat": need.stat.map(|stat| stat.name()),
        "achievement": need.achievement,
        "least": need.least,
        "has": has,
    })
}

fn encounter(game: &Game, find: Encounter) -> Value {
    let (data, stamina) = (game.data(), find.cost(game.data()));
    match find {
        Encounter::Forage(item) => json!({ "item": item, "stamina": stamina }),
        Encounter::Monster(monster) => {
            let forecast =
                data.get(monster).map(|own| Foe::new(own, Scale::NONE).forecast(&game.world().hero));
            let (fight, fatal) = forecast.map_or((None, true), |forecast| (forecast.fight, forecast.fatal));
            let (damage, rounds) = fight.map(|fight| (fight.damage, fight.rounds)).unzip();
            json!({ "monster": monster, "stamina": stamina, "damage": damage, "rounds": rounds, "fatal": fatal })
        }
    }
}

fn trip(trip: &RunStats) -> Value {
    json!({
        "seconds": trip.seconds,
        "stamina": trip.stamina,
        "lost_to_tiredness": trip.lost_to_tiredness,
        "lost_to_gloom": trip.lost_to_gloom,
        "gloom": trip.gloom,
        "achieved": trip.achieved,
        "unlocked": trip.unlocked,
    })
}
