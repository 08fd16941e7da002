//! The game's constants and its languages.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use smol_str::SmolStr;

use super::{ActorData, MAX_SEGMENT, MapData, Points, ThemeData, TowerData};
use crate::xdata::Id;

/// The constants of the game. There is one, and it needs no id.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct GameData {
    /// Always `main`.
    pub id: Id<Self>,
    /// The player's hero.
    pub hero: Id<ActorData>,
    /// The map between runs.
    pub village: Id<MapData>,
    /// The tower that a new player is pointed to.
    pub first_tower: Option<Id<TowerData>>,
    /// The look of a tower that names none.
    pub theme: Id<ThemeData>,
    /// The floors in a segment of a tower that does not say.
    #[schemars(range(min = 1, max = MAX_SEGMENT))]
    pub segment: u32,
    /// How many drafts of a segment the generator tries before it gives up.
    #[schemars(range(min = 1, max = 100))]
    pub drafts: u32,
    /// The seconds between autosaves, if anything changed.
    #[schemars(range(min = 1, max = 86_400))]
    pub autosave_seconds: u32,
    /// The score of a tower that has none of its own.
    pub score: Vec<Points>,
    /// The percentage of par's score that a pure run needs for a gold medal.
    #[schemars(range(min = 0, max = 1000))]
    pub gold_medal: i64,
    /// The same for silver. Any other pure win is bronze.
    #[schemars(range(min = 0, max = 1000))]
    pub silver_medal: i64,
}

/// A language. Its id is the code that `--lang` takes.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct LanguageData {
    /// Its code, such as `en` or `zh-CN`.
    pub id: Id<Self>,
    /// Its name, in itself.
    pub name: Option<SmolStr>,
    /// The game's own sentences by key, with `{placeholders}`.
    #[serde(default)]
    pub text: BTreeMap<SmolStr, SmolStr>,
    /// Translations of the names and dialogue in data, by their words as written there.
    #[serde(default)]
    pub phrase: BTreeMap<SmolStr, SmolStr>,
}
