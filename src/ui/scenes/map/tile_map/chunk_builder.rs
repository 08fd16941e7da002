//! Works out which pictures fall on a chunk: variants, edges, shadows and lights.

use std::collections::HashMap;
use std::rc::Rc;

use super::animation::{Animation, area_of};
use super::chunk::{CHUNK_SIDE, Chunk, ChunkImage};
use crate::content::{CellGraphic, GraphicIndex, LayerHeight, ThemeData, TileData, TileMap};
use crate::grid::{Dir, Grid, Pos};
use crate::ui::gfx::{Draw, Point, Rect, SpriteId};
use crate::ui::scenes::camera::Camera;
use crate::ui::scenes::map::terrain::{GLOW, glow, is_low, picture_of, relief, scattered};
use crate::ui::state::view::View;
use crate::xdata::Rgb;

/// Cache of every animation of a map that has been in view.
#[derive(Default)]
pub struct AnimationCache {
    sprites: HashMap<SpriteId, Option<Rc<Animation>>>,
    tiled_animations: HashMap<GraphicIndex, Rc<Animation>>,
}

struct ChunkBuilder<'a> {
    view: &'a View<'a>,
    tile_map: &'a TileMap,
    theme: &'a ThemeData,
    animations: &'a mut AnimationCache,
    /// A camera whose window is the chunk.
    camera: Camera,
    chunk: Chunk,
    lights: Vec<Draw>,
}

/// Builds the chunk whose top left is `corner` pixels from the map's.
pub fn build_chunk(
    view: &View,
    tile_map: &TileMap,
    theme: &ThemeData,
    animations: &mut AnimationCache,
    corner: Point,
) -> Chunk {
    let (tile, marks) = (view.art.interface.tile, &tile_map.marks);
    let floor =
        Rect::new(-corner.x, -corner.y, i32::from(marks.width()) * tile, i32::from(marks.height()) * tile);
    let camera = Camera { window: Rect::new(0, 0, CHUNK_SIDE, CHUNK_SIDE), floor, tile };
    let mut builder = ChunkBuilder {
        view,
        tile_map,
        theme,
        animations,
        camera,
        chunk: Chunk::default(),
        lights: Vec::new(),
    };
    let cells = camera.cells(i32::from(tile_map.reach).max(GLOW));
    if let Some(floor) = view.data.get(theme.floor).filter(|_| tile_map.file.is_none()) {
        for pos in cells.clone() {
            builder.tile(floor, pos, LayerHeight::Ground, &|_| true);
        }
    }
    for (level, layer) in &tile_map.layers {
        for pos in cells.clone() {
            builder.graphic(layer[pos], pos, *level, Some(layer));
        }
    }
    for pos in cells {
        let ornaments = tile_map.ornaments.get(&pos).into_iter().flatten();
        for &(level, graphic) in ornaments {
            builder.graphic(graphic, pos, level, None);
        }
    }
    if theme.relief && tile_map.file.is_none() {
        let is_wall = |pos| tile_map.is_wall(pos) || !marks.contains(pos);
        for pos in camera.cells(0) {
            builder.chunk.shading.extend(relief(camera.cell(pos), pos, is_wall, view.color));
        }
    }
    let ChunkBuilder { mut chunk, lights, .. } = builder;
    chunk.shading.extend(lights);
    chunk.standing.sort_by_key(|&(line, _)| line);
    chunk
}

impl ChunkBuilder<'_> {
    fn graphic(
        &mut self,
        index: GraphicIndex,
        pos: Pos,
        level: LayerHeight,
        layer: Option<&Grid<GraphicIndex>>,
    ) {
        let (data, cell) = (self.view.data, self.camera.cell(pos));
        let continues =
            |other: Pos| layer.and_then(|layer| layer.get(other)).is_none_or(|&other| other == index);
        match self.tile_map.graphic(index) {
            CellGraphic::Blank => {}
            CellGraphic::Wall => {
                let (is_flat, wall) = (self.theme.relief, data.get(self.theme.wall));
                let continues = |other| continues(other) && (!is_flat || self.tile_map.marks.contains(other));
                if let Some(wall) = wall {
                    self.tile(wall, pos, if is_flat { LayerHeight::Ground } else { level }, &continues);
                }
            }
            &CellGraphic::Tile(tile) => {
                let Some(tile) = data.get(tile) else { return };
                let is_flat = level == LayerHeight::Standing && !tile.solid && is_low(self.view, tile);
                self.tile(tile, pos, if is_flat { LayerHeight::Ground } else { level }, &continues);
            }
            CellGraphic::Cut(tiled) => {
                let area = area_of(tiled.pose, self.camera.tile);
                let at = cell.corner() + area.corner();
                if self.touches(Rect { x: at.x, y: at.y, ..area }) {
                    let cut = || Animation::cut(tiled, self.camera.tile).into();
                    let animation = self.animations.tiled_animations.entry(index).or_insert_with(cut).clone();
                    self.add(
                        ChunkImage { animation, part: Rect { x: 0, y: 0, ..area }, at, frame_offset: 0 },
                        level,
                        at.y + area.h,
                    );
                }
            }
        }
    }

    /// `continues` says whether another cell has the same tile.
    fn tile(&mut self, tile: &TileData, pos: Pos, level: LayerHeight, continues: &dyn Fn(Pos) -> bool) {
        let (view, is_edge) = (self.view, !continues(pos.step(Dir::Down)));
        self.light(pos, tile.light);
        self.shadow(pos, tile.shadow);
        let around = || (-1..=1).flat_map(|y| (-1..=1).map(move |x| Pos::new(pos.x + x, pos.y + y)));
        if let Some(rim) = tile.rim.filter(|_| !around().all(continues)) {
            return self.rim(rim, pos, level, continues);
        }
        let decor = scattered(view, &tile.decor, pos, 1).filter(|_| is_edge || tile.face.is_none());
        for part in picture_of(view, tile, pos, is_edge).iter().chain(decor) {
            self.light(pos, part.light);
            let Some(animation) = self.animation(part.sprite) else { continue };
            let (foot, whole) = (self.camera.cell(pos).foot(), animation.frames[0].area());
            let at = Rect::standing(foot.by(0, 1), Point::new(whole.w, whole.h)).corner();
            // Neighbours' animations are out of step, except on the ground, so that water moves as one.
            let frame_offset = if level == LayerHeight::Ground { 0 } else { (pos.x + pos.y) as usize };
            self.add(ChunkImage { animation, part: whole, at, frame_offset }, level, foot.y);
        }
    }

    /// Builds a cell from four quarters of a rim, each chosen by the three cells that it touches.
    fn rim(&mut self, rim: SpriteId, pos: Pos, level: LayerHeight, continues: &dyn Fn(Pos) -> bool) {
        let (Some(animation), cell) = (self.animation(rim), self.camera.cell(pos)) else { return };
        let half = cell.w / 2;
        for (right, low) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let (x, y) = (pos.x + 2 * right as i16 - 1, pos.y + 2 * low as i16 - 1);
            let (beside, along) = (continues(Pos::new(x, pos.y)), continues(Pos::new(pos.x, y)));
            let (column, row) = if beside && along && !continues(Pos::new(x, y)) {
                (2 + right, low)
            } else {
                (if beside { 2 - right } else { 3 * right }, 2 + if along { 2 - low } else { 3 * low })
            };
            let part = Rect::new(1 + column * half, 1 + row * half, half, half);
            let at = cell.corner().by(right * half, low * half);
            self.add(
                ChunkImage { animation: animation.clone(), part, at, frame_offset: 0 },
                level,
                cell.bottom(),
            );
        }
    }

    fn animation(&mut self, sprite: SpriteId) -> Option<Rc<Animation>> {
        let bake = || Animation::idle(self.view.art.frames(sprite)).map(Rc::new);
        self.animations.sprites.entry(sprite).or_insert_with(bake).clone()
    }

    fn touches(&self, area: Rect) -> bool {
        let shared = area.clip(self.camera.window);
        shared.w > 0 && shared.h > 0
    }

    fn add(&mut self, image: ChunkImage, level: LayerHeight, line: i32) {
        if !self.touches(image.area()) {
            return;
        }
        let chunk = &mut self.chunk;
        if image.animation.frames.len() > 1
            && !chunk.animations.iter().any(|animation| Rc::ptr_eq(animation, &image.animation))
        {
            chunk.animations.push(image.animation.clone());
        }
        match level {
            LayerHeight::Ground => chunk.ground.push(image),
            LayerHeight::Standing => chunk.standing.push((line, image)),
            LayerHeight::Overhead => chunk.overhead.push(image),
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
                self.chunk.shading.push(Draw::Fill { area, color, alpha: 58 });
            }
        }
    }
}
