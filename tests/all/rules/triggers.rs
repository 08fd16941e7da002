//! Triggers: every moment, condition and step, and questions.

use sporespire::content::Stat;
use sporespire::game::{GameEvent, RunEnd};
use sporespire::rules::{Event, Refusal};

use crate::support::scenario::{Scenario, scenario, scenario_with};

const NOTHING: [&str; 0] = [];

/// A floor on which `n` is a monk with some triggers of his own.
fn with_monk(floor: &str, triggers: &str) -> Scenario {
    let floor = format!(r#"{floor} <legend char="n" npc="t-monk"/>"#);
    scenario_with(&[&floor], &format!(r#"<npc id="t-monk"><say>Hm.</say>{triggers}</npc>"#))
}

/// A floor on which stepping on `x` does some steps.
fn with_plate(rows: &str, steps: &str) -> Scenario {
    scenario(&format!(r#"{rows} <legend char="x"/><trigger on="enter" at="x">{steps}</trigger>"#))
}

#[test]
fn each_moment_sets_off_its_own_trigger_once() {
    let say = |on: &str, at: &str| format!(r#"<trigger on="{on}" {at}><do say="{on}"/></trigger>"#);
    let triggers =
        [("enter", r#"at="x""#), ("take", r#"at="k""#), ("open", ""), ("defeat", ""), ("arrive", "")];
    let floor = format!(r#"@xtkYaa> <legend char="x"/>{}"#, triggers.map(|(on, at)| say(on, at)).concat());
    let mut game = scenario_with(&["@>", &floor], "");
    let heard = ["move right"; 7].map(|step| game.hears(step).concat());
    assert_eq!(heard, ["arrive", "enter", "", "take", "open", "defeat", ""]);
    assert_eq!(game.hears("goto 0 0; goto 1 0; move right"), NOTHING);
}

#[test]
fn a_trigger_can_repeat() {
    let floor = r#"@x> <legend char="x"/><trigger on="enter" at="x" once="false"><do stat="hp" add="-10"/></trigger>"#;
    let mut game = scenario(floor);
    game.play("move right; move left; move right");
    assert_eq!(game.hp(), 80);
}

#[test]
fn talk_takes_the_floors_trigger_then_the_npcs_then_its_small_talk() {
    let floor = r#"n@> <trigger on="talk" at="n"><do say="Floor." give="yellow-key"/></trigger>"#;
    let mut game = with_monk(floor, r#"<trigger on="talk"><do say="Own." give="t-tonic"/></trigger>"#);
    assert_eq!(game.hears("move left; move left; move left; move left"), ["Floor.", "Own.", "Hm.", "Hm."]);
    assert_eq!((game.has("yellow-key"), game.hp(), game.floor_text().as_str()), (1, 150, "n@>"));
}

#[test]
fn each_condition_holds_only_once_it_is_met() {
    let conditions = [
        (r#"item="yellow-key""#, "goto 2 0"),
        (r#"item="yellow-key" at-least="2""#, "goto 3 0"),
        (r#"stat="gold""#, "goto 1 1"),
        (r#"stat="hp" below="100""#, "goto 1 1"),
        (r#"stat="patk" at-least="15" below="16""#, "goto 4 0"),
        (r#"cleared="ak""#, "goto 1 1; goto 3 0"),
        (r#"flag="rang""#, "goto 4 0"),
    ];
    for (condition, commands) in conditions {
        let floor = r#"n@kkr #a##> <trigger on="take" at="r"><do set="rang"/></trigger>"#;
        let mut game =
            with_monk(floor, &format!(r#"<trigger on="talk"><if {condition}/><do say="Yes."/></trigger>"#));
        assert_eq!(game.hears(&format!("goto 0 0; {commands}; goto 0 0")), ["Hm.", "Yes."], "{condition}");
    }
}

#[test]
fn flags_are_set_cleared_undone_and_dropped_with_the_run() {
    let lever = r#"<trigger on="talk" once="false"><if not-flag="up"/><do set="up" say="Up."/></trigger>
        <trigger on="talk" once="false"><if flag="up"/><do clear="up" say="Down."/></trigger>"#;
    let mut game = with_monk("n@>", lever);
    assert_eq!(game.hears("move left; move left; move left"), ["Up.", "Down.", "Up."]);
    assert_eq!(game.hears("undo; move left"), ["Up."]);
    assert_eq!(game.hears("save 1; move left; load 1; move left"), ["Down.", "Down."]);
    assert_eq!(game.hears("move left; leave; enter test 1; move left"), ["Up.", "Up."]);
    assert!(game.profile().flags.is_empty());
}

#[test]
fn undo_lets_a_once_only_trigger_fire_again_without_doubling_its_gift() {
    let mut game = with_plate("@x>", r#"<do give="yellow-key" count="2"/>"#);
    game.play("move right; undo; move right; restart; move right; move left; move right");
    assert_eq!(game.has("yellow-key"), 2);
}

#[test]
fn steps_take_give_and_change_stats() {
    let mut game = with_plate(
        "@kx>",
        r#"<do take="yellow-key" count="5"/><do give="t-gem" count="5"/><do stat="gold" add="9"/>"#,
    );
    game.play("goto 2 0");
    assert_eq!((game.has("yellow-key"), game.stat(Stat::Patk), game.stat(Stat::Gold)), (0, 35, 9));
}

#[test]
fn open_removes_doors_and_monsters_for_nothing() {
    let mut game = with_plate("@xYat>", r#"<do open="Ya"/>"#);
    game.play("move right");
    assert_eq!((game.floor_text().as_str(), game.stat(Stat::Gold)), (".@..t>", 0));
}

#[test]
fn replace_brings_monsters_and_walls() {
    let mut game = with_plate("t@xk>", r##"<do replace="k" with="a"/><do replace="t" with="#"/>"##);
    game.play("move right; move left");
    assert_eq!(game.floor_text(), "#@.a>");
    assert_eq!(game.refused("move left"), Refusal::Blocked);
}

#[test]
fn goto_stops_when_a_trigger_puts_something_in_its_way() {
    let mut game = with_plate("@xk.>", r#"<do replace="k" with="a"/>"#);
    game.play("goto 2 0");
    assert_eq!((game.floor_text().as_str(), game.hp()), (".@a.>", 100));
}

#[test]
fn a_step_can_open_and_teleport_on_another_floor() {
    let first =
        r#"x@> <legend char="x"/><trigger on="enter" at="x"><do open="Y" teleport="z" floor="2"/></trigger>"#;
    let mut game = scenario_with(&[first, r#"@.zY> <legend char="z"/>"#], "");
    game.play("move left");
    assert_eq!((game.floor(), game.floor_text().as_str()), (2, "<.@.>"));
}

#[test]
fn a_trigger_can_end_the_tower_either_way() {
    for (step, end) in [(r#"end="win""#, RunEnd::Won), (r#"end="lose""#, RunEnd::Lost)] {
        let mut game = with_plate("xc@>", &format!("<do {step}/>"));
        game.play("goto 0 0");
        assert_eq!((game.result().end, game.mogu()), (end, if end == RunEnd::Won { 10 } else { 0 }));
    }
}

#[test]
fn a_question_waits_for_an_answer_that_the_hero_can_pay_for() {
    let trade = r#"<trigger on="talk" ask="Trade?">
        <choice text="Yes"><do take="yellow-key" give="t-tonic" open="@"/></choice>
        <choice text="No"><do say="Pity."/></choice></trigger>"#;
    let mut game = with_monk("n@k>", trade);
    assert_eq!(game.refused("choose 1"), Refusal::NoQuestion);
    assert_eq!(game.play("move left"), [GameEvent::Rule(Event::Asked)]);
    assert_eq!(game.refused("choose 1"), Refusal::ChoiceClosed(1));
    assert_eq!(game.refused("choose 0"), Refusal::NoSuchChoice(0));
    assert_eq!(game.refused("choose 3"), Refusal::NoSuchChoice(3));
    assert_eq!(game.hears("choose 2"), ["Pity."]);
    game.play("move left; move right");
    assert_eq!(game.refused("choose 2"), Refusal::NoQuestion);
    game.play("goto 0 0; choose 1");
    assert_eq!((game.floor_text().as_str(), game.hp(), game.has("yellow-key")), (".@.>", 150, 0));
}
