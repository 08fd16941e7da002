//! The places outside the towers.

use schemars::JsonSchema;
use serde::Deserialize;
use smol_str::SmolStr;

use crate::content::defs::{Legend, ThemeData};
use crate::xdata::{Id, Rows, Text};

/// A place outside the towers, drawn in characters or in the Tiled editor.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct MapData {
    /// The name that other definitions, scripts and saves use.
    pub id: Id<Self>,
    /// The name that the player sees. If left out, the id is shown.
    pub name: Option<Text>,
    /// Its look.
    pub theme: Option<Id<ThemeData>>,
    /// A Tiled `.tmx` file, relative to this one, in place of `rows`, `layer` and `legend`.
    pub file: Option<SmolStr>,
    /// The main layer: walls, scenery, NPCs and other entities. `@` is where the hero starts.
    pub rows: Option<Rows>,
    /// Tiles under and over `rows`, from the lowest up.
    #[serde(default)]
    pub layer: Vec<MapLayer>,
    /// What the characters of the rows and the layers mean.
    #[serde(default)]
    pub legend: Vec<Legend>,
}

/// A layer of tiles, the same size as its map. `.` is an empty cell.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct MapLayer {
    /// This layer and all later ones are drawn above the hero, like roofs and arches, and block nothing.
    #[serde(default)]
    pub over: bool,
    /// The tiles.
    pub rows: Rows,
}
