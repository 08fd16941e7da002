//! What a player wants to know before a fight.

use super::fight::{Fight, Foe};
use crate::content::Stat;
use crate::rules::hero::Hero;
use crate::xdata::MAX_NUMBER;

/// How many attack breakpoints a forecast looks for.
const BREAKPOINTS: usize = 3;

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

impl Foe {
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
