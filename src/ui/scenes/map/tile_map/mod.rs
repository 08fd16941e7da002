//! Draws a tile map: its scenery from chunks that are painted once, and the figures among it.
//!
//! A frame copies the few chunks in view, whatever the map's size or its number of layers. Scenery that stands in
//! front of a figure is then drawn again, over that figure alone.

mod animation;
mod chunk;
mod chunk_builder;
mod people;
mod villager_steps;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::hidden_hero::draw_hero_ghost;
use super::marks::{Marks, draw_marks_under};
use super::terrain::draw_changeable_tiles;
use crate::content::{ThemeData, TileMap};
use crate::grid::Pos;
use crate::ui::gfx::{Draw, Point, Rect};
use crate::ui::scenes::camera::Camera;
use crate::ui::state::playback::Playback;
use crate::ui::widgets::painter::Painter;
use animation::AnimationTime;
use chunk::{CHUNK_SIDE, Chunk};
use chunk_builder::{AnimationCache, build_chunk};
use people::draw_people;
use villager_steps::VillagerSteps;

/// How many chunks stay cached beyond those in view.
const SPARE_CHUNKS: usize = 64;

/// Draws a tile map, and caches its scenery from frame to frame.
#[derive(Default)]
pub struct TileMapRenderer {
    cache: RefCell<ChunkCache>,
    villager_steps: VillagerSteps,
    /// Where each villager in view was at the last update, and the frame that each animation was at.
    seen: (Vec<Rect>, Vec<usize>),
}

#[derive(Default)]
struct ChunkCache {
    /// The map that the chunks were built from. A reload makes a new one, which empties the cache.
    tile_map: Option<Arc<TileMap>>,
    animations: AnimationCache,
    /// By column and row.
    chunks: BTreeMap<(i32, i32), Chunk>,
}

/// The chunks under an area of the screen, each with its place there.
fn chunks(camera: &Camera, area: Rect) -> impl Iterator<Item = ((i32, i32), Rect)> + use<> {
    let (seen, corner) = (area.clip(camera.window).clip(camera.floor), camera.floor.corner());
    let span = move |from: i32, length: i32| {
        (from / CHUNK_SIDE..=(from + length - 1) / CHUNK_SIDE).filter(move |_| length > 0)
    };
    let keys = span(seen.y - corner.y, seen.h)
        .flat_map(move |y| span(seen.x - corner.x, seen.w).map(move |x| (x, y)));
    keys.map(move |(x, y)| {
        ((x, y), Rect::at(corner.by(x * CHUNK_SIDE, y * CHUNK_SIDE), Point::new(CHUNK_SIDE, CHUNK_SIDE)))
    })
}

impl TileMapRenderer {
    /// Returns true if a villager or an animation in view has moved since the last call.
    pub fn update(&mut self, playback: &Playback, camera: &Camera, idle_frame: usize) -> bool {
        self.follow(playback);
        let (time, cache) = (AnimationTime { clock: playback.clock, idle_frame }, self.cache.get_mut());
        let near = camera.window.inset(-camera.tile / 2, -camera.tile / 2);
        let cells = self.villager_steps.iter().map(|(_, step)| step.cell(camera, time.clock));
        let shown = chunks(camera, camera.window).filter_map(|(key, _)| cache.chunks.get(&key));
        let frames =
            shown.filter(|_| playback.level.mode.tile_map().is_some()).flat_map(|chunk| chunk.frames(time));
        let seen = (cells.filter(|cell| near.contains(cell.centre())).collect(), frames.collect());
        std::mem::replace(&mut self.seen, seen) != self.seen
    }

    pub fn follow(&mut self, playback: &Playback) {
        self.villager_steps.follow(playback);
    }

    /// Puts the villagers on their cells, as the rules have them now.
    pub fn stop_animations(&mut self) {
        self.villager_steps = VillagerSteps::default();
    }

    /// The cell of a villager whose picture is under a point.
    pub fn villager_at(&self, playback: &Playback, camera: &Camera, point: Point) -> Option<Pos> {
        let mut steps = self.villager_steps.iter().map(|(_, step)| step);
        steps.find(|step| step.cell(camera, playback.clock).contains(point)).map(|step| step.to)
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        playback: &Playback,
        camera: &Camera,
        marks: &Marks,
        theme: &ThemeData,
    ) {
        let (view, mut cache) = (painter.view, self.cache.borrow_mut());
        let Some(tile_map) = view.level.mode.tile_map() else { return };
        if cache.tile_map.as_ref().is_none_or(|old| !Arc::ptr_eq(old, tile_map)) {
            *cache = ChunkCache { tile_map: Some(tile_map.clone()), ..ChunkCache::default() };
        }
        let (time, seen) = (
            AnimationTime { clock: playback.clock, idle_frame: painter.idle_frame },
            camera.window.clip(camera.floor),
        );
        if seen != camera.window {
            painter.fill(camera.window, theme.backdrop.unwrap_or(view.color.ink));
        }
        painter.draw(Draw::Clip(seen));
        cache.draw_chunks(painter, camera, tile_map, theme, time);
        // A Tiled map is shown in its own colours, unless it asks for a theme's.
        let is_plain = tile_map.file.is_some() && theme.id == view.data.game().theme;
        draw_changeable_tiles(
            painter,
            playback,
            camera,
            &ThemeData { lantern: theme.lantern.filter(|_| !is_plain), ..theme.clone() },
        );
        painter.draw(Draw::Clip(camera.window));
        draw_marks_under(painter, camera, marks);
        draw_people(painter, playback, camera, theme, &self.villager_steps, |painter, area, line| {
            for (key, place) in chunks(camera, area) {
                let standing = cache.chunks.get(&key).map_or(&[][..], |chunk| &chunk.standing);
                let in_front = &standing[standing.partition_point(|&(other, _)| place.y + other <= line)..];
                let clip = area.clip(place).clip(seen);
                painter
                    .frame
                    .draws
                    .extend(in_front.iter().filter_map(|(_, image)| image.draw(time, place.corner(), clip)));
            }
        });
        draw_hero_ghost(painter, playback, camera);
        for (key, place) in chunks(camera, seen) {
            let overhead = cache.chunks.get(&key).into_iter().flat_map(|chunk| &chunk.overhead);
            painter
                .frame
                .draws
                .extend(overhead.filter_map(|image| image.draw(time, place.corner(), place.clip(seen))));
        }
    }
}

impl ChunkCache {
    /// Draws the chunks in view, building any that are not cached.
    fn draw_chunks(
        &mut self,
        painter: &mut Painter,
        camera: &Camera,
        tile_map: &TileMap,
        theme: &ThemeData,
        time: AnimationTime,
    ) {
        let view = painter.view;
        let backdrop = tile_map.backdrop.or(theme.backdrop).unwrap_or(view.color.ink);
        let shown: Vec<_> = chunks(camera, camera.window).collect();
        if self.chunks.len() > shown.len() + SPARE_CHUNKS {
            self.chunks.retain(|key, _| shown.iter().any(|(shown, _)| shown == key));
        }
        for (key, place) in shown {
            let build = || {
                build_chunk(
                    view,
                    tile_map,
                    theme,
                    &mut self.animations,
                    place.corner() - camera.floor.corner(),
                )
            };
            let image = self.chunks.entry(key).or_insert_with(build).painted(view.art, backdrop, time);
            painter.draw(Draw::Image { part: image.area(), image, at: place.corner(), alpha: u8::MAX });
        }
    }
}
