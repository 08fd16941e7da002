//! The records of a run: `tower_state`, `tower_player`, and on a cave level `cave` and `cave_dice`.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::{Counts, Haul, Name, Place, Pos, Site};
use crate::content;

#[derive(Serialize, Deserialize)]
pub struct TowerState {
    pub origin: Origin,
    pub seed: u64,
    pub pure: bool,
    pub hinted: bool,
    pub practice: bool,
    pub brought: Haul,
    pub earlier: Haul,
    pub earned: Haul,
    pub floors_paid: u32,
    pub layout: Layout,
}

#[derive(Serialize, Deserialize)]
pub enum Origin {
    Tower { tower: Name, before: Box<Climb>, after: Box<Climb>, proven: bool },
    Template(Name),
    Cave(Name),
}

#[derive(Serialize, Deserialize)]
pub struct Climb {
    pub first: u32,
    pub cloud: bool,
    pub par: HeroChange,
    pub last_template: Option<Name>,
    /// `None` once the tower's own route has failed.
    pub route_at: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub struct Layout {
    pub tower: Option<Name>,
    pub first: u32,
    pub cloud: bool,
    pub top: bool,
    /// Each kind of thing once.
    pub kinds: Vec<Kind>,
    pub floors: Vec<Floor>,
}

#[derive(Serialize, Deserialize)]
pub enum Plan {
    Template(Name),
    Map(Name),
    /// The level's seed.
    Cave(u64),
}

#[derive(Serialize, Deserialize)]
pub struct Floor {
    #[serde(rename = "plan")]
    pub source: Plan,
    pub width: u16,
    /// The characters, row after row.
    pub marks: String,
    pub arrival: Pos,
    pub exit: Option<Pos>,
    /// Each thing's cell, its index in `kinds`, and the floor that scales it, or 0.
    #[serde(rename = "things")]
    pub entities: Vec<(Pos, u32, u32)>,
}

#[derive(Serialize, Deserialize)]
pub struct Kind {
    pub mark: char,
    #[serde(rename = "what")]
    pub kind: What,
    #[serde(rename = "dormant")]
    pub hidden: bool,
}

#[derive(Serialize, Deserialize)]
pub enum What {
    Wall,
    Secret,
    Tile(Name),
    Gate { tile: Name, guards: SmolStr },
    Monster(Name),
    Item(Name),
    OneOf(Name),
    Npc(Name),
    Shop(Name),
    Tower(Name),
    Warp(Place),
}

/// A save keeps the opening state, and this many steps to undo and as many to redo.
pub const MAX_STEPS: usize = 100_000;

/// The states of a segment, each as its difference from the one before. The first is the opening state.
#[derive(Serialize, Deserialize)]
pub struct TowerPlayer {
    #[serde(with = "super::packed")]
    pub steps: Vec<Step>,
    /// The index of the present.
    pub cursor: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Step {
    pub at: Place,
    /// `None` for a plain walk.
    pub change: Option<Change>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Change {
    pub hero: HeroChange,
    /// The things that came or went, by index.
    #[serde(rename = "things")]
    pub entities: Vec<u32>,
    /// The floors that became visited or unvisited, by index.
    pub floors: Vec<u32>,
    pub fired: Vec<Site>,
    pub answered: Vec<Site>,
    pub dug: Vec<Place>,
    /// The open question. Unlike the rest, it is no difference.
    pub asking: Option<Site>,
}

impl Change {
    /// Whether it holds nothing but stats, the bag and things.
    pub fn is_plain(&self) -> bool {
        let Self {
            hero: HeroChange { stats: _, bag: _, bought, flags },
            entities: _,
            floors,
            fired: _,
            answered: _,
            dug: _,
            asking,
        } = self;
        bought.is_empty() && flags.is_empty() && floors.is_empty() && asking.is_none() && !self.has_notes()
    }

    pub fn has_notes(&self) -> bool {
        !(self.fired.is_empty() && self.answered.is_empty() && self.dug.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.entities.is_empty() && self.hero.stats.is_empty() && self.hero.bag.is_empty() && self.is_plain()
    }
}

/// New values, and flags that flipped.
#[derive(Default, Serialize, Deserialize)]
pub struct HeroChange {
    pub stats: Vec<(Stat, i64)>,
    pub bag: Counts,
    pub bought: Counts,
    pub flags: Vec<Name>,
}

#[derive(Serialize, Deserialize)]
pub struct CaveState {
    pub turn: u64,
    /// Four cells to a byte, the first in the low bits: 0 unknown, 1 remembered, 2 in view.
    pub sight: Vec<u8>,
    pub creatures: Vec<CaveCreature>,
}

#[derive(Serialize, Deserialize)]
pub struct CaveCreature {
    /// Its index among the layout's things.
    #[serde(rename = "thing")]
    pub entity: u32,
    pub pos: Pos,
    pub wounds: i64,
    pub dealt: i64,
    pub energy: i64,
    pub mood: CaveMood,
    pub lair: Pos,
    pub heading: u8,
    pub spotted: Option<Pos>,
}

#[derive(Serialize, Deserialize)]
pub enum CaveMood {
    Asleep,
    Calm,
    Alert(u16),
}

#[derive(Serialize, Deserialize)]
pub struct CaveDice {
    pub state: u64,
}

macro_rules! stats {
    ($($stat:ident)*) => {
        /// A file holds its index, so a new one goes at the end.
        #[derive(Clone, Copy, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Stat { $($stat,)* }

        impl Stat {
            pub const ALL: &[Self] = &[$(Self::$stat,)*];
        }

        impl From<content::Stat> for Stat {
            fn from(stat: content::Stat) -> Self {
                match stat { $(content::Stat::$stat => Self::$stat,)* }
            }
        }

        impl From<Stat> for content::Stat {
            fn from(stat: Stat) -> Self {
                match stat { $(Stat::$stat => Self::$stat,)* }
            }
        }
    };
}

stats! {
    Hp MaxHp Mp MaxMp Patk Matk Pdef Mdef Spd Shield Gold Exp Level Mogu
    Poison Weaken Curse Focus PotionBonus GoldBonus ExpBonus Leech Levitate Immune
}
