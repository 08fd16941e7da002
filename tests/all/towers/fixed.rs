//! Small towers that can be won in just one way, each through another feature. The solver must find that way.

use std::sync::Arc;

use sporespire::content::Data;
use sporespire::rules::{self, Action, Level, Outcome};
use sporespire::solver::{Effort, solve};
use sporespire::worldgen::{Segment, TowerGenerator};

use crate::support::data_xml;

const COMMON: &str = r#"
  <monster id="ogre" hp="20" patk="1010"/>
  <monster id="thorn" hp="1" pdef="99"><trait kind="zone" amount="400"/></monster>
  <npc id="clerk"/>
  <item id="purse"><effect stat="gold" add="15"/></item>
  <offer id="dear-key" price="10" rise="10"><give item="yellow-key"/></offer>
  <shop id="locksmith" offers="dear-key"/>
  <floor-template id="base" abstract="true">
    <legend char="a" monster="slime"/> <legend char="o" monster="ogre"/> <legend char="z" monster="thorn"/>
    <legend char="k" item="yellow-key"/> <legend char="g" item="purse"/> <legend char="d" item="pickaxe"/>
    <legend char="Y" tile="yellow-door"/> <legend char="G" tile="gate"/> <legend char="S" secret="true"/>
    <legend char="A" tile="gate" opens-after="a"/> <legend char="R" tile="arrow-right"/>
    <legend char="L" tile="arrow-left"/> <legend char="n" npc="clerk"/> <legend char="$" shop="locksmith"/>
    <legend char="x"/> <legend char="y"/>
  </floor-template>"#;

/// The tower `trial`. Each floor is its rows, with `/` between them, and then any legends and triggers.
fn tower(floors: &[&str]) -> Arc<Data> {
    let (mut templates, mut listed) = (String::from(COMMON), String::new());
    for (number, floor) in floors.iter().enumerate() {
        let (rows, children) = floor.split_once(' ').unwrap_or((floor, ""));
        let rows = rows.replace('/', "\n");
        templates += &format!(
            r#"<floor-template id="f{number}" extends="base" append="legend"><rows>{rows}</rows>{children}</floor-template>"#
        );
        listed += &format!(r#"<floor template="f{number}"/>"#);
    }
    Arc::new(data_xml(&format!(
        r#"{templates}<tower id="trial"><par hp="1000" mp="0" patk="10" pdef="10"/>{listed}</tower>"#
    )))
}

/// The one segment of the tower `id`, searched for the par hero.
pub fn searched(data: &Arc<Data>, id: &str) -> (Level, Segment) {
    let segment = TowerGenerator::new(data, data.towers.find(id).unwrap(), 0).advance(data).unwrap();
    (Level::new(data.clone(), segment.layout.clone()), segment)
}

/// Whether a route, written out and read back, wins a segment.
pub fn replays(level: &Level, segment: &Segment, route: &[Action]) -> bool {
    let mut world = rules::begin(level, segment.start.clone(), None);
    route
        .iter()
        .all(|action| rules::act(level, &mut world, action.to_string().parse().unwrap(), None).is_ok())
        && world.outcome == Some(Outcome::Won)
}

#[track_caller]
fn is_won(floors: &[&str]) {
    let (level, segment) = searched(&tower(floors), "trial");
    let proof = segment.proof.as_ref().unwrap_or_else(|failure| panic!("{failure}"));
    assert!(replays(&level, &segment, &proof.route));
}

#[track_caller]
fn is_ruled_out(floors: &[&str], words: &str) {
    let failure = searched(&tower(floors), "trial").1.proof.unwrap_err();
    assert!(failure.impossible && failure.to_string().contains(words), "{failure}");
}

#[test]
fn gates_secret_walls_and_tools_open_the_way() {
    is_won(&["a@A>"]);
    is_won(&["@S>"]);
    is_won(&["####/d@#>/##o./####"]);
    is_ruled_out(&["a#@A>"], "at 3 0: the gate stays shut");
}

#[test]
fn one_way_tiles_are_taken_in_the_right_order() {
    is_won(&["kL@RY>/.R.###"]);
    is_ruled_out(&["kL@RY>"], "the door needs a `yellow-key`");
}

#[test]
fn loot_behind_a_point_of_no_return_does_not_lead_a_quick_search_astray() {
    let data = tower(&[
        r#"hL@aa>/##D###/##h### <legend char="h" item="big-potion"/><legend char="D" tile="arrow-down"/>"#,
    ]);
    let (level, segment) = searched(&data, "trial");
    solve(&level, &rules::begin(&level, segment.start, None), Effort::Quick).unwrap();
}

#[test]
fn teleports_and_extra_stairs_lead_round_walls() {
    is_won(&[r#"@p#x> <legend char="p" to="x"/>"#]);
    is_won(&[r#"@>#uk <legend char="u" to="v" floor="2"/>"#, r#"v@Y> <legend char="v" to="u" floor="1"/>"#]);
}

#[test]
fn a_shop_is_used_until_its_prices_are_too_high() {
    is_won(&["$gg@YY>"]);
    is_ruled_out(&["$ggg@YYY>"], "at 7 0: the door needs");
}

#[test]
fn every_moment_can_be_the_way() {
    for (cell, moment) in [('x', "enter"), ('n', "talk"), ('k', "take"), ('S', "open"), ('a', "defeat")] {
        is_won(&[&format!(r#"{cell}@G> <trigger on="{moment}" at="{cell}"><do open="G"/></trigger>"#)]);
    }
    is_won(&["xG@>", r#"@G> <trigger on="arrive"><do open="G"/></trigger>"#]);
}

#[test]
fn every_step_can_be_the_way() {
    for (rows, step) in [
        ("n@Y>", r#"give="yellow-key""#),
        ("n@o>", r#"stat="patk" add="10""#),
        ("n@o>", r#"replace="o" with="a""#),
        ("n@#x>", r#"teleport="x""#),
        ("n@o>", r#"end="win""#),
    ] {
        is_won(&[&format!(r#"{rows} <trigger on="talk"><do {step}/></trigger>"#)]);
    }
    is_ruled_out(&[r#"@x> <trigger on="enter" at="x"><do end="lose"/></trigger>"#], "at 1 0");
}

#[test]
fn the_right_answer_is_given_and_paid_for() {
    is_won(&[r#"k@n> <trigger on="talk" ask="Well?">
        <choice text="Gold"><do stat="gold" add="500"/></choice>
        <choice text="Pass"><do take="yellow-key" open="n"/></choice></trigger>"#]);
    is_ruled_out(
        &["@n> <trigger on=\"talk\"><if item=\"yellow-key\"/><do open=\"n\"/></trigger>"],
        "`clerk`",
    );
}

#[test]
fn a_flag_is_carried_back_down() {
    is_won(&[
        r#"kn@> <trigger on="talk"><if flag="met"/><do open="n"/></trigger>"#,
        r#"n@Y> <trigger on="talk"><do set="met"/></trigger>"#,
    ]);
}

#[test]
fn a_plate_that_toggles_is_stepped_on_twice() {
    is_won(&[r#"x@yG> <trigger on="enter" at="x" once="false"><if not-flag="on"/><do set="on"/></trigger>
        <trigger on="enter" at="x" once="false"><if flag="on"/><do clear="on" set="twice"/></trigger>
        <trigger on="enter" at="y"><if flag="twice" not-flag="on"/><do open="G"/></trigger>"#]);
}

#[test]
fn loot_is_left_lying_until_the_thief_has_been() {
    is_won(&[r#"k@xY> <trigger on="enter" at="x"><do take="yellow-key"/></trigger>"#]);
}

#[test]
fn hp_is_lost_on_purpose_when_only_the_weak_may_pass() {
    is_won(&[r#"z.@n> <trigger on="talk"><if stat="hp" below="300"/><do open="n"/></trigger>"#]);
}

#[test]
fn a_wall_is_raised_from_its_far_side() {
    is_won(&[r##"@x.G>/.n.## <trigger on="talk"><do replace="x" with="#" open="G"/></trigger>"##]);
}

#[test]
fn a_search_that_could_not_try_everything_claims_nothing() {
    let failure = searched(&tower(&["d@oo>"]), "trial").1.proof.unwrap_err();
    assert!(!failure.impossible, "{failure}");
}
