//! What the interface writes on the map: costs, harm, the path, the cursor and floating numbers.

use crate::content::Stat;
use crate::grid::Pos;
use crate::rules::{EntityKind, Role, Walkability, Walker, short};
use crate::ui::describe::words::stats::danger_color;
use crate::ui::gfx::{Draw, Picture, Point, Rect};
use crate::ui::scenes::camera::Camera;
use crate::ui::state::playback::Playback;
use crate::ui::state::queries::known_entities;
use crate::ui::widgets::painter::Painter;
use crate::xdata::Rgb;

/// Stands for the cost of a monster that cannot be hurt.
const UNBEATABLE: &str = "???";

/// The cells to point out.
#[derive(Default)]
pub struct Marks {
    /// The path that a click would walk.
    pub path: Vec<Pos>,
    /// The cell being looked at, and whether the hero can go there.
    pub cursor: Option<(Pos, bool)>,
    /// Where a skill or tool can be aimed.
    pub targets: Vec<Pos>,
    /// Where the hero is advised to go, and the way there.
    pub advised: Option<Pos>,
    pub advised_path: Vec<Pos>,
}

/// Draws the marks that lie under the figures: harmful cells and paths.
pub fn draw_marks_under(painter: &mut Painter, camera: &Camera, marks: &Marks) {
    let color = painter.view.color;
    for (pos, _) in harmful_cells(painter, camera) {
        painter.shade(camera.cell(pos).inset(1, 1), color.bad, 60);
    }
    for (path, tone) in [(&marks.advised_path, color.info), (&marks.path, color.accent)] {
        for &pos in path.iter().rev().skip(1) {
            let dot = camera.cell(pos).centred(2, 2);
            painter.shade(dot.inset(-1, -1), color.ink, 90);
            painter.fill(dot, tone);
        }
    }
}

pub fn draw_marks_over(painter: &mut Painter, playback: &Playback, camera: &Camera, marks: &Marks) {
    let (view, color) = (painter.view, painter.view.color);
    if let Some((pos, is_open)) = marks.cursor {
        draw_brackets(painter, camera.cell(pos), if is_open { color.accent } else { color.dim });
        draw_links(painter, camera, pos);
    }
    for &pos in &marks.targets {
        draw_brackets(painter, camera.cell(pos), color.magic);
    }
    for (pos, harm) in harmful_cells(painter, camera) {
        let cell = camera.cell(pos);
        painter.digits(
            Point::new(cell.right(), cell.y + view.art.digit_size().y + 1),
            &short(-harm),
            color.warn,
        );
    }
    for pos in camera.cells(0) {
        draw_cost(painter, camera, pos);
    }
    if let Some(pos) = marks.advised {
        let cell = camera.cell(pos);
        draw_brackets(painter, cell, color.info);
        painter
            .draw(Draw::Sprite(painter.picture(view.art.interface.icon.pointer, cell.foot().by(0, -cell.h))));
    }
    for float in &playback.floating_numbers {
        let Some(share) = float.span.progress(playback.clock) else { continue };
        let (cell, width) = (camera.cell(float.pos), view.art.digit_size().x * float.text.len() as i32);
        let start = cell.centre().by(width / 2, -2);
        painter.digits(start.towards(start.by(0, -cell.h * 5 / 4), share), &float.text, float.color);
    }
}

/// The cells where a step would hurt, with how much.
fn harmful_cells(painter: &Painter, camera: &Camera) -> Vec<(Pos, i64)> {
    let (level, world) = (painter.view.level, painter.view.world);

    let harms = camera
        .cells(0)
        .map(|pos| (pos, Walker::new(level, world).harm(world.at.at(pos), world.hero[Stat::Hp])));
    harms
        .filter(|&(pos, harm)| {
            harm > 0 && Walker::new(level, world).walkability(world.at.at(pos)) != Walkability::Blocked
        })
        .collect()
}

/// A monster's cost at its feet. A fight that cannot be started is marked by shape as well as by colour.
fn draw_cost(painter: &mut Painter, camera: &Camera, pos: Pos) {
    let (view, cell) = (painter.view, camera.cell(pos));
    for foe in view
        .level
        .shown_at(view.world, view.world.at.at(pos))
        .filter_map(|entity| view.level.foe(view.world, entity))
    {
        let damage = foe.fight(&view.world.hero).map(|fight| fight.damage);
        let text = damage.map_or(UNBEATABLE.into(), short);
        painter.digits(Point::new(cell.right() + 1, cell.bottom()), &text, danger_color(view, damage));
        if damage.is_some_and(|damage| damage >= view.world.hero[Stat::Hp]) {
            let skull = view.art.interface.icon.fatal;
            let size = view.art.size(skull);
            painter.draw(Draw::Sprite(Picture::new(skull, cell.corner().by(cell.w - size.x / 2, size.y))));
        }
    }
}

/// Points out a gate's guards, or where a teleport leads.
fn draw_links(painter: &mut Painter, camera: &Camera, pos: Pos) {
    let (level, world) = (painter.view.level, painter.view.world);
    for entity in level.entities_at(world, world.at.at(pos)) {
        match (&level.entity(entity).kind, level.role(entity)) {
            (EntityKind::Gate { guards, .. }, _) => {
                for (guard, pos) in known_entities(painter.view) {
                    if level.role(guard).stands() && guards.contains(level.mark(guard)) {
                        draw_brackets(painter, camera.cell(pos), painter.view.color.bad);
                    }
                }
            }
            (_, Role::Warp(to)) if to.floor == world.at.floor => {
                draw_brackets(painter, camera.cell(to.pos), painter.view.color.magic)
            }
            _ => {}
        }
    }
}

/// The four corners of a cell, with a dark edge so that they show on pale ground too.
fn draw_brackets(painter: &mut Painter, cell: Rect, color: Rgb) {
    let (outer, arm) = (cell.inset(-1, -1), cell.w / 4);
    for (spread, color) in [(1, painter.view.color.ink), (0, color)] {
        for (is_right, is_low) in [(false, false), (true, false), (false, true), (true, true)] {
            for (w, h) in [(arm, 1), (1, arm)] {
                let x = if is_right { outer.right() - w } else { outer.x };
                let y = if is_low { outer.bottom() - h } else { outer.y };
                painter.fill(Rect::new(x, y, w, h).inset(-spread, -spread), color);
            }
        }
    }
}
