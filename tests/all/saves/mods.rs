//! Saves under other data, and under a clock that is wrong.

use std::sync::Arc;

use sporespire::content::Data;
use sporespire::game::{Command, Game, Options};
use sporespire::save::SaveLoadGame;
use sporespire::session::{Session, report};
use sporespire::ui::App;
use sporespire::ui::gfx::Canvas;

use super::{AUTO, DATA, Machine};
use crate::support::player::Player;
use crate::support::scenario::{Scenario, data, world};

/// Those that the player owns or could meet, and is told of.
const NAMED: [&str; 11] = [
    "beast-x", "key-x", "door-x", "seed-x", "blade-x", "bun-x", "coat-x", "monk-x", "stall-x", "drill-x",
    "tower-x",
];
const OTHERS: [&str; 5] = ["edge-x", "floor-x", "hand-x", "badge-x", "yard"];

fn the_mod() -> String {
    let floor = r#"@SbbiiD$n .......G. G#######> <legend char="b" monster="beast-x"/><legend char="i" item="key-x"/>
        <legend char="D" tile="door-x"/><legend char="$" shop="stall-x"/><legend char="n" npc="monk-x"/>
        <legend char="S" item="seed-x"/><legend char="G" item="gift"/>"#;
    let definitions = r#"<monster id="beast-x" extends="t-rat"/><item id="key-x"/><tile id="door-x" key="key-x"/>
        <item id="seed-x" keep="permanent"><effect stat="max-hp" add="5"/></item><npc id="monk-x"/>
        <gear-slot id="hand-x"/><item id="blade-x" keep="gear" wear="hand-x"><effect stat="pdef" add="1"/></item>
        <item id="bun-x" keep="food" stamina="1"/><item id="coat-x" extends="skin-bluecap"/>
        <item id="gift"><give item="blade-x"/><give item="bun-x"/><give item="coat-x"/></item>
        <achievement id="badge-x"><need count="mogu-earned"/></achievement>
        <offer id="edge-x" price="1" rise="1"><effect stat="patk" add="1"/></offer><shop id="stall-x" offers="edge-x"/>"#;
    let xml = world(&[floor], r#"win-mogu="50""#, definitions).replace("t-drill", "drill-x");
    xml.replace(r#""f1""#, r#""floor-x""#).replace(r#""test""#, r#""tower-x""#)
}

fn window(machine: &Machine, data: Arc<Data>) -> Player {
    Player { app: App::new(Session::with_data(data, machine.setup()).unwrap(), "en").unwrap() }
}

#[test]
fn each_definition_can_go_missing_be_named_and_come_back() {
    let (machine, whole) = (Machine::new(), data(&the_mod()));
    let mut game = Scenario::open(whole.clone(), machine.setup());
    game.play("enter tower-x 1; goto 1 0; goto 7 1; goto 8 2; buy drill-x; equip 1; wear coat-x");
    game.play("enter tower-x 2; goto 2 0; goto 4 0; goto 7 1; buy edge-x");
    let owned = |game: &Game| {
        (game.profile().hero(game.data()), game.profile().purse.clone(), game.profile().home.skin)
    };
    let (before, had) = (report(game.game())["tower_state"].clone(), owned(game.game()));
    drop(game);
    let good = machine.bytes(AUTO);
    for id in NAMED.into_iter().chain(OTHERS) {
        let without = data(&the_mod().replace(id, "other"));
        machine.sandbox.write(AUTO, &good);
        let mut player = window(&machine, without.clone());
        assert_eq!(
            player.screen().contains(&format!("come back with it: {id}")),
            NAMED.contains(&id),
            "{id}"
        );
        player.keys("return return").script("time 1").app.paint(&mut Canvas::default());
        drop(player);
        assert_eq!(report(window(&machine, whole.clone()).game())["tower_state"], before, "{id}");

        let mut player = window(&machine, without);
        for keys in ["return return", "e", "up right down left", "i", "escape b", "escape"] {
            player.keys(keys).app.paint(&mut Canvas::default());
        }
        player.script("leave").keys("i").app.paint(&mut Canvas::default());
        drop(player);
        assert_eq!(owned(window(&machine, whole.clone()).game()), had, "{id}");
    }
}

#[test]
fn a_script_names_what_the_missing_mod_held() {
    let machine = Machine::new();
    machine.play("enter test 1; explore; goto 4 0; goto 5 0; leave").exits(0);
    let without = machine.sandbox.sporetool_fed(&["play", "--saves", "saves"], "time 5");
    without.exits(0).says("the data lacks item `t-heart`, item `t-pass`");
    let back = machine.play("").exits(0);
    assert_eq!((back.json()["player"]["max_hp"].as_i64(), back.stderr.as_str()), (Some(120), ""));
}

#[test]
fn stamina_keeps_returning_after_a_save_under_a_clock_that_was_far_ahead() {
    const NOW: u64 = 1_800_000_000;
    let mut game = Game::new(DATA.clone(), 0, Options::default());
    let commands = format!("clock {}; enter test 1; explore; goto 4 0; goto 5 0; leave", 2 * NOW);
    for command in commands.split(';') {
        game.apply(&command.parse().unwrap()).unwrap();
    }
    let bytes = SaveLoadGame { state: game.state().clone(), ..SaveLoadGame::default() }.to_bytes();
    let spent = game.profile().home.stamina.spent;
    let mut game =
        Game::resume(DATA.clone(), SaveLoadGame::from_bytes(&bytes).unwrap().state, Options::default());
    let spent_at = [NOW, NOW + 86_400].map(|world| {
        game.apply(&Command::Clock(world)).unwrap();
        game.profile().home.stamina.spent
    });
    assert!(spent > 0);
    assert_eq!(spent_at, [spent, 0]);
}
