//! What the monkey does next: mostly random commands, with some planned stretches so that it gets everywhere.

use std::collections::VecDeque;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use sporespire::game::{Command, Game};
use sporespire::grid::Dir;
use sporespire::rules::{Action, EntityKind};
use sporespire::solver::{Effort, solve};

use super::Random;

pub struct RandomCommands {
    random: Random,
    plan: VecDeque<Command>,
}

impl RandomCommands {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::seed_from_u64(!seed), plan: VecDeque::new() }
    }

    pub fn next(&mut self, game: &Game) -> Command {
        if self.plan.is_empty() && self.random.random_ratio(1, 40) {
            self.plan = self.purpose(game).into();
        }
        self.plan.pop_front().unwrap_or_else(|| {
            let line = self.nonsense(game);
            line.parse().unwrap_or_else(|error| panic!("`{line}`: {error}"))
        })
    }

    /// A visit to a shop, or much of the way through a segment with detours that lead back.
    fn purpose(&mut self, game: &Game) -> Vec<Command> {
        let (level, random) = (game.level(), &mut self.random);
        let shops = level.layout.entities.iter().filter_map(|entity| match entity.kind {
            EntityKind::Shop(shop) => Some((entity.place.pos, game.data().get(shop)?)),
            _ => None,
        });
        if let Some((pos, shop)) = shops.choose(random).filter(|_| game.run().is_none() || random.random()) {
            let buy = |_| shop.offers.choose(random).map(|&offer| Action::Buy(offer).into());
            let sell = ["sell spares", "sell 1", "sell 3"].map(|line| line.parse().unwrap());
            return [Action::Goto(pos).into()].into_iter().chain((0..3).flat_map(buy)).chain(sell).collect();
        }
        if game.run().is_none() || level.mode.cave().is_some() {
            let exit = level.layout.floor(0).exit.map(|exit| Action::Goto(exit).into());
            return [Command::Explore].into_iter().chain(exit).collect();
        }
        let route = solve(level, game.world(), Effort::Quick).map(|proof| proof.route).unwrap_or_default();
        let mut plan = Vec::new();
        for action in route.iter().take(random.random_range(0..=3 * route.len())) {
            plan.push((*action).into());
            match random.random_range(0..60) {
                0 => plan.extend([Command::Undo, (*action).into()]),
                1 => plan.extend([Command::Restart, Command::Undo]),
                2 => plan.extend([Command::Save(3), Command::Load(3)]),
                _ => {}
            }
        }
        plan
    }

    fn nonsense(&mut self, game: &Game) -> String {
        let (data, world, layout, random) =
            (game.data(), game.world(), &game.level().layout, &mut self.random);
        let way = Dir::ALL.choose(random).unwrap().name();
        let aim = if random.random() { way } else { "" };
        let small = random.random_range(0..4_u64);
        let wild = *[small, small, small, 59, 86_400, u32::MAX.into()].choose(random).unwrap();
        let here = layout.entities.iter().filter(|entity| entity.place.floor == world.at.floor);
        let held =
            world.hero.bag.iter().map(|(item, _)| item).choose(random).filter(|_| random.random_ratio(3, 4));
        let mut item = || held.unwrap_or_else(|| data.items.iter().choose(random).unwrap().id);
        let item = item();
        let word = |random: &mut Random, words: &[&str]| words.choose(random).unwrap().to_string();
        match random.random_range(0..1000) {
            0..380 => format!("move {way}"),
            380..560 => {
                here.choose(random).map_or("wait".into(), |entity| format!("goto {}", entity.place.pos))
            }
            560..600 => format!("goto {} {}", random.random_range(-2..90), random.random_range(-2..60)),
            600..640 => word(random, &["explore", "explore 1", "explore 20", "wait"]),
            640..720 => word(random, &["undo", "undo", "redo"]),
            720..750 => format!("use {item} {aim}"),
            750..775 => format!("cast {} {aim}", data.skills.iter().choose(random).unwrap().id),
            775..795 => format!("buy {}", data.offers.iter().choose(random).unwrap().id),
            795..825 => format!("choose {small}"),
            825..845 => format!("floor {}", (layout.first + random.random_range(0..12)).saturating_sub(1)),
            845..885 => word(random, &["fight", "forage", "flee", "wear"]),
            885..910 => {
                format!("{} {}", word(random, &["equip", "unequip", "sell"]), random.random_range(0..12))
            }
            910..920 => format!("wear {item}"),
            920..940 => format!("time {wild}"),
            940..950 => format!("clock {}", wild.wrapping_mul(random.random_range(0..u64::from(u32::MAX)))),
            950..980 => {
                // Few seeds, so that they are played again.
                let (seed, pure) = (word(random, &["", "1", "1", "2"]), word(random, &["", "", "pure"]));
                format!("enter {} {seed} {pure}", data.towers.iter().choose(random).unwrap().id)
            }
            980..988 => format!("save {}", small + 1),
            988..990 => format!("load {small}"),
            990..995 => word(random, &["restart", "hint"]),
            _ => "leave".into(),
        }
    }
}
