//! Monsters and their traits.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::defs::{Give, SpriteData, one};
use crate::xdata::{Id, MAX_NUMBER, Text};

/// A monster. In a tower it stands still, and each fight with it is resolved in one action.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct MonsterData {
    /// The name that other definitions, scripts and saves use.
    pub id: Id<Self>,
    /// The name that the player sees. If left out, the id is shown.
    pub name: Option<Text>,
    /// Its picture.
    pub sprite: Option<Id<SpriteData>>,
    /// Health.
    #[schemars(range(min = 1, max = MAX_NUMBER))]
    pub hp: i64,
    /// Physical attack.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub patk: i64,
    /// Magic attack.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub matk: i64,
    /// Physical defence.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub pdef: i64,
    /// Magic defence.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub mdef: i64,
    /// Speed. If it is faster than the hero, it strikes first.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub spd: i64,
    /// The gold that the hero gets for beating it.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub gold: i64,
    /// The exp that the hero gets for beating it.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub exp: i64,
    /// The mogu that it adds to the haul.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub mogu: i64,
    /// Announced and shown as a boss.
    #[serde(default)]
    pub boss: bool,
    /// Beating it wins the tower.
    #[serde(default, rename = "final")]
    pub is_final: bool,
    /// Its special rules.
    #[serde(default, rename = "trait")]
    pub traits: Vec<Trait>,
    /// Items that the hero gets for beating it.
    #[serde(default)]
    pub give: Vec<Give>,
    /// How it behaves in a cave.
    #[serde(default)]
    pub habit: Habit,
}

/// A monster's special rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Trait {
    /// Copies the hero's attacks and defences.
    Mimic,
    /// Each of the hero's hits deals at most 1 damage.
    Sturdy,
    /// Before the fight, takes a percentage of the hero's HP.
    Vampire {
        /// The percentage of the hero's HP.
        #[schemars(range(min = 0, max = 100))]
        percent: i64,
        /// The monster adds the HP that it takes to its own.
        #[serde(default)]
        heals: bool,
    },
    /// Its hits ignore the hero's defences.
    Pierce,
    /// Hits several times each round, which multiplies its damage.
    MultiStrike {
        /// The multiplier.
        #[schemars(range(min = 1, max = MAX_NUMBER))]
        times: i64,
    },
    /// Strikes first whatever the speeds.
    FirstStrike,
    /// Before the fight, deals damage equal to a percentage of the hero's `pdef`.
    ArmorBreak {
        /// The percentage of the hero's `pdef`.
        #[schemars(range(min = 0, max = MAX_NUMBER))]
        percent: i64,
    },
    /// Before the fight, deals damage equal to a multiple of the hero's `shield`.
    Purify {
        /// The multiplier.
        #[schemars(range(min = 0, max = MAX_NUMBER))]
        times: i64,
    },
    /// Each round, deals extra damage equal to a percentage of the hero's `patk`.
    Counter {
        /// The percentage of the hero's `patk`.
        #[schemars(range(min = 0, max = MAX_NUMBER))]
        percent: i64,
    },
    /// Adds damage that the shield does not stop.
    FixedDamage {
        /// The damage.
        #[schemars(range(min = 0, max = MAX_NUMBER))]
        amount: i64,
    },
    /// After the fight, every fight costs more until the hero is cured.
    Poison {
        /// The extra HP lost in each fight.
        #[schemars(range(min = 1, max = MAX_NUMBER))]
        amount: i64,
    },
    /// After the fight, the hero's attacks and defences are lower until cured.
    Weaken {
        /// The percentage taken off.
        #[schemars(range(min = 1, max = 100))]
        percent: i64,
    },
    /// After the fight, fights give no gold or exp until the hero is cured.
    Curse,
    /// Hurts the hero on each step near it.
    Zone {
        /// The HP lost on each step.
        #[schemars(range(min = 1, max = MAX_NUMBER))]
        amount: i64,
        /// How many steps away it reaches.
        #[serde(default = "one::<u8>")]
        #[schemars(range(min = 1, max = 8))]
        range: u8,
    },
    /// Hurts the hero on the cell between two of the same monster.
    Pincer {
        /// The percentage of the hero's HP.
        #[schemars(range(min = 1, max = 99))]
        percent: i64,
    },
    /// Raises the HP, attacks and defences of the floor's other monsters.
    Aura {
        /// The percentage added.
        #[schemars(range(min = 1, max = 10_000))]
        percent: i64,
    },
}

impl Trait {
    /// Whether it works in a cave's turn-by-turn combat. The others need a fight that is resolved in one action, or
    /// monsters that stand still.
    pub fn suits_cave(self) -> bool {
        match self {
            Self::Mimic | Self::Sturdy | Self::Pierce | Self::MultiStrike { .. } | Self::Counter { .. } => {
                true
            }
            Self::Poison { .. } | Self::Weaken { .. } | Self::Curse => true,
            Self::Vampire { .. } | Self::FirstStrike | Self::ArmorBreak { .. } | Self::Purify { .. } => false,
            Self::FixedDamage { .. } | Self::Zone { .. } | Self::Pincer { .. } | Self::Aura { .. } => false,
        }
    }
}

/// How a monster behaves in a cave.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct Habit {
    /// The percentage of them that start asleep.
    #[schemars(range(min = 0, max = 100))]
    pub asleep: u8,
    /// A sleeper's chance of waking, in percent, on each turn that the hero is within its `sight`.
    #[schemars(range(min = 0, max = 100))]
    pub wake: u8,
    /// From how many cells away it notices the hero, who must be able to see it too.
    #[schemars(range(min = 1, max = 30))]
    pub sight: u8,
    /// How many cells from its starting cell it patrols. At 0 it stands guard.
    #[schemars(range(min = 0, max = 250))]
    pub patrol: u8,
    /// For how many turns it goes on chasing or fleeing a hero who is out of sight.
    #[schemars(range(min = 0, max = 1000))]
    pub chase: u16,
    /// It flees once its HP is down to this percentage. At 0 it never does, and at 100 always.
    #[schemars(range(min = 0, max = 100))]
    pub flee: u8,
    /// How many of them are placed together.
    #[schemars(range(min = 1, max = 20))]
    pub pack: u8,
}

impl Default for Habit {
    fn default() -> Self {
        Self { asleep: 0, wake: 25, sight: 6, patrol: 6, chase: 8, flee: 0, pack: 1 }
    }
}
