//! The minimap of a cave level: small in a corner, or large over the view.

use super::camera::Camera;
use crate::grid::{Neighbours, Pos};
use crate::rules::{CaveState, Role, cave};
use crate::ui::gfx::{Draw, Point, Rect};
use crate::ui::state::queries::{is_known, known_entities, known_exit};
use crate::ui::state::view::View;
use crate::ui::widgets::painter::Painter;
use crate::xdata::Rgb;

/// The margin between the minimap and the edge of the view.
const MARGIN: i32 = 3;

/// The camera of the minimap, or `None` outside a cave level. A level that is too large for it scrolls.
pub fn minimap_camera(view: &View, window: Rect, is_large: bool) -> Option<Camera> {
    let sight = &view.world.cave.as_ref()?.sight;
    let (room, [width, height]) =
        (window.inset(MARGIN, MARGIN), [sight.width(), sight.height()].map(i32::from));
    let scale = if is_large { (room.w / width).min(room.h / height).max(1) } else { 1 };
    let area = if is_large {
        room.centred(room.w.min(width * scale), room.h.min(height * scale))
    } else {
        let size = Point::new(width.min(room.w / 3), height.min(room.h / 3));
        Rect::at(Point::new(room.right() - size.x, room.y), size)
    };
    Some(Camera::over(
        area,
        (sight.width(), sight.height()),
        scale,
        Camera::centre_of(view.world.at.pos, scale),
    ))
}

pub fn draw_minimap(painter: &mut Painter, minimap: &Camera, path: &[Pos]) {
    let (view, color) = (painter.view, painter.view.color);
    let Some(cave_state) = &view.world.cave else { return };
    painter.bordered_box(minimap.window.inset(-2, -2), color.dark, color.edge);
    painter.draw(Draw::Clip(minimap.window));
    let cells: Vec<_> = minimap.cells(0).map(|pos| (pos, ground_color(view, cave_state, pos))).collect();
    for run in cells.chunk_by(|(one, tone), (other, next)| one.y == other.y && tone == next) {
        let (first, tone) = run[0];
        if let Some(tone) = tone {
            painter.fill(Rect { w: minimap.tile * run.len() as i32, ..minimap.cell(first) }, tone);
        }
    }
    for &pos in path {
        painter.shade(minimap.cell(pos), color.accent, 150);
    }

    let (level, floor) = (view.level, view.level.layout.floor(0));
    for (entity, pos) in known_entities(view).filter(|&(_, pos)| cave_state.knows(pos)) {
        match level.role(entity) {
            Role::Item { .. } => painter.fill(minimap.cell(pos), color.gold),
            Role::Monster(_) => painter.fill(minimap.cell(pos), color.bad),
            _ => {}
        }
    }
    // The stairs are a ring and the rope is a cross, so that they differ in shape as well as in colour.
    if let Some(stairs) = known_exit(view).map(|pos| minimap.cell(pos)) {
        painter.fill(stairs.inset(-1, -1), color.good);
        painter.fill(stairs, color.dark);
    }
    let rope = minimap.cell(floor.arrival);
    for arm in [rope.inset(-2, 0), rope.inset(0, -2)] {
        painter.fill(arm, color.info);
    }
    painter.fill(
        minimap.cell(view.world.at.pos).inset(-1, -1),
        if painter.idle_frame.is_multiple_of(2) { color.text } else { color.accent },
    );
    painter.draw(Draw::Clip(painter.screen()));
}

fn ground_color(view: &View, cave_state: &CaveState, pos: Pos) -> Option<Rgb> {
    let color = view.color;
    cave_state.knows(pos).then(|| match cave::is_ground(view.level, view.world, pos) {
        true if cave_state.sees(pos) => color.dim,
        true => color.edge,
        false => color.panel,
    })
}

/// The cell under a point of the minimap. Its cells are too small to hit exactly, so known stairs or ground
/// beside that cell are preferred.
pub fn minimap_cell_at(view: &View, minimap: &Camera, point: Point) -> Option<Pos> {
    let pos = minimap.pos_at(point)?;
    let mut near = [pos].into_iter().chain(Neighbours::Eight.of(pos)).filter(|&near| is_known(view, near));
    let stairs = near.clone().find(|&near| view.level.layout.is_way_out(view.world.at.at(near)));
    Some(stairs.or_else(|| near.find(|&near| cave::is_ground(view.level, view.world, near))).unwrap_or(pos))
}
