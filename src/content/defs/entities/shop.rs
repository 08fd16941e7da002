//! Shops, what they sell, and people.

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
    /// What the player sees. Left out, the id is shown.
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

/// Something for sale. Bought in the village, it lasts for ever.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct OfferData {
    /// The name that other definitions, scripts and saves use.
    pub id: Id<Self>,
    /// What the player sees. Left out, the name of the first item that it gives, or else its id.
    pub name: Option<Text>,
    /// Its picture. Left out, that item's.
    pub sprite: Option<Id<SpriteData>>,
    /// The first price.
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub price: i64,
    /// What each purchase adds to the price.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub rise: i64,
    /// What the price is paid in. Left out, gold.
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
    /// In the village, the gloom that it lifts.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub cheer: i64,
    /// In the village, it can be had only once between two runs.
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
    /// What the player sees. Left out, the id is shown.
    pub name: Option<Text>,
    /// Its picture.
    pub sprite: Option<Id<SpriteData>>,
    /// What it says when no trigger answers.
    #[serde(default)]
    pub say: Vec<Text>,
    /// What talking does wherever it stands, after the floor's own triggers. `at` is left out, and in `open`
    /// the character `@` means this NPC.
    #[serde(default)]
    pub trigger: Vec<Trigger>,
}
