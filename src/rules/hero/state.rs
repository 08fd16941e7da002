//! The hero's stats, and what effects do to them.

use std::hash::Hash;
use std::ops::{Index, IndexMut};

use smol_str::SmolStr;

use super::bag::Bag;
use super::counters::{Counter, Counters};
use super::scale::Scale;
use crate::content::{
    ActorData, Data, Give, HeroEffect, ItemData, Keep, OfferData, SkillData, Stat, StatBlock, StatChange,
    TowerData,
};
use crate::rules::number::percent;
use crate::xdata::Id;

/// Levels stop here, so that any amount of exp is settled quickly.
const MAX_LEVEL: i64 = 10_000;
/// The most items that one item may hold, counting those inside them.
pub const MAX_UNPACK: usize = 1000;

/// The exp needed to leave a level, if there is a next one.
pub fn exp_needed(actor: &ActorData, level: i64) -> Option<i64> {
    Some(actor.level_exp.filter(|_| level < MAX_LEVEL)?.at(level as u32).max(1))
}

/// The hero's stats, bag and counters. Index it by [`Stat`].
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Hero {
    stats: [i64; Stat::ALL.len()],
    pub bag: Bag,
    counters: Counters,
}

impl Hero {
    /// A new player's hero.
    pub fn new(data: &Data) -> Self {
        let &ActorData { hp, mp, patk, matk, pdef, mdef, spd, ref give, .. } = data.hero();
        let mut hero = Self::default();
        hero[Stat::Level] = 1;
        hero.set_lasting(StatBlock::STATS.into_iter().zip([hp, mp, patk, matk, pdef, mdef, spd]));
        for &give in give {
            hero.apply(data, HeroEffect::Give(give), Scale::NONE);
        }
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
        for (stat, value) in stats {
            self[stat] = value;
        }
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

    /// Applies an effect, with its amounts scaled.
    #[inline]
    pub fn apply(&mut self, data: &Data, effect: HeroEffect, scale: Scale) {
        self.apply_reporting(data, effect, scale, &mut |_, _| {});
    }

    /// As [`Hero::apply`], telling `report` of each item gained, and with a negative count of each one lost.
    #[inline]
    pub fn apply_reporting(
        &mut self,
        data: &Data,
        effect: HeroEffect,
        scale: Scale,
        report: &mut dyn FnMut(Id<ItemData>, i64),
    ) {
        match effect {
            HeroEffect::Change(change) => self.change_stats(&[change], 1, scale),
            HeroEffect::Add { stat, amount } => self.change(stat, scale.of(stat, amount)),
            HeroEffect::Inflict { .. } if self[Stat::Immune] > 0 => {}
            HeroEffect::Inflict { status, strength } => self[status] = self[status].max(strength),
            HeroEffect::Give(Give { item, count }) => self.receive(data, item, count, scale, report),
            HeroEffect::Take(Give { item, count }) => {
                if let count @ 1.. = count.min(self.bag.count(item)) {
                    self.bag.add(item, -count);
                    report(item, -count);
                }
            }
            HeroEffect::Flag { name, on } => self.set_flag(name, on),
            HeroEffect::CountSale(offer) => self.set_bought(offer, self.bought(offer).saturating_add(1)),
        }
    }

    /// A copy of the hero after some effects, for a preview.
    pub fn after<'a>(
        &self,
        data: &Data,
        effects: impl IntoIterator<Item = HeroEffect<'a>>,
        scale: Scale,
    ) -> Self {
        let mut after = self.clone();
        for effect in effects {
            after.apply(data, effect, scale);
        }
        after
    }

    /// Whether the hero has a price to spend. The last HP cannot be spent.
    pub fn can_pay(&self, stat: Stat, price: i64) -> bool {
        self[stat].saturating_sub(price) >= i64::from(stat == Stat::Hp)
    }

    /// Whether the hero would have all that some effects take, each in its turn.
    pub fn can_afford<'a>(
        &self,
        data: &Data,
        effects: impl IntoIterator<Item = HeroEffect<'a>>,
        scale: Scale,
    ) -> bool {
        let mut hero = self.clone();
        effects.into_iter().all(|effect| {
            let is_covered = match effect {
                HeroEffect::Add { stat, amount } => {
                    hero.can_pay(stat, scale.of(stat, amount).saturating_neg())
                }
                HeroEffect::Take(Give { item, count }) => hero.bag.count(item) >= count,
                HeroEffect::Change(_)
                | HeroEffect::Inflict { .. }
                | HeroEffect::Give(_)
                | HeroEffect::Flag { .. }
                | HeroEffect::CountSale(_) => true,
            };
            hero.apply(data, effect, scale);
            is_covered
        })
    }

    /// Whether another hero has no less of any stat, and no more of any harmful status.
    pub fn is_no_better_than(&self, other: &Self) -> bool {
        Stat::ALL.iter().all(|&stat| {
            let is_harmful = matches!(stat, Stat::Poison | Stat::Weaken | Stat::Curse);
            if is_harmful { other[stat] <= self[stat] } else { other[stat] >= self[stat] }
        })
    }

    /// Makes some changes to stats, `times` over. They never take the last HP.
    pub fn change_stats(&mut self, changes: &[StatChange], times: i64, scale: Scale) {
        for &StatChange { stat, add, percent: share, set } in changes {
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
    fn receive(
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
                self.change_stats(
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
        exp_needed(actor, self[Stat::Level])
    }

    /// Turns exp into as many levels as it pays for.
    pub fn level_up(&mut self, actor: &ActorData) {
        for _ in 0..MAX_LEVEL {
            let Some(needed) = self.exp_needed(actor).filter(|&needed| needed <= self[Stat::Exp]) else {
                break;
            };
            self[Stat::Exp] -= needed;
            self[Stat::Level] += 1;
            self.change_stats(&actor.level_up, 1, Scale::NONE);
        }
    }

    /// The skills that the hero's level allows.
    pub fn skills<'a>(&self, data: &'a Data) -> impl Iterator<Item = &'a SkillData> {
        let known = data.hero().skills.iter().filter_map(|&skill| data.get(skill));
        known.filter(|skill| skill.level <= self[Stat::Level])
    }

    /// The flags, purchases and variables that are not 0, in order.
    pub fn counters(&self) -> impl Iterator<Item = (&Counter, i64)> {
        self.counters.iter()
    }

    pub fn counter(&self, counter: &Counter) -> i64 {
        self.counters.get(counter)
    }

    pub fn set_counter(&mut self, counter: Counter, value: i64) {
        self.counters.set(counter, value);
    }

    pub fn has_counters_of(&self, other: &Self) -> bool {
        self.counters == other.counters
    }

    pub fn flags(&self) -> impl Iterator<Item = &SmolStr> {
        self.counters()
            .filter_map(|(counter, _)| if let Counter::Flag(flag) = counter { Some(flag) } else { None })
    }

    pub fn has_flag(&self, flag: &str) -> bool {
        self.counter(&Counter::Flag(flag.into())) != 0
    }

    pub fn set_flag(&mut self, flag: &SmolStr, on: bool) {
        self.set_counter(Counter::Flag(flag.clone()), on.into());
    }

    /// How many times each offer has been bought.
    pub fn purchases(&self) -> impl Iterator<Item = (Id<OfferData>, i64)> {
        self.counters().filter_map(|(counter, times)| {
            if let Counter::Sales(offer) = *counter { Some((offer, times)) } else { None }
        })
    }

    pub fn bought(&self, offer: Id<OfferData>) -> i64 {
        self.counter(&Counter::Sales(offer))
    }

    pub fn set_bought(&mut self, offer: Id<OfferData>, times: i64) {
        self.set_counter(Counter::Sales(offer), times.max(0));
    }

    /// Everything but the HP, for a search that keeps the healthiest of heroes who are otherwise alike.
    #[inline]
    pub fn without_hp(&self) -> impl Hash + PartialEq {
        let Self { stats, bag, counters } = self;
        const { assert!(Stat::Hp as usize == 0) };
        (&stats[1..], bag, counters)
    }
}

impl Clone for Hero {
    fn clone(&self) -> Self {
        Self { stats: self.stats, bag: self.bag.clone(), counters: self.counters.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { stats, bag, counters } = source;
        self.stats = *stats;
        self.bag.clone_from(bag);
        self.counters.clone_from(counters);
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
