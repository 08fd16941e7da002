//! The tall grass.

use serde_json::json;
use sporespire::content::Stat;
use sporespire::game::{Encounter, HomeDenial, HomeEvent};
use sporespire::rules::Refusal;
use sporespire::xdata::Id;

use super::{newcomer, village_with};
use crate::support::scenario::Scenario;

fn meadow(from: &str, to: &str) -> Scenario {
    Scenario::new(&village_with(&["@>"], "").replace(from, to))
}

#[test]
fn a_fight_is_forecast_costs_stamina_and_leaves_no_wound() {
    let mut game = newcomer();
    assert_eq!(game.news("move down"), [HomeEvent::Met(Encounter::Monster(Id::new("t-hare")))]);
    let forecast = json!({ "monster": "t-hare", "stamina": 4, "damage": 40, "rounds": 3, "fatal": false });
    assert_eq!(game.json()["encounter"], forecast);
    assert_eq!(game.turned_away("forage"), HomeDenial::NothingMet);
    game.play("fight");
    assert_eq!((game.mogu(), game.owns("t-bun"), game.stamina(), game.hp()), (10, 1, 6, 100));
    assert_eq!(game.turned_away("fight"), HomeDenial::NothingMet);
}

#[test]
fn backing_or_walking_away_costs_nothing() {
    let mut game = newcomer();
    game.play("move down; flee");
    assert_eq!(game.turned_away("fight"), HomeDenial::NothingMet);
    game.play("move left; goto 2 2");
    assert_eq!((game.turned_away("fight"), game.stamina(), game.gloom()), (HomeDenial::NothingMet, 10, 0));
}

#[test]
fn a_fatal_fight_is_refused() {
    let mut game = meadow(r#"hp="30" patk="20""#, r#"hp="30" patk="50""#);
    game.play("move down");
    assert_eq!(game.refused("fight"), Refusal::Fatal { monster: Id::new("t-hare"), damage: 100, hp: 100 });
}

#[test]
fn forage_goes_into_the_food_bag_and_a_tired_hero_is_left_in_peace() {
    let mut game = meadow(r#"<wild monster="t-hare"/>"#, r#"<wild item="t-bun"/>"#);
    game.play("move down; forage; move down; forage; move up; forage; move down; forage; move up; forage");
    assert_eq!((game.owns("t-bun"), game.stamina(), game.stat(Stat::Mogu)), (5, 0, 0));
    assert_eq!(game.news("move down"), [HomeEvent::TooTired]);
}

#[test]
fn encounters_come_by_chance_and_weight_and_loading_does_not_roll_them_again() {
    let wild = r#"<wild monster="t-hare" weight="3"/><wild item="t-bun"/><wild item="t-hat"><need count="wins"/></wild>"#;
    let xml = village_with(&["@>"], "").replace(r#"<wild monster="t-hare"/>"#, wild);
    let mut game = Scenario::new(&xml.replace(r#"chance="100""#, r#"chance="20""#));
    let walk = "move down; move up;".repeat(500);
    game.play("move down; save 1");
    let (finds, again) = (game.news(&walk), game.news(&format!("load 1; {walk}")));
    assert_eq!(finds, again);
    let count = |find| finds.iter().filter(|&event| *event == HomeEvent::Met(find)).count();
    let (hares, buns) =
        (count(Encounter::Monster(Id::new("t-hare"))), count(Encounter::Forage(Id::new("t-bun"))));
    assert!(
        (120..180).contains(&hares) && (30..70).contains(&buns) && hares + buns == finds.len(),
        "{hares} {buns}"
    );
}

/// Otherwise the meadow and the cook together would pay for ever, faster than any tower.
#[test]
fn no_shipped_encounter_pays_for_the_food_that_gives_back_its_stamina() {
    let data = crate::support::data_xml("");
    let stamina = |item| data.items.get(item).unwrap().stamina;
    for wild in &data.meadow().unwrap().wild {
        let monster = wild.monster.map(|monster| data.get(monster).unwrap());
        let find = wild.monster.map(Encounter::Monster).or(wild.item.map(Encounter::Forage)).unwrap();
        let gives =
            monster.iter().flat_map(|monster| &monster.give).map(|give| give.count * stamina(give.item));
        let cost = find.cost(&data) - gives.sum::<i64>() - wild.item.map_or(0, stamina);
        assert!(cost > 0, "{find:?}");
        for offer in data.offers.iter().filter(|offer| offer.currency() == Stat::Mogu) {
            let points: i64 = offer.give.iter().map(|give| give.count * stamina(give.item)).sum();
            assert!(
                monster.map_or(0, |monster| monster.mogu) * points <= offer.price * cost,
                "{find:?} {}",
                offer.id
            );
        }
    }
}
