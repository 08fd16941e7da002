//! Draws the floor that the hero is on: terrain, light, figures, fog, and marks over it all.

mod cave_monsters;
mod figures;
mod fog;
mod hidden_hero;
pub mod marks;
pub mod picking;
mod terrain;
pub mod tile_map;

use super::camera::Camera;
use super::effects::{draw_boss_glow, draw_effects, draw_floor_reveal};
use crate::rules::Mode;
use crate::ui::gfx::{Draw, Rect};
use crate::ui::state::playback::Playback;
use crate::ui::widgets::painter::Painter;
use cave_monsters::{draw_remembered_monsters, draw_visible_monsters};
use figures::draw_figures;
use fog::draw_fog;
use hidden_hero::{draw_hero_ghost, draw_hero_outline};
use marks::{Marks, draw_marks_over, draw_marks_under};
use terrain::draw_terrain;
use tile_map::TileMapRenderer;

/// Draws a cave level's fog and monsters over its terrain and items.
fn draw_fog_and_monsters(painter: &mut Painter, playback: &Playback, camera: &Camera) {
    if let Some(cave_state) = &painter.view.world.cave {
        draw_remembered_monsters(painter, camera, cave_state);
        draw_fog(painter, camera, cave_state);
        draw_visible_monsters(painter, playback, camera, cave_state);
    }
}

/// Draws the floor, its figures and its marks.
pub fn draw_map(
    painter: &mut Painter,
    playback: &Playback,
    camera: &Camera,
    marks: &Marks,
    tile_map_renderer: &TileMapRenderer,
) {
    let (view, shake_offset) = (painter.view, playback.effects.shake_offset(playback.clock));
    let floor =
        Rect { x: camera.floor.x + shake_offset.x, y: camera.floor.y + shake_offset.y, ..camera.floor };
    let camera = &Camera { floor, ..*camera };
    let Some(theme) = view.data.get(view.level.layout.theme(view.data, view.world.at.floor)) else { return };
    painter.draw(Draw::Clip(camera.window));
    match view.level.mode {
        Mode::Village(_) => tile_map_renderer.draw(painter, playback, camera, marks, theme),
        Mode::Tower | Mode::Cave(_) => {
            painter.fill(camera.window, theme.backdrop.unwrap_or(view.color.ink));
            // Light falls on terrain alone, so it never changes the colour of a key, a door or a number.
            painter.draw(Draw::Clip(camera.window.clip(camera.floor)));
            draw_terrain(painter, playback, camera, theme);
            if !view.level.mode.has_fog() {
                draw_boss_glow(painter, camera);
            }
            painter.draw(Draw::Clip(camera.window));
            draw_marks_under(painter, camera, marks);
            draw_figures(painter, playback, camera, theme);
            draw_fog_and_monsters(painter, playback, camera);
            draw_hero_ghost(painter, playback, camera);
        }
    }
    draw_hero_outline(painter, playback, camera);
    draw_marks_over(painter, playback, camera, marks);
    if let Some(share) = playback.fade.progress(playback.clock) {
        draw_floor_reveal(painter, camera.window, camera.hero_cell(playback).centre(), share);
    }
    draw_effects(painter, playback, camera);
    painter.draw(Draw::Clip(painter.screen()));
}
