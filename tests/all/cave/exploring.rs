//! `explore` and `goto` on a cave level.

use std::collections::BTreeSet;
use std::sync::Arc;

use rayon::prelude::*;
use sporespire::content::{Data, Stat};
use sporespire::grid::Pos;
use sporespire::rules::cave::CaveAction;
use sporespire::rules::{Action, CaveEvent, Creature, Event, Mood, Refusal, Sight, Stop, cave};
use sporespire::xdata::Id;

use super::levels::level;
use super::{Den, den, den_with, reachable, steps_of, stop_of};
use crate::support::data_xml;

/// Explores a level to the end, fighting only what stops it. Gives the turns that it took, and how many
/// times it turned back for a short cut.
fn explore_whole(data: &Arc<Data>, seed: u64) -> (u64, usize) {
    let top = data.towers.find("cave").unwrap().top().unwrap();
    let mut game = Den::on(data.clone(), level(data, seed, 1 + (seed % u64::from(top - 1)) as u32));
    [game.world.hero[Stat::Hp], game.world.hero[Stat::Patk]] = [1_000_000, 1000];
    let (ground, mut short_cuts) = (reachable(&game, |_| true), 0);
    for _ in 0..ground.len() {
        let before = game.clone();
        let events = game.cave_action(CaveAction::Explore(4 * ground.len() as u32)).unwrap();
        short_cuts += audit(&before, &events, seed);
        assert!(game.hp() >= before.hp() && game.world.outcome.is_none(), "seed {seed}");
        match stop_of(&events).unwrap_or_else(|| panic!("seed {seed}: it does not end")) {
            Stop::Sighted(_) => {}
            Stop::Near(_) | Stop::InTheWay(_) => fight(&mut game),
            Stop::Done => {
                let missed = ground.iter().find(|&&pos| {
                    !game.cave_state().knows(pos) || cave::item_at(&game.level, &game.world, pos).is_some()
                });
                assert_eq!(missed, None, "seed {seed}");
                return (game.cave_state().ties.turn, short_cuts);
            }
        }
    }
    panic!("seed {seed}: it keeps stopping");
}

/// A walk trades no blow, and treads no cell twice between one discovery or item and the next. The one exception
/// is a short cut: a sleeper that it was going round has left, and the way through its bed is strictly shorter.
/// Gives how many of those it turned back for.
fn audit(start: &Den, events: &[Event], seed: u64) -> usize {
    let steps = steps_of(events);
    assert!(!steps.windows(4).any(|cells| cells[..2] == cells[2..]), "seed {seed}: it goes to and fro");
    let mut known = start.cave_state().sight.map(|&sight| sight != Sight::Unknown);
    let mut beds = vec![sleepers(cave::known(&start.level, &start.world))];
    let (mut trodden, mut since, mut short_cuts) = (BTreeSet::from([start.at()]), 0, 0);
    for event in events {
        let turn = beds.len() - 1;
        match event {
            Event::Cave(CaveEvent::Seen(seen)) => {
                beds.push(sleepers(seen.creatures.iter().copied()));
                if seen.cells.iter().filter(|&&pos| !std::mem::replace(&mut known[pos], true)).count() > 0 {
                    (trodden, since) = (BTreeSet::new(), turn + 1);
                }
            }
            Event::PickedUp(_) => (trodden, since) = (BTreeSet::from([steps[turn - 1]]), turn),
            Event::Stepped { to, .. } if !trodden.insert(to.pos) => {
                let mut then = start.clone();
                then.cave_action(CaveAction::Explore(turn as u32 - 1)).unwrap();
                let [old, new] = [since, turn - 1].map(|turn| steps_to_news(&then, &beds[turn]));
                assert!(new < old, "seed {seed}: back at {} for nothing", to.pos);
                (trodden, since, short_cuts) =
                    (BTreeSet::from([then.at(), to.pos]), turn - 1, short_cuts + 1);
            }
            Event::Cave(CaveEvent::Hit { .. } | CaveEvent::Struck { .. }) | Event::Hurt { .. } => {
                panic!("seed {seed}: {event:?}")
            }
            _ => {}
        }
    }
    short_cuts
}

fn sleepers(known: impl Iterator<Item = Creature>) -> Vec<Pos> {
    known.filter(|creature| creature.mind.mood == Mood::Asleep).map(|creature| creature.pos).collect()
}

/// How far it is to the nearest item or edge of the known, round the stairs and some beds.
fn steps_to_news(den: &Den, beds: &[Pos]) -> usize {
    let (level, cave_state, steps) = (&den.level, den.cave_state(), cave::rules(&den.level).steps());
    let is_news = |&pos: &Pos| {
        steps.of(pos).any(|next| cave_state.sight.get(next) == Some(&Sight::Unknown))
            || cave::item_at(level, &den.world, pos).is_some()
    };
    let mut passed: BTreeSet<_> = beds.iter().copied().chain(level.layout.floor(0).exit).collect();
    let rings = std::iter::successors(Some(vec![den.at()]), |ring| {
        let next = ring.iter().flat_map(|&pos| steps.of(pos));
        let open = next.filter(|&pos| {
            cave_state.knows(pos) && cave::is_ground(level, &den.world, pos) && passed.insert(pos)
        });
        Some(open.collect::<Vec<_>>()).filter(|ring| !ring.is_empty())
    });
    rings.skip(1).position(|ring| ring.iter().any(is_news)).map_or(usize::MAX, |rings| rings + 1)
}

fn fight(game: &mut Den) {
    let known = cave::known(&game.level, &game.world)
        .filter(|foe| foe.is_alert() || foe.pos.distance(game.at()) <= 2);
    let nearest = known.map(|foe| foe.pos).min_by_key(|pos| pos.distance(game.at())).unwrap();
    let step = cave::path(&game.level, &game.world, nearest)
        .map_or(CaveAction::Wait, |path| CaveAction::Act(Action::Goto(path[0])));
    game.cave_action(step).unwrap();
}

/// One seed in four has diagonal steps.
fn explore_seeds(seeds: impl IntoParallelIterator<Item = u64>) {
    let all = [4, 8].map(|neighbours| {
        Arc::new(data_xml(&format!(r#"<tower id="cave"><cave neighbours="{neighbours}"/></tower>"#)))
    });
    let (turns, short_cuts): (Vec<_>, Vec<_>) =
        seeds.into_par_iter().map(|seed| explore_whole(&all[usize::from(seed % 4 == 3)], seed)).collect();
    let (mean, most) = (turns.iter().sum::<u64>() / turns.len() as u64, turns.iter().max().unwrap());
    let short_cuts: usize = short_cuts.iter().sum();
    println!("{} levels: {mean} turns on average, {most} at most; {short_cuts} short cuts", turns.len());
}

#[test]
fn it_ends_never_bounces_never_hurts_and_misses_nothing() {
    // On the last four it takes a short cut.
    explore_seeds((0..36).into_par_iter().chain([4262, 5424, 6432, 9806]));
}

#[test]
#[ignore = "takes minutes"]
fn it_ends_never_bounces_never_hurts_and_misses_nothing_at_length() {
    explore_seeds(0..10_000);
}

#[test]
fn a_step_at_a_time_is_the_same_as_all_at_once() {
    let data = Arc::new(data_xml(""));
    for seed in 0..12 {
        let mut whole = Den::on(data.clone(), level(&data, seed, 2));
        let mut stepped = whole.clone();
        for _ in 0..3 {
            let stop = whole.play("explore");
            let stops =
                std::iter::repeat_with(|| stop_of(&stepped.cave_action(CaveAction::Explore(1)).unwrap()));
            assert_eq!(stops.flatten().next(), stop);
            assert_eq!(stepped.world, whole.world);
        }
    }
}

#[test]
fn it_knows_nothing_of_what_lies_in_the_dark() {
    let first_steps = |rows| steps_of(&den(rows).cave_action(CaveAction::Explore(2)).unwrap());
    let plain = first_steps("...........@...........");
    assert_eq!(first_steps("t.t.#......@........h.."), plain);
    assert_eq!(first_steps("..h........@.......#t.t"), plain);
    assert_eq!(
        den("@.........").cave_action(CaveAction::Act(Action::Goto(Pos::new(9, 0)))),
        Err(Refusal::Unseen)
    );
}

#[test]
fn it_stops_as_a_monster_comes_into_view_and_will_not_go_on_while_that_hunts() {
    let (mut game, hunter) = (den("@.........h.."), Id::new("c-hunter"));
    assert_eq!((game.play("explore"), game.at().x), (Some(Stop::Sighted(hunter)), 5));
    assert_eq!((game.play("explore"), game.at().x), (Some(Stop::Near(hunter)), 5));
}

#[test]
fn not_even_the_fastest_monster_strikes_from_round_a_corner() {
    let swift = r#"<monster id="c-extra" hp="9" patk="9" spd="99"><habit patrol="0"/></monster>"#;
    let mut game = den_with("@.... ####. ####. x....", "", swift);
    Arc::make_mut(game.world.cave.as_mut().unwrap()).minds[0].1.mood = Mood::Alert(0);
    assert_eq!((game.play("explore"), game.hp()), (Some(Stop::Sighted(Id::new("c-extra"))), 100));
}

#[test]
fn a_monster_that_cannot_come_stops_it_once() {
    let mut game = den("@............. ~~~~~~~~~~~~~~ #######h######");
    assert_eq!(game.play("explore"), Some(Stop::Sighted(Id::new("c-hunter"))));
    assert_eq!(game.play("explore"), Some(Stop::Done));
}

#[test]
fn it_goes_round_sleepers_stairs_and_harmful_items() {
    let mut game = den("@.s...>...!..t ..............");
    assert_eq!((game.play("explore"), game.hp(), game.world.outcome), (Some(Stop::Done), 150, None));

    let mut game = den("@..s.......");
    assert_eq!((game.play("explore"), game.at().x), (Some(Stop::InTheWay(Id::new("c-sleeper"))), 2));
}

#[test]
fn the_previewed_path_is_the_path_walked() {
    let data = Arc::new(data_xml(r#"<tower id="cave"><cave><spawn slot="potion"/></cave></tower>"#));
    for seed in 0..8 {
        let mut game = Den::on(data.clone(), level(&data, seed, 1));
        game.play("explore");
        let rope = game.level.layout.floor(0).arrival;
        let preview = cave::path(&game.level, &game.world, rope).unwrap();
        assert_eq!(steps_of(&game.cave_action(CaveAction::Act(Action::Goto(rope))).unwrap()), preview);
        assert_eq!(game.at(), rope);
    }
}

#[test]
fn goto_walks_up_to_a_monster_and_strikes_it_but_takes_one_step_when_hunted() {
    let mut game = den("@..s");
    game.play("goto 3 0");
    assert_eq!((game.at().x, game.foe().wounds), (2, 10));
    assert_eq!((game.play("goto 0 0"), game.at().x), (Some(Stop::Near(Id::new("c-sleeper"))), 1));
}
