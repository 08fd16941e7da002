//! Everything that stands on the ground, drawn from the back to the front.

use super::Camera;
use super::terrain::{lies_flat, picture_of};
use crate::content::ThemeData;
use crate::grid::{Dir, Pos};
use crate::rules::{EntityId, EntityKind, Role, village};
use crate::ui::gfx::{Draw, Picture, Point, Rect, SpriteId};
use crate::ui::pen::Pen;
use crate::ui::playback::{Motion, Playback};
use crate::ui::view::View;

/// How many cells outside the window a large picture may stand and still reach into it.
pub const REACH: i32 = 6;

pub fn draw(pen: &mut Pen, playback: &Playback, camera: &Camera, theme: &ThemeData) {
    let view = pen.view;
    let (mut hero, hero_row) = (Some(playback), camera.hero_cell(playback).y);
    let motion = playback.motion();
    let going = match motion {
        Some((Motion::Fight(entity) | Motion::Open(entity) | Motion::Vanish(entity), _))
            if !view.world.is_present(entity) =>
        {
            Some((entity, view.level.entity(entity).place))
        }
        _ => None,
    };
    // Villagers on their rounds are drawn between cells, by `outdoors`.
    let is_standing =
        |&entity: &EntityId| village::rounds(view.level).iter().all(|round| round.villager != entity);
    for pos in camera.cells(REACH) {
        let cell = camera.cell(pos);
        if let Some(playback) = hero.take_if(|_| cell.y > hero_row) {
            draw_hero(pen, playback, camera);
        }
        let place = view.world.at.at(pos);
        let going = going.filter(|&(_, from)| from == place).map(|(entity, _)| entity);
        for entity in view.level.shown_at(view.world, place).filter(is_standing).chain(going) {
            let Some(sprite) = sprite_of(&view, entity, pos) else { continue };
            // Neighbours fidget out of step.
            let picture =
                Picture { frame: pen.beat + (pos.x + pos.y) as usize, ..Picture::new(sprite, cell.foot()) };
            if view.world.is_present(entity) {
                if view.tile(entity).is_none() {
                    shadow(pen, cell);
                }
                pen.draw(Draw::Sprite(picture));
            } else if let Some((motion, share)) = motion {
                leaving(pen, camera, entity, picture, motion, share);
            }
        }
    }
    if let Some((Motion::Open(entity), share)) = motion
        && matches!(view.level.role(entity), Role::Secret)
        && let Some(sprite) = view.data.get(theme.wall).and_then(|wall| wall.face.or(wall.sprite))
    {
        let picture = Picture::new(sprite, camera.cell(view.level.entity(entity).place.pos).foot());
        leaving(pen, camera, entity, picture, Motion::Open(entity), share);
    }
    hero.into_iter().for_each(|playback| draw_hero(pen, playback, camera));
}

pub fn sprite_of(view: &View, entity: EntityId, pos: Pos) -> Option<SpriteId> {
    match *view.level.role(entity) {
        Role::Monster(ref foe) => Some(view.sprite(foe.id)),
        Role::Item { item, .. } => Some(view.sprite(item)),
        Role::Npc(npc) => Some(view.sprite(npc)),
        Role::Shop(shop) => Some(view.sprite(shop)),
        Role::Door(_) | Role::Gate => Some(view.or_missing(view.tile(entity)?.sprite)),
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
            (!under.into_iter().any(is_tile)).then(|| view.or_missing(None))
        }
        Role::Block | Role::Ground { .. } if !lies_flat(view, entity) => {
            picture_of(view, view.tile(entity)?, pos, false).map(|picture| picture.sprite)
        }
        _ => None,
    }
}

pub fn shadow(pen: &mut Pen, cell: Rect) {
    let patch = Rect::standing(cell.foot(), Point::new(cell.w * 3 / 4, 3));
    pen.shade(patch.inset(1, 0), pen.view.color.ink, 50);
    pen.shade(patch.inset(0, 1), pen.view.color.ink, 50);
}

/// An entity that is gone already, for as long as its going plays.
fn leaving(pen: &mut Pen, camera: &Camera, entity: EntityId, picture: Picture, motion: Motion, share: f32) {
    let (color, fading) = (pen.view.color, |share: f32| ((1.0 - share).clamp(0.0, 1.0) * 255.0) as u8);
    match motion {
        Motion::Fight(foe) if foe == entity => {
            let flash = (share < 0.3).then_some(color.text);
            let foot = picture.foot.by([1, -1][(share * 8.0) as usize % 2], 0);
            pen.draw(Draw::Sprite(Picture { flash, foot, alpha: fading(share * 2.0 - 1.0), ..picture }));
            pen.play_once(pen.view.art.look.icon.slash, picture.foot, share);
        }
        Motion::Open(door) if door == entity => {
            let area = Rect::standing(picture.foot, pen.view.art.size(picture.sprite));
            pen.draw(Draw::Clip(area.clip(camera.window)));
            pen.draw(Draw::Sprite(Picture {
                foot: picture.foot.towards(picture.foot.by(0, area.h), share),
                ..picture
            }));
            pen.draw(Draw::Clip(camera.window));
        }
        Motion::Vanish(gone) if gone == entity => {
            pen.draw(Draw::Sprite(Picture { alpha: fading(share), ..picture }))
        }
        _ => {}
    }
}

fn draw_hero(pen: &mut Pen, playback: &Playback, camera: &Camera) {
    shadow(pen, camera.hero_cell(playback));
    pen.draw(Draw::Sprite(hero_picture(pen, playback, camera)));
}

pub fn hero_picture(pen: &Pen, playback: &Playback, camera: &Camera) -> Picture {
    let ([front, up, side], cell) = (pen.view.hero_look(), camera.hero_cell(playback));
    let turned = match playback.facing {
        Dir::Up => up,
        Dir::Left | Dir::Right => side,
        Dir::Down => None,
    };
    let mut picture = Picture::new(pen.view.or_missing(turned.or(front)), cell.foot());
    picture.mirrored = playback.facing == Dir::Left;
    picture.frame = pen.view.art.gait(picture.sprite, None, pen.beat);
    picture.flash = playback.effects.is_wincing(playback.clock).then_some(pen.view.color.bad);
    match playback.motion() {
        Some((Motion::Step { .. }, share)) => {
            picture.frame = pen.view.art.gait(picture.sprite, Some(playback.steps), 0);
            picture.foot.y -= i32::from((0.25..0.75).contains(&share));
        }
        Some((Motion::Fight(_) | Motion::Blow(_), share)) => {
            let ahead = camera.cell(playback.world.at.pos.step(playback.facing)).foot();
            picture.foot = picture.foot.towards(ahead, (0.5 - share).max(0.0) * 0.7);
        }
        _ => {}
    }
    picture
}
