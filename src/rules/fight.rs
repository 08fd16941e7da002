//! The one function that settles a fight, and the forecasts built on it.

use super::{Hero, Scale, percent};
use crate::content::{MonsterData, Stat, Trait};
use crate::xdata::{Id, MAX_NUMBER};

/// How many attack breakpoints a forecast looks for.
const BREAKPOINTS: usize = 3;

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
    pub traits: Vec<Trait>,
}

/// How a fight that can be won comes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    pub damage: i64,
    pub rounds: i64,
}

/// Extra `patk` that removes a round, or that first hurts the monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breakpoint {
    pub attack: i64,
    /// The fight's damage with that much more attack.
    pub damage: i64,
    /// The HP saved, if the monster can be beaten without it.
    pub saves: Option<i64>,
}

/// All that a player wants to know before a fight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// `None` if the hero cannot hurt the monster.
    pub fight: Option<Fight>,
    /// Unbeatable, or it costs all the hero's HP.
    pub fatal: bool,
    pub breakpoints: Vec<Breakpoint>,
    /// The HP that one more `pdef` saves.
    pub defence_saves: Option<i64>,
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
                _ => {}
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
            traits: monster.traits.iter().map(grow).collect(),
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

    /// Changes the hero as winning does, apart from the damage: leech, gold, exp and statuses.
    pub fn settle(&self, hero: &mut Hero, damage: i64) {
        let (gold, exp) = self.reward(hero);
        hero.change(Stat::Hp, percent(damage, hero[Stat::Leech].min(100)));
        hero.change(Stat::Gold, gold);
        hero.change(Stat::Exp, exp);
        hero[Stat::Focus] = (hero[Stat::Focus] - 1).max(0);
        for (status, strength) in self.statuses() {
            if hero[Stat::Immune] == 0 {
                hero[status] = hero[status].max(strength);
            }
        }
    }

    /// The statuses that it leaves on the hero, and how strong each is.
    pub fn statuses(&self) -> impl Iterator<Item = (Stat, i64)> {
        self.traits.iter().filter_map(|&rule| match rule {
            Trait::Poison { amount } => Some((Stat::Poison, amount)),
            Trait::Weaken { percent } => Some((Stat::Weaken, percent)),
            Trait::Curse => Some((Stat::Curse, 1)),
            _ => None,
        })
    }

    pub fn forecast(&self, hero: &Hero) -> Forecast {
        let fight = self.fight(hero);
        let saving = |better: Fight| fight.map(|world| world.damage - better.damage);
        let first = self.breakpoint(hero, fight);
        let breakpoints = std::iter::successors(first, |&(_, fight)| self.breakpoint(hero, Some(fight)))
            .take(BREAKPOINTS)
            .map(|(attack, better)| Breakpoint { attack, damage: better.damage, saves: saving(better) })
            .collect();
        Forecast {
            fight,
            fatal: fight.is_none_or(|fight| fight.damage >= hero[Stat::Hp]),
            breakpoints,
            defence_saves: self.fight_with(hero, Stat::Pdef, 1).and_then(saving),
        }
    }

    fn fight_with(&self, hero: &Hero, stat: Stat, extra: i64) -> Option<Fight> {
        let mut hero = hero.clone();
        hero.change(stat, extra);
        self.fight(&hero)
    }

    /// The least extra attack that makes the fight shorter than `known`, unless that is free already.
    /// Rounds never rise with attack.
    fn breakpoint(&self, hero: &Hero, known: Option<Fight>) -> Option<(i64, Fight)> {
        if known.is_some_and(|known| known.damage == 0) {
            return None;
        }
        let shorter = |extra| {
            let fight = self.fight_with(hero, Stat::Patk, extra)?;
            known.is_none_or(|known| fight.rounds < known.rounds).then_some(fight)
        };
        let (mut short, mut enough) = (0, 1000 * MAX_NUMBER);
        shorter(enough)?;
        while enough - short > 1 {
            let middle = short + (enough - short) / 2;
            if shorter(middle).is_some() { enough = middle } else { short = middle }
        }
        Some((enough, shorter(enough)?))
    }
}
