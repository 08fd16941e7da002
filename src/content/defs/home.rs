//! The permanent game: stamina, gloom, the tall grass, locks on towers, equipment slots and achievements.

use schemars::JsonSchema;
use serde::Deserialize;

use super::spelling::spelt;
use super::{ItemData, MonsterData, SpriteData, Stat, TowerData, one};
use crate::xdata::{Id, MAX_NUMBER, Text};

/// The rules of life between runs. There is one, and it needs no id. A part left out is not in the game.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct HomeData {
    /// Always `main`.
    pub id: Id<Self>,
    /// What pays for the full reward.
    pub stamina: Option<StaminaRules>,
    /// What shrinks rewards after a defeat.
    pub gloom: Option<GloomRules>,
    /// What the tall grass hides.
    pub meadow: Option<Meadow>,
    /// How many portions of each food a run takes along, if it has an `effect`.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub lunchbox: i64,
    /// The towers that must be earned. Any other is open.
    #[serde(default)]
    pub lock: Vec<Lock>,
    /// The sign on their doors.
    pub lock_sprite: Option<Id<SpriteData>>,
}

/// Stamina returns with the wall clock, and is spent as a haul is banked.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct StaminaRules {
    /// Its picture.
    pub sprite: Option<Id<SpriteData>>,
    /// The most, which a new player has.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub most: i64,
    /// The seconds that one point takes to return.
    #[schemars(range(min = 1, max = 86_400))]
    pub seconds: u32,
    /// What banking costs for each floor since the last time, counting at least one.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub per_floor: i64,
    /// The percentage of mogu that is paid with no stamina. With some, the pay lies in between.
    #[schemars(range(min = 1, max = 100))]
    pub tired_pay: i64,
}

/// Gloom is the percentage taken off every reward in mogu. There is none before the first win.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct GloomRules {
    /// Its picture.
    pub sprite: Option<Id<SpriteData>>,
    /// The most.
    #[schemars(range(min = 0, max = 99))]
    pub most: i64,
    /// What a death adds.
    #[schemars(range(min = 0, max = 99))]
    pub death: i64,
    /// What giving up adds.
    #[schemars(range(min = 0, max = 99))]
    pub give_up: i64,
    /// What a win lifts, before its reward is paid.
    #[schemars(range(min = 0, max = 99))]
    pub win: i64,
}

/// What a step in tall grass can stir up.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Meadow {
    /// The percentage of steps that find something.
    #[schemars(range(min = 0, max = 100))]
    pub chance: u32,
    /// The stamina that a fight costs.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub fight_stamina: i64,
    /// The stamina that picking costs.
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
    /// How likely it is beside the others.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = 1_000_000))]
    pub weight: u32,
    /// What the player must have done before it appears.
    #[serde(default)]
    pub need: Vec<Need>,
}

/// What opens a tower. Once open, it stays open.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Lock {
    /// The tower.
    pub tower: Id<TowerData>,
    /// All of these.
    pub need: Vec<Need>,
}

/// A place on the hero for one piece of equipment.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct GearSlotData {
    /// The name that an item's `wear` uses.
    pub id: Id<Self>,
    /// What the player sees. Left out, the id is shown.
    pub name: Option<Text>,
    /// Its picture while it is empty.
    pub sprite: Option<Id<SpriteData>>,
}

/// Something to be proud of. Once earned, it stays earned.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct AchievementData {
    /// The name that other definitions and saves use.
    pub id: Id<Self>,
    /// What the player sees. Left out, the id is shown.
    pub name: Option<Text>,
    /// Its picture.
    pub sprite: Option<Id<SpriteData>>,
    /// A sentence on how to earn it.
    pub about: Option<Text>,
    /// The mogu that earning it pays, once and in full.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub mogu: i64,
    /// All of these.
    pub need: Vec<Need>,
}

/// A number that the player must reach: a `count`, a `stat` or an `achievement`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Need {
    /// One of the player's records.
    pub count: Option<Tally>,
    /// For wins, best floor, best score and medals: of this tower alone.
    pub tower: Option<Id<TowerData>>,
    /// A stat of the hero, with training and equipment and no cap.
    pub stat: Option<Stat>,
    /// An achievement.
    pub achievement: Option<Id<AchievementData>>,
    /// The number to reach.
    #[serde(default = "one::<i64>")]
    #[schemars(range(min = 1, max = MAX_NUMBER))]
    pub least: i64,
}

spelt! {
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
    /// Pieces in the equipment bag.
    Pieces = "pieces",
    /// Pieces being worn.
    Worn = "worn",
    /// Pieces sold.
    Sold = "sold",
    /// Skins owned.
    Skins = "skins",
    /// Food eaten in the village.
    Meals = "meals",
    /// Offers with `cheer` bought.
    Visits = "visits",
    /// Monsters beaten in the tall grass.
    WildWins = "wild-wins",
    /// Things picked in the tall grass.
    Forage = "forage",
    /// Achievements earned.
    Achievements = "achievements",
}

impl Tally {
    /// Whether each tower has its own.
    pub fn is_by_tower(self) -> bool {
        matches!(self, Self::Wins | Self::BestFloor | Self::BestScore | Self::Medals | Self::GoldMedals)
    }
}
