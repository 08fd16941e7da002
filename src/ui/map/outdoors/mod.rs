//! Draws a map: its scenery from patches that are painted once, with the people in among it.
//!
//! A frame copies the few patches in view, whatever the map's size or its number of layers. What stands in front of
//! someone is then drawn again, over that figure alone.

mod patch;
mod people;
mod plot;
mod reel;
mod strolls;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Camera, Marks, hidden_hero, marks, terrain};
use crate::content::{ThemeData, TileMap};
use crate::grid::Pos;
use crate::ui::gfx::{Draw, Point, Rect};
use crate::ui::pen::Pen;
use crate::ui::playback::Playback;
use patch::{Patch, SIDE};
use plot::Reels;
use reel::Moment;
use strolls::Strolls;

/// How many patches are kept beyond those in view.
const SPARE_PATCHES: usize = 64;

/// What the interface keeps from frame to frame about the map that the hero is on.
#[derive(Default)]
pub struct Outdoors {
    scenery: RefCell<Scenery>,
    strolls: Strolls,
    /// Where each villager in view was at the last look, and the frame that each animation was at.
    seen: (Vec<Rect>, Vec<usize>),
}

#[derive(Default)]
struct Scenery {
    /// A reload makes a new one, so no edit can leave a stale patch.
    tile_map: Option<Arc<TileMap>>,
    reels: Reels,
    /// By column and row.
    patches: BTreeMap<(i32, i32), Patch>,
}

/// The patches under an area of the screen, each with its place there.
fn patches(camera: &Camera, area: Rect) -> impl Iterator<Item = ((i32, i32), Rect)> + use<> {
    let (seen, corner) = (area.clip(camera.window).clip(camera.floor), camera.floor.corner());
    let span =
        move |from: i32, length: i32| (from / SIDE..=(from + length - 1) / SIDE).filter(move |_| length > 0);
    let keys = span(seen.y - corner.y, seen.h)
        .flat_map(move |y| span(seen.x - corner.x, seen.w).map(move |x| (x, y)));
    keys.map(move |(x, y)| ((x, y), Rect::at(corner.by(x * SIDE, y * SIDE), Point::new(SIDE, SIDE))))
}

impl Outdoors {
    /// Follows the villagers and the animations, and says whether any in view has moved since the last call.
    pub fn stir(&mut self, playback: &Playback, camera: &Camera, beat: usize) -> bool {
        self.follow(playback);
        let (moment, scenery) = (Moment { clock: playback.clock, beat }, self.scenery.get_mut());
        let near = camera.window.inset(-camera.tile / 2, -camera.tile / 2);
        let cells = self.strolls.iter().map(|(_, stride)| stride.cell(camera, moment.clock));
        let shown = patches(camera, camera.window).filter_map(|(key, _)| scenery.patches.get(&key));
        let frames =
            shown.filter(|_| playback.level.mode.tile_map().is_some()).flat_map(|patch| patch.frames(moment));
        let seen = (cells.filter(|cell| near.contains(cell.centre())).collect(), frames.collect());
        std::mem::replace(&mut self.seen, seen) != self.seen
    }

    pub fn follow(&mut self, playback: &Playback) {
        self.strolls.follow(playback);
    }

    /// Puts the villagers on their cells, as the rules have them now.
    pub fn still(&mut self) {
        self.strolls = Strolls::default();
    }

    /// The cell of a villager whose picture is under a point.
    pub fn villager_at(&self, playback: &Playback, camera: &Camera, point: Point) -> Option<Pos> {
        let mut strides = self.strolls.iter().map(|(_, stride)| stride);
        strides.find(|stride| stride.cell(camera, playback.clock).contains(point)).map(|stride| stride.to)
    }

    pub(super) fn draw(
        &self,
        pen: &mut Pen,
        playback: &Playback,
        camera: &Camera,
        marks: &Marks,
        theme: &ThemeData,
    ) {
        let (view, mut scenery) = (pen.view, self.scenery.borrow_mut());
        let Some(tile_map) = view.level.mode.tile_map() else { return };
        if scenery.tile_map.as_ref().is_none_or(|old| !Arc::ptr_eq(old, tile_map)) {
            *scenery = Scenery { tile_map: Some(tile_map.clone()), ..Scenery::default() };
        }
        let (moment, seen) =
            (Moment { clock: playback.clock, beat: pen.beat }, camera.window.clip(camera.floor));
        if seen != camera.window {
            pen.fill(camera.window, theme.backdrop.unwrap_or(view.color.ink));
        }
        pen.draw(Draw::Clip(seen));
        scenery.lay(pen, camera, tile_map, theme, moment);
        // A Tiled map is shown in its own colours, unless it asks for a theme's.
        let is_plain = tile_map.file.is_some() && theme.id == view.data.game().theme;
        terrain::on_map(
            pen,
            playback,
            camera,
            &ThemeData { lantern: theme.lantern.filter(|_| !is_plain), ..theme.clone() },
        );
        pen.draw(Draw::Clip(camera.window));
        marks::under(pen, camera, marks);
        people::draw(pen, playback, camera, theme, &self.strolls, |pen, area, line| {
            for (key, place) in patches(camera, area) {
                let standing = scenery.patches.get(&key).map_or(&[][..], |patch| &patch.standing);
                let in_front = &standing[standing.partition_point(|&(other, _)| place.y + other <= line)..];
                let clip = area.clip(place).clip(seen);
                pen.frame.draws.extend(
                    in_front.iter().filter_map(|(_, piece)| piece.draw(moment, place.corner(), clip)),
                );
            }
        });
        hidden_hero::show_through(pen, playback, camera);
        for (key, place) in patches(camera, seen) {
            let overhead = scenery.patches.get(&key).into_iter().flat_map(|patch| &patch.overhead);
            pen.frame
                .draws
                .extend(overhead.filter_map(|piece| piece.draw(moment, place.corner(), place.clip(seen))));
        }
    }
}

impl Scenery {
    /// Copies the patches in view, painting any that is new.
    fn lay(&mut self, pen: &mut Pen, camera: &Camera, tile_map: &TileMap, theme: &ThemeData, moment: Moment) {
        let view = pen.view;
        let backdrop = tile_map.backdrop.or(theme.backdrop).unwrap_or(view.color.ink);
        let shown: Vec<_> = patches(camera, camera.window).collect();
        if self.patches.len() > shown.len() + SPARE_PATCHES {
            self.patches.retain(|key, _| shown.iter().any(|(shown, _)| shown == key));
        }
        for (key, place) in shown {
            let plot = || {
                plot::plot(&view, tile_map, theme, &mut self.reels, place.corner() - camera.floor.corner())
            };
            let image = self.patches.entry(key).or_insert_with(plot).painted(view.art, backdrop, moment);
            pen.draw(Draw::Image { part: image.area(), image, at: place.corner(), alpha: u8::MAX });
        }
    }
}
