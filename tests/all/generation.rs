//! Generated towers: their proofs, their variety, and what repair may and may not do.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use rayon::prelude::*;
use sporespire::rules::{Layout, Outcome, Plan, Refusal, Role, Stage, What};
use sporespire::worldgen::{Climb, Segment};
use sporespire::xdata::{Data, Id};

use crate::support::data_xml;

pub fn legs(data: &Arc<Data>, tower: &str, seed: u64, floors: u32) -> Vec<Segment> {
    Climb::new(data, data.towers.find(tower).unwrap(), seed).legs(data, floors).map(Result::unwrap).collect()
}

/// Replays each leg's route from the hero that the leg before left, and gives the last outcome.
fn replay(data: &Arc<Data>, legs: &[Segment]) -> Option<Outcome> {
    let (mut hero, mut outcome) = (legs[0].start.clone(), None);
    for leg in legs {
        let stage = Stage::new(data.clone(), leg.layout.clone());
        let mut now = stage.begin(hero, None);
        for &action in &leg.proof.as_ref().unwrap().route {
            stage.act(&mut now, action.to_string().parse().unwrap(), None).unwrap();
        }
        (hero, outcome) = (now.hero, now.outcome);
    }
    outcome
}

fn floors(legs: &[Segment]) -> impl Iterator<Item = &sporespire::rules::Floor> {
    legs.iter().filter(|leg| !leg.layout.cloud).flat_map(|leg| &leg.layout.floors)
}

#[test]
fn every_sampled_seed_comes_with_a_route_that_wins() {
    let data = Arc::new(data_xml(""));
    for tower in ["moss", "ember", "rime"] {
        (1000..1016).into_par_iter().for_each(|seed| {
            let legs = legs(&data, tower, seed, 30);
            assert_eq!(replay(&data, &legs), Some(Outcome::Won), "{tower} {seed}");
            let plans: Vec<_> = floors(&legs).map(|floor| floor.plan).collect();
            assert_eq!(plans.len(), 30);
            assert!(plans.windows(2).all(|pair| pair[0] != pair[1]), "{tower} {seed} repeats a template");
        });
    }
}

#[test]
fn endless_is_proven_to_floor_1000_and_its_segments_do_not_grow() {
    let data = Arc::new(data_xml(""));
    let legs = legs(&data, "endless", 3, 1000);
    assert_eq!((legs.last().unwrap().layout.first, replay(&data, &legs)), (991, Some(Outcome::Cleared)));
    assert!(legs.iter().all(|leg| leg.layout.things.len() < 400));
}

#[test]
fn the_shipped_towers_are_varied() {
    let data = Arc::new(data_xml(""));
    let towers = ["moss", "ember", "rime", "endless"];
    let legs: Vec<_> =
        towers.iter().flat_map(|tower| (0..4).flat_map(|seed| legs(&data, tower, seed, 30))).collect();
    let templates: BTreeSet<_> = floors(&legs).map(|floor| format!("{:?}", floor.plan)).collect();
    let drawings: HashSet<_> = floors(&legs).map(|floor| &floor.marks).collect();
    let things = legs.iter().flat_map(|leg| &leg.layout.things);
    let monsters: BTreeSet<_> =
        things.filter_map(|thing| if let What::Monster(id) = thing.what { Some(id) } else { None }).collect();
    let bosses = monsters.iter().filter(|&&id| data.get(id).unwrap().boss).count();
    assert!(templates.len() >= 40 && drawings.len() > 300, "{} and {}", templates.len(), drawings.len());
    assert!(monsters.len() - bosses >= 40 && bosses >= 8);
}

#[test]
fn a_cloud_shop_offers_three_different_relics() {
    let data = Arc::new(data_xml(""));
    for leg in legs(&data, "endless", 1, 60).iter().filter(|leg| leg.layout.cloud) {
        let relics = leg
            .layout
            .things
            .iter()
            .filter_map(|thing| if let What::OneOf(id) = thing.what { Some(id) } else { None });
        assert_eq!(relics.collect::<BTreeSet<_>>().len(), 3);
    }
}

#[test]
fn par_opens_no_purple_door() {
    let data = Arc::new(data_xml(r#"<actor id="hero"><give item="purple-key" count="9"/></actor>"#));
    let legs = legs(&data, "endless", 2, 60);
    let doors = legs
        .iter()
        .flat_map(|leg| &leg.layout.things)
        .filter(|thing| thing.what == What::Tile(Id::new("purple-door")));
    assert!(doors.count() > 0);
    assert!(legs.last().unwrap().proof.as_ref().unwrap().end.hero.bag.count(Id::new("purple-key")) >= 9);
}

/// A generated floor and then a fixed one. The ogre costs 180 HP.
fn gauntlet(par_hp: u32, supplies: &str) -> Arc<Data> {
    Arc::new(data_xml(&format!(
        r#"<monster id="ogre" hp="100" patk="30"/>
        <floor-template id="hall" tags="hall"><rows>@....Y.o.></rows>
          <legend char="o" monster="ogre"/><legend char="Y" tile="yellow-door"/></floor-template>
        <floor-template id="lair"><rows>@..o.></rows><legend char="o" monster="ogre"/></floor-template>
        <tower id="trial" floors="2"><par hp="{par_hp}"/><draw tag="hall"/><floor template="lair" at="2"/>{supplies}</tower>"#
    )))
}

const SUPPLIES: &str = r#"<supply item="potion" most="4"/><supply item="yellow-key" most="2"/>"#;

#[test]
fn repair_adds_only_what_is_short_and_leaves_monsters_and_fixed_floors_alone() {
    let (poor, rich) = (gauntlet(250, SUPPLIES), gauntlet(1000, SUPPLIES));
    let legs = legs(&poor, "trial", 0, 2);
    assert_eq!(replay(&poor, &legs), Some(Outcome::Won));
    let added: Vec<_> =
        legs[0].repairs.iter().map(|repair| (repair.item.as_str(), repair.place.floor)).collect();
    assert_eq!(added, [("yellow-key", 0), ("potion", 0), ("potion", 0)]);

    let monsters = |data: &Arc<Data>, layout: &Arc<Layout>| {
        let stage = Stage::new(data.clone(), layout.clone());
        let foe = |thing| {
            if let Role::Monster(foe) = stage.role(thing) {
                Some((stage.thing(thing).place, foe.clone()))
            } else {
                None
            }
        };
        (0..layout.things.len()).filter_map(foe).collect::<Vec<_>>()
    };
    let unneeded = &self::legs(&rich, "trial", 0, 2)[0];
    assert_eq!(unneeded.repairs.len(), 1);
    assert_eq!(monsters(&poor, &legs[0].layout), monsters(&rich, &unneeded.layout));
    assert_eq!(legs[0].layout.floors[1].plan, Plan::Template(Id::new("lair")));
}

#[test]
fn what_the_budget_cannot_save_is_not_handed_out() {
    let legs = legs(&gauntlet(10, SUPPLIES), "trial", 0, 2);
    assert!(!legs[0].is_playable());
    assert!(legs[0].repairs.is_empty());
}

#[test]
fn the_blocker_named_is_one_that_no_supply_gets_past() {
    let legs = legs(&gauntlet(10, SUPPLIES), "trial", 0, 2);
    let stuck = legs[0].proof.as_ref().unwrap_err();
    assert!(matches!(stuck.cause, Some(Refusal::Fatal { damage: 180, .. })), "{stuck}");
    assert_eq!(stuck.floor, 2);
}

#[test]
fn a_tweak_to_a_monster_leaves_the_floors_as_they_were() {
    let (plain, tweaked) = (Arc::new(data_xml("")), Arc::new(data_xml(r#"<monster id="slime" hp="45"/>"#)));
    assert_eq!(legs(&plain, "moss", 5, 10)[0].layout, legs(&tweaked, "moss", 5, 10)[0].layout);
}
