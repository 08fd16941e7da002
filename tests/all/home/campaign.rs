//! The bot that plays the whole game, and the pace of the shipped data.

use sporespire::analysis::campaign::{Campaign, Pace, Plan, Skill};

use super::village_with;
use crate::support::{Sandbox, data_xml};

const HOUR: u64 = 3600;

#[test]
fn a_first_run_buys_something_however_well_it_is_played() {
    let data = data_xml("").into();
    for skill in [Skill::Careful, Skill::Steady, Skill::Expert] {
        // So slow a player has time for one run.
        let plan = Plan { skill, pace: Pace::default().scaled(5000), most_hours: 1, ..Plan::default() };
        let campaign = Campaign::play(&data, plan).unwrap();
        assert!(!campaign.runs[0].bought.is_empty(), "{:#?}", campaign.runs);
    }
}

#[test]
fn the_last_tower_takes_hours_even_for_an_expert() {
    let campaign =
        Campaign::play(&data_xml("").into(), Plan { skill: Skill::Expert, ..Plan::default() }).unwrap();
    assert!(campaign.finished, "{:#?}", campaign.runs);
    assert!((3 * HOUR..8 * HOUR).contains(&campaign.earned_all().unwrap()), "{:#?}", campaign.towers);
    let locked: Vec<_> =
        campaign.towers.iter().filter_map(|tower| tower.opened).filter(|&at| at > 0).collect();
    assert!(locked.len() == 3 && locked.is_sorted(), "{locked:?}");
}

/// The generated towers are cut down to one floor, and the test village's `high` needs some attack.
fn small_world(sandbox: &Sandbox, patk: u32) {
    let shipped = ["moss", "ember", "rime", "endless", "cave"];
    let small =
        shipped.map(|id| format!(r#"<tower id="{id}" floors="1" segment="1" unset="endless"/>"#)).concat();
    let xml = village_with(&["@a>", "@>"], &small).replace(r#"least="13""#, &format!(r#"least="{patk}""#));
    sandbox.write("mod/test.xml", xml);
}

#[test]
fn the_bots_script_plays_to_the_same_end() {
    let sandbox = Sandbox::new();
    small_world(&sandbox, 18);
    let told = sandbox.sporetool(&["campaign", "--mod", "mod", "--format", "json"]).exits(0).json();
    let script = sandbox.sporetool(&["campaign", "--mod", "mod", "--script"]).exits(0).stdout;
    let end = sandbox.sporetool_fed(&["play", "--mod", "mod"], &script).exits(0).json();
    assert_eq!((&end["play_seconds"], &end["best"]["high"]["wins"]), (&told[0]["seconds"], &1.into()));
    assert!(end["player"]["patk"].as_i64() >= Some(18) && script.contains("equip "));
}

#[test]
fn a_campaign_that_cannot_finish_says_so() {
    let sandbox = Sandbox::new();
    small_world(&sandbox, 9999);
    let args = ["campaign", "--mod", "mod", "--hours", "1", "--time", "1000"];
    sandbox.sporetool(&args).exits(1).says("1 of 1 did not finish in 1 hours").says("never");
}
