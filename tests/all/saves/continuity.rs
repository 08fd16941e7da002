//! Saving, loading and continuing is exactly playing on, in every kind of place.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::{Strategy, any, prop_assert, prop_assert_eq, proptest};
use proptest::sample::{Index, select};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use sporespire::content::Data;
use sporespire::game::{Command, Game, Options, State};
use sporespire::grid::{Dir, Pos};
use sporespire::rules::{Action, EntityKind, cave};
use sporespire::save::{Container, ReplayMark, SaveLoadGame};
use sporespire::solver::{Effort, solve};

use crate::support::{cases, data_xml};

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
    while stay < 4 || game.profile().runs < 3 || game.profile().home.gear.worn_in_order().is_empty() {
        for command in monkey.commands(&game).iter() {
            drop(game.apply(command));
        }
        stay = if place(&game) == wanted { stay + 1 } else { 0 };
    }
    let replay = game.run().map(|_| ReplayMark { number: 3, length: 400, checksum: 5, data: u64::MAX });
    SaveLoadGame { state: game.state().clone(), replay, saved_at: 1_800_000_000 }
}

/// Plays two copies of each game, and saves and loads one of them at some point in every batch of commands.
fn play_and_reload(games: u32) {
    let (data, saves) = (Arc::new(data_xml("")), RefCell::new(BTreeMap::<_, u32>::new()));
    proptest!(cases(games), |(seed in any::<u64>().no_shrink(), pauses in vec(any::<Index>().no_shrink(), 200))| {
        let (mut monkey, mut uninterrupted) = Monkey::start(&data, seed);
        let mut reloaded = uninterrupted.clone();
        for pause in pauses {
            let commands = monkey.commands(&uninterrupted);
            for (index, command) in commands.iter().enumerate() {
                if index == pause.index(commands.len()) {
                    let save = SaveLoadGame { state: reloaded.state().clone(), ..SaveLoadGame::default() };
                    let state = SaveLoadGame::from_bytes(&save.to_bytes()).unwrap().state;
                    reloaded = Game::resume(data.clone(), state, uninterrupted.options());
                    *saves.borrow_mut().entry(place(&uninterrupted)).or_default() += 1;
                }
                prop_assert_eq!(reloaded.apply(command), uninterrupted.apply(command), "{}", command);
            }
            prop_assert!(reloaded.state() == uninterrupted.state(), "{commands:?}");
            prop_assert!(reloaded.world() == uninterrupted.world(), "{commands:?}");
        }
    });
    let saves = saves.into_inner();
    assert!(PLACES.iter().all(|place| saves.get(place).is_some_and(|&count| count >= 5)), "{saves:?}");
}

#[test]
fn saving_and_loading_equals_playing_on() {
    play_and_reload(5);
}

#[test]
#[ignore = "takes a minute"]
fn saving_and_loading_equals_playing_on_at_length() {
    play_and_reload(100);
}

/// Numbers as a save writes them. The last two are the largest and the smallest that there are.
const WRONG_VALUES: &[&[u8]] =
    &[&[0], &[1], &[250], b"\xfd\xfe\xff\xff\xff\xff\xff\xff\xff", b"\xfd\xff\xff\xff\xff\xff\xff\xff\xff"];

#[test]
fn a_wrong_value_under_a_right_checksum_never_panics_in_any_place() {
    let (data, loaded) = (Arc::new(data_xml("")), Cell::new(0));
    let commands = "explore;wait;move left;undo;move up;fight;equip 1;leave;clock 9;time 9;move down";
    let saves = PLACES.map(|name| {
        Container::read(&std::fs::read(super::formats::fixture(&format!("format-2/{name}.sav"))).unwrap())
    });
    let records: Vec<_> =
        saves.iter().flat_map(|save| (0..save.records.len()).map(move |index| (save, index))).collect();
    // Each case damages every record of every save, one at a time.
    proptest!(cases(15), |(edits in vec((any::<Index>(), select(WRONG_VALUES)), records.len()))| {
        for (&(good, index), (at, value)) in records.iter().zip(edits) {
            let mut bad = good.clone();
            let payload = &mut bad.records[index].payload;
            let at = at.index(payload.len());
            payload.splice(at..=at, value.iter().copied());
            let Ok(saved) = SaveLoadGame::from_bytes(&bad.to_bytes()) else { continue };
            let mut game = Game::resume(data.clone(), saved.state, Options::default());
            sporespire::session::report(&game);
            for command in commands.split(';') {
                drop(game.apply(&command.parse().unwrap()));
            }
            loaded.update(|count| count + 1);
        }
    });
    assert!(loaded.get() > 50, "{}", loaded.get());
}
