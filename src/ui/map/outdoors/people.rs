//! Sets the figures into a map's scenery: behind what stands before them, and ankle-deep in tall grass.

use super::strolls::Strolls;
use crate::content::ThemeData;
use crate::rules::Role;
use crate::ui::gfx::{Draw, Picture, Point, Rect};
use crate::ui::map::{Camera, figures};
use crate::ui::pen::Pen;
use crate::ui::playback::Playback;

/// `hide` draws, inside an area, the scenery that stands in front of a line.
pub fn draw(
    pen: &mut Pen,
    playback: &Playback,
    camera: &Camera,
    theme: &ThemeData,
    strolls: &Strolls,
    hide: impl Fn(&mut Pen, Rect, i32),
) {
    let start = pen.frame.draws.len();
    figures::draw(pen, playback, camera, theme);
    let (drawn, mut villagers) =
        (pen.frame.draws.split_off(start), villagers(pen, playback, camera, strolls));
    for (_, cell) in &villagers {
        figures::shadow(pen, *cell);
    }
    let mut clip = camera.window;
    let place = |pen: &mut Pen, picture: Picture, clip: Rect| {
        let area = Rect::standing(picture.foot, pen.view.art.size(picture.sprite)).inset(-1, -1);
        wade(pen, camera, picture, area, clip);
        // A walker bobs by a pixel, which must not take it behind its own row.
        hide(pen, area, picture.foot.y + 1);
    };
    for draw in drawn {
        match draw {
            Draw::Sprite(picture) => {
                while let Some((behind, _)) = villagers.pop_if(|(behind, _)| behind.foot.y <= picture.foot.y)
                {
                    place(pen, behind, clip);
                }
                place(pen, picture, clip);
            }
            Draw::Clip(area) => {
                clip = area;
                pen.draw(draw);
            }
            _ => pen.draw(draw),
        }
    }
    villagers.into_iter().rev().for_each(|(picture, _)| place(pen, picture, clip));
}

/// Those on their rounds who are in view, from the front to the back, each with its cell.
fn villagers(pen: &Pen, playback: &Playback, camera: &Camera, strolls: &Strolls) -> Vec<(Picture, Rect)> {
    let (view, near) = (pen.view, camera.window.inset(-2 * camera.tile, -2 * camera.tile));
    let shown = strolls.iter().filter_map(|(entity, stride)| {
        let (&Role::Npc(npc), cell) = (view.level.role(entity), stride.cell(camera, playback.clock)) else {
            return None;
        };
        let bob = stride.share(playback.clock).map_or(0, |share| (share * 4.0) as i32 % 2);
        let picture = pen.picture(view.sprite(npc), cell.foot().by(0, -bob));
        near.contains(cell.centre()).then_some((Picture { mirrored: stride.faces_left, ..picture }, cell))
    });
    let mut shown: Vec<_> = shown.collect();
    shown.sort_by_key(|(picture, _)| -picture.foot.y);
    shown
}

/// Draws a figure, with no feet where it stands in tall grass.
fn wade(pen: &mut Pen, camera: &Camera, picture: Picture, area: Rect, clip: Rect) {
    let (view, depth) = (pen.view, camera.tile / 4);
    let ankle: Point = picture.foot.by(0, -depth);
    let Some(pos) = camera.pos_at(ankle).filter(|&pos| view.level.is_grass(view.world.at.at(pos))) else {
        return pen.draw(Draw::Sprite(picture));
    };
    pen.draw(Draw::Clip(Rect { h: ankle.y - area.y, ..area }.clip(clip)));
    pen.draw(Draw::Sprite(picture));
    pen.draw(Draw::Clip(clip));
    let mut tiles = view.level.mode.tile_map().into_iter().flat_map(|tile_map| tile_map.tiles_at(pos).rev());
    if let Some(cover) = tiles.find_map(|tile| view.data.get(tile)?.cover) {
        pen.draw(Draw::Sprite(pen.picture(cover, picture.foot)));
    }
}
