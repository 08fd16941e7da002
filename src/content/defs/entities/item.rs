//! Things to pick up.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::defs::{GearSlotData, SpriteData, StatChange, one};
use crate::xdata::{Id, MAX_NUMBER, Text};

/// A gem, potion, key, chest, tool, relic, piece of equipment, food or skin.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct ItemData {
    /// The name that other definitions, scripts and saves use.
    pub id: Id<Self>,
    /// The name that the player sees. If left out, the id is shown.
    pub name: Option<Text>,
    /// Its picture.
    pub sprite: Option<Id<SpriteData>>,
    /// A sentence about it.
    pub about: Option<Text>,
    /// How it is kept once picked up. If left out, an item with an `effect` or a `give` is used at once, and any other
    /// goes in the bag.
    pub keep: Option<Keep>,
    /// What it does to the hero.
    #[serde(default)]
    pub effect: Vec<StatChange>,
    /// Items inside it, as in a chest.
    #[serde(default)]
    pub give: Vec<Give>,
    /// In a tower, it stays on the floor while picking it up would change nothing.
    #[serde(default)]
    pub only_if_needed: bool,
    /// What using it does to the floor.
    pub power: Option<Power>,
    /// For equipment, the slot that it is worn in.
    pub wear: Option<Id<GearSlotData>>,
    /// For `gear`, the mogu that a shop pays for it.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub worth: i64,
    /// For `food`, the stamina that it gives back when eaten in the village.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub stamina: i64,
    /// For `food`, the gloom that it removes when eaten in the village.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub cheer: i64,
    /// For a `skin`, the hero walking up. `sprite` is the hero facing the player.
    pub sprite_up: Option<Id<SpriteData>>,
    /// For a `skin`, the hero walking right; mirrored for left.
    pub sprite_side: Option<Id<SpriteData>>,
}

impl ItemData {
    /// Where it goes, or `None` if it is used as it is picked up.
    pub fn kept(&self) -> Option<Keep> {
        let instant = self.power.is_none() && !(self.effect.is_empty() && self.give.is_empty());
        self.keep.or((!instant).then_some(Keep::Bag))
    }

    /// Whether it is used up as it is picked up.
    pub fn is_never_held(&self) -> bool {
        self.kept().is_none()
    }

    /// Whether its effects and contents reach the hero as soon as it is got.
    pub fn works_at_once(&self) -> bool {
        matches!(self.kept(), None | Some(Keep::Relic | Keep::Borrowed | Keep::Permanent))
    }

    /// Whether the player keeps it after the run, once the haul is banked.
    pub fn lasts(&self) -> bool {
        matches!(self.keep, Some(Keep::Permanent | Keep::Gear | Keep::Food | Keep::Skin))
    }

    /// Whether `use` does something with it in a run.
    pub fn is_usable(&self) -> bool {
        matches!(self.kept(), Some(Keep::Bag | Keep::Food))
            && (self.power.is_some() || !self.effect.is_empty() || !self.give.is_empty())
    }
}

/// Where an item goes when the hero gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Keep {
    /// In the bag, until it is used or the run ends.
    Bag,
    /// It works at once and is shown until the run ends.
    Relic,
    /// It works at once. After the haul is banked, it also works in every later run.
    Permanent,
    /// Equipment for this run only. It works at once, in addition to what is worn.
    Borrowed,
    /// Equipment that goes into the equipment bag when the haul is banked. It works while it is worn.
    Gear,
    /// It is kept when the haul is banked. Eating it applies its `effect` in a run, and its `stamina` and `cheer` in
    /// the village.
    Food,
    /// It is kept when the haul is banked, and can be worn to change how the hero looks.
    Skin,
}

/// An item and a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub struct Give {
    /// The item.
    pub item: Id<ItemData>,
    /// How many.
    #[serde(default = "one::<i64>")]
    #[schemars(range(min = 1, max = MAX_NUMBER))]
    pub count: i64,
}

/// What a skill or tool does to the floor, in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Power {
    /// Breaks the next wall, unless it is on the floor's edge.
    Dig,
    /// Jumps over the next cell to empty ground behind it.
    Blink,
}
