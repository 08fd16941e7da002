//! `sporetool play`, `fight` and `save`, as a user types them.

use serde_json::json;
use sporespire::game::Command;

use crate::support::scenario::world;
use crate::support::{Ran, Sandbox};

fn modded() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("mod/test.xml", world(&["@ac>"], "", ""));
    sandbox
}

fn play(sandbox: &Sandbox, args: &[&str], script: &str) -> Ran {
    sandbox.sporetool_fed(&[&["play", "--mod", "mod"], args].concat(), script)
}

#[test]
fn a_script_runs_in_memory_and_prints_the_state() {
    let sandbox = modded();
    sandbox.write("walk.txt", "\u{feff}# A walk\r\nenter test 7\r\n\r\n  MOVE Right # the rat\r\n");
    let state = play(&sandbox, &["walk.txt"], "").exits(0).json();
    assert_eq!(
        (&state["is_in_tower"], &state["mogu"], &state["last_run"]),
        (&json!(true), &json!(0), &json!(null))
    );
    assert_eq!((&state["tower_player"]["hp"], &state["tower_player"]["gold"]), (&json!(90), &json!(3)));
    assert_eq!(
        (&state["tower_state"]["floor"], &state["tower_state"]["rows"]),
        (&json!(1), &json!([".@c>"]))
    );
    assert!(!sandbox.path("home").exists());
}

#[test]
fn the_solvers_route_wins_moss_with_a_medal() {
    let sandbox = Sandbox::new();
    let route = sandbox.sporetool(&["solve", "moss", "--seed", "1"]).exits(0).stdout;
    let state = sandbox.sporetool_fed(&["play", "--par"], &route).exits(0).json();
    assert_eq!(state["last_run"]["won"], true);
    assert!(state["last_run"]["medal"].is_string() && state["mogu"].as_i64() > Some(0));
    assert!(state["tower_player"].is_null() && state["tower_state"].is_null());
}

#[test]
fn a_wrong_line_stops_the_script_with_its_number() {
    let sandbox = modded();
    let faults = [
        ("enter test\n\nmvoe up", "line 3: `mvoe up`: `mvoe` is not a command: did you mean `move`?"),
        ("goto 1", "line 1: `goto 1`: write it as `goto X Y`"),
        ("save 0", "write it as `save 1..99`"),
        ("enter test as hpp=3", "did you mean `hp`?"),
        ("# first\nenter tset", "line 2: `enter tset` is refused"),
        ("enter test\nmove up", "line 2: `move up` is refused: the way is blocked"),
    ];
    for (script, message) in faults {
        assert_eq!(play(&sandbox, &[], script).exits(1).says(message).stdout, "");
    }
    play(&sandbox, &["nowhere.txt"], "").exits(1).says("cannot read nowhere.txt");
    play(&sandbox, &["--par", "--saves", "saves"], "").exits(2);
}

#[test]
fn every_command_reads_back_as_it_is_written() {
    let lines = "enter moss;enter moss 7 pure;enter moss pure as hp=5,item:red-key=2;explore;wait;undo;redo;restart;\
        leave;hint;save 1;load 0;time 60;data 00000000000000ff;move up;goto 1 2;floor 3;use pickaxe left;choose 2";
    for line in lines.split(';') {
        assert_eq!(line.parse::<Command>().unwrap().to_string(), line);
    }
}

#[test]
fn a_last_hint_and_a_foreign_replay_are_told_on_stderr() {
    let ran = play(&modded(), &[], "data 1\nenter test\nhint").exits(0);
    assert_eq!(ran.json()["tower_state"]["hinted"], true);
    ran.says("line 1: this replay was made with other data").says("hint: `goto 1 0`");
}

#[test]
fn a_profile_is_continued_listed_inspected_and_exported() {
    let sandbox = modded();
    let played = play(&sandbox, &["--saves", "saves"], "enter test\nmove right\nsave 1").exits(0);
    let tool = |args: &[&str]| sandbox.sporetool(&[&["--mod", "mod", "save"], args].concat());
    assert_eq!(tool(&["export", "saves/default/auto.sav"]).exits(0).stdout, played.stdout);

    let state = play(&sandbox, &["--saves", "saves"], "goto 3 0").exits(0).json();
    assert_eq!(
        (&state["last_run"]["won"], &state["last_run"]["hp"], &state["mogu"]),
        (&json!(true), &json!(90), &json!(10))
    );
    tool(&["list", "--saves", "saves"]).exits(0).says("village; 10 mogu").says("test, floor 1, level 1");
    assert!(!tool(&["inspect", "saves/default/auto.sav"]).exits(0).stdout.contains("tower"));
    let records = tool(&["inspect", "saves/default/slot-1.sav", "--format", "json"]).exits(0).json();
    assert!(records["records"].as_array().unwrap().iter().any(|record| record["tag"] == "tower_player"));
    assert_eq!(
        play(&sandbox, &["saves/default/replays/run-0001.txt"], "").exits(0).json()["last_run"],
        state["last_run"]
    );
}

#[test]
fn fight_forecasts_damage_and_breakpoints() {
    let sandbox = modded();
    let fight = |args: &[&str]| sandbox.sporetool(&[&["fight", "--mod", "mod"], args].concat());
    fight(&["t-rat"]).exits(0).says("10 damage in 3 rounds").says("+5 patk: 5 damage (saves 5)");
    for (hero, expected) in [
        ("hp=10", json!([10, 3, true])),
        ("patk=0", json!([null, null, true])),
        ("matk=5,shield=2", json!([3, 2, false])),
    ] {
        let forecast = fight(&["t-rat", "--hero", hero, "--format", "json"]).exits(0).json();
        assert_eq!(json!([forecast["damage"], forecast["rounds"], forecast["fatal"]]), expected);
    }
    fight(&["t-rta"]).exits(1).says("did you mean `t-rat`?");
    fight(&["t-rat", "--hero", "atk=5"]).exits(2).says("did you mean");
    fight(&["t-rat", "--hero", "hp=-1"]).exits(2).says("a whole number from 1");
}
