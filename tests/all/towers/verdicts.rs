//! A verdict is never wrong: a tower that can be won is not called impossible, and a proof wins in the real game.

use sporespire::session::Advice;
use sporespire::xdata::Code;

use crate::support::Sandbox;
use crate::support::scenario::{Scenario, data};
use crate::towers::proofs::errors;

fn codes(definitions: &str) -> Vec<Code> {
    errors(&format!("<data>{definitions}</data>")).into_iter().map(|error| error.code).collect()
}

#[test]
fn a_later_segment_is_not_called_impossible_from_one_way_of_reaching_it() {
    let lever = r#"<npc id="lever"><trigger on="talk"><do set="pulled"/></trigger></npc>
        <floor-template id="f"><rows>L@></rows><legend char="L" npc="lever"/></floor-template>
        <floor-template id="g"><rows>@G></rows><legend char="G" tile="gate"/>
          <trigger on="arrive"><if flag="pulled"/><do open="G"/></trigger></floor-template>
        <tower id="t" segment="1"><floor template="f"/><floor template="g"/></tower>"#;
    assert!(!codes(lever).contains(&Code::Unwinnable));
}

#[test]
fn any_stat_that_a_fight_gives_can_pay_for_a_key() {
    for (currency, monster) in [
        ("mogu", r#"mogu="10">"#),
        ("exp", r#"exp="10">"#),
        ("poison", r#"><trait kind="poison" amount="10"/>"#),
    ] {
        let tower = format!(
            r#"<monster id="m" hp="25" patk="15" {monster}</monster>
            <offer id="o" currency="{currency}" price="10"><give item="yellow-key"/></offer><shop id="s" offers="o"/>
            <floor-template id="f"><rows>#s###
              m@.Y></rows><legend char="m" monster="m"/><legend char="s" shop="s"/><legend char="Y" tile="yellow-door"/>
            </floor-template><tower id="t"><floor template="f"/></tower>"#
        );
        assert_eq!(codes(&tower), [], "{currency}");
    }
}

#[test]
fn par_cannot_spend_mogu_that_has_been_banked() {
    let tower = r#"<floor-template id="f"><rows>@m></rows><legend char="m" item="mogu-pouch"/></floor-template>
        <floor-template id="camp"><rows>@.></rows></floor-template>
        <floor-template id="g"><rows>s@Y></rows><legend char="s" shop="s"/><legend char="Y" tile="yellow-door"/></floor-template>
        <offer id="o" currency="mogu" price="10"><give item="yellow-key"/></offer><shop id="s" offers="o"/>
        <tower id="t" segment="1" cloud="camp"><floor template="f"/><floor template="g"/></tower>"#;
    assert_eq!(codes(tower), [Code::Unproven]);

    let sandbox = Sandbox::new();
    sandbox.write("mod/t.xml", format!("<data>{}</data>", tower.replace(r#" cloud="camp""#, "")));
    let route = sandbox.sporetool(&["solve", "t", "--mod", "mod"]).exits(0).stdout;
    let played = sandbox.sporetool_fed(&["play", "--par", "--mod", "mod"], &route).exits(0).json();
    assert_eq!(played["last_run"]["won"], true);
}

#[test]
fn a_fixed_floor_is_checked_however_high_it_is() {
    let tower = |floor: u32| {
        format!(
            r#"<monster id="wall" hp="10" pdef="100000000" mdef="100000000"/>
            <floor-template id="hall" tags="bare"><rows>@.></rows></floor-template>
            <floor-template id="f"><rows>@w></rows><legend char="w" monster="wall"/></floor-template>
            <tower id="t" endless="true"><draw tag="bare"/><floor template="f" at="{floor}"/></tower>"#
        )
    };
    assert_eq!([205, 20_000].map(|floor| codes(&tower(floor))), [[Code::Unproven], [Code::Unproven]]);
}

#[test]
fn hints_asked_afresh_after_each_step_lead_to_the_top() {
    let data = data(
        r#"<data><monster id="m" hp="20" patk="15" gold="5"/>
        <floor-template id="low"><rows>r.@>.k</rows><legend char="r" item="ruby"/><legend char="k" item="yellow-key"/></floor-template>
        <floor-template id="high"><rows>gm@m.>
          ##r###</rows><legend char="g" item="gold-pile"/><legend char="m" monster="m"/><legend char="r" item="ruby"/></floor-template>
        <tower id="t"><floor template="low"/><floor template="high"/></tower></data>"#,
    );
    let mut script = String::from("enter t 0 pure");
    for _ in 0..30 {
        let mut game = Scenario::open(data.clone(), Default::default());
        game.play(&script);
        if game.game().run().is_none() {
            return;
        }
        game.play("hint");
        game.notices();
        let Some(Advice::Winnable { next: Some(step), .. }) = game.0.advice() else { panic!("{script}") };
        script += &format!("; {step}");
    }
    panic!("the hints go round: {script}");
}
