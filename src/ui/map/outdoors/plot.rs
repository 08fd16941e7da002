//! Works out which pictures fall on a patch: variants, rims, shadows and lights.

use std::collections::HashMap;
use std::rc::Rc;

use super::patch::{Patch, Piece, SIDE};
use super::reel::{Reel, area_of};
use crate::content::{LayerHeight, Stamp, StampIx, ThemeData, TileData, TileMap};
use crate::grid::{Dir, Grid, Pos};
use crate::ui::gfx::{Draw, Point, Rect, SpriteId};
use crate::ui::map::Camera;
use crate::ui::map::terrain::{GLOW, glow, is_low, picture_of, relief, scattered};
use crate::ui::view::View;
use crate::xdata::Rgb;

/// Every picture of a map that has been in view.
#[derive(Default)]
pub struct Reels {
    sprites: HashMap<SpriteId, Option<Rc<Reel>>>,
    cuttings: HashMap<StampIx, Rc<Reel>>,
}

struct Plotter<'a> {
    view: &'a View<'a>,
    tile_map: &'a TileMap,
    theme: &'a ThemeData,
    reels: &'a mut Reels,
    /// Its window is the patch.
    camera: Camera,
    patch: Patch,
    lights: Vec<Draw>,
}

/// The patch whose top left is `corner` pixels from the map's.
pub fn plot(view: &View, tile_map: &TileMap, theme: &ThemeData, reels: &mut Reels, corner: Point) -> Patch {
    let (tile, marks) = (view.art.look.tile, &tile_map.marks);
    let floor =
        Rect::new(-corner.x, -corner.y, i32::from(marks.width()) * tile, i32::from(marks.height()) * tile);
    let camera = Camera { window: Rect::new(0, 0, SIDE, SIDE), floor, tile };
    let mut plotter =
        Plotter { view, tile_map, theme, reels, camera, patch: Patch::default(), lights: Vec::new() };
    let cells = camera.cells(i32::from(tile_map.reach).max(GLOW));
    if let Some(floor) = view.data.get(theme.floor).filter(|_| tile_map.file.is_none()) {
        cells.clone().for_each(|pos| plotter.tile(floor, pos, LayerHeight::Ground, &|_| true));
    }
    for (level, layer) in &tile_map.layers {
        cells.clone().for_each(|pos| plotter.stamp(layer[pos], pos, *level, Some(layer)));
    }
    for pos in cells {
        let ornaments = tile_map.ornaments.get(&pos).into_iter().flatten();
        ornaments.for_each(|&(level, stamp)| plotter.stamp(stamp, pos, level, None));
    }
    if theme.relief && tile_map.file.is_none() {
        let is_wall = |pos| tile_map.is_wall(pos) || !marks.contains(pos);
        for pos in camera.cells(0) {
            plotter.patch.shading.extend(relief(camera.cell(pos), pos, is_wall, view.color));
        }
    }
    let Plotter { mut patch, lights, .. } = plotter;
    patch.shading.extend(lights);
    patch.standing.sort_by_key(|&(line, _)| line);
    patch
}

impl Plotter<'_> {
    fn stamp(&mut self, index: StampIx, pos: Pos, level: LayerHeight, layer: Option<&Grid<StampIx>>) {
        let (data, cell) = (self.view.data, self.camera.cell(pos));
        let goes_on =
            |other: Pos| layer.and_then(|layer| layer.get(other)).is_none_or(|&other| other == index);
        match self.tile_map.stamp(index) {
            Stamp::Blank => {}
            Stamp::Wall => {
                let (is_flat, wall) = (self.theme.relief, data.get(self.theme.wall));
                let goes_on = |other| goes_on(other) && (!is_flat || self.tile_map.marks.contains(other));
                wall.into_iter().for_each(|wall| {
                    self.tile(wall, pos, if is_flat { LayerHeight::Ground } else { level }, &goes_on)
                });
            }
            &Stamp::Tile(tile) => {
                let Some(tile) = data.get(tile) else { return };
                let is_flat = level == LayerHeight::Standing && !tile.solid && is_low(self.view, tile);
                self.tile(tile, pos, if is_flat { LayerHeight::Ground } else { level }, &goes_on);
            }
            Stamp::Cut(cutting) => {
                let area = area_of(cutting.pose, self.camera.tile);
                let at = cell.corner() + area.corner();
                if self.touches(Rect { x: at.x, y: at.y, ..area }) {
                    let cut = || Reel::cut(cutting, self.camera.tile).into();
                    let reel = self.reels.cuttings.entry(index).or_insert_with(cut).clone();
                    self.add(
                        Piece { reel, part: Rect { x: 0, y: 0, ..area }, at, lead: 0 },
                        level,
                        at.y + area.h,
                    );
                }
            }
        }
    }

    /// `goes_on` says whether another cell has the same tile.
    fn tile(&mut self, tile: &TileData, pos: Pos, level: LayerHeight, goes_on: &dyn Fn(Pos) -> bool) {
        let (view, is_edge) = (self.view, !goes_on(pos.step(Dir::Down)));
        self.light(pos, tile.light);
        self.shadow(pos, tile.shadow);
        let around = || (-1..=1).flat_map(|y| (-1..=1).map(move |x| Pos::new(pos.x + x, pos.y + y)));
        if let Some(rim) = tile.rim.filter(|_| !around().all(goes_on)) {
            return self.rim(rim, pos, level, goes_on);
        }
        let decor = scattered(view, &tile.decor, pos, 1).filter(|_| is_edge || tile.face.is_none());
        for part in picture_of(view, tile, pos, is_edge).iter().chain(decor) {
            self.light(pos, part.light);
            let Some(reel) = self.reel(part.sprite) else { continue };
            let (foot, whole) = (self.camera.cell(pos).foot(), reel.frames[0].area());
            let at = Rect::standing(foot.by(0, 1), Point::new(whole.w, whole.h)).corner();
            // Neighbours fidget out of step, but a sheet of water moves as one.
            let lead = if level == LayerHeight::Ground { 0 } else { (pos.x + pos.y) as usize };
            self.add(Piece { reel, part: whole, at, lead }, level, foot.y);
        }
    }

    /// Builds a cell from four quarters of a rim, each chosen by the three cells that it touches.
    fn rim(&mut self, rim: SpriteId, pos: Pos, level: LayerHeight, goes_on: &dyn Fn(Pos) -> bool) {
        let (Some(reel), cell) = (self.reel(rim), self.camera.cell(pos)) else { return };
        let half = cell.w / 2;
        for (right, low) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let (x, y) = (pos.x + 2 * right as i16 - 1, pos.y + 2 * low as i16 - 1);
            let (beside, along) = (goes_on(Pos::new(x, pos.y)), goes_on(Pos::new(pos.x, y)));
            let (column, row) = if beside && along && !goes_on(Pos::new(x, y)) {
                (2 + right, low)
            } else {
                (if beside { 2 - right } else { 3 * right }, 2 + if along { 2 - low } else { 3 * low })
            };
            let part = Rect::new(1 + column * half, 1 + row * half, half, half);
            let at = cell.corner().by(right * half, low * half);
            self.add(Piece { reel: reel.clone(), part, at, lead: 0 }, level, cell.bottom());
        }
    }

    fn reel(&mut self, sprite: SpriteId) -> Option<Rc<Reel>> {
        let bake = || Reel::idle(self.view.art.frames(sprite)).map(Rc::new);
        self.reels.sprites.entry(sprite).or_insert_with(bake).clone()
    }

    fn touches(&self, area: Rect) -> bool {
        let shared = area.clip(self.camera.window);
        shared.w > 0 && shared.h > 0
    }

    fn add(&mut self, piece: Piece, level: LayerHeight, line: i32) {
        if !self.touches(piece.area()) {
            return;
        }
        let patch = &mut self.patch;
        if piece.reel.frames.len() > 1 && !patch.loops.iter().any(|reel| Rc::ptr_eq(reel, &piece.reel)) {
            patch.loops.push(piece.reel.clone());
        }
        match level {
            LayerHeight::Ground => patch.ground.push(piece),
            LayerHeight::Standing => patch.standing.push((line, piece)),
            LayerHeight::Overhead => patch.overhead.push(piece),
        }
    }

    fn light(&mut self, pos: Pos, color: Option<Rgb>) {
        self.lights.extend(color.map(|color| glow(&self.camera, pos, color)));
    }

    /// An oval, a little to the right of its cell's foot, since the sun is at the top left.
    fn shadow(&mut self, pos: Pos, width: u8) {
        let (centre, width) = (self.camera.cell(pos).foot().by(2, -3), i32::from(width));
        let (color, half) = (self.view.color.ink, (width / 6).clamp(2, 5));
        for row in (-half..half).filter(|_| width > 0) {
            let share = (row as f32 + 0.5) / half as f32;
            let reach = (width as f32 / 2.0 * (1.0 - share * share).sqrt()).round() as i32;
            let area = Rect::new(centre.x - reach, centre.y + row, 2 * reach, 1);
            if self.touches(area) {
                self.patch.shading.push(Draw::Fill { area, color, alpha: 58 });
            }
        }
    }
}
