//! Caves: how their levels are generated and filled.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::defs::{Floors, SlotData, TileData, one};
use crate::grid::Neighbours;
use crate::xdata::Id;

/// Makes a tower a cave: its floors are large generated levels, played turn by turn.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct CaveData {
    /// A level's width in cells.
    #[schemars(range(min = 12, max = 256))]
    pub width: i16,
    /// Its height.
    #[schemars(range(min = 12, max = 256))]
    pub height: i16,
    /// How many neighbouring cells a step or an attack can reach: 4, or 8 with the diagonals.
    #[schemars(range(min = 4, max = 8))]
    pub neighbours: u8,
    /// How many cells the hero sees.
    #[schemars(range(min = 2, max = 30))]
    pub sight: u8,
    /// Added to everyone's `spd`. Each creature acts at a rate proportional to the sum, up to four times for each turn
    /// of the hero.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub base_speed: i64,
    /// The damage that the hero deals to a sleeping monster, as a percentage of the normal damage.
    #[schemars(range(min = 100, max = 10_000))]
    pub ambush: i64,
    /// How many chambers a level has.
    #[schemars(range(min = 2, max = 500))]
    pub chambers: u32,
    /// The most cells from a chamber's middle to its side.
    #[schemars(range(min = 2, max = 40))]
    pub chamber_size: i16,
    /// How many extra tunnels there are, beyond those needed to join the chambers. Each one makes a loop.
    #[schemars(range(min = 0, max = 500))]
    pub loops: u32,
    /// Patches of terrain, such as pools and moss. A solid patch does not block sight, and never cuts a level in two.
    pub patch: Vec<Patch>,
    /// Its monsters and items.
    pub spawn: Vec<Spawn>,
}

impl Default for CaveData {
    fn default() -> Self {
        let (patch, spawn) = (Vec::new(), Vec::new());
        Self {
            width: 80,
            height: 50,
            neighbours: 4,
            sight: 7,
            base_speed: 10,
            ambush: 100,
            chambers: 14,
            chamber_size: 6,
            loops: 4,
            patch,
            spawn,
        }
    }
}

impl CaveData {
    pub fn steps(&self) -> Neighbours {
        if self.neighbours == 8 { Neighbours::Eight } else { Neighbours::Four }
    }
}

/// Patches of one tile on a cave's ground.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Patch {
    /// The tile.
    pub tile: Id<TileData>,
    /// The levels that it appears on. If left out, all of them.
    #[serde(default)]
    pub floors: Floors,
    /// How many patches a level has.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 0, max = 1000))]
    pub count: u32,
    /// The most cells in one patch.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = 1000))]
    pub size: u32,
}

/// Monsters or items that are placed on a cave's levels, as long as there is room.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Spawn {
    /// The slot that says what is placed. It is filled from the tower's `pick` list, and scaled by the tower's curves.
    pub slot: Id<SlotData>,
    /// The levels that it appears on. If left out, all of them.
    #[serde(default)]
    pub floors: Floors,
    /// How many times the slot is filled on a level.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 0, max = 2000))]
    pub count: u32,
    /// Where they go.
    #[serde(default)]
    pub place: SpawnPlace,
    /// A slot for a monster that is placed beside each one, as a guard.
    pub guard: Option<Id<SlotData>>,
}

/// Where on a level something is placed. No monster starts within sight of the entrance, unless there is no other room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[serde(rename = "Haunt")]
pub enum SpawnPlace {
    /// On any open ground.
    #[default]
    Anywhere,
    /// In a corner, far from the path to the stairs.
    Nook,
    /// Beside the stairs.
    Stairs,
}
