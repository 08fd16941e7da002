//! The hero's stats, changes to them, and growth curves.

use schemars::JsonSchema;
use serde::Deserialize;

use super::named_enum::named_enum;
use super::{MAX_FLOOR, hundred, one};
use crate::xdata::MAX_NUMBER;

named_enum! {
    /// One of the hero's stats.
    Stat:
    /// Health. It may rise past `max-hp`.
    Hp = "hp",
    /// The HP that a run starts with. Raising it also raises `hp`.
    MaxHp = "max-hp",
    /// Pays for skills. It stops at `max-mp`.
    Mp = "mp",
    /// Maximum MP. Raising it also raises `mp`.
    MaxMp = "max-mp",
    /// Physical attack.
    Patk = "patk",
    /// Magic attack.
    Matk = "matk",
    /// Physical defence.
    Pdef = "pdef",
    /// Magic defence.
    Mdef = "mdef",
    /// Speed. A monster that is faster than the hero strikes first.
    Spd = "spd",
    /// Taken off the damage of every fight.
    Shield = "shield",
    /// Money for one run.
    Gold = "gold",
    /// Experience towards the next level.
    Exp = "exp",
    /// The hero's level.
    Level = "level",
    /// The village's money. In a tower, this is the mogu won on the run and not yet banked.
    Mogu = "mogu",
    /// Extra HP that every fight costs, until cured.
    Poison = "poison",
    /// Percent taken off attacks and defences, until cured.
    Weaken = "weaken",
    /// Above 0, fights give no gold or exp, until cured.
    Curse = "curse",
    /// Above 0, the hero's blows in the next fight are doubled.
    Focus = "focus",
    /// Percent more HP from items.
    PotionBonus = "potion-bonus",
    /// Percent more gold from fights.
    GoldBonus = "gold-bonus",
    /// Percent more exp from fights.
    ExpBonus = "exp-bonus",
    /// The percentage of the damage taken in a fight that is healed after it.
    Leech = "leech",
    /// Above 0, zones and pincers do no harm.
    Levitate = "levitate",
    /// Above 0, monsters cannot poison, weaken or curse.
    Immune = "immune",
}

impl Stat {
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|stat| stat.name() == name)
    }
}

/// A change to one of the hero's stats. `set` applies first, then `percent`, then `add`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename = "Effect")]
pub struct StatChange {
    /// The stat that changes.
    pub stat: Stat,
    /// The amount added to the stat. A negative amount lowers it.
    #[serde(default)]
    #[schemars(range(min = -MAX_NUMBER, max = MAX_NUMBER))]
    pub add: i64,
    /// The percentage of its current value that is added. A negative one lowers it.
    #[serde(default)]
    #[schemars(range(min = -100, max = 10_000))]
    pub percent: i64,
    /// Its new value, as in `set="0"` to cure a status.
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub set: Option<i64>,
}

/// A number that grows: `base + (linear·n + square·n² + cube·n³) / per`, where n is 0 on the first floor or level.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Curve {
    /// The value at the start.
    #[serde(default = "hundred")]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub base: i64,
    /// Multiplies n.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub linear: i64,
    /// Multiplies n².
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub square: i64,
    /// Multiplies n³.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub cube: i64,
    /// Divides the growth, for slow curves.
    #[serde(default = "one::<i64>")]
    #[schemars(range(min = 1, max = MAX_NUMBER))]
    pub per: i64,
    /// n goes up by one every this many floors or levels.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = MAX_FLOOR))]
    pub step: u32,
}

impl Curve {
    /// The value on a floor or at a level, both counted from 1.
    pub fn at(&self, index: u32) -> i64 {
        let n = i128::from(index.saturating_sub(1) / self.step.max(1));
        let growth = [self.cube, self.square, self.linear]
            .into_iter()
            .fold(0_i128, |sum, factor| sum.saturating_add(factor.into()).saturating_mul(n));
        i64::try_from(growth / i128::from(self.per.max(1))).unwrap_or(i64::MAX).saturating_add(self.base)
    }
}

impl Default for Curve {
    fn default() -> Self {
        Self { base: hundred(), linear: 0, square: 0, cube: 0, per: 1, step: 1 }
    }
}

/// The stats that a hero keeps between runs. Any of them may be left out.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct StatBlock {
    /// Starting and maximum HP.
    #[schemars(range(min = 1, max = MAX_NUMBER))]
    pub hp: Option<i64>,
    /// Starting and maximum MP.
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub mp: Option<i64>,
    /// Physical attack.
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub patk: Option<i64>,
    /// Magic attack.
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub matk: Option<i64>,
    /// Physical defence.
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub pdef: Option<i64>,
    /// Magic defence.
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub mdef: Option<i64>,
    /// Speed.
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub spd: Option<i64>,
    /// Damage taken off every fight.
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub shield: Option<i64>,
}

impl StatBlock {
    /// The stats that are given.
    pub fn given(&self) -> impl Iterator<Item = (Stat, i64)> {
        let Self { hp, mp, patk, matk, pdef, mdef, spd, shield } = *self;
        let values = [hp, mp, patk, matk, pdef, mdef, spd, shield];
        Self::STATS.into_iter().zip(values).filter_map(|(stat, value)| Some((stat, value?)))
    }

    /// The stats that last from run to run, in the order of the fields.
    pub const STATS: [Stat; 8] =
        [Stat::MaxHp, Stat::MaxMp, Stat::Patk, Stat::Matk, Stat::Pdef, Stat::Mdef, Stat::Spd, Stat::Shield];
}
