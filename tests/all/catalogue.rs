//! The seed catalogue: a few towers as text, so that any change to generation shows in a diff.
//! After a change that is meant, run the tests with `UPDATE_CATALOGUE=1`.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

use sporespire::grid::Pos;
use sporespire::rules::{Layout, Plan, What};
use sporespire::xdata::defs::Stat;

use crate::generation::legs;
use crate::support::data_xml;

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
        for thing in layout.things.iter().filter(|thing| thing.place.floor == index && thing.level.is_some())
        {
            let id = match thing.what {
                What::Monster(id) => id.as_str(),
                What::Item(id) | What::OneOf(id) => id.as_str(),
                What::Npc(id) => id.as_str(),
                What::Shop(id) => id.as_str(),
                _ => unreachable!("no slot holds {thing:?}"),
            };
            fillings.entry(id).or_default().push(thing.mark);
        }
        let Plan::Template(template) = floor.plan else { unreachable!() };
        let fillings: Vec<_> = fillings.iter().map(|(id, marks)| format!("{marks}={id}")).collect();
        writeln!(text, "{} {template}: {}", layout.number(index), fillings.join(" ")).unwrap();
    }
}

#[test]
fn seeds_give_the_towers_in_the_catalogue() {
    let data = Arc::new(data_xml(""));
    for tower in ["moss", "ember", "rime", "endless"] {
        let mut text = String::new();
        for (seed, leg) in [1, 2]
            .into_iter()
            .flat_map(|seed| legs(&data, tower, seed, 30).into_iter().map(move |leg| (seed, leg)))
        {
            let proof = leg.proof.unwrap();
            let [hp, patk, pdef] = [Stat::Hp, Stat::Patk, Stat::Pdef].map(|stat| proof.end.hero[stat]);
            let (commands, drafts, repairs) = (proof.route.len(), leg.drafts, leg.repairs.len());
            writeln!(text, "\nseed {seed}, draft {drafts}, {repairs} supplies; par takes {commands} commands to {hp} HP, {patk}/{pdef}").unwrap();
            describe(&leg.layout, &mut text);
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
