//! Which cell the mouse means when it is on a picture that is larger than its cell.

use std::ops::RangeInclusive;

use super::figures::{REACH, sprite_of};
use super::terrain::picture_of;
use crate::grid::{Dir, Pos};
use crate::rules::{Mode, Role, Walkability, Walker, cave};
use crate::ui::gfx::{Point, Rect, SpriteId};
use crate::ui::scenes::camera::Camera;
use crate::ui::state::location::Location;
use crate::ui::state::view::View;

/// Solid scenery that is at least this many cells wide counts as a building.
const BUILDING: i32 = 3;

/// A picture that stands on a cell, and the cell that a click on it selects.
struct Figure {
    sprite: SpriteId,
    pos: Pos,
    target: Pos,
}

/// The cell under a point, or the cell of the tower, building or large monster that is drawn there.
pub fn pick_cell(view: &View, camera: &Camera, point: Point) -> Option<Pos> {
    let (level, world, pos) = (view.level, view.world, camera.pos_at(point)?);
    let is_large_and_under = |figure: &Figure, is_footprint: bool| {
        let size = view.art.size(figure.sprite);
        let area = Rect::standing(camera.cell(figure.pos).foot(), size);
        // A frame has a margin of one pixel for its outline.
        let pixel = (point - area.corner()).by(1, 1);
        let is_drawn = || view.art.frames(figure.sprite).iter().any(|frame| frame.get(pixel) != 0);
        size.x.max(size.y) > camera.tile && area.contains(point) && (is_footprint || is_drawn())
    };
    let walkability = Walker::new(level, world).walkability(world.at.at(pos));
    let is_target = matches!(walkability, Walkability::Target | Walkability::Link { .. });
    let (is_occupied, figures): (bool, Vec<Figure>) = match level.mode {
        Mode::Cave(_) => {
            let monsters: Vec<_> = known_creatures(view).collect();
            // A monster under the fog makes its cell a target, which must not show.
            let is_seen = world.cave.as_ref().is_some_and(|cave_state| cave_state.sees(pos));
            (is_target && is_seen || monsters.iter().any(|figure| figure.pos == pos), monsters)
        }
        Mode::Tower | Mode::Village(_) => {
            let reach = REACH as i16;
            let near = cells(pos, -reach..=reach, 0..=2 * reach)
                .filter(|&pos| level.layout.contains(world.at.at(pos)));
            let has_figure =
                level.entities_at(world, world.at.at(pos)).any(|entity| level.role(entity).stands());
            (
                is_target || has_figure,
                near.flat_map(|pos| entities(view, pos).chain(building(view, pos))).collect(),
            )
        }
    };
    // Something that is half hidden behind a large picture must still be clickable.
    if is_occupied {
        return Some(pos);
    }
    let is_footprint = view.location == Location::Village && walkability == Walkability::Blocked;
    let in_front = figures
        .iter()
        .filter(|figure| is_large_and_under(figure, is_footprint))
        .max_by_key(|figure| figure.pos.y);
    Some(in_front.map_or(pos, |figure| figure.target))
}

fn cells(from: Pos, columns: RangeInclusive<i16>, rows: RangeInclusive<i16>) -> impl Iterator<Item = Pos> {
    rows.flat_map(move |y| columns.clone().map(move |x| from.by((x, y))))
}

/// The pictures on a cell that holds something to walk into. A tower's picture is a tile on the cell of its door.
fn entities<'a>(view: &'a View, pos: Pos) -> impl Iterator<Item = Figure> + 'a {
    let place = view.world.at.at(pos);
    let pictures =
        view.level.entities_at(view.world, place).filter_map(move |entity| sprite_of(view, entity, pos));
    pictures
        .filter(move |_| {
            !matches!(
                Walker::new(view.level, view.world).walkability(place),
                Walkability::Blocked | Walkability::Clear
            )
        })
        .map(move |sprite| Figure { sprite, pos, target: pos })
}

/// A click on a building selects the shopkeeper who stands at it, or else the ground in front of its door.
fn building(view: &View, pos: Pos) -> Option<Figure> {
    let (level, world, cell) = (view.level, view.world, view.art.interface.tile);
    let tiles = level.mode.tile_map()?.tiles_at(pos).filter_map(|tile| view.data.get(tile));
    let mut pictures = tiles.filter(|tile| tile.solid).filter_map(|tile| picture_of(view, tile, pos, false));
    let sprite = pictures.find(|picture| view.art.size(picture.sprite).x >= BUILDING * cell)?.sprite;
    let beside = (view.art.size(sprite).x / cell / 2 + 1) as i16;
    let has_shop = |&pos: &Pos| {
        level.entities_at(world, world.at.at(pos)).any(|entity| matches!(level.role(entity), Role::Shop(_)))
    };
    let shop = cells(pos, -beside..=beside, 0..=1).filter(has_shop).min_by_key(|shop| shop.distance(pos));
    let front = Some(pos.step(Dir::Down))
        .filter(|&front| Walker::new(level, world).walkability(world.at.at(front)) == Walkability::Clear);
    Some(Figure { sprite, pos, target: shop.or(front)? })
}

/// The monsters that are drawn on a cave level.
fn known_creatures<'a>(view: &'a View) -> impl Iterator<Item = Figure> + 'a {
    cave::known(view.level, view.world).filter_map(|creature| {
        let (foe, _) = cave::kind(view.level, creature.entity)?;
        Some(Figure { sprite: view.sprite(foe.id), pos: creature.pos, target: creature.pos })
    })
}
