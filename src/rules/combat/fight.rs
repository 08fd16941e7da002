//! A monster's numbers, and the one function that settles a fight.

use crate::content::{Give, HeroEffect, MonsterData, Stat, Trait};
use crate::rules::hero::{Hero, Scale};
use crate::rules::number::percent;
use crate::xdata::Id;

/// What one blow does, given the attacker's `[patk, matk]` and the defender's `[pdef, mdef]`.
#[inline]
pub fn blow(attack: [i64; 2], defence: [i64; 2]) -> i64 {
    (attack[0] - defence[0]).max(0).saturating_add((attack[1] - defence[1]).max(0))
}

/// A monster as it stands on a floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foe {
    pub id: Id<MonsterData>,
    pub hp: i64,
    /// `[patk, matk]`.
    pub attack: [i64; 2],
    /// `[pdef, mdef]`.
    pub defence: [i64; 2],
    pub spd: i64,
    pub gold: i64,
    pub exp: i64,
    pub mogu: i64,
    pub traits: Vec<Trait>,
    /// The items that it leaves.
    pub loot: Vec<Give>,
    /// Beating it wins the tower.
    pub is_final: bool,
}

/// One of a monster's numbers that play can alter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum MonsterStat {
    Hp,
    Patk,
    Matk,
    Pdef,
    Mdef,
    Spd,
    Gold,
    Exp,
}

/// How a fight that can be won comes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    pub damage: i64,
    pub rounds: i64,
}

/// What one blow between the hero and a monster does, each way: a round of a fight, or a bump in a cave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exchange {
    /// By the hero.
    pub dealt: i64,
    /// By the monster, before the hero's shield.
    pub taken: i64,
    /// What each of the hero's blows costs the hero.
    pub counter: i64,
}

impl Exchange {
    #[inline]
    pub fn between(hero: &Hero, foe: &Foe) -> Self {
        let hero_attack = [hero.fighting(Stat::Patk), hero.fighting(Stat::Matk)];
        let hero_defence = [hero.fighting(Stat::Pdef), hero.fighting(Stat::Mdef)];
        let (mut attack, mut defence, mut guard) = (foe.attack, foe.defence, hero_defence);
        let (mut most, mut times, mut counter) = (i64::MAX, 1_i64, 0_i64);
        for &rule in &foe.traits {
            match rule {
                Trait::Mimic => (attack, defence) = (hero_attack, hero_defence),
                Trait::Sturdy => most = 1,
                Trait::Pierce => guard = [0, 0],
                Trait::MultiStrike { times: more } => times = times.saturating_mul(more),
                Trait::Counter { percent: share } => {
                    counter = counter.saturating_add(percent(hero_attack[0], share))
                }
                Trait::Vampire { .. }
                | Trait::FirstStrike
                | Trait::ArmorBreak { .. }
                | Trait::Purify { .. }
                | Trait::FixedDamage { .. } => {}
                Trait::Poison { .. } | Trait::Weaken { .. } | Trait::Curse => {}
                Trait::Zone { .. } | Trait::Pincer { .. } | Trait::Aura { .. } => {}
            }
        }
        let dealt = blow(hero_attack, defence).saturating_mul(1 + i64::from(hero[Stat::Focus] > 0)).min(most);
        Self { dealt, taken: blow(attack, guard).saturating_mul(times), counter }
    }
}

impl Foe {
    pub fn new(monster: &MonsterData, scale: Scale) -> Self {
        let grown = |value| percent(value, scale.monster);
        let grow = |&rule: &Trait| match rule {
            Trait::FixedDamage { amount } => Trait::FixedDamage { amount: grown(amount) },
            Trait::Poison { amount } => Trait::Poison { amount: grown(amount) },
            Trait::Zone { amount, range } => Trait::Zone { amount: grown(amount), range },
            other => other,
        };
        Self {
            id: monster.id,
            hp: grown(monster.hp).max(1),
            attack: [monster.patk, monster.matk].map(grown),
            defence: [monster.pdef, monster.mdef].map(grown),
            spd: monster.spd,
            gold: scale.of(Stat::Gold, monster.gold),
            exp: scale.of(Stat::Exp, monster.exp),
            mogu: monster.mogu,
            traits: monster.traits.iter().map(grow).collect(),
            loot: monster.give.clone(),
            is_final: monster.is_final,
        }
    }

    /// The same monster under auras that add up to `share` percent.
    pub fn strengthened(&self, share: i64) -> Self {
        let raise = |value: i64| value.saturating_add(percent(value, share));
        let (attack, defence) = (self.attack.map(raise), self.defence.map(raise));
        Self { hp: raise(self.hp), attack, defence, ..self.clone() }
    }

    /// Settles the fight, or gives `None` if the hero cannot hurt the monster. Poison counts as damage.
    pub fn fight(&self, hero: &Hero) -> Option<Fight> {
        let Exchange { dealt, taken, counter } = Exchange::between(hero, self);
        let (mut hp, mut first) = (self.hp, self.spd > hero[Stat::Spd]);
        let (mut opening, mut fixed) = (0, hero[Stat::Poison]);
        let add = |sum: &mut i64, amount: i64| *sum = sum.saturating_add(amount);
        for &rule in &self.traits {
            match rule {
                Trait::Vampire { percent: share, heals } => {
                    let drawn = percent(hero[Stat::Hp], share);
                    add(&mut opening, drawn);
                    add(&mut hp, if heals { drawn } else { 0 });
                }
                Trait::FirstStrike => first = true,
                Trait::ArmorBreak { percent: share } => {
                    add(&mut opening, percent(hero.fighting(Stat::Pdef), share))
                }
                Trait::Purify { times } => add(&mut opening, hero[Stat::Shield].saturating_mul(times)),
                Trait::FixedDamage { amount } => add(&mut fixed, amount),
                Trait::Mimic
                | Trait::Sturdy
                | Trait::Pierce
                | Trait::MultiStrike { .. }
                | Trait::Counter { .. } => {}
                Trait::Poison { .. } | Trait::Weaken { .. } | Trait::Curse => {}
                Trait::Zone { .. } | Trait::Pincer { .. } | Trait::Aura { .. } => {}
            }
        }
        let rounds = (hp - 1).checked_div(dealt)? + 1;
        let strikes = rounds - 1 + i64::from(first);
        let mut harm = opening;
        add(&mut harm, strikes.saturating_mul(taken));
        add(&mut harm, rounds.saturating_mul(counter));
        // A total too large to count stays too large, whatever the shield.
        let harm = if harm == i64::MAX { harm } else { (harm - hero[Stat::Shield]).max(0) };
        Some(Fight { damage: harm.saturating_add(fixed), rounds })
    }

    /// The gold and exp that beating it gives this hero.
    pub fn reward(&self, hero: &Hero) -> (i64, i64) {
        let gain = |amount: i64, bonus| amount.saturating_add(percent(amount, hero[bonus]));
        match hero[Stat::Curse] {
            0 => (gain(self.gold, Stat::GoldBonus), gain(self.exp, Stat::ExpBonus)),
            _ => (0, 0),
        }
    }

    /// What beating it gives a hero who has taken `damage`, apart from its loot: leech, gold, exp and mogu. It uses up focus.
    #[inline]
    pub fn rewards(&self, hero: &Hero, damage: i64) -> impl Iterator<Item = HeroEffect<'static>> + use<> {
        let (gold, exp) = self.reward(hero);
        let leeched = percent(damage, hero[Stat::Leech].min(100));
        let amounts = [
            (Stat::Hp, leeched),
            (Stat::Gold, gold),
            (Stat::Exp, exp),
            (Stat::Mogu, self.mogu),
            (Stat::Focus, -hero[Stat::Focus].min(1)),
        ];
        amounts
            .into_iter()
            .filter(|&(_, amount)| amount != 0)
            .map(|(stat, amount)| HeroEffect::Add { stat, amount })
    }

    /// What it does to a hero whom it has hurt.
    #[inline]
    pub fn inflictions(&self) -> impl Iterator<Item = HeroEffect<'static>> {
        self.statuses().map(|(status, strength)| HeroEffect::Inflict { status, strength })
    }

    /// All that follows a whole fight, apart from the damage and the loot.
    #[inline]
    pub fn aftermath<'a>(
        &'a self,
        hero: &Hero,
        damage: i64,
    ) -> impl Iterator<Item = HeroEffect<'static>> + use<'a> {
        self.rewards(hero, damage).chain(self.inflictions())
    }

    /// How many cells away its zone or pincer can hurt. 0 if it has neither.
    pub fn reach(&self) -> u32 {
        let reach = |rule: &Trait| {
            if let Trait::Zone { range, .. } = *rule {
                range.into()
            } else {
                matches!(rule, Trait::Pincer { .. }).into()
            }
        };
        self.traits.iter().map(reach).max().unwrap_or(0)
    }

    /// The percentage by which it strengthens the other monsters of its floor.
    pub fn aura(&self) -> i64 {
        self.traits.iter().map(|rule| if let Trait::Aura { percent } = *rule { percent } else { 0 }).sum()
    }

    /// Adds to one of its stats. None goes below 0, and it keeps its last HP.
    pub fn alter(&mut self, stat: MonsterStat, by: i64) {
        let value = match stat {
            MonsterStat::Hp => &mut self.hp,
            MonsterStat::Patk => &mut self.attack[0],
            MonsterStat::Matk => &mut self.attack[1],
            MonsterStat::Pdef => &mut self.defence[0],
            MonsterStat::Mdef => &mut self.defence[1],
            MonsterStat::Spd => &mut self.spd,
            MonsterStat::Gold => &mut self.gold,
            MonsterStat::Exp => &mut self.exp,
        };
        *value = value.saturating_add(by).max((stat == MonsterStat::Hp).into());
    }

    /// The statuses that it leaves on the hero, and how strong each is.
    pub fn statuses(&self) -> impl Iterator<Item = (Stat, i64)> {
        self.traits.iter().filter_map(|&rule| match rule {
            Trait::Poison { amount } => Some((Stat::Poison, amount)),
            Trait::Weaken { percent } => Some((Stat::Weaken, percent)),
            Trait::Curse => Some((Stat::Curse, 1)),
            Trait::Vampire { .. }
            | Trait::FirstStrike
            | Trait::ArmorBreak { .. }
            | Trait::Purify { .. }
            | Trait::FixedDamage { .. }
            | Trait::Mimic
            | Trait::Sturdy
            | Trait::Pierce
            | Trait::MultiStrike { .. }
            | Trait::Counter { .. }
            | Trait::Zone { .. }
            | Trait::Pincer { .. }
            | Trait::Aura { .. } => None,
        })
    }
}
