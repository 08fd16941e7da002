//! What the generator digs.

use std::collections::BTreeSet;
use std::sync::Arc;

use sporespire::content::Data;
use sporespire::rules::{EntityKind, Layout, cave};
use sporespire::worldgen::{SegmentId, cave_level};
use sporespire::xdata::Id;

use super::{Den, reachable};
use crate::support::data_xml;

pub fn level(data: &Data, seed: u64, depth: u32) -> Layout {
    cave_level(data, Id::new("cave"), seed, SegmentId { first: depth, cloud: false }).unwrap()
}

/// All ground is joined even with every item and the stairs left untrodden, and each of those can be stepped onto.
#[track_caller]
fn assert_whole(data: &Arc<Data>, seed: u64, depth: u32) -> Den {
    let den = Den::on(data.clone(), level(data, seed, depth));
    let (level, world, floor) = (&den.level, &den.world, den.level.layout.floor(0));
    assert!(level.layout.is_valid());
    let is_end = |pos| floor.exit == Some(pos) || cave::item_at(level, world, pos).is_some();
    let joined: BTreeSet<_> = reachable(&den, |pos| !is_end(pos)).into_iter().collect();
    for pos in floor.marks.positions().filter(|&pos| cave::is_ground(level, world, pos)) {
        let is_beside = || cave::rules(level).steps().of(pos).any(|next| joined.contains(&next));
        assert!(
            joined.contains(&pos) || is_end(pos) && is_beside(),
            "seed {seed}, depth {depth}: {pos} is cut off"
        );
    }
    let mut taken = BTreeSet::from([floor.arrival]);
    let standing = level.layout.entities.iter().filter(|entity| !matches!(entity.kind, EntityKind::Tile(_)));
    assert!(
        standing
            .map(|entity| entity.place.pos)
            .chain(floor.exit)
            .all(|pos| taken.insert(pos) && cave::is_ground(level, world, pos))
    );
    den
}

#[test]
fn shipped_levels_are_connected_roomy_and_quiet_at_the_rope() {
    let data = Arc::new(data_xml(""));
    let top = data.towers.find("cave").unwrap().top().unwrap();
    for (seed, depth) in (0..120).zip((1..=top).cycle()) {
        let den = assert_whole(&data, seed, depth);
        let floor = den.level.layout.floor(0);
        assert_eq!((floor.marks.width(), floor.marks.height()), (80, 50));
        assert!(reachable(&den, |_| true).len() > 500, "seed {seed}: it is cramped");
        assert!(
            den.creatures().len() > 10 && cave::known(&den.level, &den.world).count() == 0,
            "seed {seed}"
        );
        let is_final = |entity| data.get(cave::kind(&den.level, entity).unwrap().0.id).unwrap().is_final;
        assert_eq!(floor.exit.is_none(), depth == top);
        assert_eq!(den.creatures().iter().any(|creature| is_final(creature.entity)), depth == top);
    }
}

#[test]
fn levels_stay_connected_at_every_limit_of_the_data() {
    for attributes in [
        r#"width="12" height="12" chambers="2" chamber-size="2" loops="0""#,
        r#"width="12" height="12" chambers="500" chamber-size="40" loops="500""#,
        r#"width="256" height="12" chambers="2" chamber-size="2" neighbours="8""#,
        r#"width="40" height="40" sight="30""#,
    ] {
        let crowd = r#"<patch tile="cave-water" count="30" size="1000"/><spawn slot="potion" count="40"/><spawn slot="cave-monster" count="2000"/>"#;
        let data =
            Arc::new(data_xml(&format!(r#"<tower id="cave"><cave {attributes}>{crowd}</cave></tower>"#)));
        (0..12).for_each(|seed| drop(assert_whole(&data, seed, 3)));
    }
}

#[test]
fn a_level_depends_on_the_seed_and_the_depth_alone() {
    let data = data_xml("");
    let shape = |seed, depth| level(&data, seed, depth).floors.remove(0).marks;
    assert_eq!(level(&data, 5, 2), level(&data_xml(""), 5, 2));
    assert!(shape(5, 2) != shape(6, 2) && shape(5, 2) != shape(5, 3));
}
