//! Where a grid's cells fall on the screen, and how the view follows the hero.

use crate::grid::Pos;
use crate::rules::Mode;
use crate::ui::gfx::{Point, Rect};
use crate::ui::state::playback::{Motion, Playback};
use crate::ui::state::time::Millis;
use crate::ui::state::view::View;

/// The most that the view trails by, in pixels, however fast the hero goes.
const MAX_LAG: f32 = 56.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    /// The part of the screen that shows the floor.
    pub window: Rect,
    /// The whole floor, which may reach far outside the window.
    pub floor: Rect,
    pub tile: i32,
}

impl Camera {
    /// Centres a grid that fits. A larger one scrolls to keep `focus`, in pixels from its top left, in the middle.
    pub fn over(window: Rect, (width, height): (i16, i16), tile: i32, focus: Point) -> Self {
        let size = Point::new(i32::from(width) * tile, i32::from(height) * tile);
        let start = |room: i32, size: i32, focus: i32| {
            if size <= room { (room - size) / 2 } else { (room / 2 - focus).clamp(room - size, 0) }
        };
        let corner = window.corner().by(start(window.w, size.x, focus.x), start(window.h, size.y, focus.y));
        Self { window, floor: Rect::at(corner, size), tile }
    }

    /// Over the floor that the hero is on.
    pub fn new(view: &View, window: Rect, focus: Point) -> Self {
        let marks = &view.level.layout.floor(view.world.at.floor).marks;
        let camera = Self::over(window, (marks.width(), marks.height()), view.art.interface.tile, focus);
        // In a cave the hero stays centred even at the level's edge, so that the minimap never covers anything in sight.
        let corner = match view.level.mode {
            Mode::Cave(_) => window.centre() - focus,
            Mode::Tower | Mode::Village(_) => camera.floor.corner(),
        };
        Self { floor: Rect { x: corner.x, y: corner.y, ..camera.floor }, ..camera }
    }

    /// The middle of a cell, in pixels from the grid's top left.
    pub fn centre_of(pos: Pos, tile: i32) -> Point {
        Self { tile, ..Self::default() }.cell(pos).centre()
    }

    /// The middle of the hero, or of the cell `looked_at`.
    pub fn focus(playback: &Playback, tile: i32, looked_at: Option<Pos>) -> Point {
        let hero = || Self { tile, ..Self::default() }.hero_cell(playback).centre();
        looked_at.map_or_else(hero, |pos| Self::centre_of(pos, tile))
    }

    pub fn cell(&self, pos: Pos) -> Rect {
        let corner = self.floor.corner().by(i32::from(pos.x) * self.tile, i32::from(pos.y) * self.tile);
        Rect::new(corner.x, corner.y, self.tile, self.tile)
    }

    /// A share of the way from one cell to another.
    pub fn between(&self, from: Pos, to: Pos, share: f32) -> Rect {
        let corner = self.cell(from).corner().towards(self.cell(to).corner(), share);
        Rect::at(corner, Point::new(self.tile, self.tile))
    }

    /// The hero's cell, between two in the middle of a step.
    pub fn hero_cell(&self, playback: &Playback) -> Rect {
        match playback.motion() {
            Some((Motion::Step { from }, share)) => self.between(from, playback.world.at.pos, share),
            _ => self.cell(playback.world.at.pos),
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

/// Makes the view follow its target smoothly.
#[derive(Clone, Copy, Debug, Default)]
pub struct CameraLag {
    /// The target as last seen, and when.
    seen: Option<(Point, Millis)>,
    /// How far behind the view is. Rounding this, and not the view's place, keeps a walking hero steady on the screen.
    lag: [f32; 2],
}

impl CameraLag {
    /// A camera that lags behind the `locked` one, which is exactly on its focus.
    pub fn trail(&mut self, locked: Camera, clock: Millis, half_life: u32) -> Camera {
        let Point { x, y } = self.track(locked.floor.corner(), clock, half_life);
        Camera { floor: Rect { x, y, ..locked.floor }, ..locked }
    }

    /// The view closes half of the gap in `half_life` milliseconds. If the target has jumped far, it cuts to it.
    fn track(&mut self, target: Point, clock: Millis, half_life: u32) -> Point {
        let (before, then) = self.seen.replace((target, clock)).unwrap_or((target, clock));
        let kept = 0.5_f32.powf(clock.saturating_sub(then) as f32 / half_life.max(1) as f32);
        let moved = [target.x - before.x, target.y - before.y].map(|way| way as f32);
        let has_leapt = half_life == 0 || moved.iter().any(|way| way.abs() > 2.0 * MAX_LAG);
        for (lag, moved) in self.lag.iter_mut().zip(moved) {
            *lag = if has_leapt { 0.0 } else { (*lag * kept + moved).clamp(-MAX_LAG, MAX_LAG) };
        }
        target.by(-self.lag[0].round() as i32, -self.lag[1].round() as i32)
    }

    pub fn is_moving(&self) -> bool {
        self.lag.iter().any(|lag| lag.abs() >= 0.5)
    }
}
