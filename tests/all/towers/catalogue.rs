//! The seed catalogue: a few towers as text, so that any change to generation shows in a diff.
//! After a change that is meant, run the tests with `UPDATE_CATALOGUE=1`.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

use sporespire::content::Stat;
use sporespire::grid::Pos;
use sporespire::rules::{EntityKind, FloorSource, Layout};

use crate::support::data_xml;
use crate::towers::generation::segments;

/// The floors side by side, then what fills the slots of each.
fn describe(layout: &Layout, text: &mut String) {
    for y in 0..layout.floors[0].marks.height() {
        let row = |floor: &sporespire::rules::Floor| {
            (0..floor.marks.width()).map(|x| floor.marks[Pos::new(x, y)]).collect::<String>()
        };
        writeln!(text, "{}", layout.floors.iter().map(row).collect::<Vec<_>>().join(" ")).unwrap();
    }
    for (index, floor) in (0..).zip(&layout.floors) {
        let mut fillings: BTreeMap<_, String> = BTreeMap::new();
        for entity in
            layout.entities.iter().filter(|entity| entity.place.floor == index && entity.scaled_for.is_some())
        {
            let id = match entity.kind {
                EntityKind::Monster(id) => id.as_str(),
                EntityKind::Item(id) | EntityKind::OneOf(id) => id.as_str(),
                EntityKind::Npc(id) => id.as_str(),
                EntityKind::Shop(id) => id.as_str(),
                _ => unreachable!("no slot holds {entity:?}"),
            };
            fillings.entry(id).or_default().push(entity.mark);
        }
        let FloorSource::Template(template) = floor.source else { unreachable!() };
        let fillings: Vec<_> = fillings.iter().map(|(id, marks)| format!("{marks}={id}")).collect();
        writeln!(text, "{} {template}: {}", layout.number(index), fillings.join(" ")).unwrap();
    }
}

#[test]
fn seeds_give_the_towers_in_the_catalogue() {
    let data = Arc::new(data_xml(""));
    for tower in ["moss", "ember", "rime", "endless"] {
        let mut text = String::new();
        for (seed, segment) in [1, 2]
            .into_iter()
            .flat_map(|seed| segments(&data, tower, seed, 30).into_iter().map(move |segment| (seed, segment)))
        {
            let proof = segment.proof.unwrap();
            let [hp, patk, pdef] = [Stat::Hp, Stat::Patk, Stat::Pdef].map(|stat| proof.end.hero[stat]);
            let (commands, drafts, repairs) = (proof.route.len(), segment.drafts, segment.repairs.len());
            writeln!(text, "\nseed {seed}, draft {drafts}, {repairs} supplies; par takes {commands} commands to {hp} HP, {patk}/{pdef}").unwrap();
            describe(&segment.layout, &mut text);
        }
        let path = format!("{}/tests/catalogue/{tower}.txt", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("UPDATE_CATALOGUE").is_some() {
            std::fs::write(&path, text.trim_start()).unwrap();
        }
        let kept = std::fs::read_to_string(&path).unwrap();
        assert!(
            kept.lines().eq(text.trim_start().lines()),
            "{tower} changed: set UPDATE_CATALOGUE=1, rerun, and read the diff"
        );
    }
}
