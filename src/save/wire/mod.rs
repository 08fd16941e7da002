//! Every record as it is written. Fields go by position: any change here is a new version of its record.

mod identity;
mod packed;
mod permanent;
mod run;

pub use identity::*;
pub use permanent::*;
pub use run::*;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::template::tags;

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
    Maps = "maps",
    MapIds = "map_ids",
    Home = "home",
    RunIds = "run_ids",
    TowerState = "tower_state",
    TowerPlayer = "tower_player",
    CaveState = "cave",
    CaveDice = "cave_dice",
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
