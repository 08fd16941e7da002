//! The hero: everything that travels from one segment to the next.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use smol_str::SmolStr;

use super::percent;
use crate::content::{ActorData, Data, ItemData, Keep, OfferData, Stat, StatBlock, StatChange, TowerData};
use crate::xdata::Id;

/// Levels stop here, so that any amount of exp is settled quickly.
const MAX_LEVEL: i64 = 10_000;
/// The most items that one item may hold, counting those inside them.
pub const MAX_UNPACK: usize = 1000;

/// The percentages by which a floor scales what its slots give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub monster: i64,
    pub gem: i64,
    pub healing: i64,
    pub gold: i64,
}

impl Scale {
    pub const NONE: Self = Self { monster: 100, gem: 100, healing: 100, gold: 100 };

    pub fn on_floor(tower: &TowerData, floor: u32) -> Self {
        Self {
            monster: tower.monster_curve.at(floor),
            gem: tower.gem_curve.at(floor),
            healing: tower.healing_curve.at(floor),
            gold: tower.gold_curve.at(floor),
        }
    }

    /// An amount of a stat, as this floor gives or asks it.
    pub fn of(self, stat: Stat, amount: i64) -> i64 {
        match stat {
            Stat::Hp | Stat::MaxHp => percent(amount, self.healing),
            Stat::Patk | Stat::Matk | Stat::Pdef | Stat::Mdef | Stat::Shield => percent(amount, self.gem),
            Stat::Gold | Stat::Exp => percent(amount, self.gold),
            _ => amount,
        }
    }
}

/// Keys, tools, relics and permanent loot, in the order of their ids.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bag(Vec<(Id<ItemData>, i64)>);

impl Bag {
    pub fn count(&self, item: Id<ItemData>) -> i64 {
        self.0.iter().find(|(held, _)| *held == item).map_or(0, |&(_, count)| count)
    }

    /// Adds some of an item, or with a negative `count` takes up to that many away.
    pub fn add(&mut self, item: Id<ItemData>, count: i64) {
        match self.0.iter().position(|(held, _)| *held == item) {
            Some(at) if self.0[at].1.saturating_add(count) <= 0 => drop(self.0.remove(at)),
            Some(at) => self.0[at].1 = self.0[at].1.saturating_add(count),
            None if count > 0 => {
                self.0.insert(self.0.partition_point(|(held, _)| *held < item), (item, count))
            }
            None => {}
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id<ItemData>, i64)> {
        self.0.iter().copied()
    }
}

/// What changes too seldom to copy at every step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Memory {
    flags: BTreeSet<SmolStr>,
    bought: BTreeMap<Id<OfferData>, i64>,
}

/// The hero's stats, bag, flags and purchases. Index it by [`Stat`].
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Hero {
    stats: [i64; Stat::ALL.len()],
    pub bag: Bag,
    memory: Option<Arc<Memory>>,
}

impl Hero {
    /// A new player's hero.
    pub fn new(data: &Data) -> Self {
        let &ActorData { hp, mp, patk, matk, pdef, mdef, spd, ref give, .. } = data.hero();
        let mut hero = Self::default();
        hero[Stat::Level] = 1;
        hero.set_lasting(StatBlock::STATS.into_iter().zip([hp, mp, patk, matk, pdef, mdef, spd]));
        give.iter().for_each(|give| hero.receive(data, give.item, give.count, Scale::NONE, &mut |_, _| {}));
        hero
    }

    /// The hero that a tower's proofs and pure runs start as.
    pub fn par(data: &Data, tower: &TowerData) -> Self {
        let mut hero = Self::new(data);
        hero.set_lasting(tower.par.given());
        hero
    }

    /// Cuts the lasting stats down to what a tower lets them count for, and fills HP and MP.
    pub fn cap(&mut self, data: &Data, tower: &TowerData) {
        let mut most = Self::par(data, tower);
        most.set_lasting(tower.cap.given());
        self.set_lasting(StatBlock::STATS.map(|stat| (stat, self[stat].min(most[stat]))));
    }

    /// Raises each lasting stat that is below another hero's, and fills HP and MP.
    pub fn raise_to(&mut self, other: &Self) {
        self.set_lasting(StatBlock::STATS.map(|stat| (stat, self[stat].max(other[stat]))));
    }

    /// Whether any lasting stat is below another hero's.
    pub fn is_weaker_than(&self, other: &Self) -> bool {
        StatBlock::STATS.into_iter().any(|stat| self[stat] < other[stat])
    }

    /// Sets some lasting stats, and fills HP and MP.
    pub fn set_lasting(&mut self, stats: impl IntoIterator<Item = (Stat, i64)>) {
        stats.into_iter().for_each(|(stat, value)| self[stat] = value);
        self[Stat::Hp] = self[Stat::MaxHp];
        self[Stat::Mp] = self[Stat::MaxMp];
    }

    /// An attack or defence as it counts in a fight.
    #[inline]
    pub fn fighting(&self, stat: Stat) -> i64 {
        match self[Stat::Weaken] {
            0 => self[stat],
            share => self[stat] - percent(self[stat], share.min(100)),
        }
    }

    /// Changes a stat. None goes below 0, and MP stops at its maximum.
    pub fn change(&mut self, stat: Stat, by: i64) {
        self[stat] = self[stat].saturating_add(by).max(0);
        match stat {
            Stat::MaxHp => self.change(Stat::Hp, by.max(0)),
            Stat::MaxMp => self.change(Stat::Mp, by.max(0)),
            Stat::Mp => self[stat] = self[stat].min(self[Stat::MaxMp]),
            _ => {}
        }
    }

    /// Applies effects `times` over. They never take the last HP.
    pub fn apply(&mut self, effects: &[StatChange], times: i64, scale: Scale) {
        for &StatChange { stat, add, percent: share, set } in effects {
            let base = set.unwrap_or(self[stat]);
            let mut gain = percent(base, share).saturating_add(scale.of(stat, add)).saturating_mul(times);
            if stat == Stat::Hp && gain > 0 {
                gain = gain.saturating_add(percent(gain, self[Stat::PotionBonus]));
            }
            self.change(stat, (base - self[stat]).saturating_add(gain));
            self[Stat::Hp] = self[Stat::Hp].max(1);
        }
    }

    /// Gets an item and whatever it holds, naming each to `got`.
    pub fn receive(
        &mut self,
        data: &Data,
        item: Id<ItemData>,
        count: i64,
        scale: Scale,
        got: &mut dyn FnMut(Id<ItemData>, i64),
    ) {
        let mut inside = Vec::new();
        let mut next = Some((item, count));
        for _ in 0..MAX_UNPACK {
            let Some((item, count)) = next.take().or_else(|| inside.pop()) else { break };
            let Some(item) = data.get(item) else { continue };
            got(item.id, count);
            let kept = item.kept();
            if kept.is_some() {
                self.bag.add(item.id, count);
            }
            if item.works_at_once() {
                // Permanent loot is worth the same wherever it was found.
                self.apply(
                    &item.effect,
                    count,
                    if kept == Some(Keep::Permanent) { Scale::NONE } else { scale },
                );
                inside
                    .extend(item.give.iter().rev().map(|give| (give.item, give.count.saturating_mul(count))));
            }
        }
    }

    /// The exp needed to leave the present level, if there is a next one.
    pub fn exp_needed(&self, actor: &ActorData) -> Option<i64> {
        let level = Some(self[Stat::Level]).filter(|&level| level < MAX_LEVEL)?;
        Some(actor.level_exp?.at(level as u32).max(1))
    }

    /// Turns exp into as many levels as it pays for.
    pub fn level_up(&mut self, actor: &ActorData) {
        for _ in 0..MAX_LEVEL {
            let Some(needed) = self.exp_needed(actor).filter(|&needed| needed <= self[Stat::Exp]) else {
                break;
            };
            self[Stat::Exp] -= needed;
            self[Stat::Level] += 1;
            self.apply(&actor.level_up, 1, Scale::NONE);
        }
    }

    pub fn flags(&self) -> impl Iterator<Item = &SmolStr> {
        self.memory.iter().flat_map(|memory| &memory.flags)
    }

    pub fn has_flag(&self, flag: &str) -> bool {
        self.memory.as_ref().is_some_and(|memory| memory.flags.contains(flag))
    }

    pub fn set_flag(&mut self, flag: &SmolStr, on: bool) {
        self.remember(|memory| {
            _ = if on { memory.flags.insert(flag.clone()) } else { memory.flags.remove(flag) }
        });
    }

    /// How many times each offer has been bought.
    pub fn purchases(&self) -> impl Iterator<Item = (Id<OfferData>, i64)> {
        self.memory.iter().flat_map(|memory| &memory.bought).map(|(&offer, &times)| (offer, times))
    }

    pub fn bought(&self, offer: Id<OfferData>) -> i64 {
        self.purchases().find(|&(bought, _)| bought == offer).map_or(0, |(_, times)| times)
    }

    pub fn set_bought(&mut self, offer: Id<OfferData>, times: i64) {
        self.remember(|memory| {
            _ = if times > 0 { memory.bought.insert(offer, times) } else { memory.bought.remove(&offer) }
        });
    }

    /// Whether the two have the same flags and purchases.
    pub fn remembers_as(&self, other: &Self) -> bool {
        self.memory == other.memory
    }

    /// An empty memory is always `None`, so that equal heroes compare equal.
    fn remember(&mut self, change: impl FnOnce(&mut Memory)) {
        change(Arc::make_mut(self.memory.get_or_insert_default()));
        self.memory.take_if(|memory| **memory == Memory::default());
    }
}

impl Clone for Hero {
    fn clone(&self) -> Self {
        Self { stats: self.stats, bag: self.bag.clone(), memory: self.memory.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.stats = source.stats;
        self.bag.0.clone_from(&source.bag.0);
        self.memory.clone_from(&source.memory);
    }
}

impl Index<Stat> for Hero {
    type Output = i64;

    #[inline]
    fn index(&self, stat: Stat) -> &i64 {
        &self.stats[stat as usize]
    }
}

impl IndexMut<Stat> for Hero {
    #[inline]
    fn index_mut(&mut self, stat: Stat) -> &mut i64 {
        &mut self.stats[stat as usize]
    }
}
