//! The floors of towers, drawn in characters.

use schemars::JsonSchema;
use serde::Deserialize;
use smol_str::SmolStr;

use crate::content::defs::{Legend, ThemeData, Trigger, yes};
use crate::xdata::{Id, Rows, Text};

/// A floor of a tower. `#` wall, `.` floor, `@` arrival and `>` up-stairs need no legend.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct FloorTemplateData {
    /// The name that towers use.
    pub id: Id<Self>,
    /// A title, shown on arrival.
    pub name: Option<Text>,
    /// Tags, by which a tower's `draw` chooses templates.
    #[serde(default)]
    pub tags: Vec<SmolStr>,
    /// Its look, in place of the tower's.
    pub theme: Option<Id<ThemeData>>,
    /// The generator may mirror and rotate it. It never does so to a tower's fixed floors, or to floors with one-way
    /// tiles.
    #[serde(default = "yes")]
    pub turn: bool,
    /// The floor's cells, one character each.
    pub rows: Rows,
    /// What its characters mean. If two legends have the same character, the later one is used.
    #[serde(default)]
    pub legend: Vec<Legend>,
    /// Parts that vary from seed to seed.
    #[serde(default)]
    pub piece: Vec<Piece>,
    /// The floor's triggers.
    #[serde(default)]
    pub trigger: Vec<Trigger>,
}

/// Cells that vary together. One option is chosen at random, and each of its characters replaces the character at the
/// same position in `chars`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Piece {
    /// The placeholder characters that are used in the rows.
    pub chars: SmolStr,
    /// The choices, each as long as `chars`.
    pub options: Vec<SmolStr>,
}
