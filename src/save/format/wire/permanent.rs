//! The records that every save has: `player`, `village`, `maps` and `home`.

use serde::{Deserialize, Serialize};

use super::common::{Counts, EntityKind, Haul, KnownTriggers, MapEntityId, Name, Override, Place, Pos};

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
    /// The villagers' variables.
    pub variables: Counts,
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
    pub toggled: Vec<MapEntityId>,
    pub overrides: Vec<Override<MapEntityId>>,
    /// Where all the entities of each used kind stood, to find them again on an edited map.
    pub entities: Vec<EntityGroup>,
    pub triggers: KnownTriggers,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Peers")]
pub struct EntityGroup {
    pub kind: EntityKind,
    pub hidden: bool,
    pub spots: Vec<MapEntityId>,
}

#[derive(Serialize, Deserialize)]
pub struct Maps {
    pub map: Option<Name>,
    pub changes: Vec<(Name, Village)>,
}

/// A floor's number and a cell.
pub type VaultDoor = (u32, Pos);

#[derive(Serialize, Deserialize)]
pub struct Home {
    /// Each kind of equipment, with the ids of its pieces.
    pub gear: Vec<(Name, Vec<u64>)>,
    pub worn: Vec<u64>,
    /// The last id given to a piece.
    pub issued: u64,
    pub skin: Option<Name>,
    pub stamina_spent: i64,
    pub stamina_since: Option<u64>,
    pub gloom: i64,
    pub counts: Counts,
    pub achievements: Vec<Name>,
    pub opened: Vec<Name>,
    pub fastest: Vec<(Name, u64)>,
    /// The tower, the seed and the doors that have been paid for.
    pub vaults: Vec<(Name, u64, Vec<VaultDoor>)>,
    pub taken: Vec<Name>,
    pub grass_steps: u64,
    pub find: Option<Encounter>,
    pub trip: RunStats,
}

/// What was met in the tall grass, and is not yet answered.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Find")]
pub enum Encounter {
    Monster(Name),
    Forage(Name),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Trip")]
pub struct RunStats {
    pub began: u64,
    pub seconds: u64,
    pub stamina: i64,
    pub lost_to_tiredness: i64,
    pub lost_to_gloom: i64,
    pub gloom: i64,
    /// Each with its key.
    pub doors: Vec<(VaultDoor, Name)>,
    pub keys: Haul,
    pub achieved: Vec<Name>,
    pub unlocked: Vec<Name>,
}
