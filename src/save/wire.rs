//! Every record as it is written. Fields go by position: any change here is a new version of its record.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::template::tags;
use crate::xdata::defs;

/// An id or a flag.
pub type Name = SmolStr;
/// Names with a number each.
pub type Counts = Vec<(Name, i64)>;
/// Column and row.
pub type Pos = (i16, i16);
/// The floor's index in its segment, and the cell.
pub type Place = (u16, Pos);
/// A place, the legend's character and the layer.
pub type Spot = (Place, char, u8);
/// A trigger of the village: the floor, its owner if that is an NPC, and its index.
pub type Cue = (u16, Option<Spot>, u32);
/// A trigger of a segment: the floor, its owner's index among the things if that is an NPC, and its index.
pub type Site = (u16, Option<u32>, u32);

tags! {
    Summary = "summary",
    Player = "player",
    Village = "village",
    super::roam::Maps = "maps",
    super::home::Home = "home",
    TowerState = "tower_state",
    TowerPlayer = "tower_player",
    super::cave::CaveState = "cave",
    super::cave::CaveDice = "cave_dice",
    ReplayMark = "replay",
}

/// What a list of slots shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// Seconds since 1970, UTC.
    pub saved_at: u64,
    pub play_seconds: u64,
    pub mogu: i64,
    pub is_in_tower: bool,
    /// The tower's id. Outside a run it is `None`, and the numbers below are 0.
    pub tower: Option<Name>,
    pub floor: u32,
    pub level: i64,
    pub in_shop: bool,
    /// The run's seed.
    pub seed: u64,
}

/// How much of which replay file leads up to this save.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplayMark {
    pub number: u32,
    pub length: u64,
    /// The CRC-32 of those bytes.
    pub checksum: u32,
    /// The fingerprint in their last `data` line.
    pub data: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Haul {
    pub mogu: i64,
    pub items: Counts,
}

#[derive(Serialize, Deserialize)]
pub struct Player {
    pub seed: u64,
    pub runs: u64,
    pub play_seconds: u64,
    pub purse: Haul,
    pub training: Counts,
    pub flags: Vec<Name>,
    /// The tower, the seed and the most that it has earned.
    pub ledger: Vec<(Name, u64, Haul)>,
    pub best: Vec<Best>,
    pub last_run: Option<LastRun>,
}

#[derive(Serialize, Deserialize)]
pub struct Best {
    pub tower: Name,
    pub score: i64,
    pub floor: u32,
    pub wins: u32,
    pub medal: Option<Name>,
    /// The seed and the score.
    pub daily: Option<(u64, i64)>,
}

#[derive(Serialize, Deserialize)]
pub struct LastRun {
    pub tower: Option<Name>,
    pub seed: u64,
    pub end: Name,
    pub floor: u32,
    pub hp: i64,
    pub score: i64,
    pub par_score: Option<i64>,
    pub pure: bool,
    pub hinted: bool,
    pub medal: Option<Name>,
    pub paid: Haul,
    pub lost_mogu: i64,
}

#[derive(Serialize, Deserialize)]
pub struct Village {
    pub at: Option<Place>,
    pub toggled: Vec<Spot>,
    pub fired: Vec<Cue>,
    pub answered: Vec<Cue>,
    pub dug: Vec<Place>,
    /// How many seconds into its round each villager is.
    pub strides: Vec<(Spot, u32)>,
}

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
    pub plan: Plan,
    pub width: u16,
    /// The characters, row after row.
    pub marks: SmolStr,
    pub arrival: Pos,
    pub exit: Option<Pos>,
    /// Each thing's cell, its index in `kinds`, and the floor that scales it, or 0.
    pub things: Vec<(Pos, u32, u32)>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Kind {
    pub mark: char,
    pub what: What,
    pub dormant: bool,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub hero: HeroChange,
    /// The things that came or went, by index.
    pub things: Vec<u32>,
    /// The floors that became visited or unvisited, by index.
    pub floors: Vec<u32>,
    pub fired: Vec<Site>,
    pub answered: Vec<Site>,
    pub dug: Vec<Place>,
    /// The open question. Unlike the rest, it is no difference.
    pub asking: Option<Site>,
}

/// New values, and flags that flipped.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct HeroChange {
    pub stats: Vec<(Stat, i64)>,
    pub bag: Counts,
    pub bought: Counts,
    pub flags: Vec<Name>,
}

macro_rules! stats {
    ($($stat:ident)*) => {
        /// A file holds its index, so a new one goes at the end.
        #[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Stat { $($stat,)* }

        impl Stat {
            pub const ALL: &[Self] = &[$(Self::$stat,)*];
        }

        impl From<defs::Stat> for Stat {
            fn from(stat: defs::Stat) -> Self {
                match stat { $(defs::Stat::$stat => Self::$stat,)* }
            }
        }

        impl From<Stat> for defs::Stat {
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
