//! Triggers that hurt, end the run or put a monster in the way, and who is sent into a tower.

use sporespire::content::Stat;
use sporespire::game::{Denial, RunEnd};
use sporespire::grid::Pos;
use sporespire::rules::{Refusal, Walker};

use crate::support::Sandbox;
use crate::support::faults::{xml_gives, xml_is_clean};
use crate::support::scenario::{Scenario, data, on_disk, scenario, scenario_with, two_segments, world};

const LAVA: &str =
    r#"<legend char="~"/><trigger on="enter" at="~" once="false"><do stat="hp" add="-50"/></trigger>"#;
const PHASES: &str = r#"<legend char="L" monster="t-rat"/>"#;

#[test]
fn the_harm_of_a_trigger_is_shown_on_its_cell_and_a_fatal_step_is_refused() {
    let mut game = scenario(&format!("@~~> {LAVA}"));
    let (level, world) = (game.game().level(), game.game().world());
    assert_eq!([1, 3].map(|x| Walker::new(level, world).harm(world.at.at(Pos::new(x, 0)), 100)), [50, 0]);
    game.play("move right");
    assert_eq!(game.refused("move right"), Refusal::Deadly { damage: 50, hp: 50 });
    game.play("undo");
    assert_eq!(game.refused("goto 3 0"), Refusal::Deadly { damage: 50, hp: 50 });
}

#[test]
fn goto_takes_the_way_on_which_triggers_hurt_least() {
    let embers =
        r#"<legend char=","/><trigger on="enter" at="," once="false"><do stat="hp" add="-1"/></trigger>"#;
    let mut game = scenario(&format!("@~.> ,,,# {LAVA}{embers}"));
    game.play("goto 2 0");
    assert_eq!(game.hp(), 97);
}

#[test]
fn a_loss_by_a_trigger_can_be_undone_until_the_player_does_something_else() {
    for trigger in [r#"on="take" at="t"><do stat="hp" add="-500"/>"#, r#"on="take" at="t"><do end="lose"/>"#]
    {
        let mut game = scenario(&format!("@ct> <trigger {trigger}</trigger>"));
        game.play("move right");
        let before = game.game().state().clone();
        game.play("move right");
        assert_eq!(game.result().end, RunEnd::Lost);
        game.play("undo");
        assert_eq!(*game.game().state(), before);
        game.play("move right; time 5; undo; undo");
        assert_eq!((game.floor_text().as_str(), game.profile().play_seconds), ("@ct>", 5));
        game.play("goto 2 0; move down");
        assert_eq!(game.denied("undo"), Denial::NotInTower);
    }
}

#[test]
fn the_replay_of_a_run_goes_on_when_its_loss_is_undone() {
    let (sandbox, xml) =
        (Sandbox::new(), world(&[r#"t@> <trigger on="take"><do end="lose"/></trigger>"#], "", ""));
    let mut game = Scenario::open(data(&xml), on_disk(&sandbox.path("saves")));
    game.play("enter test 1; move left; undo; move right");
    game.notices();
    let mut viewer = Scenario::new(&xml);
    viewer.play(&std::fs::read_to_string(game.0.replay_path().unwrap()).unwrap());
    assert_eq!(viewer.result().end, RunEnd::Won);
}

#[test]
fn a_loss_on_arriving_in_a_segment_can_be_undone_too() {
    let mut game =
        Scenario::new(&two_segments("@>", r#"@> <trigger on="arrive"><do end="lose"/></trigger>"#));
    game.play("enter test 1; move right; move right");
    assert_eq!(game.result().end, RunEnd::Lost);
    game.play("undo");
    assert!(game.game().run().unwrap().layout.cloud);
}

#[test]
fn a_monster_put_on_the_heros_cell_pushes_the_hero_back() {
    let mut game = scenario(&format!(
        r#"@L.> {PHASES}<trigger on="defeat" at="L"><do replace="L" with="a"/></trigger>"#
    ));
    game.play("move right");
    assert_eq!((game.floor_text().as_str(), game.hp()), ("@a.>", 90));
    game.play("move right; move right");
    assert_eq!((game.floor_text().as_str(), game.hp()), ("..@>", 80));
}

#[test]
fn with_no_way_back_the_monster_is_fought_before_the_hero_walks_on() {
    let mut game = scenario(
        r#"@x.> <legend char="x"/>
        <trigger on="enter" at="x" ask="Ready?"><choice text="Yes"><do replace="x" with="a"/></choice></trigger>"#,
    );
    game.play("move right; choose 1; goto 3 0");
    assert_eq!((game.floor_text().as_str(), game.hp()), (".@.>", 90));
    game.play("goto 3 0");
    assert_eq!(game.result().end, RunEnd::Won);
}

#[test]
fn an_item_that_is_only_taken_if_needed_waits_on_the_floor() {
    let floor = r#"@+a> <legend char="+" item="spring-water"/>"#;
    let mut game = scenario(floor);
    game.play("explore; move right; move left");
    assert_eq!(game.floor_text(), "@+a>");
    game.play("cast t-focus; explore; move left");
    assert_eq!((game.floor_text().as_str(), game.stat(Stat::Mp)), ("@.a>", 20));
}

#[test]
fn a_tower_of_fixed_floors_is_never_entered_below_par() {
    let entered = |hero: &str| {
        let xml =
            world(&["@>"], hero, "").replace(r#"<cap hp="130""#, r#"<par hp="60" pdef="7"/><cap hp="130""#);
        let mut game = Scenario::new(&xml);
        game.play("enter test 1");
        (game.hp(), game.stat(Stat::Pdef), game.game().run().unwrap().pure)
    };
    assert_eq!(entered(""), (100, 7, false));
    assert_eq!(entered(r#"hero="own""#), (100, 0, false));
    assert_eq!(entered(r#"hero="par""#), (60, 7, true));
    assert_eq!(scenario_with(&["@>"], "").hp(), 100);
}

fn tower_with(children: &str) -> String {
    format!(
        r#"<tower id="t"><floor template="f"/></tower><floor-template id="f"><rows>@ix></rows>
        <legend char="i" item="amulet"/><legend char="x"/>{children}</floor-template>"#
    )
}

#[test]
fn one_count_cannot_serve_both_take_and_give() {
    let trade = r#"<trigger on="enter" at="x"><do take="amulet" count="3" give="blue-key"/></trigger>"#;
    let steps = r#"<do take="amulet" count="3"/><do give="blue-key"/>"#;
    xml_gives(&(tower_with(trade) + r#"<item id="amulet" sprite="ruby"/>"#), "conflict", "3", steps);
}

#[test]
fn an_item_that_is_used_at_once_cannot_be_tested_for_or_taken() {
    let amulet =
        |keep| format!(r#"<item id="amulet" sprite="ruby" {keep}><effect stat="pdef" add="1"/></item>"#);
    let on_x = |parts| tower_with(&format!(r#"<trigger on="enter" at="x">{parts}</trigger>"#));
    let tested = on_x(r#"<if item="amulet"/><do stat="gold" add="5"/>"#);
    xml_gives(&(tested.clone() + &amulet("")), "dead-trigger", "amulet", r#"keep="relic""#);
    xml_gives(&(on_x(r#"<do take="amulet"/>"#) + &amulet("")), "no-effect", "amulet", "never in the bag");
    xml_is_clean(&(tested + &amulet(r#"keep="relic""#)));
}
