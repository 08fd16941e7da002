//! The floor that the hero is on: ground and walls, light, what stands there, and marks over it all.

mod camera;
mod figures;
mod hidden_hero;
mod marks;
mod outdoors;
mod picking;
mod terrain;

pub use camera::{Camera, Follow};
pub use figures::shadow;
pub use marks::Marks;
pub use outdoors::Outdoors;
pub use picking::pick;

use super::effects;
use super::gfx::{Draw, Rect};
use super::pen::Pen;
use super::playback::Playback;

/// Draws the floor, its figures and its marks.
pub fn draw(pen: &mut Pen, playback: &Playback, camera: &Camera, marks: &Marks, outdoors: &Outdoors) {
    let (view, jolt) = (pen.view, playback.effects.jolt(playback.clock));
    let floor = Rect { x: camera.floor.x + jolt.x, y: camera.floor.y + jolt.y, ..camera.floor };
    let camera = &Camera { floor, ..*camera };
    let Some(theme) = view.data.get(view.level.layout.theme(view.data, view.world.at.floor)) else { return };
    pen.draw(Draw::Clip(camera.window));
    if view.level.mode.tile_map().is_some() {
        outdoors.draw(pen, playback, camera, marks, theme);
    } else {
        pen.fill(camera.window, theme.backdrop.unwrap_or(view.color.ink));
        // Light falls on terrain alone, so it never changes the colour of a key, a door or a number.
        pen.draw(Draw::Clip(camera.window.clip(camera.floor)));
        terrain::draw(pen, playback, camera, theme);
        effects::menace(pen, camera);
        pen.draw(Draw::Clip(camera.window));
        marks::under(pen, camera, marks);
        figures::draw(pen, playback, camera, theme);
        super::cave::draw(pen, playback, camera);
        hidden_hero::show_through(pen, playback, camera);
    }
    hidden_hero::outline(pen, playback, camera);
    marks::over(pen, playback, camera, marks);
    if let Some(share) = playback.fade.share(playback.clock) {
        effects::iris(pen, camera.window, camera.hero_cell(playback).centre(), share);
    }
    effects::draw(pen, playback, camera);
    pen.draw(Draw::Clip(pen.screen()));
}
