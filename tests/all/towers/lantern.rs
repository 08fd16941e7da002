//! The story tower: it is won, it uses the whole vocabulary, and it forgives a beginner.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;
use sporespire::content::{Stat, Trigger};
use sporespire::grid::Pos;
use sporespire::rules::{self, Action, EntityKind, Event, Level, WorldState};
use sporespire::solver::{Effort, solve};
use sporespire::worldgen::Segment;

use crate::support::{Sandbox, data_with};
use crate::towers::fixed::searched;

fn lantern() -> (Level, Segment) {
    searched(&Arc::new(data_with(&[])), "lantern")
}

#[test]
fn the_solvers_script_wins_it() {
    let sandbox = Sandbox::new();
    let script = sandbox.sporetool(&["solve", "lantern"]).exits(0).stdout;
    let end = sandbox.sporetool_fed(&["play", "--par"], &script).exits(0).json();
    assert_eq!((&end["last_run"]["won"], &end["last_run"]["floor"]), (&true.into(), &10.into()));
}

#[test]
fn no_route_skips_the_oil_the_lens_or_the_page() {
    let (level, segment) = lantern();
    let (mut world, mut events) = (rules::begin(&level, segment.start, None), Vec::new());
    for action in segment.proof.unwrap().route {
        rules::act(&level, &mut world, action, Some(&mut events)).unwrap();
    }
    let spent = events
        .iter()
        .filter_map(|event| if let Event::Spent { item, .. } = event { Some(item.as_str()) } else { None });
    let spent: Vec<_> = spent.filter(|item| item.starts_with("lantern-")).collect();
    assert_eq!(spent, ["lantern-page", "lantern-oil", "lantern-lens"]);
}

#[test]
fn it_uses_every_moment_condition_step_and_fixture() {
    let (level, _) = lantern();
    let people =
        level.layout.entities.iter().filter_map(|entity| {
            if let EntityKind::Npc(npc) = entity.kind { level.data.get(npc) } else { None }
        });
    let triggers: Vec<&Trigger> =
        (0..10).flat_map(|floor| level.triggers(floor)).chain(people.flat_map(|npc| &npc.trigger)).collect();
    let moments: BTreeSet<_> = triggers.iter().map(|trigger| format!("{:?}", trigger.on)).collect();
    assert_eq!(moments.len(), 6);
    let written = format!("{triggers:?}");
    let fields = "ask flag not_flag item stat at_least below cleared say who take give open replace set clear teleport floor end";
    for field in fields.split(' ') {
        assert!(written.contains(&format!(" {field}: Some")), "no trigger uses `{field}`");
    }
    let entities = format!("{:?}", level.layout.entities);
    for fixture in ["Secret", "Gate", "Shop", "Warp", "arrow-left", "ladder-up"] {
        assert!(entities.contains(fixture), "there is no {fixture}");
    }
}

/// Clicks at random, fighting, unlocking and buying whatever that meets, until `is_done`.
fn blunder(
    level: &Level,
    world: &mut WorldState,
    rng: &mut Xoshiro256PlusPlus,
    mut is_done: impl FnMut(&WorldState) -> bool,
) {
    let offers: Vec<_> = level.data.shops.find("lantern-counter").unwrap().offers.clone();
    for _ in 0..30_000 {
        let action = match rng.random_range(0..8) {
            _ if is_done(world) => return,
            _ if world.asking.is_some() => Action::Choose(rng.random_range(1..=3)),
            0 => Action::Buy(*offers.choose(rng).unwrap()),
            _ => Action::Goto(Pos::new(rng.random_range(0..13), rng.random_range(0..13))),
        };
        _ = rules::act(level, world, action, None);
    }
}

#[test]
fn no_blunder_on_the_first_four_floors_is_final() {
    let (level, segment) = lantern();
    (0..24).into_par_iter().for_each(|seed| {
        let (mut world, mut rng) =
            (rules::begin(&level, segment.start.clone(), None), Xoshiro256PlusPlus::seed_from_u64(seed));
        blunder(&level, &mut world, &mut rng, |world| world.at.floor == 4);
        solve(&level, &world, Effort::Thorough).unwrap_or_else(|failure| panic!("seed {seed}: {failure}"));
    });
}

#[test]
fn the_gallery_traps_nobody() {
    let (level, segment) = lantern();
    let (mut start, mut route) =
        (rules::begin(&level, segment.start, None), segment.proof.unwrap().route.into_iter());
    while start.at.floor < 5 {
        rules::act(&level, &mut start, route.next().unwrap(), None).unwrap();
    }
    for seed in 0..100 {
        let (mut world, mut rng) = (start.clone(), Xoshiro256PlusPlus::seed_from_u64(seed));
        // With no key and no HP to fight with, the arrows are the only way.
        (world.hero.bag, world.hero[Stat::Hp]) = (Default::default(), 1);
        blunder(&level, &mut world, &mut rng, |world| world.at.floor == 6);
        assert_eq!(world.at.floor, 6, "seed {seed} is trapped at {}", world.at.pos);
    }
}
