//! What lasts from run to run. The hero's stats are not kept: they follow from these counts and today's data.
//!
//! A profile changes outside a run's history, so undo cannot touch it.

mod daily;
mod gear;
mod haul;
mod home;
mod maps;
mod need;
mod results;
mod stamina;

pub use daily::{Daily, daily_seed, is_daily_seed};
pub use gear::{GearBag, MAX_PIECES, Piece, PieceId, slot_of};
pub use haul::Haul;
pub use home::{Encounter, Home, RunStats, VaultDoor};
pub use maps::{OtherMaps, other_map, unless_village};
pub use need::NeedProgress;
pub use results::{Best, Medal, RunEnd, RunResult};
pub use stamina::Stamina;

use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use smol_str::SmolStr;

use super::identity::MapChanges;
use crate::content::{
    Data, Give, HeroEffect, ItemData, Keep, MapData, Need, OfferData, Stat, Tally, TowerData,
};
use crate::game::identity::{current_id, rekey};
use crate::rules::{Counter, Hero, Level, Scale};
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
    /// The variables that they have set.
    pub variables: BTreeMap<SmolStr, i64>,
    pub village: MapChanges,
    pub other_maps: OtherMaps,
    pub home: Home,
    /// The most that each seed of each tower has earned.
    pub ledger: BTreeMap<(Id<TowerData>, u64), Haul>,
    pub best: BTreeMap<Id<TowerData>, Best>,
    pub last_run: Option<RunResult>,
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
            apply_lasting(data, &mut hero, offer.effects(), times);
        }
        for (item, &count) in self.purse.items.iter().filter_map(|(&id, count)| Some((data.get(id)?, count)))
        {
            if item.kept() == Some(Keep::Permanent) {
                hero.bag.add(item.id, count);
                // Unlike an item that is used, a permanent one changes stats before it gives anything.
                let changes = item.effect.iter().copied().map(HeroEffect::Change);
                apply_lasting(
                    data,
                    &mut hero,
                    changes.chain(item.give.iter().copied().map(HeroEffect::Give)),
                    count,
                );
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
    pub(in crate::game) fn village_hero(&self, data: &Data) -> Hero {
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

    /// The profile as it would be with a piece of this kind on, for a comparison.
    pub fn wearing(&self, data: &Data, item: Id<ItemData>) -> Self {
        let mut other = self.hero_sources();
        if slot_of(data, item).is_some() {
            other.home.gear.wear(data, Piece { id: PieceId(0), item });
        }
        other
    }

    /// The profile as it would be with the slot of this kind empty.
    pub fn without(&self, data: &Data, item: Id<ItemData>) -> Self {
        let mut other = self.wearing(data, item);
        other.home.gear.take_off(PieceId(0));
        other
    }

    /// The profile as it would be after one more purchase of an offer.
    pub fn trained(&self, offer: Id<OfferData>) -> Self {
        let mut other = self.hero_sources();
        let times = other.training.entry(offer).or_default();
        *times = times.saturating_add(1);
        other
    }

    /// A copy of only the fields that the hero's stats follow from.
    fn hero_sources(&self) -> Self {
        let mut other =
            Self { purse: self.purse.clone(), training: self.training.clone(), ..Self::default() };
        other.home.gear = self.home.gear.clone();
        other
    }

    /// One of the player's records, over all towers or in one.
    pub fn tally(&self, data: &Data, tally: Tally, tower: Option<Id<TowerData>>) -> i64 {
        let (home, tower) = (&self.home, tower.map(|tower| current_id(data, tower)));
        let of = |value: fn(&Best) -> i64| {
            self.best
                .iter()
                .filter(move |(id, _)| tower.is_none_or(|tower| tower == **id))
                .map(move |(_, best)| value(best))
        };
        let whole = |count: u64| i64::try_from(count).unwrap_or(i64::MAX);
        match tally {
            Tally::Minutes => whole(self.play_seconds / 60),
            Tally::Runs => whole(self.runs),
            Tally::Wins => of(|best| best.wins.into()).sum(),
            Tally::BestFloor => of(|best| best.floor.into()).max().unwrap_or(0),
            Tally::BestScore => of(|best| best.score).max().unwrap_or(0),
            Tally::Medals => of(|best| best.medal.is_some().into()).sum(),
            Tally::GoldMedals => of(|best| (best.medal == Some(Medal::Gold)).into()).sum(),
            Tally::Pieces => home.gear.count() as i64,
            Tally::Worn => home.gear.worn(data).len() as i64,
            Tally::Skins => self.owned(data, Keep::Skin).count() as i64,
            Tally::Achievements => {
                home.achievements.iter().filter(|&&id| data.get(id).is_some()).count() as i64
            }
            counted => home.counts.get(&counted).copied().unwrap_or(0),
        }
    }

    pub(in crate::game) fn owned<'a>(
        &self,
        data: &'a Data,
        keep: Keep,
    ) -> impl Iterator<Item = (&'a ItemData, i64)> {
        let items = self.purse.items.iter().filter_map(|(&item, &count)| Some((data.get(item)?, count)));
        items.filter(move |(item, _)| item.keep == Some(keep))
    }

    /// How far the player has come with a need.
    pub fn progress(&self, data: &Data, &need: &Need) -> NeedProgress {
        let has = match (need.count, need.stat, need.achievement) {
            (Some(tally), ..) => self.tally(data, tally, need.tower),
            (_, Some(stat), _) => self.hero(data)[stat],
            (.., earned) => {
                earned.is_some_and(|id| self.home.achievements.contains(&current_id(data, id))).into()
            }
        };
        NeedProgress { need, has }
    }

    /// The needs that are not met.
    pub fn lacks(&self, data: &Data, needs: &[Need]) -> Vec<NeedProgress> {
        needs.iter().map(|need| self.progress(data, need)).filter(|standing| !standing.is_met()).collect()
    }

    pub(in crate::game) fn meets(&self, data: &Data, needs: &[Need]) -> bool {
        needs.iter().all(|need| self.progress(data, need).is_met())
    }

    /// The map that the hero is on between runs.
    pub fn map<'d>(&self, data: &'d Data) -> &'d MapData {
        let away = self.other_maps.map.and_then(|map| data.get(map));
        away.or(data.get(data.game().village)).expect("the loader refuses an unknown id")
    }

    pub(in crate::game) fn changes(&self, level: &Level) -> Option<&MapChanges> {
        other_map(level).map_or(Some(&self.village), |map| self.other_maps.changes.get(&map))
    }

    pub(in crate::game) fn changes_mut(&mut self, level: &Level) -> &mut MapChanges {
        self.changes_on(other_map(level))
    }

    /// The changes to a map, or with `None` to the village.
    pub(in crate::game) fn changes_on(&mut self, away: Option<Id<MapData>>) -> &mut MapChanges {
        away.map_or(&mut self.village, |map| self.other_maps.changes.entry(map).or_default())
    }

    /// A copy without what changes when time passes or the game is merely opened, for comparing two saves.
    pub fn without_clocks(&self) -> Self {
        let mut profile = Self { play_seconds: 0, ..self.clone() };
        profile.home.stamina = Stamina::default();
        for map in profile.other_maps.changes.values_mut().chain([&mut profile.village]) {
            map.forget_rounds();
            (map.entities, map.triggers) = Default::default();
        }
        profile
    }

    /// Spells every id as the data does today.
    pub(in crate::game) fn follow_renames(&mut self, data: &Data) {
        self.home.follow_renames(data);
        self.other_maps.follow_renames(data);
        rekey(
            &mut self.training,
            |offer| current_id(data, offer),
            |all, times| *all = all.saturating_add(times),
        );
        rekey(&mut self.best, |tower| current_id(data, tower), Best::merge);
        let keep_most = |most: &mut Haul, other| *most = most.zip(&other, i64::max);
        rekey(&mut self.ledger, |(tower, seed)| (current_id(data, tower), seed), keep_most);
        for haul in self.ledger.values_mut().chain([&mut self.purse]) {
            haul.follow_renames(data);
        }
        if let Some(result) = &mut self.last_run {
            result.tower = result.tower.map(|tower| current_id(data, tower));
            result.paid.follow_renames(data);
        }
    }
}

/// Applies the effects of training or of a permanent item, `times` over. It skips gifts of items that last,
/// since those went into the purse when they were first given.
fn apply_lasting<'a>(
    data: &Data,
    hero: &mut Hero,
    effects: impl Iterator<Item = HeroEffect<'a>>,
    times: i64,
) {
    for effect in effects {
        match effect {
            HeroEffect::Change(change) => hero.change_stats(&[change], times, Scale::NONE),
            HeroEffect::Give(Give { item, count }) => {
                if data.get(item).is_some_and(|item| !item.lasts()) {
                    let gift = Give { item, count: count.saturating_mul(times) };
                    hero.apply(data, HeroEffect::Give(gift), Scale::NONE);
                }
            }
            // Offers and items have none of these.
            HeroEffect::Add { .. }
            | HeroEffect::Inflict { .. }
            | HeroEffect::Take(_)
            | HeroEffect::Flag { .. }
            | HeroEffect::CountSale(_) => {}
        }
    }
}
