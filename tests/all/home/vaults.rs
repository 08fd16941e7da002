//! A permanent key opens one door, however often its seed is played.

use sporespire::game::HomeDenial;
use sporespire::xdata::Id;

use super::village_with;
use crate::support::scenario::Scenario;

/// A key, and two vaults: a heart to the left and a blade below.
fn vaults() -> Scenario {
    Scenario::new(&village_with(&["hPp@> ###P# ###b#", "@>"], ""))
}

const KEY: &str = "goto 2 0";
const HEART: &str = "goto 1 0; goto 0 0";
const BLADE: &str = "goto 3 1; goto 3 2";
const HOME: &str = "goto 4 0; leave";

fn loot(game: &Scenario) -> (i64, i64, usize) {
    (game.owns("t-pass"), game.owns("t-heart"), game.profile().home.gear.count())
}

#[test]
fn a_key_carries_over_to_another_seed() {
    let mut game = vaults();
    game.play(&format!("enter test 1; {KEY}; {HOME}; enter test 2; {BLADE}; {HOME}"));
    assert_eq!(loot(&game), (0, 0, 1));
}

#[test]
fn a_key_that_was_banked_is_charged_when_its_seed_gives_it_again() {
    let mut game = vaults();
    game.play(&format!("enter test 1; {KEY}; {HOME}; enter test 1 pure; {KEY}; {HEART}; {HOME}"));
    assert_eq!((loot(&game), game.result().paid.count(Id::new("t-pass"))), ((0, 1, 0), -1));
}

#[test]
fn a_key_spent_elsewhere_does_not_open_its_own_seeds_door_as_well() {
    let mut game = vaults();
    game.play(&format!("enter test 1; {KEY}; {HOME}; enter test 2; {BLADE}; {HOME}; enter test 1; {KEY}"));
    assert_eq!(game.turned_away("goto 1 0"), HomeDenial::KeyUsed(Id::new("t-pass")));
}

#[test]
fn a_seeds_key_opens_the_same_door_again_but_not_another() {
    let mut game = vaults();
    game.play(&format!("enter test 1; {KEY}; {HEART}; {HOME}; enter test 1; {KEY}"));
    assert_eq!(game.turned_away("goto 3 1"), HomeDenial::KeyUsed(Id::new("t-pass")));
    game.play(&format!("{HEART}; {HOME}"));
    assert_eq!((loot(&game), &game.json()["records"]["vaults"]), ((0, 1, 0), &1.into()));
}

#[test]
fn a_key_found_and_spent_in_a_lost_run_is_there_for_the_next_try() {
    let mut game = vaults();
    game.play(&format!("enter test 1; {KEY}; {HEART}; leave"));
    assert_eq!(loot(&game), (0, 0, 0));
    game.play(&format!("enter test 1; {KEY}; {BLADE}; {HOME}"));
    assert_eq!(loot(&game), (0, 0, 1));
}

/// Every order of four runs over two seeds, each taking the key or not and trying either door or both.
#[test]
fn no_order_of_runs_gets_more_vaults_and_keys_than_there_were_keys() {
    let start = vaults().game().clone();
    let plans: Vec<_> = [1, 2]
        .into_iter()
        .flat_map(|seed| ["", " pure"].map(|pure| format!("enter test {seed}{pure}")))
        .flat_map(|enter| [format!("{enter}; {KEY}"), enter])
        .flat_map(|head| {
            ["wait", HEART, BLADE, &format!("{HEART}; {BLADE}")].map(|doors| format!("{head}; {doors}"))
        })
        .flat_map(|head| [HOME, "leave"].map(|end| format!("{head}; {end}")))
        .collect();
    let mut games = vec![start];
    for _ in 0..4 {
        let mut next = std::collections::BTreeMap::new();
        for (mut game, plan) in
            games.iter().flat_map(|game| plans.iter().map(move |plan| (game.clone(), plan)))
        {
            for command in plan.split("; ") {
                _ = game.apply(&command.parse().unwrap());
            }
            let profile = game.profile();
            let has = |item| profile.purse.count(Id::new(item));
            assert!(
                has("t-pass") + has("t-heart") + profile.home.gear.count() as i64 <= 2,
                "{plan}: {profile:?}"
            );
            let ledger: Vec<_> = profile.ledger.iter().map(|(key, most)| (key, &most.items)).collect();
            next.insert(format!("{:?}", (&profile.purse.items, &profile.home.vaults, ledger)), game);
        }
        games = next.into_values().collect();
    }
}
