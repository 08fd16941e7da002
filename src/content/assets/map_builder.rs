//! A chart in the making: what its tiles do to each cell, and the limits that keep it quick to play and draw.

use std::collections::{BTreeMap, BTreeSet};

use super::loader::Allowance;
use super::sprites::SpriteFrames;
use super::tile_map::{LayerHeight, Pose, Stamp, StampIx, TileMap};
use crate::content::defs::{Hubs, Legend, ThemeData, TileData, Trigger};
use crate::content::limits;
use crate::grid::{Grid, Pos};
use crate::xdata::{Code, Diagnostic, Location};

/// The side of the squares in which the depth of pictures is counted.
const SQUARE: i16 = 8;
/// About how many cells a light falls on.
const GLOW_CELLS: u64 = 36;

/// What a tile, a layer or a shape does to the cells that it covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Soil {
    pub solid: bool,
    pub grass: bool,
    pub bridge: bool,
}

impl Soil {
    pub fn of(tile: &TileData) -> Self {
        Self { solid: tile.solid, grass: tile.grass, bridge: tile.bridge }
    }
}

pub struct Draft {
    pub tile_map: TileMap,
    pub solid: Grid<bool>,
    /// Where the map as a whole is written.
    at: Location,
}

impl Draft {
    pub fn new(width: i16, height: i16, at: Location) -> Self {
        let solid = Grid::from_fn(width, height, |_| false);
        let (marks, grass) = (solid.map(|_| '.'), solid.clone());
        Self {
            tile_map: TileMap { marks, grass, stamps: vec![Stamp::Blank], ..TileMap::default() },
            solid,
            at,
        }
    }

    /// Lays something on a cell, over all that is there.
    pub fn cover(&mut self, pos: Pos, soil: Soil) {
        for (grid, added) in [(&mut self.solid, soil.solid), (&mut self.tile_map.grass, soil.grass)] {
            if let Some(cell) = grid.get_mut(pos) {
                *cell = *cell && !soil.bridge || added;
            }
        }
    }

    pub fn add_stamp(&mut self, stamp: Stamp) -> Result<StampIx, Diagnostic> {
        let index = self
            .tile_map
            .stamps
            .len()
            .try_into()
            .map_err(|_| self.over("different tiles", StampIx::MAX.into()))?;
        self.tile_map.stamps.push(stamp);
        Ok(index)
    }

    /// Whether the hero is put on a cell of this legend without stepping there. Anything else that is placed
    /// takes the place of solid scenery, as a door does of a wall.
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
        let in_force: BTreeMap<_, _> =
            self.tile_map.legend.iter().map(|legend| (legend.char, legend.clone())).collect();
        let mut counts = [0; 3];
        let (replaced, brought) = replacements(data, in_force.values());
        let things = self.tile_map.marks.cells().iter().flat_map(|mark| {
            let later = replaced.contains(mark).then_some(&brought).into_iter().flatten();
            (!matches!(mark, '.' | '#')).then_some(mark).into_iter().chain(later)
        });
        for mark in things.take(limits::MAP_THINGS + 1) {
            let is_gate = in_force.get(mark).is_some_and(|legend| legend.opens_after.is_some());
            let kinds = [true, is_gate, self.tile_map.rounds.contains_key(mark)];
            counts.iter_mut().zip(kinds).for_each(|(count, is)| *count += usize::from(is));
        }
        let most = [
            (limits::MAP_THINGS, "things"),
            (limits::MAP_GATES, "gates"),
            (limits::ROUNDS, "villagers with rounds"),
        ];
        if let Some((_, (limit, what))) =
            counts.into_iter().zip(most).find(|&(count, (limit, _))| count > limit)
        {
            return Err(self.over(what, limit));
        }
        self.tile_map.reach = self.measure(data, frames, theme)?;
        self.tile_map.exits =
            in_force.iter().filter(|(_, it)| it.map.is_some()).map(|(&at, it)| (at, it.clone())).collect();
        Ok(self.tile_map)
    }

    fn over(&self, what: &str, limit: usize) -> Diagnostic {
        let message = format!("this map has more than the limit of {limit} {what}");
        Diagnostic::new(Code::Limit, self.at.clone(), message, "use fewer, or split the map")
    }

    /// How far the pictures reach, unless they are too large or lie too deep on one another to draw in time.
    fn measure(
        &self,
        data: &Hubs,
        frames: &SpriteFrames,
        theme: Option<&ThemeData>,
    ) -> Result<i16, Diagnostic> {
        let tile_map = &self.tile_map;
        let floor = theme.map(|theme| Stamp::Tile(theme.floor));
        let extents: Vec<_> =
            tile_map.stamps.iter().chain(&floor).map(|stamp| extent(data, frames, stamp, theme)).collect();
        let reach = extents.iter().map(|&(reach, _)| reach).max().unwrap_or(0);
        if reach > limits::PICTURE_REACH {
            return Err(self.over(
                "cells between a picture's far edge and its own cell",
                limits::PICTURE_REACH as usize,
            ));
        }
        let squares = |side: i16| (side + SQUARE - 1) / SQUARE;
        let most = limits::PICTURE_DEPTH * (SQUARE * SQUARE) as u64;
        let mut room =
            Grid::from_fn(squares(tile_map.marks.width()), squares(tile_map.marks.height()), |_| {
                Allowance::new(most, "cells of pictures in a square of 8×8")
            });
        let tiles =
            tile_map.layers.iter().flat_map(|(_, cells)| cells.iter().map(|(pos, &stamp)| (pos, stamp)));
        let free = tile_map
            .ornaments
            .iter()
            .flat_map(|(&pos, all)| all.iter().map(move |&(_, stamp): &(LayerHeight, _)| (pos, stamp)));
        for (pos, stamp) in tiles.chain(free).filter(|&(_, stamp)| stamp != 0) {
            room[Pos::new(pos.x / SQUARE, pos.y / SQUARE)]
                .spend(extents[usize::from(stamp)].1, || self.at.clone())?;
        }
        Ok(reach as i16)
    }
}

/// The characters that the villagers' triggers replace, and those that they bring. Each that can come is a thing.
fn replacements<'a>(
    data: &Hubs,
    legends: impl Iterator<Item = &'a Legend>,
) -> (BTreeSet<char>, BTreeSet<char>) {
    let people: BTreeSet<_> = legends.filter_map(|legend| legend.npc).collect();
    let triggers = people.into_iter().filter_map(|npc| data.get(npc)).flat_map(|npc| &npc.trigger);
    triggers.flat_map(Trigger::accesses).filter_map(|access| access.replaces).unzip()
}

/// How many cells a stamp reaches from its own, and how many it covers.
fn extent(data: &Hubs, frames: &SpriteFrames, stamp: &Stamp, theme: Option<&ThemeData>) -> (u32, u64) {
    let cells = |length: i32, cell: i32| length.unsigned_abs().div_ceil(cell.unsigned_abs());
    match stamp {
        Stamp::Blank => (0, 1),
        Stamp::Wall => theme.map_or((0, 1), |theme| extent(data, frames, &Stamp::Tile(theme.wall), None)),
        Stamp::Tile(tile) => {
            let cell = data.interfaces.iter().next().map_or(Pose::CELL, |look| look.tile);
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
        Stamp::Cut(cutting) => {
            let [left, top, right, bottom] = cutting.pose.edges;
            let reach = cutting.pose.edges.map(|edge| cells(edge, Pose::CELL)).into_iter().max().unwrap_or(0);
            (reach, u64::from(cells(right - left, Pose::CELL)) * u64::from(cells(bottom - top, Pose::CELL)))
        }
    }
}
