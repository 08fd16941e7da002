//! Shops, their offers, and NPCs.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::defs::{Give, Need, SpriteData, Stat, StatChange, Trigger};
use crate::xdata::{Id, MAX_NUMBER, Text};

/// A seller that stands on a cell. Beside it, the hero can `buy` its offers.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct ShopData {
    /// The name that other definitions, scripts and saves use.
    pub id: Id<Self>,
    /// The name that the player sees. If left out, the id is shown.
    pub name: Option<Text>,
    /// Its picture.
    pub sprite: Option<Id<SpriteData>>,
    /// What it says on opening.
    pub greeting: Option<Text>,
    /// What it sells.
    pub offers: Vec<Id<OfferData>>,
    /// Buying any offer raises the price of them all.
    #[serde(default)]
    pub shared_price: bool,
    /// In the village, it buys equipment for its `worth`.
    #[serde(default)]
    pub buys: bool,
}

/// Something for sale. What is bought in the village is permanent.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct OfferData {
    /// The name that other definitions, scripts and saves use.
    pub id: Id<Self>,
    /// What the player sees. If left out, the name of the first item that it gives, or else its id.
    pub name: Option<Text>,
    /// Its picture. If left out, that of the first item that it gives.
    pub sprite: Option<Id<SpriteData>>,
    /// The first price.
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub price: i64,
    /// What each purchase adds to the price.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub rise: i64,
    /// What the price is paid in. If left out, gold.
    pub currency: Option<Stat>,
    /// How many times it can be bought.
    #[schemars(range(min = 1, max = MAX_NUMBER))]
    pub limit: Option<i64>,
    /// What it does to the hero.
    #[serde(default)]
    pub effect: Vec<StatChange>,
    /// The items that it gives.
    #[serde(default)]
    pub give: Vec<Give>,
    /// In the village, the gloom that buying it removes.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub cheer: i64,
    /// In the village, it can be bought only once between one run and the next.
    #[serde(default)]
    pub once: bool,
    /// In the village, what the player must have done before it is on sale.
    #[serde(default)]
    pub need: Vec<Need>,
}

impl OfferData {
    pub fn currency(&self) -> Stat {
        self.currency.unwrap_or(Stat::Gold)
    }
}

/// A person, sign or lever: it blocks its cell, and stepping into it is talking.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct NpcData {
    /// The name that other definitions, scripts and saves use.
    pub id: Id<Self>,
    /// The name that the player sees. If left out, the id is shown.
    pub name: Option<Text>,
    /// Its picture.
    pub sprite: Option<Id<SpriteData>>,
    /// What it says when none of its triggers fires.
    #[serde(default)]
    pub say: Vec<Text>,
    /// Its `talk` triggers. They apply on any floor, and are tried after the floor's own triggers. Leave `at` out. In
    /// `open`, the character `@` means this NPC.
    #[serde(default)]
    pub trigger: Vec<Trigger>,
}
