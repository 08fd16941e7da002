//! The records of a run: `tower_state`, `tower_player`, and on a cave level `cave` and `cave_dice`.

use serde::{Deserialize, Serialize};

use super::common::{Counts, EntityKind, Haul, KnownTriggers, Name, Override, Pos, Stat, TriggerId};
use super::packed::{self, Packed, Step};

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
    /// What triggers can spawn: the floor's index, the index in the layout's `kinds`, and the floor that scales
    /// it, or 0.
    pub prototypes: Vec<(u16, u32, u32)>,
    /// The triggers that `tower_player` names by number.
    pub triggers: KnownTriggers,
    /// The items that the hero has held and that do not go home.
    pub temporary_items: Vec<Name>,
}

#[derive(Serialize, Deserialize)]
pub enum Origin {
    Tower { tower: Name, before: Box<Generator>, after: Box<Generator>, proven: bool },
    Template(Name),
    Cave(Name),
}

#[derive(Serialize, Deserialize)]
pub struct Generator {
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
    /// Each kind of entity once.
    pub kinds: Vec<EntityType>,
    pub floors: Vec<Floor>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Plan")]
pub enum FloorSource {
    Template(Name),
    Map(Name),
    /// The level's seed.
    Cave(u64),
}

#[derive(Serialize, Deserialize)]
pub struct Floor {
    #[serde(rename = "plan")]
    pub source: FloorSource,
    pub width: u16,
    /// The characters, row after row.
    pub marks: String,
    pub arrival: Pos,
    pub exit: Option<Pos>,
    /// Each entity's cell, its index in `kinds`, and the floor that scales it, or 0.
    #[serde(rename = "things")]
    pub entities: Vec<(Pos, u32, u32)>,
}

/// What the entities that share a legend character have in common.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Kind")]
pub struct EntityType {
    pub mark: char,
    #[serde(rename = "what")]
    pub kind: EntityKind,
    #[serde(rename = "dormant")]
    pub hidden: bool,
}

/// The states of a segment, each as its difference from the one before. The first is the opening state.
#[derive(Serialize, Deserialize)]
pub struct TowerPlayer {
    #[serde(with = "packed")]
    pub steps: Vec<Step<Change>>,
    /// The index of the present.
    pub cursor: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Change {
    pub hero: HeroChange,
    /// The entities that came or went, by index.
    #[serde(rename = "things")]
    pub entities: Vec<u32>,
    /// The floors that became visited or unvisited, by index.
    pub floors: Vec<u32>,
    /// The overrides that came or went.
    pub overrides: Vec<Override<u64>>,
    /// The open question. Unlike the other fields, it is the value itself and not a difference.
    pub asking: Option<TriggerId<u64>>,
}

impl Packed for Change {
    fn as_plain(&self) -> Option<packed::PlainRef<'_>> {
        let Self {
            hero: HeroChange { stats, bag, bought, flags, variables },
            entities,
            floors,
            overrides,
            asking,
        } = self;
        let has_counters = !(bought.is_empty() && flags.is_empty() && variables.is_empty());
        (!has_counters && floors.is_empty() && overrides.is_empty() && asking.is_none())
            .then_some((stats, bag, entities))
    }

    fn from_plain((stats, bag, entities): packed::Plain) -> Self {
        Self { hero: HeroChange { stats, bag, ..HeroChange::default() }, entities, ..Self::default() }
    }
}

impl Change {
    pub fn is_empty(&self) -> bool {
        matches!(self.as_plain(), Some(([], [], [])))
    }
}

/// New values, and flags that flipped.
#[derive(Default, Serialize, Deserialize)]
pub struct HeroChange {
    pub stats: Vec<(Stat, i64)>,
    pub bag: Counts,
    pub bought: Counts,
    pub flags: Vec<Name>,
    pub variables: Counts,
}

#[derive(Serialize, Deserialize)]
pub struct CaveState {
    pub turn: u64,
    /// Four cells to a byte, the first in the low bits: 0 unknown, 1 remembered, 2 in view.
    pub sight: Vec<u8>,
    /// Of the living monsters. `tower_player` has their places and wounds.
    pub minds: Vec<CaveMind>,
}

#[derive(Serialize, Deserialize)]
pub struct CaveMind {
    /// The monster's index among the layout's entities.
    pub entity: u32,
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
#[serde(rename = "CaveDice")]
pub struct CaveRng {
    pub state: u64,
}
