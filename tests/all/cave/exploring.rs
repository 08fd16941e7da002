//! `explore` and `goto` on a cave level.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;
use sporespire::grid::Pos;
use sporespire::rules::{Action, CaveEvent, Creature, Deed, Event, Mood, Refusal, Stop};
use sporespire::xdata::defs::Stat;
use sporespire::xdata::{Data, Id};

use super::levels::level;
use super::{Den, den, den_with, reachable, steps_of, stop_of};
use crate::support::data_xml;

/// Explores a level to the end, fighting only what stops it, and gives the turns that it took.
fn explore_whole(data: &Arc<Data>, seed: u64) -> u64 {
    let top = data.towers.find("cave").unwrap().top().unwrap();
    let mut game = Den::on(data.clone(), level(data, seed, 1 + (seed % u64::from(top - 1)) as u32));
    [game.now.hero[Stat::Hp], game.now.hero[Stat::Patk]] = [1_000_000, 1000];
    let ground = reachable(&game, |_| true);
    let mut known = game.delve().sight.map(|_| false);
    for _ in 0..ground.len() {
        let (hp, mut trodden) = (game.hp(), BTreeSet::from([game.at()]));
        let mut lying = sleepers(game.delve().known(&game.stage));
        let events = game.deed(Deed::Explore(4 * ground.len() as u32)).unwrap();
        let bounces = |cells: &[Pos]| cells[..2] == cells[2..];
        assert!(!steps_of(&events).windows(4).any(bounces), "seed {seed}: it goes to and fro");
        for event in &events {
            match event {
                Event::Cave(CaveEvent::Seen(glimpse)) => {
                    let news = glimpse
                        .cells
                        .iter()
                        .filter(|&&pos| !std::mem::replace(&mut known[pos], true))
                        .count();
                    let before = std::mem::replace(&mut lying, sleepers(glimpse.creatures.iter().copied()));
                    // New ground, or a sleeper that has cleared the way, is good cause to turn back.
                    trodden.retain(|_| news == 0 && before == lying);
                }
                Event::PickedUp(_) => trodden.clear(),
                Event::Stepped { to, .. } => {
                    assert!(trodden.insert(to.pos), "seed {seed}: back at {} for nothing", to.pos)
                }
                Event::Cave(CaveEvent::Hit { .. } | CaveEvent::Struck { .. }) | Event::Hurt { .. } => {
                    panic!("seed {seed}: {event:?}")
                }
                _ => {}
            }
        }
        assert!(game.hp() >= hp && game.now.outcome.is_none(), "seed {seed}");
        match stop_of(&events).unwrap_or_else(|| panic!("seed {seed}: it does not end")) {
            Stop::Sighted(_) => {}
            Stop::Near(_) | Stop::InTheWay(_) => fight(&mut game),
            Stop::Done => {
                let missed = ground
                    .iter()
                    .find(|&&pos| !game.delve().knows(pos) || game.stage.item_at(&game.now, pos).is_some());
                assert_eq!(missed, None, "seed {seed}");
                return game.delve().ties.turn;
            }
        }
    }
    panic!("seed {seed}: it keeps stopping");
}

fn sleepers(known: impl Iterator<Item = Creature>) -> Vec<Pos> {
    known.filter(|creature| creature.mood == Mood::Asleep).map(|creature| creature.pos).collect()
}

fn fight(game: &mut Den) {
    let known =
        game.delve().known(&game.stage).filter(|foe| foe.is_alert() || foe.pos.distance(game.at()) <= 2);
    let nearest = known.map(|foe| foe.pos).min_by_key(|pos| pos.distance(game.at())).unwrap();
    let step =
        game.stage.cave_path(&game.now, nearest).map_or(Deed::Wait, |path| Deed::Act(Action::Goto(path[0])));
    game.deed(step).unwrap();
}

/// One seed in four has diagonal steps.
fn explore_seeds(seeds: Range<u64>) {
    let all = [4, 8].map(|neighbours| {
        Arc::new(data_xml(&format!(r#"<tower id="cave"><cave neighbours="{neighbours}"/></tower>"#)))
    });
    let turns: Vec<_> =
        seeds.into_par_iter().map(|seed| explore_whole(&all[usize::from(seed % 4 == 3)], seed)).collect();
    let (mean, most) = (turns.iter().sum::<u64>() / turns.len() as u64, turns.iter().max().unwrap());
    println!("{} levels: {mean} turns on average, {most} at most", turns.len());
}

#[test]
fn it_ends_never_bounces_never_hurts_and_misses_nothing() {
    explore_seeds(0..40);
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
            let stops = std::iter::repeat_with(|| stop_of(&stepped.deed(Deed::Explore(1)).unwrap()));
            assert_eq!(stops.flatten().next(), stop);
            assert_eq!(stepped.now, whole.now);
        }
    }
}

#[test]
fn it_knows_nothing_of_what_lies_in_the_dark() {
    let first_steps = |rows| steps_of(&den(rows).deed(Deed::Explore(2)).unwrap());
    let plain = first_steps("...........@...........");
    assert_eq!(first_steps("t.t.#......@........h.."), plain);
    assert_eq!(first_steps("..h........@.......#t.t"), plain);
    assert_eq!(den("@.........").deed(Deed::Act(Action::Goto(Pos::new(9, 0)))), Err(Refusal::Unseen));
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
    Arc::make_mut(game.now.cave.as_mut().unwrap()).creatures[0].mood = Mood::Alert(0);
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
    assert_eq!((game.play("explore"), game.hp(), game.now.outcome), (Some(Stop::Done), 150, None));

    let mut game = den("@..s.......");
    assert_eq!((game.play("explore"), game.at().x), (Some(Stop::InTheWay(Id::new("c-sleeper"))), 2));
}

#[test]
fn the_previewed_path_is_the_path_walked() {
    let data = Arc::new(data_xml(r#"<tower id="cave"><cave><spawn slot="potion"/></cave></tower>"#));
    for seed in 0..8 {
        let mut game = Den::on(data.clone(), level(&data, seed, 1));
        game.play("explore");
        let rope = game.stage.layout.floor(0).arrival;
        let preview = game.stage.cave_path(&game.now, rope).unwrap();
        assert_eq!(steps_of(&game.deed(Deed::Act(Action::Goto(rope))).unwrap()), preview);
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
