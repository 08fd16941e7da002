//! Things to pick up.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Effect, Power, SpriteData, one};
use crate::xdata::{Id, MAX_NUMBER, Text};

/// A gem, potion, key, chest, tool or relic.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct ItemData {
    /// The name that other definitions, scripts and saves use.
    pub id: Id<Self>,
    /// What the player sees. Left out, the id is shown.
    pub name: Option<Text>,
    /// Its picture.
    pub sprite: Option<Id<SpriteData>>,
    /// A sentence about it.
    pub about: Option<Text>,
    /// Where it goes. Left out, an item with an `effect` or a `give` is used at once, and any other goes in the bag.
    pub keep: Option<Keep>,
    /// What it does to the hero.
    #[serde(default)]
    pub effect: Vec<Effect>,
    /// Items inside it, as in a chest.
    #[serde(default)]
    pub give: Vec<Give>,
    /// What using it does to the floor.
    pub power: Option<Power>,
}

impl ItemData {
    /// Where it goes, or `None` if it is used as it is picked up.
    pub fn kept(&self) -> Option<Keep> {
        let instant = self.power.is_none() && !(self.effect.is_empty() && self.give.is_empty());
        self.keep.or((!instant).then_some(Keep::Bag))
    }

    /// Whether `use` does something with it.
    pub fn is_usable(&self) -> bool {
        self.kept() == Some(Keep::Bag)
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
    /// It works at once, goes home with the haul, and works in every later run.
    Permanent,
}

/// Some number of an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub struct Give {
    /// The item.
    pub item: Id<ItemData>,
    /// How many.
    #[serde(default = "one::<i64>")]
    #[schemars(range(min = 1, max = MAX_NUMBER))]
    pub count: i64,
}
