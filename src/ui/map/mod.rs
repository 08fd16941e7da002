//! The floor that the hero is on: ground and walls, light, what stands there, and marks over it all.

mod camera;
mod figures;
mod marks;
mod terrain;

pub use camera::{Camera, Follow};
pub use figures::shadow;
pub use marks::Marks;

use super::gfx::Draw;
use super::pen::Pen;
use super::playback::Playback;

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
    super::cave::draw(pen, playback, camera);
    marks::over(pen, playback, camera, marks);
    if let Some(share) = playback.fade.share(playback.clock) {
        pen.shade(camera.window, view.color.ink, ((1.0 - share) * 255.0) as u8);
    }
    pen.draw(Draw::Clip(pen.screen()));
}
