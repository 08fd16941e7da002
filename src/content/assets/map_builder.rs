//! Builds a tile map: applies each tile's terrain to its cells, and enforces the limits that keep a map quick to play
//! and draw.

use std::collections::{BTreeMap, BTreeSet};

use super::loader::Budget;
use super::sprites::SpriteFrames;
use super::tile_map::{CellGraphic, GraphicIndex, LayerHeight, Pose, TileMap};
use crate::content::defs::{Hubs, Legend, ThemeData, TileData, Trigger};
use crate::content::limits;
use crate::grid::{Grid, Pos};
use crate::xdata::{Code, Diagnostic, Location};

/// The side of the squares in which overlapping pictures are counted.
const SQUARE: i16 = 8;
/// About how many cells a light falls on.
const GLOW_CELLS: u64 = 36;

/// What a tile, a layer or a shape does to the cells that it covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terrain {
    pub solid: bool,
    pub grass: bool,
    pub bridge: bool,
}

impl Terrain {
    pub fn of(tile: &TileData) -> Self {
        Self { solid: tile.solid, grass: tile.grass, bridge: tile.bridge }
    }
}

pub struct MapBuilder {
    pub tile_map: TileMap,
    pub solid: Grid<bool>,
    /// Where the map as a whole is written.
    at: Location,
}

impl MapBuilder {
    pub fn new(width: i16, height: i16, at: Location) -> Self {
        let solid = Grid::from_fn(width, height, |_| false);
        let (marks, grass) = (solid.map(|_| '.'), solid.clone());
        Self {
            tile_map: TileMap { marks, grass, graphics: vec![CellGraphic::Blank], ..TileMap::default() },
            solid,
            at,
        }
    }

    /// Applies terrain to a cell, on top of what is there.
    pub fn cover(&mut self, pos: Pos, terrain: Terrain) {
        for (grid, added) in [(&mut self.solid, terrain.solid), (&mut self.tile_map.grass, terrain.grass)] {
            if let Some(cell) = grid.get_mut(pos) {
                *cell = *cell && !terrain.bridge || added;
            }
        }
    }

    pub fn add_graphic(&mut self, graphic: CellGraphic) -> Result<GraphicIndex, Diagnostic> {
        let index = self
            .tile_map
            .graphics
            .len()
            .try_into()
            .map_err(|_| self.past_limit("different tiles", GraphicIndex::MAX.into()))?;
        self.tile_map.graphics.push(graphic);
        Ok(index)
    }

    /// Whether the hero can be placed on this legend's cells, so that they must not be solid. Any other legend replaces
    /// solid scenery, as a door replaces a wall.
    pub fn needs_ground(legend: Option<&Legend>) -> bool {
        legend.is_none_or(|legend| legend.tile.is_none() && legend.is_only_a_tile())
    }

    pub fn finish(
        mut self,
        data: &Hubs,
        frames: &SpriteFrames,
        theme: Option<&ThemeData>,
    ) -> Result<TileMap, Diagnostic> {
        for pos in self.solid.positions().filter(|&pos| self.solid[pos]) {
            if self.tile_map.marks[pos] == '.' {
                self.tile_map.marks[pos] = '#';
            }
        }
        // Of two legends for a character, the later wins.
        let legends: BTreeMap<_, _> =
            self.tile_map.legend.iter().map(|legend| (legend.char, legend.clone())).collect();
        let mut counts = [0; 3];
        let (replaced, added) = replacements(data, legends.values());
        let entities = self.tile_map.marks.cells().iter().flat_map(|mark| {
            let later = replaced.contains(mark).then_some(&added).into_iter().flatten();
            (!matches!(mark, '.' | '#')).then_some(mark).into_iter().chain(later)
        });
        for mark in entities.take(limits::MAP_THINGS + 1) {
            let is_gate = legends.get(mark).is_some_and(|legend| legend.opens_after.is_some());
            let kinds = [true, is_gate, self.tile_map.rounds.contains_key(mark)];
            for (count, is) in counts.iter_mut().zip(kinds) {
                *count += usize::from(is);
            }
        }
        let most = [
            (limits::MAP_THINGS, "things"),
            (limits::MAP_GATES, "gates"),
            (limits::ROUNDS, "villagers with rounds"),
        ];
        if let Some((_, (limit, what))) =
            counts.into_iter().zip(most).find(|&(count, (limit, _))| count > limit)
        {
            return Err(self.past_limit(what, limit));
        }
        self.tile_map.reach = self.measure(data, frames, theme)?;
        self.tile_map.exits =
            legends.iter().filter(|(_, it)| it.map.is_some()).map(|(&at, it)| (at, it.clone())).collect();
        Ok(self.tile_map)
    }

    fn past_limit(&self, what: &str, limit: usize) -> Diagnostic {
        let message = format!("this map has more than the limit of {limit} {what}");
        Diagnostic::new(Code::Limit, self.at.clone(), message, "use fewer, or split the map")
    }

    /// How many cells the largest picture reaches from its own. It is an error if pictures are too large, or overlap
    /// too much, to be drawn in time.
    fn measure(
        &self,
        data: &Hubs,
        frames: &SpriteFrames,
        theme: Option<&ThemeData>,
    ) -> Result<i16, Diagnostic> {
        let tile_map = &self.tile_map;
        let floor = theme.map(|theme| CellGraphic::Tile(theme.floor));
        let extents: Vec<_> = tile_map
            .graphics
            .iter()
            .chain(&floor)
            .map(|graphic| extent(data, frames, graphic, theme))
            .collect();
        let reach = extents.iter().map(|&(reach, _)| reach).max().unwrap_or(0);
        if reach > limits::PICTURE_REACH {
            return Err(self.past_limit(
                "cells between a picture's far edge and its own cell",
                limits::PICTURE_REACH as usize,
            ));
        }
        let squares = |side: i16| (side + SQUARE - 1) / SQUARE;
        let most = limits::PICTURE_DEPTH * (SQUARE * SQUARE) as u64;
        let mut room =
            Grid::from_fn(squares(tile_map.marks.width()), squares(tile_map.marks.height()), |_| {
                Budget::new(most, "cells of pictures in a square of 8×8")
            });
        let tiles =
            tile_map.layers.iter().flat_map(|(_, cells)| cells.iter().map(|(pos, &graphic)| (pos, graphic)));
        let free = tile_map
            .ornaments
            .iter()
            .flat_map(|(&pos, all)| all.iter().map(move |&(_, graphic): &(LayerHeight, _)| (pos, graphic)));
        for (pos, graphic) in tiles.chain(free).filter(|&(_, graphic)| graphic != 0) {
            room[Pos::new(pos.x / SQUARE, pos.y / SQUARE)]
                .spend(extents[usize::from(graphic)].1, || self.at.clone())?;
        }
        Ok(reach as i16)
    }
}

/// The characters that the villagers' triggers replace, and those that they put in their place. Each of the latter
/// counts as an entity.
fn replacements<'a>(
    data: &Hubs,
    legends: impl Iterator<Item = &'a Legend>,
) -> (BTreeSet<char>, BTreeSet<char>) {
    let npcs: BTreeSet<_> = legends.filter_map(|legend| legend.npc).collect();
    let triggers = npcs.into_iter().filter_map(|npc| data.get(npc)).flat_map(|npc| &npc.trigger);
    triggers.flat_map(Trigger::accesses).filter_map(|access| access.replaces).unzip()
}

/// How many cells a graphic reaches from its own, and how many it covers.
fn extent(
    data: &Hubs,
    frames: &SpriteFrames,
    graphic: &CellGraphic,
    theme: Option<&ThemeData>,
) -> (u32, u64) {
    let cells = |length: i32, cell: i32| length.unsigned_abs().div_ceil(cell.unsigned_abs());
    match graphic {
        CellGraphic::Blank => (0, 1),
        CellGraphic::Wall => {
            theme.map_or((0, 1), |theme| extent(data, frames, &CellGraphic::Tile(theme.wall), None))
        }
        CellGraphic::Tile(tile) => {
            let cell = data.interfaces.iter().next().map_or(Pose::CELL, |interface| interface.tile);
            let Some(tile) = data.get(*tile) else { return (0, 1) };
            let is_lit =
                tile.light.is_some() || tile.variant.iter().chain(&tile.decor).any(|it| it.light.is_some());
            let own = (cells(i32::from(tile.shadow) / 2, cell), if is_lit { GLOW_CELLS } else { 1 });
            let sprites = tile.pictures().filter_map(|id| data.get(id));
            let sizes = sprites.map(|sprite| frames.sprite_size(sprite).map(|side| cells(side, cell)));
            sizes.fold(own, |(reach, area), [wide, high]| {
                (reach.max(wide).max(high), area.max((wide * high).into()))
            })
        }
        CellGraphic::Cut(tiled) => {
            let [left, top, right, bottom] = tiled.pose.edges;
            let reach = tiled.pose.edges.map(|edge| cells(edge, Pose::CELL)).into_iter().max().unwrap_or(0);
            (reach, u64::from(cells(right - left, Pose::CELL)) * u64::from(cells(bottom - top, Pose::CELL)))
        }
    }
}
