//! The hero and the skills that MP pays for.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::defs::{Curve, Give, Power, SpriteData, StatChange, one};
use crate::xdata::{Id, MAX_NUMBER, Text};

/// A hero, with the stats that a new player starts with.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct ActorData {
    /// The name that other definitions, scripts and saves use.
    pub id: Id<Self>,
    /// The name that the player sees. If left out, the id is shown.
    pub name: Option<Text>,
    /// The hero facing the player.
    pub sprite: Option<Id<SpriteData>>,
    /// The hero walking up.
    pub sprite_up: Option<Id<SpriteData>>,
    /// The hero walking right; mirrored for left.
    pub sprite_side: Option<Id<SpriteData>>,
    /// Starting and maximum HP.
    #[schemars(range(min = 1, max = MAX_NUMBER))]
    pub hp: i64,
    /// Starting and maximum MP.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub mp: i64,
    /// Physical attack.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub patk: i64,
    /// Magic attack.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub matk: i64,
    /// Physical defence.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub pdef: i64,
    /// Magic defence.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub mdef: i64,
    /// Speed. A faster monster strikes first.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub spd: i64,
    /// The exp needed to advance from each level to the next. If left out, the hero never levels up.
    pub level_exp: Option<Curve>,
    /// What each new level gives.
    #[serde(default)]
    pub level_up: Vec<StatChange>,
    /// The skills that the hero can learn.
    #[serde(default)]
    pub skills: Vec<Id<SkillData>>,
    /// What the hero starts each run with.
    #[serde(default)]
    pub give: Vec<Give>,
}

/// Something that the hero can cast for MP.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct SkillData {
    /// The name that other definitions, scripts and saves use.
    pub id: Id<Self>,
    /// The name that the player sees. If left out, the id is shown.
    pub name: Option<Text>,
    /// Its picture.
    pub sprite: Option<Id<SpriteData>>,
    /// A sentence on what it does.
    pub about: Option<Text>,
    /// The MP that casting it costs.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub mp: i64,
    /// The level at which the hero learns it.
    #[serde(default = "one::<i64>")]
    #[schemars(range(min = 1, max = MAX_NUMBER))]
    pub level: i64,
    /// What it does to the floor.
    pub power: Option<Power>,
    /// What it does to the hero.
    #[serde(default)]
    pub effect: Vec<StatChange>,
}
