//! Saving, loading and continuing is exactly playing on, in every kind of place.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use sporespire::content::Data;
use sporespire::game::{Command, Game, Options, State};
use sporespire::grid::{Dir, Pos};
use sporespire::rules::{Action, EntityKind, cave};
use sporespire::save::{Container, ReplayMark, SaveLoadGame};
use sporespire::solver::{Effort, solve};

use crate::support::data_xml;

pub const PLACES: [&str; 4] = ["village", "tower", "cloud-shop", "cave"];

fn place(game: &Game) -> &'static str {
    match game.run() {
        None => "village",
        Some(run) if run.layout.cloud => "cloud-shop",
        Some(run) if run.is_cave() => "cave",
        Some(_) => "tower",
    }
}

/// Someone who plays at random, but well enough to get everywhere.
struct Monkey(Xoshiro256PlusPlus);

impl Monkey {
    fn start(data: &Arc<Data>, seed: u64) -> (Self, Game) {
        let mut state = State::default();
        (state.profile.seed, state.profile.purse.mogu) = (seed, 3000);
        (Self(Xoshiro256PlusPlus::seed_from_u64(seed)), Game::resume(data.clone(), state, Options::default()))
    }

    fn one_of(&mut self, scripts: &[&str]) -> Vec<Command> {
        scripts.choose(&mut self.0).unwrap().split(';').map(|line| line.parse().unwrap()).collect()
    }

    fn commands(&mut self, game: &Game) -> Vec<Command> {
        let (level, world) = (game.level(), game.world());
        let floor = level.layout.floor(world.at.floor);
        match (place(game), self.0.random_range(0..20)) {
            (_, 0..2) => vec![Action::Move(*Dir::ALL.choose(&mut self.0).unwrap()).into()],
            (_, 2) => {
                vec![Command::Clock(game.options().clock + self.0.random_range(0..300)), Command::Time(3)]
            }
            ("village", 3..5) => self.one_of(&["enter moss", "enter cave"]),
            ("village" | "cloud-shop", 5..12) => self.shop(game),
            ("village", 12..16) => {
                let grass: Vec<_> =
                    floor.marks.positions().filter(|&pos| level.is_grass(world.at.at(pos))).collect();
                let walk = grass.choose(&mut self.0).map(|&pos| Action::Goto(pos).into());
                walk.into_iter().chain(self.one_of(&["fight;forage", "flee", "wait"])).collect()
            }
            ("village", _) => {
                self.one_of(&["equip 1", "equip 2", "sell spares", "use bun", "wear skin-bluecap"])
            }
            (_, 3) => self.one_of(&["leave", "restart", "hint"]),
            ("cave", 4..7) => floor.exit.map(|exit| Action::Goto(exit).into()).into_iter().collect(),
            ("cave", 7..12) => {
                let creatures = cave::creatures(level, world);
                let nearest =
                    creatures.map(|creature| creature.pos).min_by_key(|pos| pos.distance(world.at.pos));
                nearest.into_iter().flat_map(|pos| vec![Action::Goto(pos).into(); 3]).collect()
            }
            ("cave", _) => self.one_of(&["explore", "explore", "explore 3", "wait;wait"]),
            ("tower", 4..8) | ("cloud-shop", 12) => {
                let route = solve(level, world, Effort::Quick).map(|proof| proof.route).unwrap_or_default();
                route.into_iter().take(self.0.random_range(1..600)).map(Command::Act).collect()
            }
            (_, 8..15) => {
                self.one_of(&["undo", "redo", "explore", "use pickaxe up", "cast double-blow", "choose 1"])
            }
            _ => vec![Action::Goto(Pos::new(self.0.random_range(0..13), self.0.random_range(0..13))).into()],
        }
    }

    fn shop(&mut self, game: &Game) -> Vec<Command> {
        let shops = game.level().layout.entities.iter().filter_map(|entity| match entity.kind {
            EntityKind::Shop(shop) => Some((entity.place.pos, game.data().get(shop)?)),
            _ => None,
        });
        let Some(&(pos, shop)) = shops.collect::<Vec<_>>().choose(&mut self.0) else { return Vec::new() };
        let buy =
            shop.offers[..shop.offers.len().min(3)].choose(&mut self.0).map(|&offer| Action::Buy(offer));
        [Action::Goto(pos)].into_iter().chain(buy).map(Command::Act).collect()
    }
}

/// A save from the middle of a well-used game, in one of the [`PLACES`].
pub fn played(data: &Arc<Data>, wanted: &str) -> SaveLoadGame {
    let (mut monkey, mut game) = Monkey::start(data, 1);
    let mut stay = 0;
    while stay < 4 || game.profile().runs < 3 || game.profile().home.gear.put_on().is_empty() {
        monkey.commands(&game).iter().for_each(|command| drop(game.apply(command)));
        stay = if place(&game) == wanted { stay + 1 } else { 0 };
    }
    let replay = game.run().map(|_| ReplayMark { number: 3, length: 400, checksum: 5, data: u64::MAX });
    SaveLoadGame { state: game.state().clone(), replay, saved_at: 1_800_000_000 }
}

fn play_and_reload(seeds: std::ops::Range<u64>) {
    let (data, mut saves) = (Arc::new(data_xml("")), BTreeMap::<_, u32>::new());
    for seed in seeds {
        let (mut monkey, mut steady) = Monkey::start(&data, seed);
        let mut restless = steady.clone();
        for _ in 0..200 {
            let commands = monkey.commands(&steady);
            let pause = monkey.0.random_range(0..commands.len().max(1));
            for (index, command) in commands.iter().enumerate() {
                if index == pause {
                    let bytes = SaveLoadGame { state: restless.state().clone(), ..SaveLoadGame::default() }
                        .to_bytes();
                    restless = Game::resume(
                        data.clone(),
                        SaveLoadGame::from_bytes(&bytes).unwrap().state,
                        steady.options(),
                    );
                    *saves.entry(place(&steady)).or_default() += 1;
                }
                assert_eq!(restless.apply(command), steady.apply(command), "seed {seed}: {command}");
            }
            assert!(
                (restless.state(), restless.world()) == (steady.state(), steady.world()),
                "seed {seed}: {commands:?}"
            );
        }
    }
    assert!(PLACES.iter().all(|place| saves.get(place).is_some_and(|&count| count >= 5)), "{saves:?}");
}

#[test]
fn saving_and_loading_equals_playing_on() {
    play_and_reload(0..5);
}

#[test]
#[ignore = "takes a minute"]
fn saving_and_loading_equals_playing_on_at_length() {
    play_and_reload(5..100);
}

#[test]
fn a_wrong_value_under_a_right_checksum_never_panics_in_any_place() {
    let (data, mut loaded) = (Arc::new(data_xml("")), 0);
    let (mut monkey, _) = Monkey::start(&data, 0);
    let commands = "explore;wait;move left;undo;move up;fight;equip 1;leave;clock 9;time 9;move down";
    for name in PLACES {
        let good = Container::read(
            &std::fs::read(super::formats::fixture(&format!("format-2/{name}.sav"))).unwrap(),
        );
        for index in (0..good.records.len()).flat_map(|index| [index; 15]) {
            let mut bad = good.clone();
            let payload = &mut bad.records[index].payload;
            let at = monkey.0.random_range(0..payload.len());
            // The last two are the largest and the smallest number there is.
            let values: [&[u8]; 5] = [
                &[0],
                &[1],
                &[250],
                b"\xfd\xfe\xff\xff\xff\xff\xff\xff\xff",
                b"\xfd\xff\xff\xff\xff\xff\xff\xff\xff",
            ];
            payload.splice(at..=at, values.choose(&mut monkey.0).unwrap().iter().copied());
            let Ok(saved) = SaveLoadGame::from_bytes(&bad.to_bytes()) else { continue };
            let mut game = Game::resume(data.clone(), saved.state, Options::default());
            sporespire::session::report(&game);
            monkey.one_of(&[commands]).iter().for_each(|command| drop(game.apply(command)));
            loaded += 1;
        }
    }
    assert!(loaded > 50, "{loaded}");
}
