//! The records `map_ids` and `run_ids`.

use serde::{Deserialize, Serialize};

use super::{Name, Spot, What};

/// Each owner's triggers, in the order that other records number them. A trigger is the checksum of its `on` and
/// `at`, and those of its other fields.
pub type KnownTriggers = Vec<(TriggerOwner, Vec<(u32, Vec<u32>)>)>;

#[derive(Serialize, Deserialize)]
pub enum TriggerOwner {
    Template(Name),
    Npc(Name),
}

#[derive(Serialize, Deserialize)]
pub struct MapIds {
    pub maps: Vec<KnownMap>,
}

#[derive(Serialize, Deserialize)]
pub struct KnownMap {
    /// `None` for the village.
    pub map: Option<Name>,
    #[serde(rename = "things")]
    pub entities: Vec<Peers>,
    pub triggers: KnownTriggers,
}

/// Where all the things of one kind stand.
#[derive(Serialize, Deserialize)]
pub struct Peers {
    #[serde(rename = "what")]
    pub kind: What,
    #[serde(rename = "dormant")]
    pub hidden: bool,
    pub spots: Vec<Spot>,
}

#[derive(Serialize, Deserialize)]
pub struct RunIds {
    pub triggers: KnownTriggers,
    /// The items that the hero has held and that do not go home.
    pub temporary_items: Vec<Name>,
}
