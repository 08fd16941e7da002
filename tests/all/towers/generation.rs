//! Generated towers: their proofs, their variety, and what repair may and may not do.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use rayon::prelude::*;
use sporespire::content::Data;
use sporespire::rules::{self, EntityKind, FloorSource, Layout, Level, Outcome, Refusal, Role};
use sporespire::worldgen::{Segment, TowerGenerator};
use sporespire::xdata::Id;

use crate::support::data_xml;

pub fn segments(data: &Arc<Data>, tower: &str, seed: u64, floors: u32) -> Vec<Segment> {
    TowerGenerator::new(data, data.towers.find(tower).unwrap(), seed)
        .segments(data, floors)
        .map(Result::unwrap)
        .collect()
}

/// Replays each segment's route from the hero that the segment before left, and gives the last outcome.
fn replay(data: &Arc<Data>, segments: &[Segment]) -> Option<Outcome> {
    let (mut hero, mut outcome) = (segments[0].start.clone(), None);
    for segment in segments {
        let level = Level::new(data.clone(), segment.layout.clone());
        let mut world = rules::begin(&level, hero, None);
        for &action in &segment.proof.as_ref().unwrap().route {
            rules::act(&level, &mut world, action.to_string().parse().unwrap(), None).unwrap();
        }
        (hero, outcome) = (world.hero, world.outcome);
    }
    outcome
}

fn floors(segments: &[Segment]) -> impl Iterator<Item = &sporespire::rules::Floor> {
    segments.iter().filter(|segment| !segment.layout.cloud).flat_map(|segment| &segment.layout.floors)
}

#[test]
fn every_sampled_seed_comes_with_a_route_that_wins() {
    let data = Arc::new(data_xml(""));
    for tower in ["moss", "ember", "rime"] {
        (1000..1016).into_par_iter().for_each(|seed| {
            let segments = segments(&data, tower, seed, 30);
            assert_eq!(replay(&data, &segments), Some(Outcome::Won), "{tower} {seed}");
            let plans: Vec<_> = floors(&segments).map(|floor| floor.source).collect();
            assert_eq!(plans.len(), 30);
            assert!(plans.windows(2).all(|pair| pair[0] != pair[1]), "{tower} {seed} repeats a template");
        });
    }
}

#[test]
fn endless_is_proven_to_floor_1000_and_its_segments_do_not_grow() {
    let data = Arc::new(data_xml(""));
    let segments = segments(&data, "endless", 3, 1000);
    assert_eq!(
        (segments.last().unwrap().layout.first, replay(&data, &segments)),
        (991, Some(Outcome::Cleared))
    );
    assert!(segments.iter().all(|segment| segment.layout.entities.len() < 400));
}

#[test]
fn the_shipped_towers_are_varied() {
    let data = Arc::new(data_xml(""));
    let towers = ["moss", "ember", "rime", "endless"];
    let segments: Vec<_> =
        towers.iter().flat_map(|tower| (0..4).flat_map(|seed| segments(&data, tower, seed, 30))).collect();
    let templates: BTreeSet<_> = floors(&segments).map(|floor| format!("{:?}", floor.source)).collect();
    let drawings: HashSet<_> = floors(&segments).map(|floor| &floor.marks).collect();
    let entities = segments.iter().flat_map(|segment| &segment.layout.entities);
    let monsters: BTreeSet<_> = entities
        .filter_map(|entity| if let EntityKind::Monster(id) = entity.kind { Some(id) } else { None })
        .collect();
    let bosses = monsters.iter().filter(|&&id| data.get(id).unwrap().boss).count();
    assert!(templates.len() >= 40 && drawings.len() > 300, "{} and {}", templates.len(), drawings.len());
    assert!(monsters.len() - bosses >= 40 && bosses >= 8);
}

#[test]
fn a_cloud_shop_offers_three_different_relics() {
    let data = Arc::new(data_xml(""));
    for segment in segments(&data, "endless", 1, 60).iter().filter(|segment| segment.layout.cloud) {
        let relics = segment
            .layout
            .entities
            .iter()
            .filter_map(|entity| if let EntityKind::OneOf(id) = entity.kind { Some(id) } else { None });
        assert_eq!(relics.collect::<BTreeSet<_>>().len(), 3);
    }
}

#[test]
fn par_opens_no_purple_door() {
    let data = Arc::new(data_xml(r#"<actor id="hero"><give item="purple-key" count="9"/></actor>"#));
    let segments = segments(&data, "endless", 2, 60);
    let doors = segments
        .iter()
        .flat_map(|segment| &segment.layout.entities)
        .filter(|entity| entity.kind == EntityKind::Tile(Id::new("purple-door")));
    assert!(doors.count() > 0);
    assert!(segments.last().unwrap().proof.as_ref().unwrap().end.hero.bag.count(Id::new("purple-key")) >= 9);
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
    let segments = segments(&poor, "trial", 0, 2);
    assert_eq!(replay(&poor, &segments), Some(Outcome::Won));
    let added: Vec<_> =
        segments[0].repairs.iter().map(|repair| (repair.item.as_str(), repair.place.floor)).collect();
    assert_eq!(added, [("yellow-key", 0), ("potion", 0), ("potion", 0)]);

    let monsters = |data: &Arc<Data>, layout: &Arc<Layout>| {
        let level = Level::new(data.clone(), layout.clone());
        let foe = |entity| {
            if let Role::Monster(foe) = level.role(entity) {
                Some((level.entity(entity).place, foe.clone()))
            } else {
                None
            }
        };
        (0..layout.entities.len()).filter_map(foe).collect::<Vec<_>>()
    };
    let unneeded = &self::segments(&rich, "trial", 0, 2)[0];
    assert_eq!(unneeded.repairs.len(), 1);
    assert_eq!(monsters(&poor, &segments[0].layout), monsters(&rich, &unneeded.layout));
    assert_eq!(segments[0].layout.floors[1].source, FloorSource::Template(Id::new("lair")));
}

#[test]
fn what_the_budget_cannot_save_is_not_handed_out() {
    let segments = segments(&gauntlet(10, SUPPLIES), "trial", 0, 2);
    assert!(!segments[0].is_playable());
    assert!(segments[0].repairs.is_empty());
}

#[test]
fn the_blocker_named_is_one_that_no_supply_gets_past() {
    let segments = segments(&gauntlet(10, SUPPLIES), "trial", 0, 2);
    let failure = segments[0].proof.as_ref().unwrap_err();
    assert!(matches!(failure.cause, Some(Refusal::Fatal { damage: 180, .. })), "{failure}");
    assert_eq!(failure.floor, 2);
}

#[test]
fn a_tweak_to_a_monster_leaves_the_floors_as_they_were() {
    let (plain, tweaked) = (Arc::new(data_xml("")), Arc::new(data_xml(r#"<monster id="slime" hp="45"/>"#)));
    assert_eq!(segments(&plain, "moss", 5, 10)[0].layout, segments(&tweaked, "moss", 5, 10)[0].layout);
}
