//! Triggers: scripted events on a floor. No step sets off another trigger, so every trigger ends.

use schemars::JsonSchema;
use serde::Deserialize;
use smol_str::SmolStr;

use crate::content::defs::{ItemData, MAX_FLOOR, NpcData, Stat, one};
use crate::xdata::{Id, MAX_NUMBER, Text};

/// A scripted event. When `on` happens and the conditions hold, it does its steps, and then asks its question if it has
/// one.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Trigger {
    /// What sets it off.
    pub on: Moment,
    /// The characters of the cells where it applies. If left out, anywhere on the floor.
    pub at: Option<SmolStr>,
    /// It fires only once in a run. If left out, this is true, except for a `talk` that changes nothing.
    pub once: Option<bool>,
    /// Conditions that must all hold.
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
    /// What it does, in order.
    #[serde(default, rename = "do")]
    pub steps: Vec<Step>,
    /// The question that is shown above its choices. The player may walk away, and is asked again next time.
    pub ask: Option<Text>,
    /// The answers.
    #[serde(default)]
    pub choice: Vec<Choice>,
}

impl Trigger {
    /// Its own steps and those of every choice.
    pub fn all_steps(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().chain(self.choice.iter().flat_map(|choice| &choice.steps))
    }

    /// Its own conditions and those of every choice.
    pub fn all_conditions(&self) -> impl Iterator<Item = &Condition> {
        self.conditions.iter().chain(self.choice.iter().flat_map(|choice| &choice.conditions))
    }
}

/// What sets a trigger off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Moment {
    /// The hero steps onto a cell.
    Enter,
    /// The hero comes to the floor.
    Arrive,
    /// The hero steps into an NPC. Only the first trigger whose conditions hold fires.
    Talk,
    /// The hero picks up an item.
    Take,
    /// The hero opens a door or a secret wall.
    Open,
    /// The hero beats a monster.
    Defeat,
}

/// A test. Every part that is given must hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct Condition {
    /// This flag is set.
    pub flag: Option<SmolStr>,
    /// This flag is not set.
    pub not_flag: Option<SmolStr>,
    /// The hero has this item: one or more, unless `at-least` or `below` says how many.
    pub item: Option<Id<ItemData>>,
    /// This stat is above 0, or as `at-least` and `below` say.
    pub stat: Option<Stat>,
    /// The item's count or the stat is at least this.
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub at_least: Option<i64>,
    /// The item's count or the stat is less than this.
    #[schemars(range(min = 1, max = MAX_NUMBER))]
    pub below: Option<i64>,
    /// Nothing marked with these characters is left on the floor.
    pub cleared: Option<SmolStr>,
}

impl Condition {
    /// The least of its item or stat that it accepts.
    pub fn least(&self) -> i64 {
        self.at_least.unwrap_or(self.below.is_none().into())
    }
}

/// One thing that a trigger does. Parts that are given together apply in the order listed here.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Step {
    /// A line of dialogue.
    pub say: Option<Text>,
    /// Who says it. If left out, the NPC being talked to, or nobody.
    pub who: Option<Id<NpcData>>,
    /// An item taken from the bag. A choice is offered only if the hero can pay.
    pub take: Option<Id<ItemData>>,
    /// An item given to the hero.
    pub give: Option<Id<ItemData>>,
    /// How many to take or give. To take several and give something, write two steps.
    #[serde(default = "one::<i64>")]
    #[schemars(range(min = 1, max = MAX_NUMBER))]
    pub count: i64,
    /// A stat to change by `add`. A choice is offered only if the hero can pay, and the hero cannot enter a cell that would take the last HP; elsewhere, losing the last HP ends the run.
    pub stat: Option<Stat>,
    /// The amount added to `stat`. A negative amount lowers it.
    #[serde(default)]
    #[schemars(range(min = -MAX_NUMBER, max = MAX_NUMBER))]
    pub add: i64,
    /// Removes whatever stands on the cells with these characters: doors, gates, monsters, people.
    pub open: Option<SmolStr>,
    /// The cells with this character become `with`.
    pub replace: Option<char>,
    /// What the `replace` cells become: a character of the legend, `#` or `.`.
    pub with: Option<char>,
    /// Sets a flag.
    pub set: Option<SmolStr>,
    /// Clears a flag.
    pub clear: Option<SmolStr>,
    /// Moves the hero to the cell with this character.
    pub teleport: Option<char>,
    /// The floor of `open`, `replace` and `teleport`, in the same segment. If left out, this floor.
    #[schemars(range(min = 1, max = MAX_FLOOR))]
    pub floor: Option<u32>,
    /// Ends the tower.
    pub end: Option<Ending>,
}

/// How a trigger ends the tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// The tower is won.
    Win,
    /// The run is lost.
    Lose,
}

/// An answer to a trigger's question. One that changes nothing leaves the question open for next time.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Choice {
    /// The answer as the player reads it.
    pub text: Text,
    /// Conditions that must all hold for it to be chosen.
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
    /// What it does, in order.
    #[serde(default, rename = "do")]
    pub steps: Vec<Step>,
}
