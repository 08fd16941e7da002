//! Ground, walls, their shadows and the light that falls on them.

use std::hash::BuildHasher;

use crate::content::{Colors, Scatter, ThemeData, TileData};
use crate::grid::{Dir, Pos};
use crate::rules::{EntityId, EntityKind, Role};
use crate::ui::gfx::{Draw, Picture, Rect};
use crate::ui::scenes::camera::Camera;
use crate::ui::state::location::Location;
use crate::ui::state::playback::Playback;
use crate::ui::state::queries::tile_of;
use crate::ui::state::view::View;
use crate::ui::widgets::painter::Painter;
use crate::xdata::Rgb;

/// How far a fixture's glow and the hero's lantern reach, in cells.
pub const GLOW: i32 = 3;
const LANTERN: i32 = 4;

struct Terrain<'p, 'a> {
    painter: &'p mut Painter<'a>,
    camera: &'p Camera,
    lights: Vec<(Pos, Rgb)>,
}

pub fn draw_terrain(painter: &mut Painter, playback: &Playback, camera: &Camera, theme: &ThemeData) {
    let view = painter.view;
    let (Some(floor), Some(wall)) = (view.data.get(theme.floor), view.data.get(theme.wall)) else { return };
    let (mut terrain, cells) = (Terrain { painter, camera, lights: Vec::new() }, camera.cells(GLOW));
    if let Some(fringe) = theme.fringe {
        let borders = |pos: Pos| Dir::ALL.into_iter().any(|dir| looks_like_wall(view, pos.step(dir)));
        for pos in cells.clone().filter(|&pos| !looks_like_wall(view, pos) && borders(pos)) {
            let foot = camera.cell(pos).centre().by(0, view.art.size(fringe).y / 2);
            terrain.painter.draw(Draw::Sprite(terrain.painter.picture(fringe, foot)));
        }
    }
    let stops_at_walls = theme.relief || theme.fringe.is_some();
    for pos in cells.clone().filter(|&pos| !(stops_at_walls && looks_like_wall(view, pos))) {
        terrain.tile(floor, pos, false);
    }
    for pos in cells.clone() {
        terrain.draw_flat_tiles(pos, theme);
    }
    for pos in cells.clone().filter(|&pos| looks_like_wall(view, pos)) {
        let below = view.world.at.at(pos.step(Dir::Down));
        terrain.tile(
            wall,
            pos,
            !looks_like_wall(view, below.pos) || theme.relief && !view.level.layout.contains(below),
        );
        if entities(view, pos).any(|entity| matches!(view.level.role(entity), Role::Secret)) {
            let crack = Picture::new(view.art.interface.icon.crack, camera.cell(pos).foot());
            terrain.painter.draw(Draw::Sprite(Picture { alpha: 190, ..crack }));
        }
    }
    for pos in cells.filter(|_| theme.relief) {
        terrain.painter.frame.draws.extend(relief(
            camera.cell(pos),
            pos,
            |pos| looks_like_wall(view, pos),
            view.color,
        ));
    }
    terrain.light(playback, theme);
}

/// Draws the tiles of a map that play can change, and their light.
pub fn draw_changeable_tiles(painter: &mut Painter, playback: &Playback, camera: &Camera, theme: &ThemeData) {
    let (view, mut terrain) = (painter.view, Terrain { painter, camera, lights: Vec::new() });
    for pos in camera
        .cells(GLOW)
        .filter(|&pos| view.level.entities_at(view.world, view.world.at.at(pos)).next().is_some())
    {
        terrain.draw_flat_tiles(pos, theme);
        if let Some(wall) = view.data.get(theme.wall).filter(|_| looks_like_wall(view, pos)) {
            terrain.tile(wall, pos, !looks_like_wall(view, pos.step(Dir::Down)));
        }
    }
    terrain.light(playback, theme);
}

pub fn glow(camera: &Camera, pos: Pos, color: Rgb) -> Draw {
    Draw::Light { centre: camera.cell(pos).centre(), radius: GLOW * camera.tile, color, strength: 150 }
}

/// Whether an entity is a tile that is part of the ground, and not something that stands on it.
pub fn lies_flat(view: &View, entity: EntityId) -> bool {
    matches!(view.level.role(entity), Role::Ground { .. })
        && tile_of(view, entity).is_none_or(|tile| is_low(view, tile))
}

pub fn is_low(view: &View, tile: &TileData) -> bool {
    tile.sprite.map_or(0, |sprite| view.art.size(sprite).y) < view.art.interface.tile * 3 / 2
}

/// A tile's picture on one cell: its `face` at an edge, else a variant chosen by the place, else its own.
pub fn picture_of(view: &View, tile: &TileData, pos: Pos, is_edge: bool) -> Option<Scatter> {
    let plain = |sprite| Scatter { sprite, percent: 100, light: None };
    let variant = || scattered(view, &tile.variant, pos, 0).cloned();
    tile.face.filter(|_| is_edge).map(plain).or_else(variant).or(tile.sprite.map(plain))
}

fn entities<'a>(view: &View<'a>, pos: Pos) -> impl Iterator<Item = EntityId> + use<'a> {
    view.level.entities_at(view.world, view.world.at.at(pos))
}

fn looks_like_wall(view: &View, pos: Pos) -> bool {
    view.level.is_wall(view.world, view.world.at.at(pos))
        || entities(view, pos)
            .any(|entity| matches!(view.level.entity(entity).kind, EntityKind::Wall | EntityKind::Secret))
}

/// The same cell of the same floor always gets the same choice.
pub fn scattered<'s>(view: &View, choices: &'s [Scatter], pos: Pos, layer: u8) -> Option<&'s Scatter> {
    let floor = view.level.layout.number(view.world.at.floor);
    let mut roll = (foldhash::quality::FixedState::default().hash_one((pos, floor, layer)) % 100) as i32;
    choices.iter().find(|choice| {
        roll -= i32::from(choice.percent);
        roll < 0
    })
}

impl Terrain<'_, '_> {
    fn tile(&mut self, tile: &TileData, pos: Pos, is_edge: bool) {
        let view = self.painter.view;
        // A tile with a face has its decor only there, like a torch on a wall.
        let decor = scattered(view, &tile.decor, pos, 1).filter(|_| is_edge || tile.face.is_none());
        for part in picture_of(view, tile, pos, is_edge).iter().chain(decor) {
            self.painter.draw(Draw::Sprite(self.painter.picture(part.sprite, self.camera.cell(pos).foot())));
            self.lights.extend(part.light.map(|light| (pos, light)));
        }
        self.lights.extend(tile.light.map(|light| (pos, light)));
    }

    /// Flat tiles and stairs, and the glow of whatever stands on the cell.
    fn draw_flat_tiles(&mut self, pos: Pos, theme: &ThemeData) {
        let (view, place) = (self.painter.view, self.painter.view.world.at.at(pos));
        for (entity, tile) in entities(view, pos).filter_map(|entity| Some((entity, tile_of(view, entity)?)))
        {
            if lies_flat(view, entity) {
                let continues = |below| tile_of(view, below).is_some_and(|below| below.id == tile.id);
                self.tile(tile, pos, !entities(view, pos.step(Dir::Down)).any(continues));
            } else {
                self.lights.extend(tile.light.map(|light| (pos, light)));
            }
        }
        let is_up = view.level.layout.floor(place.floor).exit == Some(pos);
        if is_up
            || view.level.layout.stairs(place).is_some()
            || view.location == Location::CaveLevel && place == view.level.layout.start()
        {
            let sprite = view.sprite_or_placeholder(if is_up { theme.up } else { theme.down });
            self.painter.draw(Draw::Sprite(self.painter.picture(sprite, self.camera.cell(pos).foot())));
        }
    }

    fn light(self, playback: &Playback, theme: &ThemeData) {
        self.painter
            .frame
            .draws
            .extend(self.lights.iter().map(|&(pos, color)| glow(self.camera, pos, color)));
        if let Some(color) = theme.lantern {
            let centre = self.camera.hero_cell(playback).centre();
            self.painter.draw(Draw::Light {
                centre,
                radius: LANTERN * self.camera.tile,
                color,
                strength: 170,
            });
        }
    }
}

/// Lights a wall's edges from the top left, or shades the ground behind one.
pub fn relief(
    cell: Rect,
    pos: Pos,
    is_wall: impl Fn(Pos) -> bool,
    color: &Colors,
) -> impl Iterator<Item = Draw> {
    let (is_here, walled) = (is_wall(pos), |dir| is_wall(pos.step(dir)));
    let top = Rect { h: if is_here && walled(Dir::Down) { cell.h } else { cell.h / 2 }, ..cell };
    let shades = [
        (!is_here && walled(Dir::Up), Rect { h: 3, ..cell }, color.ink, 110),
        (!is_here && walled(Dir::Left), Rect { w: 2, ..cell }, color.ink, 110),
        (is_here, cell, color.ink, 40),
        (is_here && !walled(Dir::Up), Rect { h: 1, ..top }, color.text, 100),
        (is_here && !walled(Dir::Left), Rect { w: 1, ..top }, color.text, 70),
        (is_here && !walled(Dir::Right), Rect { x: top.right() - 1, w: 1, ..top }, color.text, 45),
    ];
    shades.into_iter().filter(|shade| shade.0).map(|(_, area, color, alpha)| Draw::Fill {
        area,
        color,
        alpha,
    })
}
