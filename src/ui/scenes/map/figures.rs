//! Everything that stands on the ground, drawn from the back to the front.

use super::terrain::{lies_flat, picture_of};
use crate::content::ThemeData;
use crate::grid::{Dir, Pos};
use crate::rules::{EntityId, EntityKind, Role, village};
use crate::ui::gfx::{Draw, Picture, Point, Rect, SpriteId};
use crate::ui::scenes::camera::Camera;
use crate::ui::state::playback::{Motion, Playback};
use crate::ui::state::queries::tile_of;
use crate::ui::state::view::View;
use crate::ui::widgets::painter::Painter;

/// How many cells outside the window a large picture may stand and still reach into it.
pub const REACH: i32 = 6;

pub fn draw_figures(painter: &mut Painter, playback: &Playback, camera: &Camera, theme: &ThemeData) {
    let view = painter.view;
    let (mut hero, hero_row) = (Some(playback), camera.hero_cell(playback).y);
    let motion = playback.motion();
    let leaving = match motion {
        Some((Motion::Fight(entity) | Motion::Open(entity) | Motion::Vanish(entity), _))
            if !view.world.is_present(entity) =>
        {
            Some((entity, playback.place_of(entity)))
        }
        _ => None,
    };
    // Walking villagers are drawn between cells, by `tile_map`.
    let is_standing =
        |&entity: &EntityId| village::rounds(view.level).iter().all(|round| round.villager != entity);
    for pos in camera.cells(REACH) {
        let cell = camera.cell(pos);
        if let Some(playback) = hero.take_if(|_| cell.y > hero_row) {
            draw_hero(painter, playback, camera);
        }
        let place = view.world.at.at(pos);
        let leaving = leaving.filter(|&(_, from)| from == place).map(|(entity, _)| entity);
        for entity in view.level.shown_at(view.world, place).filter(is_standing).chain(leaving) {
            let Some(sprite) = sprite_of(view, entity, pos) else { continue };
            // Neighbours' idle animations are out of step.
            let picture = Picture {
                frame: painter.idle_frame + (pos.x + pos.y) as usize,
                ..Picture::new(sprite, cell.foot())
            };
            if view.world.is_present(entity) {
                if tile_of(view, entity).is_none() {
                    draw_shadow(painter, cell);
                }
                painter.draw(Draw::Sprite(picture));
            } else if let Some((motion, share)) = motion {
                draw_leaving(painter, camera, entity, picture, motion, share);
            }
        }
    }
    if let Some((Motion::Open(entity), share)) = motion
        && matches!(view.level.role(entity), Role::Secret)
        && let Some(sprite) = view.data.get(theme.wall).and_then(|wall| wall.face.or(wall.sprite))
    {
        let picture = Picture::new(sprite, camera.cell(playback.place_of(entity).pos).foot());
        draw_leaving(painter, camera, entity, picture, Motion::Open(entity), share);
    }
    if let Some(playback) = hero {
        draw_hero(painter, playback, camera);
    }
}

pub fn sprite_of(view: &View, entity: EntityId, pos: Pos) -> Option<SpriteId> {
    match *view.level.role(entity) {
        Role::Monster(ref foe) => Some(view.sprite(foe.id)),
        Role::Item { item, .. } => Some(view.sprite(item)),
        Role::Npc(npc) => Some(view.sprite(npc)),
        Role::Shop(shop) => Some(view.sprite(shop)),
        Role::Door(_) | Role::Gate => Some(view.sprite_or_placeholder(tile_of(view, entity)?.sprite)),
        // A door or a teleport with no tile under it would be invisible, unless Tiled has painted one there.
        Role::Tower(_) | Role::Warp(_)
            if view.level.mode.tile_map().is_some_and(|tile_map| tile_map.file.is_some()) =>
        {
            None
        }
        Role::Tower(_) | Role::Warp(_) => {
            let under = view.level.entities_at(view.world, view.world.at.at(pos));
            let is_tile = |other| {
                matches!(view.level.entity(other).kind, EntityKind::Tile(_) | EntityKind::Gate { .. })
            };
            (!under.into_iter().any(is_tile)).then(|| view.sprite_or_placeholder(None))
        }
        Role::Block | Role::Ground { .. } if !lies_flat(view, entity) => {
            picture_of(view, tile_of(view, entity)?, pos, false).map(|picture| picture.sprite)
        }
        _ => None,
    }
}

pub fn draw_shadow(painter: &mut Painter, cell: Rect) {
    let chunk = Rect::standing(cell.foot(), Point::new(cell.w * 3 / 4, 3));
    painter.shade(chunk.inset(1, 0), painter.view.color.ink, 50);
    painter.shade(chunk.inset(0, 1), painter.view.color.ink, 50);
}

/// Draws an entity that has been removed, while its animation plays.
fn draw_leaving(
    painter: &mut Painter,
    camera: &Camera,
    entity: EntityId,
    picture: Picture,
    motion: Motion,
    share: f32,
) {
    let (color, fading) = (painter.view.color, |share: f32| ((1.0 - share).clamp(0.0, 1.0) * 255.0) as u8);
    match motion {
        Motion::Fight(foe) if foe == entity => {
            let flash = (share < 0.3).then_some(color.text);
            let foot = picture.foot.by([1, -1][(share * 8.0) as usize % 2], 0);
            painter.draw(Draw::Sprite(Picture { flash, foot, alpha: fading(share * 2.0 - 1.0), ..picture }));
            painter.play_once(painter.view.art.interface.icon.slash, picture.foot, share);
        }
        Motion::Open(door) if door == entity => {
            let area = Rect::standing(picture.foot, painter.view.art.size(picture.sprite));
            painter.draw(Draw::Clip(area.clip(camera.window)));
            painter.draw(Draw::Sprite(Picture {
                foot: picture.foot.towards(picture.foot.by(0, area.h), share),
                ..picture
            }));
            painter.draw(Draw::Clip(camera.window));
        }
        Motion::Vanish(gone) if gone == entity => {
            painter.draw(Draw::Sprite(Picture { alpha: fading(share), ..picture }))
        }
        _ => {}
    }
}

fn draw_hero(painter: &mut Painter, playback: &Playback, camera: &Camera) {
    draw_shadow(painter, camera.hero_cell(playback));
    painter.draw(Draw::Sprite(hero_picture(painter, playback, camera)));
}

pub fn hero_picture(painter: &Painter, playback: &Playback, camera: &Camera) -> Picture {
    let ([front, up, side], cell) = (painter.view.hero_sprites(), camera.hero_cell(playback));
    let turned = match playback.facing {
        Dir::Up => up,
        Dir::Left | Dir::Right => side,
        Dir::Down => None,
    };
    let mut picture = Picture::new(painter.view.sprite_or_placeholder(turned.or(front)), cell.foot());
    picture.mirrored = playback.facing == Dir::Left;
    picture.frame = painter.view.art.walk_frame(picture.sprite, None, painter.idle_frame);
    picture.flash = playback.effects.is_hero_flashing(playback.clock).then_some(painter.view.color.bad);
    match playback.motion() {
        Some((Motion::Step { .. }, share)) => {
            picture.frame = painter.view.art.walk_frame(picture.sprite, Some(playback.steps), 0);
            picture.foot.y -= i32::from((0.25..0.75).contains(&share));
        }
        Some((Motion::Fight(_) | Motion::HeroAttack(_), share)) => {
            let ahead = camera.cell(playback.world.at.pos.step(playback.facing)).foot();
            picture.foot = picture.foot.towards(ahead, (0.5 - share).max(0.0) * 0.7);
        }
        _ => {}
    }
    picture
}
