//! Towers: their fixed floors, or the pools and curves that floors are generated from.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::Deserialize;
use smol_str::SmolStr;

use crate::content::defs::{
    CaveData, Curve, FloorTemplateData, Floors, Hubs, ItemData, MAX_FLOOR, Pick, Stat, StatBlock, ThemeData,
    Trigger, one,
};
use crate::xdata::{Id, MAX_NUMBER, Text};

/// The most floors in one segment.
pub const MAX_SEGMENT: u32 = 200;

/// A tower: fixed floors, generated floors, or both.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct TowerData {
    /// The name that other definitions, scripts and saves use.
    pub id: Id<Self>,
    /// The name that the player sees. If left out, the id is shown.
    pub name: Option<Text>,
    /// A sentence shown at its door.
    pub about: Option<Text>,
    /// Its look. If left out, the game's `theme`.
    pub theme: Option<Id<ThemeData>>,
    /// How many floors it has. If left out, it ends at its last fixed floor.
    #[schemars(range(min = 1, max = MAX_FLOOR))]
    pub floors: Option<u32>,
    /// It has no top floor.
    #[serde(default)]
    pub endless: bool,
    /// How many floors a segment has. The hero moves freely among the floors of one segment. If left out, the game's
    /// `segment`.
    #[schemars(range(min = 1, max = MAX_SEGMENT))]
    pub segment: Option<u32>,
    /// The template of the floor between segments, where the haul (the mogu and items won so far) is banked.
    pub cloud: Option<Id<FloorTemplateData>>,
    /// The par hero: the stats with which the tower is proven winnable, and which a pure run starts with. Stats that
    /// are left out are those of a new hero.
    #[serde(default)]
    pub par: StatBlock,
    /// Upper limits on the hero's stats on entering. A stat that is left out is limited to its value in `par`.
    #[serde(default)]
    pub cap: StatBlock,
    /// Which stats the hero enters with. If left out, `at-least-par` if every floor is fixed, and otherwise `own`.
    pub hero: Option<EntryHero>,
    /// Floors that are the same for every seed.
    #[serde(default)]
    pub floor: Vec<FixedFloor>,
    /// The pools of templates for the floors that are not fixed. If several cover a floor, the last one is used.
    #[serde(default)]
    pub draw: Vec<Draw>,
    /// What fills the slots in this tower. A slot with no pick here uses its own picks.
    #[serde(default)]
    pub pick: Vec<Pick>,
    /// Picks repeat every this many floors.
    #[schemars(range(min = 1, max = MAX_FLOOR))]
    pub cycle: Option<u32>,
    /// Scales the stats of monsters in slots, as a percentage for each floor.
    #[serde(default)]
    pub monster_curve: Curve,
    /// Scales the attack, defence and shield gained from slots, as a percentage for each floor.
    #[serde(default)]
    pub gem_curve: Curve,
    /// Scales the HP gained from slots, as a percentage for each floor.
    #[serde(default)]
    pub healing_curve: Curve,
    /// Scales the gold and exp gained from slots, and the prices at shops in slots, as a percentage for each floor.
    #[serde(default)]
    pub gold_curve: Curve,
    /// What the generator may add to a segment that cannot be won. It is scaled like a slot.
    #[serde(default)]
    pub supply: Vec<Supply>,
    /// Points for what the hero ends with. If left out, the game's `score`.
    #[serde(default)]
    pub score: Vec<Points>,
    /// Points for each floor cleared.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub floor_points: i64,
    /// Mogu for each floor, paid as the haul is banked.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub floor_mogu: i64,
    /// Mogu for winning.
    #[serde(default)]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub win_mogu: i64,
    /// A script that wins the tower for the par hero. `check` replays it as the proof.
    pub route: Option<SmolStr>,
    /// Makes it a cave, with `floors` levels and its `cloud` as a camp after each `segment` of them.
    pub cave: Option<CaveData>,
}

impl TowerData {
    /// Each fixed floor with its number.
    pub fn fixed_floors(&self) -> impl Iterator<Item = (u32, &FixedFloor)> {
        self.floor.iter().scan(0_u32, |number, floor| {
            *number = floor.at.unwrap_or(number.saturating_add(1));
            Some((*number, floor))
        })
    }

    /// The template of a floor, if it is a fixed one.
    pub fn fixed_template(&self, floor: u32) -> Option<Id<FloorTemplateData>> {
        self.fixed_floors().filter(|&(number, _)| number == floor).last().map(|(_, fixed)| fixed.template)
    }

    /// Whether the tower differs from seed to seed: some floor is drawn from a pool, or has a slot or a piece.
    pub fn varies(&self, data: &Hubs) -> bool {
        let is_open = |template: &FloorTemplateData| {
            let brought = template
                .trigger
                .iter()
                .flat_map(Trigger::accesses)
                .filter_map(|access| Some(access.replaces?.1));
            let marks: BTreeSet<char> = template.rows.0.cells().iter().copied().chain(brought).collect();
            let legend = |mark| template.legend.iter().rfind(|legend| legend.char == mark);
            !template.piece.is_empty()
                || marks.into_iter().filter_map(legend).any(|legend| legend.slot.is_some())
        };
        let templates: BTreeSet<_> =
            self.floor.iter().map(|floor| floor.template).chain(self.cloud).collect();
        self.top().is_none_or(|top| top as usize > self.floor.len())
            || templates.into_iter().filter_map(|template| data.get(template)).any(is_open)
    }

    /// Who enters, with the default filled in.
    pub fn entry_hero(&self) -> EntryHero {
        let is_authored = self.top().is_some_and(|top| top as usize <= self.floor.len());
        self.hero.unwrap_or(if is_authored { EntryHero::AtLeastPar } else { EntryHero::Own })
    }

    pub fn segment_length(&self, data: &Hubs) -> u32 {
        self.segment.unwrap_or(data.game().segment)
    }

    /// The top floor, or `None` if there is none.
    pub fn top(&self) -> Option<u32> {
        let last_fixed = || self.fixed_floors().map(|(number, _)| number).max().unwrap_or(1);
        (!self.endless).then(|| self.floors.unwrap_or_else(last_fixed))
    }
}

/// The hero who enters a tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum EntryHero {
    /// The player's hero, within the `cap`. If that is weaker than par, the door offers a pure run first.
    Own,
    /// The player's hero within the `cap`, with every stat that is below par raised to par.
    AtLeastPar,
    /// Always the par hero, so every run is pure.
    Par,
}

/// A floor that a tower always has.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct FixedFloor {
    /// Its template, never mirrored or repaired.
    pub template: Id<FloorTemplateData>,
    /// Its number. If left out, it follows the one before.
    #[schemars(range(min = 1, max = MAX_FLOOR))]
    pub at: Option<u32>,
}

/// A pool of templates for some floors.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Draw {
    /// Templates with this tag.
    pub tag: SmolStr,
    /// The floors that it covers. If left out, all of them.
    #[serde(default)]
    pub floors: Floors,
    /// Covers only the floors whose number is a multiple of this.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = MAX_FLOOR))]
    pub every: u32,
}

impl Draw {
    pub fn covers(&self, floor: u32) -> bool {
        self.floors.distance(floor) == 0 && floor.is_multiple_of(self.every)
    }
}

/// An item that the generator may add to make a segment winnable.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Supply {
    /// The item: a potion, a key or a gem.
    pub item: Id<ItemData>,
    /// The most in one segment.
    #[schemars(range(min = 0, max = 100))]
    pub most: u32,
}

/// What a stat or an item adds to the score.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Points {
    /// A stat.
    pub stat: Option<Stat>,
    /// An item in the bag.
    pub item: Option<Id<ItemData>>,
    /// The points for each one.
    #[serde(default = "one::<i64>")]
    #[schemars(range(min = 0, max = MAX_NUMBER))]
    pub each: i64,
}
