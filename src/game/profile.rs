//! What lasts from run to run. The hero's stats are not kept: they follow from these counts and today's data.

use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use smol_str::SmolStr;

use super::{Away, Daily, Haul, Home, MapChanges};
use crate::content::{Data, GameData, Give, HeroEffect, Keep, OfferData, Stat, StatChange, TowerData};
use crate::rules::{self, Counter, Hero, Level, Scale, WorldState};
use crate::xdata::Id;

/// Seeds that the game picks are short enough to read out.
const SEEDS: u64 = 1_000_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    /// With `runs`, it gives each run its seed.
    pub seed: u64,
    /// How many runs have begun.
    pub runs: u64,
    pub play_seconds: u64,
    /// Mogu, permanent items, food and skins.
    pub purse: Haul,
    /// How many times each offer has been bought in the village.
    pub training: BTreeMap<Id<OfferData>, i64>,
    /// The flags that villagers have set. A run has its own.
    pub flags: BTreeSet<SmolStr>,
    /// Their variables, likewise.
    pub variables: BTreeMap<SmolStr, i64>,
    pub village: MapChanges,
    pub away: Away,
    pub home: Home,
    /// The most that each seed of each tower has earned.
    pub ledger: BTreeMap<(Id<TowerData>, u64), Haul>,
    pub best: BTreeMap<Id<TowerData>, Best>,
    pub last_run: Option<RunResult>,
}

/// The records of one tower.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Best {
    pub score: i64,
    pub floor: u32,
    pub wins: u32,
    pub medal: Option<Medal>,
    /// Of the last day whose seed was played.
    pub daily: Option<Daily>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunEnd {
    Won,
    /// The hero went home from a cloud shop, with the whole haul.
    Left,
    GaveUp,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunResult {
    /// `None` for a template played by itself.
    pub tower: Option<Id<TowerData>>,
    pub seed: u64,
    pub end: RunEnd,
    /// The floor where it ended.
    pub floor: u32,
    /// Before the refill.
    pub hp: i64,
    pub score: i64,
    /// Par's score at the end of the same segment, if par has a route.
    pub par_score: Option<i64>,
    pub pure: bool,
    /// A next-step hint was taken.
    pub hinted: bool,
    pub medal: Option<Medal>,
    /// What the profile gained over the whole run.
    pub paid: Haul,
    /// The mogu that was not banked.
    pub lost_mogu: i64,
}

impl Medal {
    /// The medal for a pure win with no hints.
    pub(super) fn earned(game: &GameData, score: i64, par: Option<i64>) -> Self {
        let reaches =
            |share| par.is_some_and(|par| i128::from(score) * 100 >= i128::from(par) * i128::from(share));
        let grades = [(game.gold_medal, Self::Gold), (game.silver_medal, Self::Silver)];
        grades.into_iter().find(|&(share, _)| reaches(share)).map_or(Self::Bronze, |(_, medal)| medal)
    }

    /// The spelling in JSON and in text keys.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
        }
    }
}

impl RunEnd {
    /// The spelling in JSON and in text keys.
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Left => "left",
            Self::GaveUp => "gave-up",
            Self::Lost => "lost",
        }
    }
}

impl Best {
    pub(super) fn merge(&mut self, other: Self) {
        self.score = self.score.max(other.score);
        self.floor = self.floor.max(other.floor);
        self.wins = self.wins.saturating_add(other.wins);
        self.medal = self.medal.max(other.medal);
        self.daily = self.daily.max(other.daily);
    }
}

impl Profile {
    /// The seed of the next run that names none.
    pub fn next_seed(&self) -> u64 {
        let draw = |seed| Xoshiro256PlusPlus::seed_from_u64(seed).random::<u64>();
        draw(draw(self.seed) ^ self.runs) % SEEDS
    }

    /// The hero with all training, permanent items, food and worn equipment, before any tower's cap.
    pub fn hero(&self, data: &Data) -> Hero {
        let mut hero = Hero::new(data);
        for (offer, &times) in self.training.iter().filter_map(|(&id, times)| Some((data.get(id)?, times))) {
            endow(data, &mut hero, &offer.effect, &offer.give, times);
        }
        for (item, &count) in self.purse.items.iter().filter_map(|(&id, count)| Some((data.get(id)?, count)))
        {
            if item.kept() == Some(Keep::Permanent) {
                hero.bag.add(item.id, count);
                endow(data, &mut hero, &item.effect, &item.give, count);
            } else if item.kept() == Some(Keep::Food) {
                hero.bag.add(item.id, count);
            }
        }
        for item in self.home.gear.worn(data).values().filter_map(|piece| data.get(piece.item)) {
            hero.change_stats(&item.effect, 1, Scale::NONE);
        }
        hero[Stat::Mogu] = 0;
        hero.set_lasting([]);
        hero
    }

    /// The hero as the village's shops and people see it: with the purse, the purchases and the flags.
    pub(super) fn villager(&self, data: &Data) -> Hero {
        let mut hero = self.hero(data);
        hero[Stat::Mogu] = self.purse.mogu;
        let sales = self.training.iter().map(|(&offer, &times)| (Counter::Sales(offer), times));
        let flags = self.flags.iter().map(|flag| (Counter::Flag(flag.clone()), 1));
        let variables = self.variables.iter().map(|(name, &value)| (Counter::Variable(name.clone()), value));
        for (counter, value) in sales.chain(flags).chain(variables) {
            hero.set_counter(counter, value);
        }
        hero
    }

    pub(super) fn at_home(&self, village: &Level) -> WorldState {
        let mut world = rules::begin(village, self.villager(&village.data), None);
        self.changes(village).unwrap_or(&MapChanges::default()).restore(village, &mut world);
        world
    }

    /// Keeps what lasts of a step in the village.
    pub(super) fn bring_home(&mut self, village: &Level, before: &WorldState, after: &WorldState) {
        let [had, has] = [before, after].map(|world| Haul::items_of(&village.data, &world.hero));
        self.purse.credit(&has.zip(&had, i64::saturating_sub));
        self.purse.mogu = after.hero[Stat::Mogu];
        (self.training, self.flags, self.variables) = Default::default();
        for (counter, value) in after.hero.counters() {
            match counter {
                Counter::Sales(offer) => _ = self.training.insert(*offer, value),
                Counter::Flag(flag) => _ = self.flags.insert(flag.clone()),
                Counter::Variable(name) => _ = self.variables.insert(name.clone(), value),
            }
        }
        let changes = self.changes_mut(village);
        changes.record(village, after);
        if before.present != after.present || before.overrides != after.overrides {
            changes.follow_edits(village);
        }
    }
}

/// Gives the hero what something lasting gives every run. Items that last went into the purse when first got.
fn endow(data: &Data, hero: &mut Hero, effects: &[StatChange], gives: &[Give], times: i64) {
    hero.change_stats(effects, times, Scale::NONE);
    for give in gives {
        if data.get(give.item).is_some_and(|item| !item.lasts()) {
            hero.apply(
                data,
                HeroEffect::Give(Give { count: give.count.saturating_mul(times), ..*give }),
                Scale::NONE,
            );
        }
    }
}
