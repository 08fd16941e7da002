//! What `check` says of triggers, flags and teleports: one mistake, one report, at the place to mend.

use crate::support::faults::{faults, wrapped, xml_gives, xml_is_clean};

/// A tower of two floors, with more children for the first. `z` is sealed off and `x` is a bare mark.
fn tower(children: &str) -> String {
    format!(
        r#"<floor-template id="low">
             <rows>
               @xakY>#z
               nG.yy.##
             </rows>
             <legend char="a" monster="slime"/> <legend char="k" item="yellow-key"/>
             <legend char="Y" tile="yellow-door"/> <legend char="G" tile="gate"/> <legend char="n" npc="elder"/>
             <legend char="x"/> <legend char="y"/> <legend char="z"/>
             {children}
           </floor-template>
           <floor-template id="high"><rows>@uww></rows>
             <legend char="u"/><legend char="w"/><legend char="r" item="ruby"/>
           </floor-template>
           <tower id="trial"><floor template="low"/><floor template="high"/></tower>"#
    )
}

fn on_entering(children: &str) -> String {
    tower(&format!(r#"<trigger on="enter" at="x">{children}</trigger>"#))
}

const SAY: &str = r#"<do say="Hello"/>"#;

#[test]
fn a_story_that_uses_everything_is_clean() {
    xml_is_clean(&tower(
        r##"<trigger on="arrive"><do say="Hello" who="elder"/></trigger>
           <trigger on="take" at="k"><do set="key" give="blue-key"/></trigger>
           <trigger on="defeat"><if flag="key"/><do replace="w" with="r" floor="2"/></trigger>
           <trigger on="open" at="Y"><if cleared="a" stat="hp" at-least="5"/><do open="G" clear="key"/></trigger>
           <trigger on="talk" at="n" ask="Well?"><choice text="Pay"><do take="blue-key" teleport="u" floor="2"/></choice></trigger>
           <trigger on="talk" at="n"><do say="Again?"/></trigger>
           <trigger on="enter" at="G"><do replace="y" with="#"/><do end="win"/></trigger>"##,
    ));
}

#[test]
fn half_written_steps_and_conditions_are_errors() {
    for (children, at, words) in [
        (r#"<do replace="a"/>"#, "a", "`replace` needs `with`"),
        (r#"<do with="a"/>"#, "a", "`with` needs `replace`"),
        (r##"<do replace="#" with="."/>"##, "#", "a drawn wall cannot be replaced"),
        (r#"<do replace="y" with=">"/>"#, ">", "cannot be moved"),
        (r#"<do give="ruby" add="3"/>"#, "3", "use `count`"),
        (r#"<do stat="hp"/>"#, "hp", "`stat` needs `add`"),
        (r#"<do say="Hi" count="2"/>"#, "2", "nothing to count"),
        (r#"<do who="elder"/>"#, "elder", "nothing to say"),
        (r#"<do floor="2"/>"#, "2", "teleport=\"@\""),
        (r#"<do/>"#, "do", "this step does nothing"),
        (r#"<do end="win"/><do say="Bye"/>"#, "do", "has ended before"),
        (r#"<if at-least="3"/><do say="Hi"/>"#, "3", "nothing to count"),
        (r#"<if/><do say="Hi"/>"#, "if", "tests nothing"),
        ("", "enter", "this trigger does nothing"),
        ("<ask>Well?</ask>", "Well?", "no answers"),
    ] {
        xml_gives(&on_entering(children), "conflict", at, words);
    }
    xml_gives(
        &tower(&format!(r#"<trigger on="arrive" at="x">{SAY}</trigger>"#)),
        "conflict",
        "x",
        "whole floor",
    );
    xml_gives(
        &format!(r#"<npc id="sage"><trigger on="enter">{SAY}</trigger></npc>"#),
        "conflict",
        "enter",
        "`talk`",
    );
}

#[test]
fn characters_and_floors_that_are_not_there_are_errors() {
    for (step, at, words) in [
        (r#"open="q""#, "q", "`low` does not have"),
        (r#"open="y""#, "y", "nothing stands"),
        (r#"open="a" floor="2""#, "a", "`high` does not have"),
        (r#"replace="y" with="r""#, "r", "`low` has no legend"),
        (r#"teleport="y""#, "y", "draws `y` 2 times"),
        (r#"teleport="u" floor="3""#, "3", "its top is 2"),
    ] {
        xml_gives(&on_entering(&format!("<do {step}/>")), "conflict", at, words);
    }
    xml_gives(&on_entering(&format!(r#"<if cleared="q"/>{SAY}"#)), "conflict", "q", "does not have");
    let warp =
        |fields: &str| tower("").replace(r#"<legend char="x"/>"#, &format!(r#"<legend char="x" {fields}/>"#));
    xml_is_clean(&warp(r#"to="u" floor="2""#));
    xml_gives(&warp(r#"to="q""#), "conflict", "q", "does not have");
    xml_gives(&warp(r#"to="q" floor="2""#), "conflict", "q", "`high` does not have");
    xml_gives(&warp(r#"to="y""#), "conflict", "y", "a character of its own");
    let split = warp(r#"to="u" floor="2""#).replace(r#"id="trial""#, r#"id="trial" segment="1""#);
    xml_gives(&split, "conflict", "2", "different segments");
}

#[test]
fn a_faulty_trigger_causes_no_second_error_about_reachability() {
    let gated = |children| on_entering(children).replace("@xakY>", "@xakG>").replace("nG.yy.", "nY.yy#");
    xml_is_clean(&gated(r#"<do open="G"/>"#));
    xml_gives(&gated(SAY), "unreachable-stairs", ">", "no way leads");
    xml_gives(&gated(r#"<do open="g"/>"#), "conflict", "g", "does not have");
    xml_gives(&gated(r#"<do with="."/>"#), "conflict", ".", "needs `replace`");
    xml_gives(&gated(SAY).replace("elder", "eldre"), "unknown-id", "eldre", "`elder`");
}

#[test]
fn triggers_that_cannot_fire_are_found() {
    for (head, at, words) in [
        (r#"on="enter" at="q""#, "q", "`low` has no `q`"),
        (r#"on="talk" at="a""#, "a", "`a` is no NPC"),
        (r#"on="open" at="G""#, "G", "`G` is no door"),
        (r#"on="enter" at="z""#, "z", "no way leads"),
        (r#"on="enter" at="n""#, "n", "never stand"),
    ] {
        xml_gives(&tower(&format!("<trigger {head}>{SAY}</trigger>")), "dead-trigger", at, words);
    }
    xml_gives(
        &tower(&format!(r#"<trigger on="enter" at="xq">{SAY}</trigger>"#)),
        "no-effect",
        "xq",
        "no `q`",
    );
    for (children, at, words) in [
        (r#"<if flag="a"/><if not-flag="a"/><do set="a"/>"#, "if", "both set and not set"),
        (r#"<if stat="gold" at-least="5" below="5"/><do say="Hi"/>"#, "if", "no amount of `gold`"),
        (r#"<if item="red-key"/><do say="Hi"/>"#, "red-key", "nothing in `trial` gives `red-key`"),
        (r#"<choice text="Pay"><do take="red-key"/></choice>"#, "red-key", "choice can never be taken"),
        (r#"<if flag="a"/><do set="a"/>"#, "a", "set only by a trigger that cannot fire"),
    ] {
        xml_gives(&on_entering(children), "dead-trigger", at, words);
    }
    let talks =
        format!(r#"<trigger on="talk">{SAY}</trigger><trigger on="talk" at="n"><do give="ruby"/></trigger>"#);
    xml_gives(&tower(&talks), "dead-trigger", "trigger", "an earlier `talk` always answers first");
}

#[test]
fn what_waits_for_a_dead_trigger_is_dead_too() {
    let text = tower(
        r#"<trigger on="enter" at="z"><do set="far"/></trigger>
           <trigger on="enter" at="x"><if flag="far"/><do open="G"/></trigger>"#,
    );
    let found = faults(&[("mod.xml", &wrapped(&text))]);
    let places: Vec<_> = found.iter().map(|fault| (fault.location.line(), fault.location.text())).collect();
    assert_eq!(places, [(10, "z"), (11, "far")]);
}

#[test]
fn flags_are_followed_through_each_tower() {
    xml_gives(&on_entering(r#"<do set="lit"/>"#), "flag-never-read", "lit", "nothing in `trial` reads");
    xml_gives(&on_entering(&format!(r#"<if flag="lit"/>{SAY}"#)), "flag-never-set", "lit", "`trial` sets");
    xml_gives(
        &on_entering(r#"<if not-flag="lihgt"/><do set="light"/>"#),
        "flag-never-set",
        "lihgt",
        "mean `light`",
    );

    let reader = format!(r#"<trigger on="arrive"><if flag="lit"/>{SAY}</trigger><legend char="u"/>"#);
    let both = on_entering(r#"<do set="lit"/>"#).replace(r#"<legend char="u"/>"#, &reader);
    xml_is_clean(&both);
    let alone = both + r#"<tower id="stump"><floor template="high"/></tower>"#;
    xml_gives(&alone, "flag-never-set", "lit", "nothing in `stump` sets");
}

#[test]
fn a_route_needs_a_tower_that_never_varies() {
    xml_gives(r#"<tower id="moss" route="move up"/>"#, "conflict", "move up", "differs from seed to seed");
}

#[test]
fn an_item_cannot_contain_itself_or_too_many_items() {
    let chest = |id: &str, inner: &str| {
        format!(r#"<item id="{id}">{}</item>"#, format!(r#"<give item="{inner}"/>"#).repeat(40))
    };
    let found = |text: String| {
        faults(&[("mod.xml", &wrapped(&text))]).iter().map(|fault| fault.message.clone()).collect::<Vec<_>>()
    };
    assert_eq!(found(chest("a", "b") + &chest("b", "c") + &chest("c", "b")), ["`b` holds itself"]);
    assert_eq!(
        found(chest("a", "b") + &chest("b", "c") + &chest("c", "ruby")),
        ["`b` holds more than 1000 items, counting those inside them"]
    );
    xml_is_clean(r#"<item id="purse" keep="bag"><give item="purse"/></item>"#);
}
