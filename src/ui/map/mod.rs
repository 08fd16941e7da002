//! The floor that the hero is on: ground and walls, light, what stands there, and marks over it all.

mod figures;
mod marks;
mod terrain;

pub use marks::Marks;

use super::gfx::{Draw, Point, Rect};
use super::pen::Pen;
use super::playback::{Motion, Playback};
use super::view::View;
use crate::grid::Pos;

/// Where a floor's cells fall on the screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    /// The part of the screen that shows the floor.
    pub window: Rect,
    /// The whole floor, which may reach far outside the window.
    floor: Rect,
    tile: i32,
}

impl Camera {
    /// Centres a floor that fits. A larger one scrolls to keep the hero, or the cell `looked_at`, in the middle.
    pub fn new(view: &View, playback: &Playback, window: Rect, looked_at: Option<Pos>) -> Self {
        let (marks, tile) = (&view.stage.layout.floor(view.now.at.floor).marks, view.art.look.tile);
        let floor = Rect::new(0, 0, i32::from(marks.width()) * tile, i32::from(marks.height()) * tile);
        let still = Self { window, floor, tile };
        let focus = looked_at.map_or_else(|| still.hero_cell(playback), |pos| still.cell(pos)).centre();
        let start = |from: i32, room: i32, size: i32, focus: i32| {
            from + if size <= room { (room - size) / 2 } else { (room / 2 - focus).clamp(room - size, 0) }
        };
        let (x, y) =
            (start(window.x, window.w, floor.w, focus.x), start(window.y, window.h, floor.h, focus.y));
        Self { floor: Rect { x, y, ..floor }, ..still }
    }

    pub fn cell(&self, pos: Pos) -> Rect {
        let corner = self.floor.corner().by(i32::from(pos.x) * self.tile, i32::from(pos.y) * self.tile);
        Rect::new(corner.x, corner.y, self.tile, self.tile)
    }

    /// The hero's cell, between two in the middle of a step.
    pub fn hero_cell(&self, playback: &Playback) -> Rect {
        let cell = self.cell(playback.now.at.pos);
        match playback.motion() {
            Some((Motion::Step { from }, share)) => {
                Rect::at(self.cell(from).corner().towards(cell.corner(), share), Point::new(cell.w, cell.h))
            }
            _ => cell,
        }
    }

    pub fn pos_at(&self, point: Point) -> Option<Pos> {
        self.window.clip(self.floor).contains(point).then(|| self.pos_of(point))
    }

    /// The cells in the window and up to `margin` cells round it, row by row.
    pub fn cells(&self, margin: i32) -> impl Iterator<Item = Pos> + Clone + use<> {
        let seen = self.window.inset(-margin * self.tile, -margin * self.tile).clip(self.floor);
        let (first, last) =
            (self.pos_of(seen.corner()), self.pos_of(seen.corner().by(seen.w - 1, seen.h - 1)));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Pos::new(x, y)))
    }

    fn pos_of(&self, point: Point) -> Pos {
        let Point { x, y } = point - self.floor.corner();
        Pos::new((x / self.tile) as i16, (y / self.tile) as i16)
    }
}

/// Draws the floor, its figures and its marks.
pub fn draw(pen: &mut Pen, playback: &Playback, camera: &Camera, marks: &Marks) {
    let view = pen.view;
    let Some(theme) = view.data.get(view.stage.layout.theme(view.data, view.now.at.floor)) else { return };
    pen.draw(Draw::Clip(camera.window));
    pen.fill(camera.window, theme.backdrop.unwrap_or(view.color.ink));
    // Light falls on terrain alone, so it never changes the colour of a key, a door or a number.
    pen.draw(Draw::Clip(camera.window.clip(camera.floor)));
    terrain::draw(pen, playback, camera, theme);
    pen.draw(Draw::Clip(camera.window));
    marks::under(pen, camera, marks);
    figures::draw(pen, playback, camera, theme);
    marks::over(pen, playback, camera, marks);
    if let Some(share) = playback.fade.share(playback.clock) {
        pen.shade(camera.window, view.color.ink, ((1.0 - share) * 255.0) as u8);
    }
    pen.draw(Draw::Clip(pen.screen()));
}
