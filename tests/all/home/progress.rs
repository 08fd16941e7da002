//! Locks, achievements and records.

use serde_json::json;
use sporespire::analysis::cave_bot;
use sporespire::game::{Command, GameEvent, HomeDenial, HomeEvent, JumpIn};
use sporespire::rules::{CaveEvent, Event};
use sporespire::session::Setup;
use sporespire::xdata::Id;

use super::{WIN, newcomer, village_with, winner};
use crate::support::scenario::{Scenario, data, world};
use crate::support::{Sandbox, data_xml};

#[test]
fn a_locked_tower_says_what_opens_it_and_then_stays_open() {
    let mut game = newcomer();
    assert_eq!(
        game.denied("enter high pure").to_string(),
        "tower `high` is locked: it needs wins in test 1 (now 0) and patk 13 (now 10)"
    );
    game.play(&format!("{WIN}; buy t-blade"));
    assert_eq!(game.json()["locked"]["high"][1]["has"], 10);
    assert!(game.news("equip 1").contains(&HomeEvent::Unlocked(Id::new("high"))));
    game.play("unequip 1; sell 1; enter high");
    assert_eq!(game.json()["locked"], json!({}));
}

#[test]
fn three_shipped_towers_are_open_at_first_and_so_is_a_mods_heir_of_a_locked_one() {
    let game = Scenario::open(data_xml(r#"<tower id="mine" extends="rime"/>"#).into(), Setup::default());
    let open = game.game().data().towers.iter().filter(|tower| game.game().lock(tower.id).is_none());
    assert_eq!(open.map(|tower| tower.id.as_str()).collect::<Vec<_>>(), ["cave", "lantern", "mine", "moss"]);
}

#[test]
fn par_jump_ins_and_replays_pass_a_lock() {
    let sandbox = Sandbox::new();
    sandbox.sporetool_fed(&["play"], "enter ember 1").exits(1).says("it needs wins in moss 1");
    sandbox.sporetool_fed(&["play", "--par"], "enter ember 1").exits(0);
    newcomer().play("enter high 1 as hp=10");
    let jump = Some(JumpIn::Tower { id: "high".into(), floor: 1 });
    assert_eq!(
        Scenario::open(data(&village_with(&["@>"], "")), Setup { jump, ..Setup::default() }).floor(),
        1
    );
}

#[test]
fn a_replays_hero_may_not_name_an_item_twice() {
    let fault = "enter high as item:bun=1,item:bun=2".parse::<Command>().unwrap_err();
    assert!(fault.to_string().contains("`item:bun` is given twice"), "{fault}");
}

#[test]
fn an_offer_waits_for_its_need() {
    let mut game = winner();
    assert!(matches!(game.turned_away("buy t-coat"), HomeDenial::NotYet { .. }));
    game.play(&format!("{WIN}; buy t-coat"));
}

#[test]
fn an_achievement_is_earned_once_and_can_lead_to_another() {
    let own = r#"<achievement id="t-b"><need count="monsters" least="2"/></achievement>
        <achievement id="t-a"><need achievement="t-b"/><need count="wins" tower="test"/></achievement>"#;
    let mut game = Scenario::new(&village_with(&["@a>"], own));
    let mut generator = || {
        let news = game.news("enter test; move right; undo; move right; restart; move right; move right");
        let earned = |event| if let HomeEvent::Achieved(id) = event { Some(id.as_str()) } else { None };
        news.into_iter().filter_map(earned).filter(|id| id.starts_with("t-")).collect::<Vec<_>>()
    };
    assert_eq!([generator(), generator(), generator()], [vec![], vec!["t-b", "t-a"], vec![]]);
}

#[test]
fn a_first_run_that_is_given_up_on_the_third_floor_pays_for_a_drill_once() {
    let mut game = Scenario::new(&world(&["@>", "@>", "@>"], "", ""));
    let mut give_up_after = |steps| {
        game.play(&format!("enter test; {} leave", "move right;".repeat(steps)));
        game.mogu()
    };
    let paid = [1, 2, 2].map(&mut give_up_after);
    let drill = game.game().data().offers.find("train-attack").unwrap().price;
    assert!(paid[0] == 0 && paid[1] >= drill && paid[2] == paid[1], "{paid:?}");
}

#[test]
fn the_records_count_play_time_and_the_fastest_win() {
    let mut game = newcomer();
    for seconds in [90, 40, 70] {
        game.play(&format!("time 10; enter test; time {seconds}; move right; move right; move right"));
    }
    game.play("enter test; time 10; leave; buy t-drill; buy t-stick");
    let json = game.json();
    assert_eq!((&json["play_seconds"], &json["fastest"]), (&json!(240), &json!({ "test": 40 })));
    let counts = ["minutes", "runs", "wins", "defeats", "floors", "drills", "mogu_spent", "pieces"];
    assert_eq!(counts.map(|count| json["records"][count].as_i64().unwrap()), [4, 4, 3, 1, 6, 1, 15, 1]);
    assert_eq!(json["records"]["mogu_earned"], game.mogu() + 15);
}

#[test]
fn the_caves_monsters_are_counted_as_they_fall() {
    let mut game = Scenario::open(data_xml("").into(), Setup::default());
    game.play("enter cave 2");
    let mut slain = 0;
    while game.game().run().is_some() {
        let command = if slain < 15 { cave_bot::next(game.game()) } else { Command::Leave };
        let is_slain =
            |event: &&GameEvent| matches!(event, GameEvent::Rule(Event::Cave(CaveEvent::Slain { .. })));
        slain += game.0.send(&command).unwrap().iter().filter(is_slain).count();
    }
    assert!(slain > 0);
    assert_eq!(game.json()["records"]["monsters"], slain);
}

#[test]
fn at_least_twenty_achievements_are_shipped_and_none_is_free() {
    let mut game = Scenario::open(data_xml("").into(), Setup::default());
    assert!(game.game().data().achievements.iter().count() >= 20);
    assert_eq!(game.news("enter lantern; leave"), []);
}
