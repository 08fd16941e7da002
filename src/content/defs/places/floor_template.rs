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
    /// Words that a tower's `draw` picks templates by.
    #[serde(default)]
    pub tags: Vec<SmolStr>,
    /// Its look, in place of the tower's.
    pub theme: Option<Id<ThemeData>>,
    /// The generator may mirror and rotate it. A tower's fixed floors, and floors with one-way tiles, never turn.
    #[serde(default = "yes")]
    pub turn: bool,
    /// The floor.
    pub rows: Rows,
    /// What its characters mean. Of two for the same character, the later wins.
    #[serde(default)]
    pub legend: Vec<Legend>,
    /// Parts that vary from seed to seed.
    #[serde(default)]
    pub piece: Vec<Piece>,
    /// What happens here.
    #[serde(default)]
    pub trigger: Vec<Trigger>,
}

/// Cells that vary together: one option is drawn, and each of its characters replaces the one in the same place in `chars`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Piece {
    /// The stand-in characters used in the rows.
    pub chars: SmolStr,
    /// The choices, each as long as `chars`.
    pub options: Vec<SmolStr>,
}
