//! A map in one form, whether it was drawn in characters or in Tiled.

use std::collections::BTreeMap;

use smol_str::SmolStr;

use super::loader::Cutout;
use crate::content::defs::{Legend, TileData};
use crate::grid::{Grid, Pos};
use crate::xdata::{Id, Location, Rgb};

/// An index into [`TileMap::graphics`]. 0 is no picture.
pub type GraphicIndex = u16;

/// A map's scenery, which never changes and is stored as grids, and the entities that stand in it.
#[derive(Default)]
pub struct TileMap {
    /// `#` where scenery blocks the way, a legend's character where a thing is, and `.` elsewhere.
    pub marks: Grid<char>,
    pub legend: Vec<Legend>,
    pub grass: Grid<bool>,
    /// The cells that an exit's `at` can name.
    pub spots: BTreeMap<SmolStr, Pos>,
    /// The stops of each villager who walks a round, by its mark.
    pub rounds: BTreeMap<char, Vec<Pos>>,
    /// The legends that lead to other maps, by their marks.
    pub exits: BTreeMap<char, Legend>,
    pub graphics: Vec<CellGraphic>,
    /// From the lowest up.
    pub layers: Vec<(LayerHeight, Grid<GraphicIndex>)>,
    /// Pictures that Tiled placed freely, by the cell that they stand on.
    pub ornaments: BTreeMap<Pos, Vec<(LayerHeight, GraphicIndex)>>,
    /// How many cells from its own the largest picture reaches.
    pub reach: i16,
    pub backdrop: Option<Rgb>,
    /// The Tiled file, with a checksum of it and of every file that it names. A map with no file is drawn over its
    /// theme's floor.
    pub file: Option<(Location, u32)>,
    /// Where the Tiled object behind each mark is written.
    pub object_locations: BTreeMap<char, Location>,
}

/// Whether a picture is drawn below, among or above the characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LayerHeight {
    Ground,
    /// It hides whoever is behind it.
    Standing,
    Overhead,
}

/// What a cell of a layer shows.
#[derive(Clone)]
pub enum CellGraphic {
    Blank,
    /// The theme's wall.
    Wall,
    Tile(Id<TileData>),
    Cut(TiledGraphic),
}

/// A Tiled tile, as one layer or object shows it.
#[derive(Clone)]
pub struct TiledGraphic {
    /// Each frame, with its duration in milliseconds. Never empty.
    pub frames: Vec<(Cutout, u32)>,
    pub pose: Pose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pose {
    /// Left, top, right and bottom, in [`Pose::CELL`]s from the top left of its cell.
    pub edges: [i32; 4],
    /// Across the diagonal, then left to right, then top to bottom.
    pub flips: [bool; 3],
    pub alpha: u8,
}

impl Pose {
    pub const CELL: i32 = 1 << 12;
}

impl TileMap {
    pub fn graphic(&self, index: GraphicIndex) -> &CellGraphic {
        &self.graphics[usize::from(index)]
    }

    /// The named tiles on a cell, from the lowest up.
    pub fn tiles_at(&self, pos: Pos) -> impl DoubleEndedIterator<Item = Id<TileData>> {
        self.layers.iter().filter_map(move |(_, cells)| match *self.graphic(*cells.get(pos)?) {
            CellGraphic::Tile(tile) => Some(tile),
            _ => None,
        })
    }

    /// Whether the theme's wall is drawn on a cell.
    pub fn is_wall(&self, pos: Pos) -> bool {
        self.layers
            .iter()
            .any(|(_, cells)| cells.get(pos).is_some_and(|&at| matches!(self.graphic(at), CellGraphic::Wall)))
    }

    /// The exit on a cell.
    pub fn exit(&self, pos: Pos) -> Option<&Legend> {
        self.exits.get(self.marks.get(pos)?)
    }
}
