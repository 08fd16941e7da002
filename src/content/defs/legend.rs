//! What the characters of a floor template or a map stand for.

use schemars::JsonSchema;
use serde::Deserialize;
use smol_str::SmolStr;

use super::{ItemData, MAX_FLOOR, MapData, MonsterData, NpcData, ShopData, SlotData, TileData, TowerData};
use crate::xdata::Id;

/// What a character in the rows stands for: a tile, one entity, or both. With neither, it only marks a floor cell for
/// triggers to refer to.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Legend {
    /// The character.
    pub char: char,
    /// The cell's tile, such as a door.
    pub tile: Option<Id<TileData>>,
    /// A monster, exactly as defined.
    pub monster: Option<Id<MonsterData>>,
    /// An item, exactly as defined.
    pub item: Option<Id<ItemData>>,
    /// Someone to talk to.
    pub npc: Option<Id<NpcData>>,
    /// A shop.
    pub shop: Option<Id<ShopData>>,
    /// A slot, which the generator fills from the tower's `pick` list and scales by the tower's curves.
    pub slot: Option<Id<SlotData>>,
    /// On a map, the entrance of this tower.
    pub tower: Option<Id<TowerData>>,
    /// The tile is a gate that opens once everything marked with these characters is gone from the floor.
    pub opens_after: Option<SmolStr>,
    /// It looks like a wall, and opens when the hero walks into it.
    #[serde(default)]
    pub secret: bool,
    /// Taking one item with this character makes the others vanish. With a `slot`, each of the cells gets a different
    /// item.
    #[serde(default)]
    pub one_of: bool,
    /// Stepping here moves the hero to the cell with this character: a teleport or extra stairs.
    pub to: Option<char>,
    /// The floor of `to`, in the same segment. If left out, this floor.
    #[schemars(range(min = 1, max = MAX_FLOOR))]
    pub floor: Option<u32>,
    /// On a map, an exit: stepping here takes the hero to this other map.
    pub map: Option<Id<MapData>>,
    /// Where the hero arrives on `map`: a character of its rows, or the name of a Tiled object. If left out, the hero
    /// arrives beside the exit that leads back here, or else at that map's start.
    pub at: Option<SmolStr>,
    /// On a map, a patrol route: the `npc` walks to each of these characters in turn and then back, one step a second.
    /// The characters need no legend.
    pub round: Option<SmolStr>,
    /// The seconds that it rests at each stop of its `round`. If left out, 3.
    #[schemars(range(min = 0, max = MAX_PAUSE))]
    pub pause: Option<u32>,
}

pub const DEFAULT_PAUSE: u32 = 3;
pub const MAX_PAUSE: u32 = 600;

impl Legend {
    /// Whether no field other than `char` and `tile` is set.
    pub fn is_only_a_tile(&self) -> bool {
        *self == Self { char: self.char, tile: self.tile, ..Self::default() }
    }
}
