//! `explore` on the floors of the shipped towers.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;
use sporespire::content::{Data, Moment, Stat};
use sporespire::grid::{Dir, Pos, split_mix};
use sporespire::rules::{self, Action, EntityId, Event, Hero, Level, Place, Role, Walker, WorldState};
use sporespire::worldgen::{SegmentId, TowerGenerator};
use sporespire::xdata::Id;

use crate::support::data_xml;

/// What a flood from the hero finds, over the cells that surely cost nothing.
#[derive(Default)]
struct Survey {
    items: Vec<EntityId>,
    /// The doors, secret walls and monsters at its edge.
    obstacles: Vec<Pos>,
}

fn survey(level: &Level, world: &WorldState) -> Survey {
    let (floor, mut found) = (level.layout.floor(world.at.floor), Survey::default());
    let watches = |mark: char| {
        let mut triggers = level.triggers(world.at.floor).iter();
        triggers.any(|it| {
            [Moment::Enter, Moment::Take].contains(&it.on)
                && it.at.as_ref().is_none_or(|at| at.contains(mark))
        })
    };
    let (mut seen, mut open) = (floor.marks.map(|&mark| mark == '#'), vec![world.at.pos]);
    while let Some(from) = open.pop() {
        for pos in Dir::ALL.map(|dir| from.step(dir)) {
            let is_stairs = floor.exit == Some(pos) || floor.arrival == pos && world.at.floor > 0;
            if seen.get_mut(pos).is_none_or(|seen| std::mem::replace(seen, true)) || is_stairs {
                continue;
            }
            let place = world.at.at(pos);
            let (mut is_free, mut item) =
                (!watches(floor.marks[pos]) && Walker::new(level, world).harm(place, 1000) == 0, None);
            for entity in level.entities_at(world, place) {
                is_free &= !watches(level.mark(entity));
                match level.role(entity) {
                    Role::Ground { one_way: None } => {}
                    Role::Item { one_of: false, .. } => item = Some(entity),
                    Role::Door(_) | Role::Secret | Role::Monster(_) => {
                        found.obstacles.push(pos);
                        is_free = false;
                    }
                    _ => is_free = false,
                }
            }
            open.extend(is_free.then_some(pos));
            found.items.extend(item.filter(|_| is_free));
        }
    }
    found
}

/// Explores, checks the walk, and gives how many items it took.
fn explore(level: &Level, world: &mut WorldState, seed: u64) -> usize {
    let (before, mut events) = (world.clone(), Vec::new());
    let most = level.layout.entities.len();
    let taken = rules::explore(level, world, seed, most as u32, &mut events);
    let here =
        || format!("seed {seed}, {:?} from {}", level.layout.floor(before.at.floor).source, before.at.pos);
    assert!(taken < most, "{}: it does not end", here());

    let mut trodden = BTreeSet::from([before.at]);
    for event in &events {
        match *event {
            Event::PickedUp(_) => trodden.clear(),
            Event::Stepped { to, .. } => assert!(trodden.insert(to), "{}: back at {}", here(), to.pos),
            Event::Got { .. } | Event::Changed { .. } | Event::LevelledUp { .. } | Event::Learned(_) => {}
            Event::Said { .. } => {}
            Event::Opened(entity) if matches!(level.role(entity), Role::Gate) => {}
            _ => panic!("{}: {event:?}", here()),
        }
    }
    let has_all = before.hero.bag.iter().all(|(item, count)| world.hero.bag.count(item) >= count);
    assert!(has_all && world.hero[Stat::Hp] >= before.hero[Stat::Hp], "{}: it paid", here());

    // Items on both sides of a cell that hurts are not all free, even for a hero who stands on it.
    let first =
        (Walker::new(level, &before).harm(before.at, 1000) == 0).then(|| survey(level, &before).items);
    let mut free = first.into_iter().flatten().chain(survey(level, world).items);
    let missed = free.find(|&entity| world.present.contains(entity));
    assert_eq!(missed.map(|entity| level.entity(entity)), None, "{}", here());
    taken
}

/// Explores each floor of one segment from its stairs, and again after every few doors and fights.
/// The segment is a first draft, which spares the search for a proof.
fn explore_segment(data: &Arc<Data>, seed: u64) -> usize {
    let name = if seed.is_multiple_of(25) {
        "lantern"
    } else {
        ["moss", "ember", "rime", "endless"][seed as usize % 4]
    };
    let tower = data.towers.find(name).unwrap();
    let first = 1 + 10 * ((seed / 4) as u32 % (tower.top().unwrap_or(100) / 10));
    let layout =
        TowerGenerator { next: SegmentId { first, cloud: false }, ..TowerGenerator::new(data, tower, seed) }
            .sketch(data);
    let (level, mut hero) = (Level::new(data.clone(), layout.unwrap().into()), Hero::new(data));
    [hero[Stat::Hp], hero[Stat::Patk]] = [1 << 40, 1 << 20];
    ["yellow-key", "blue-key", "red-key", "purple-key"]
        .into_iter()
        .for_each(|key| hero.bag.add(Id::new(key), 99));
    let (start, mut dice, mut taken) = (rules::begin(&level, hero, None), seed, 0);
    for floor in 0..=level.layout.last() {
        let at = Place { floor, pos: level.layout.floor(floor).arrival };
        let mut world = WorldState { at, ..start.clone() };
        for cave_action in 0..20 {
            if world.outcome.is_some() || world.at.floor != floor {
                break;
            } else if cave_action % 3 == 0 {
                taken += explore(&level, &mut world, seed);
            }
            let obstacles = survey(&level, &world).obstacles;
            dice = split_mix(dice);
            let Some(pick) = dice.checked_rem(obstacles.len() as u64) else { break };
            // A mimic cannot be beaten, and is passed over.
            _ = rules::act(&level, &mut world, Action::Goto(obstacles[pick as usize]), None);
        }
    }
    taken
}

fn explore_seeds(seeds: Range<u64>) {
    let (data, count) = (Arc::new(data_xml("")), seeds.end - seeds.start);
    let taken: usize = seeds.into_par_iter().map(|seed| explore_segment(&data, seed)).sum();
    println!("{count} segments: {taken} items");
    assert!(taken as u64 > 20 * count, "the walks found little to take");
}

#[test]
fn it_ends_pays_nothing_and_takes_all_that_is_free() {
    explore_seeds(0..100);
}

#[test]
#[ignore = "takes a minute"]
fn it_ends_pays_nothing_and_takes_all_that_is_free_at_length() {
    explore_seeds(0..10_000);
}
