//! Tiles, and the themes that say how a place looks.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::defs::{ItemData, SoundData, SpriteData, yes};
use crate::grid::Dir;
use crate::xdata::{Id, Rgb, Text};

/// What a cell is: ground, a wall, a door or a fixture.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct TileData {
    /// The name that other definitions, scripts and saves use.
    pub id: Id<Self>,
    /// The name that the player sees. If left out, the id is shown.
    pub name: Option<Text>,
    /// Its picture, drawn over the theme's floor.
    pub sprite: Option<Id<SpriteData>>,
    /// Its picture where the cell below is another tile, such as the front of a wall.
    pub face: Option<Id<SpriteData>>,
    /// It blocks the way.
    #[serde(default)]
    pub solid: bool,
    /// It is tall grass, which hides the feet of whoever stands in it. On a map, monsters and items can be found in it.
    #[serde(default)]
    pub grass: bool,
    /// On a map, it can be walked on whatever the layers below hold.
    #[serde(default)]
    pub bridge: bool,
    /// On a map, the picture of its borders with other tiles (an autotile). It is two cells wide and three high, with
    /// the inner corners at the top right and a patch of 2×2 cells below.
    pub rim: Option<Id<SpriteData>>,
    /// On a map, a picture drawn over the feet of whoever stands in this `grass`.
    pub cover: Option<Id<SpriteData>>,
    /// On a map, the width in pixels of the shadow at its foot.
    #[serde(default)]
    #[schemars(extend("x-cosmetic" = true))]
    pub shadow: u8,
    /// Makes it a door. Opening it uses up one of this item.
    pub key: Option<Id<ItemData>>,
    /// It cannot be entered or left against this direction.
    pub one_way: Option<Dir>,
    /// The colour of its glow.
    pub light: Option<Rgb>,
    /// Pictures that replace `sprite` on some cells.
    #[serde(default)]
    pub variant: Vec<Scatter>,
    /// Pictures drawn over it on some cells.
    #[serde(default)]
    pub decor: Vec<Scatter>,
}

impl TileData {
    /// Whether it never changes in play, and can be crossed the same way in every direction.
    pub fn is_scenery(&self) -> bool {
        self.key.is_none() && self.one_way.is_none()
    }

    /// Every whole picture that a cell of it may show.
    pub fn pictures(&self) -> impl Iterator<Item = Id<SpriteData>> {
        let scattered = self.variant.iter().chain(&self.decor).map(|scatter| scatter.sprite);
        self.sprite.into_iter().chain(self.face).chain(scattered)
    }
}

/// A picture that is shown on a percentage of a tile's cells. The cells are chosen by their position.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Scatter {
    /// The picture.
    pub sprite: Id<SpriteData>,
    /// The percentage of cells.
    #[schemars(range(min = 0, max = 100))]
    pub percent: u8,
    /// The colour of its glow.
    pub light: Option<Rgb>,
}

/// The look of a tower or map.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct ThemeData {
    /// The name that other definitions use.
    pub id: Id<Self>,
    /// How `#` looks.
    pub wall: Id<TileData>,
    /// How `.` looks.
    pub floor: Id<TileData>,
    /// In a tower, a picture larger than a cell, centred under each cell of floor that borders a wall. The walls
    /// then have the backdrop behind them, and no floor.
    pub fringe: Option<Id<SpriteData>>,
    /// The stairs up.
    pub up: Option<Id<SpriteData>>,
    /// The stairs down.
    pub down: Option<Id<SpriteData>>,
    /// The glow round the hero.
    pub lantern: Option<Rgb>,
    /// The colour behind the map.
    pub backdrop: Option<Rgb>,
    /// The music that plays there.
    pub music: Option<Id<SoundData>>,
    /// Walls have lit edges and cast shadows.
    #[serde(default = "yes")]
    pub relief: bool,
}
