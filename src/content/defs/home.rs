//! The permanent game: stamina, gloom, the tall grass, locks on towers, equipment slots and achievements.

use schemars::JsonSchema;
use serde::Deserialize;

use super::named_enum::named_enum;
use super::{ItemData, MonsterData, SpriteData, Stat, TowerData, one};
use crate::xdata::{Id, MAX_NUMBER, Text};

/// The rules of the village, between runs. There is one, and it needs no id. A feature that is left out is turned off.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct HomeData {
    /// Always `main`.
    pub id: Id<Self>,
    /// Stamina, which the player spends to get the full reward.
    pub stamina: Option<StaminaRules>,
    /// Gloom, which reduces rewards after a defeat.
    pub gloom: Option<GloomRules>,
    /// The monsters and items that can be found in tall grass.
    pub meadow: Option<Meadow>,
    /// How many portions of each food the hero takes on a run. Only food with an `effect` is taken.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub lunchbox: i64,
    /// The towers that must be unlocked. All others are open from the start.
    #[serde(default)]
    pub lock: Vec<Lock>,
    /// The picture shown at the door of a locked tower.
    pub lock_sprite: Option<Id<SpriteData>>,
}

/// Stamina recovers in real time. It is spent when a run's haul (the mogu and items won so far) is banked.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct StaminaRules {
    /// Its picture.
    pub sprite: Option<Id<SpriteData>>,
    /// The maximum stamina. A new player starts with this much.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub most: i64,
    /// The seconds that one point takes to recover.
    #[schemars(range(min = 1, max = 86_400))]
    pub seconds: u32,
    /// The stamina that banking costs for each floor climbed since the haul was last banked. At least one floor is
    /// counted.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub per_floor: i64,
    /// The percentage of mogu that is paid when the player has no stamina. With only part of the stamina needed, the
    /// pay is between this and 100.
    #[schemars(range(min = 1, max = 100))]
    pub tired_pay: i64,
}

/// Gloom is the percentage taken off every reward in mogu. There is none before the first win.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct GloomRules {
    /// Its picture.
    pub sprite: Option<Id<SpriteData>>,
    /// The maximum gloom.
    #[schemars(range(min = 0, max = 99))]
    pub most: i64,
    /// The gloom added when the hero dies.
    #[schemars(range(min = 0, max = 99))]
    pub death: i64,
    /// The gloom added when the player gives up a run.
    #[schemars(range(min = 0, max = 99))]
    pub give_up: i64,
    /// The gloom removed by a win, before its reward is paid.
    #[schemars(range(min = 0, max = 99))]
    pub win: i64,
}

/// Random encounters in tall grass.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Meadow {
    /// The percentage of steps that find something.
    #[schemars(range(min = 0, max = 100))]
    pub chance: u32,
    /// The stamina that a fight costs.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub fight_stamina: i64,
    /// The stamina that picking up an item costs.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub forage_stamina: i64,
    /// What can be found.
    pub wild: Vec<Wild>,
}

/// A monster or a plant in the tall grass.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Wild {
    /// A monster. Beating it pays its `mogu` and its `give`.
    pub monster: Option<Id<MonsterData>>,
    /// An item to pick.
    pub item: Option<Id<ItemData>>,
    /// Its chance of being chosen, relative to the other weights.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = 1_000_000))]
    pub weight: u32,
    /// What the player must have done before it appears.
    #[serde(default)]
    pub need: Vec<Need>,
}

/// The conditions for unlocking a tower. Once unlocked, it stays unlocked.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Lock {
    /// The tower.
    pub tower: Id<TowerData>,
    /// The conditions, all of which must be met.
    pub need: Vec<Need>,
}

/// A place on the hero for one piece of equipment.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct GearSlotData {
    /// The name that an item's `wear` uses.
    pub id: Id<Self>,
    /// The name that the player sees. If left out, the id is shown.
    pub name: Option<Text>,
    /// Its picture while it is empty.
    pub sprite: Option<Id<SpriteData>>,
}

/// An achievement. Once earned, it stays earned.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct AchievementData {
    /// The name that other definitions and saves use.
    pub id: Id<Self>,
    /// The name that the player sees. If left out, the id is shown.
    pub name: Option<Text>,
    /// Its picture.
    pub sprite: Option<Id<SpriteData>>,
    /// A sentence on how to earn it.
    pub about: Option<Text>,
    /// The mogu paid once for earning it. Stamina and gloom do not reduce this.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub mogu: i64,
    /// The conditions, all of which must be met.
    pub need: Vec<Need>,
}

/// A number that the player must reach: a `count`, a `stat` or an `achievement`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Need {
    /// One of the player's records.
    pub count: Option<Tally>,
    /// Counts only this tower. It applies to wins, best floor, best score and medals.
    pub tower: Option<Id<TowerData>>,
    /// A stat of the hero, including training and equipment. Towers' caps do not apply.
    pub stat: Option<Stat>,
    /// An achievement that must have been earned.
    pub achievement: Option<Id<AchievementData>>,
    /// The number to reach.
    #[serde(default = "one::<i64>")]
    #[schemars(range(min = 1, max = MAX_NUMBER))]
    pub least: i64,
}

named_enum! {
    /// One of the player's records.
    Tally:
    /// Minutes of play.
    Minutes = "minutes",
    /// Runs begun.
    Runs = "runs",
    /// Runs won.
    Wins = "wins",
    /// Runs lost or given up.
    Defeats = "defeats",
    /// The highest floor reached.
    BestFloor = "best-floor",
    /// The best score.
    BestScore = "best-score",
    /// Towers with a medal.
    Medals = "medals",
    /// Towers with a gold medal.
    GoldMedals = "gold-medals",
    /// Floors banked, in all runs together.
    Floors = "floors",
    /// Monsters beaten in runs.
    Monsters = "monsters",
    /// Bosses beaten.
    Bosses = "bosses",
    /// Doors opened with a permanent key, each counted once, as the haul is banked.
    Vaults = "vaults",
    /// Mogu from runs and from the tall grass.
    MoguEarned = "mogu-earned",
    /// Mogu spent in the village.
    MoguSpent = "mogu-spent",
    /// Offers with an `effect` bought in the village.
    Drills = "drills",
    /// Pieces of equipment in the equipment bag.
    Pieces = "pieces",
    /// Pieces of equipment being worn.
    Worn = "worn",
    /// Pieces of equipment sold.
    Sold = "sold",
    /// Skins owned.
    Skins = "skins",
    /// Food eaten in the village.
    Meals = "meals",
    /// Offers with `cheer` bought.
    Visits = "visits",
    /// Monsters beaten in the tall grass.
    WildWins = "wild-wins",
    /// Items picked up in the tall grass.
    Forage = "forage",
    /// Achievements earned.
    Achievements = "achievements",
}

impl Tally {
    /// Whether this record is kept separately for each tower.
    pub fn is_by_tower(self) -> bool {
        matches!(self, Self::Wins | Self::BestFloor | Self::BestScore | Self::Medals | Self::GoldMedals)
    }
}
