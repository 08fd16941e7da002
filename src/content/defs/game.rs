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
    /// The tower that the game suggests to a new player.
    pub first_tower: Option<Id<TowerData>>,
    /// The theme of towers that have no `theme` of their own.
    pub theme: Id<ThemeData>,
    /// How many floors a segment has, in towers that have no `segment` of their own.
    #[schemars(range(min = 1, max = MAX_SEGMENT))]
    pub segment: u32,
    /// How many times the generator tries to build a winnable segment before it gives up.
    #[schemars(range(min = 1, max = 100))]
    pub drafts: u32,
    /// The seconds between autosaves. Nothing is saved if nothing has changed.
    #[schemars(range(min = 1, max = 86_400))]
    pub autosave_seconds: u32,
    /// How runs are scored in towers that have no `score` of their own.
    pub score: Vec<Points>,
    /// The percentage of the par hero's score that a pure run (one played as the par hero) needs for a gold medal.
    #[schemars(range(min = 0, max = 1000))]
    pub gold_medal: i64,
    /// The percentage needed for a silver medal. Any other pure win earns bronze.
    #[schemars(range(min = 0, max = 1000))]
    pub silver_medal: i64,
}

/// A language. Its id is the code that `--lang` takes.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct LanguageData {
    /// Its code, such as `en` or `zh-CN`.
    pub id: Id<Self>,
    /// The language's name, written in that language.
    pub name: Option<SmolStr>,
    /// The game's own sentences by key, with `{placeholders}`.
    #[serde(default)]
    pub text: BTreeMap<SmolStr, SmolStr>,
    /// Translations of the names and dialogue in data. Each key is the original text.
    #[serde(default)]
    pub phrase: BTreeMap<SmolStr, SmolStr>,
}
