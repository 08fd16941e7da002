//! Slots: the cells of a template that the generator fills, and what it fills them with.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::defs::{Floors, ItemData, MonsterData, NpcData, ShopData, one};
use crate::xdata::Id;

/// A placeholder in a floor template that the generator fills, such as `monster` or `potion`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct SlotData {
    /// The name that other definitions use.
    pub id: Id<Self>,
    /// If it has no picks of its own, it is filled like this other slot.
    pub like: Option<Id<SlotData>>,
    /// It is filled as if it were this many floors higher, or lower if negative, but never as a floor outside its
    /// segment.
    #[serde(default)]
    #[schemars(range(min = -100, max = 100))]
    pub ahead: i32,
    /// What fills it in a tower that has no pick for it.
    #[serde(default)]
    pub pick: Vec<Pick>,
}

/// One thing that can fill a slot. With no monster, item, NPC or shop, it leaves the cell empty.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Pick {
    /// The slot. A slot's own picks leave this out.
    pub slot: Option<Id<SlotData>>,
    /// A monster.
    pub monster: Option<Id<MonsterData>>,
    /// An item.
    pub item: Option<Id<ItemData>>,
    /// An NPC.
    pub npc: Option<Id<NpcData>>,
    /// A shop.
    pub shop: Option<Id<ShopData>>,
    /// The floors where it appears. A floor that no pick covers uses the picks of the nearest floors.
    #[serde(default)]
    pub floors: Floors,
    /// Its chance of being chosen, relative to the other weights.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = 1_000_000))]
    pub weight: u32,
}
