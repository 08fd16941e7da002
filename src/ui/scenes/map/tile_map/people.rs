//! Draws figures among a map's scenery: behind what stands in front of them, and partly hidden by tall grass.

use super::villager_steps::VillagerSteps;
use crate::content::ThemeData;
use crate::rules::Role;
use crate::ui::gfx::{Draw, Picture, Point, Rect};
use crate::ui::scenes::camera::Camera;
use crate::ui::scenes::map::figures::{draw_figures, draw_shadow};
use crate::ui::state::playback::Playback;
use crate::ui::widgets::painter::Painter;

/// `draw_in_front` draws, inside an area, the scenery that stands in front of a line.
pub fn draw_people(
    painter: &mut Painter,
    playback: &Playback,
    camera: &Camera,
    theme: &ThemeData,
    villager_steps: &VillagerSteps,
    draw_in_front: impl Fn(&mut Painter, Rect, i32),
) {
    let start = painter.frame.draws.len();
    draw_figures(painter, playback, camera, theme);
    let (drawn, mut villagers) =
        (painter.frame.draws.split_off(start), villagers(painter, playback, camera, villager_steps));
    for (_, cell) in &villagers {
        draw_shadow(painter, *cell);
    }
    let mut clip = camera.window;
    let place = |painter: &mut Painter, picture: Picture, clip: Rect| {
        let area = Rect::standing(picture.foot, painter.view.art.size(picture.sprite)).inset(-1, -1);
        draw_in_grass(painter, camera, picture, area, clip);
        // A walker bobs by a pixel, which must not take it behind its own row.
        draw_in_front(painter, area, picture.foot.y + 1);
    };
    for draw in drawn {
        match draw {
            Draw::Sprite(picture) => {
                while let Some((behind, _)) = villagers.pop_if(|(behind, _)| behind.foot.y <= picture.foot.y)
                {
                    place(painter, behind, clip);
                }
                place(painter, picture, clip);
            }
            Draw::Clip(area) => {
                clip = area;
                painter.draw(draw);
            }
            _ => painter.draw(draw),
        }
    }
    for (picture, _) in villagers.into_iter().rev() {
        place(painter, picture, clip);
    }
}

/// The walking villagers in view, from the front to the back, each with its cell.
fn villagers(
    painter: &Painter,
    playback: &Playback,
    camera: &Camera,
    villager_steps: &VillagerSteps,
) -> Vec<(Picture, Rect)> {
    let (view, near) = (painter.view, camera.window.inset(-2 * camera.tile, -2 * camera.tile));
    let shown = villager_steps.iter().filter_map(|(entity, step)| {
        let (&Role::Npc(npc), cell) = (view.level.role(entity), step.cell(camera, playback.clock)) else {
            return None;
        };
        let bob = step.progress(playback.clock).map_or(0, |share| (share * 4.0) as i32 % 2);
        let picture = painter.picture(view.sprite(npc), cell.foot().by(0, -bob));
        near.contains(cell.centre()).then_some((Picture { mirrored: step.faces_left, ..picture }, cell))
    });
    let mut shown: Vec<_> = shown.collect();
    shown.sort_by_key(|(picture, _)| -picture.foot.y);
    shown
}

/// Draws a figure, with no feet where it stands in tall grass.
fn draw_in_grass(painter: &mut Painter, camera: &Camera, picture: Picture, area: Rect, clip: Rect) {
    let (view, depth) = (painter.view, camera.tile / 4);
    let ankle: Point = picture.foot.by(0, -depth);
    let Some(pos) = camera.pos_at(ankle).filter(|&pos| view.level.is_grass(view.world.at.at(pos))) else {
        return painter.draw(Draw::Sprite(picture));
    };
    painter.draw(Draw::Clip(Rect { h: ankle.y - area.y, ..area }.clip(clip)));
    painter.draw(Draw::Sprite(picture));
    painter.draw(Draw::Clip(clip));
    let mut tiles = view.level.mode.tile_map().into_iter().flat_map(|tile_map| tile_map.tiles_at(pos).rev());
    if let Some(cover) = tiles.find_map(|tile| view.data.get(tile)?.cover) {
        painter.draw(Draw::Sprite(painter.picture(cover, picture.foot)));
    }
}
