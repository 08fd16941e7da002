//! The map of what the hero knows of a level: small in a corner, or large over the view.

use crate::grid::Pos;
use crate::rules::{CaveState, Role, cave};
use crate::ui::gfx::{Draw, Point, Rect};
use crate::ui::map::Camera;
use crate::ui::pen::Pen;
use crate::ui::view::View;
use crate::xdata::Rgb;

/// The room between the chart and the edge of the view.
const MARGIN: i32 = 3;

/// Where the chart's cells fall, over a view. A level too large for it scrolls.
pub fn chart(view: &View, window: Rect, is_large: bool) -> Option<Camera> {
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

pub fn draw_chart(pen: &mut Pen, chart: &Camera, path: &[Pos]) {
    let (view, color) = (pen.view, pen.view.color);
    let Some(cave_state) = &view.world.cave else { return };
    pen.framed(chart.window.inset(-2, -2), color.dark, color.edge);
    pen.draw(Draw::Clip(chart.window));
    let cells: Vec<_> = chart.cells(0).map(|pos| (pos, ground(&view, cave_state, pos))).collect();
    for run in cells.chunk_by(|(one, tone), (other, next)| one.y == other.y && tone == next) {
        let (first, tone) = run[0];
        tone.into_iter()
            .for_each(|tone| pen.fill(Rect { w: chart.tile * run.len() as i32, ..chart.cell(first) }, tone));
    }
    path.iter().for_each(|&pos| pen.shade(chart.cell(pos), color.accent, 150));

    let (level, floor) = (view.level, view.level.layout.floor(0));
    let items =
        level.entities_on(view.world, 0).filter(|&entity| matches!(level.role(entity), Role::Item { .. }));
    let items = items.map(|entity| (level.entity(entity).place.pos, color.gold));
    for (pos, tone) in items.chain(cave::known(level, view.world).map(|creature| (creature.pos, color.bad))) {
        if cave_state.knows(pos) {
            pen.fill(chart.cell(pos), tone);
        }
    }
    // The ways on and out differ in shape as well as in colour: a ring, and a cross.
    if let Some(stairs) = floor.exit.filter(|&pos| cave_state.knows(pos)).map(|pos| chart.cell(pos)) {
        pen.fill(stairs.inset(-1, -1), color.good);
        pen.fill(stairs, color.dark);
    }
    let rope = chart.cell(floor.arrival);
    [rope.inset(-2, 0), rope.inset(0, -2)].into_iter().for_each(|arm| pen.fill(arm, color.info));
    pen.fill(
        chart.cell(view.world.at.pos).inset(-1, -1),
        if pen.beat.is_multiple_of(2) { color.text } else { color.accent },
    );
    pen.draw(Draw::Clip(pen.screen()));
}

fn ground(view: &View, cave_state: &CaveState, pos: Pos) -> Option<Rgb> {
    let color = view.color;
    cave_state.knows(pos).then(|| match cave::is_ground(view.level, view.world, pos) {
        true if cave_state.sees(pos) => color.dim,
        true => color.edge,
        false => color.panel,
    })
}
