//! What the interface writes on the map: costs, harm, the path, the cursor and floating numbers.

use super::Camera;
use crate::content::Stat;
use crate::grid::Pos;
use crate::rules::{EntityKind, Role, Walkability, Walker, short};
use crate::ui::gfx::{Draw, Picture, Point, Rect};
use crate::ui::pen::Pen;
use crate::ui::playback::Playback;
use crate::xdata::Rgb;

/// Stands for the cost of a monster that cannot be hurt.
const UNBEATABLE: &str = "???";

/// The cells to point out.
#[derive(Default)]
pub struct Marks {
    /// The way that a click would walk.
    pub path: Vec<Pos>,
    /// The cell being looked at, and whether the hero can go there.
    pub cursor: Option<(Pos, bool)>,
    /// Where a skill or tool can be aimed.
    pub targets: Vec<Pos>,
    /// Where the hero is advised to go, and the way there.
    pub advised: Option<Pos>,
    pub advised_path: Vec<Pos>,
}

/// What lies under the figures.
pub fn under(pen: &mut Pen, camera: &Camera, marks: &Marks) {
    let color = pen.view.color;
    for (pos, _) in harmful(pen, camera) {
        pen.shade(camera.cell(pos).inset(1, 1), color.bad, 60);
    }
    for (path, tone) in [(&marks.advised_path, color.info), (&marks.path, color.accent)] {
        for &pos in path.iter().rev().skip(1) {
            let dot = camera.cell(pos).centred(2, 2);
            pen.shade(dot.inset(-1, -1), color.ink, 90);
            pen.fill(dot, tone);
        }
    }
}

pub fn over(pen: &mut Pen, playback: &Playback, camera: &Camera, marks: &Marks) {
    let (view, color) = (pen.view, pen.view.color);
    if let Some((pos, is_open)) = marks.cursor {
        brackets(pen, camera.cell(pos), if is_open { color.accent } else { color.dim });
        ties(pen, camera, pos);
    }
    marks.targets.iter().for_each(|&pos| brackets(pen, camera.cell(pos), color.magic));
    for (pos, harm) in harmful(pen, camera) {
        let cell = camera.cell(pos);
        pen.digits(Point::new(cell.right(), cell.y + view.art.digit_size().y + 1), &short(-harm), color.warn);
    }
    camera.cells(0).for_each(|pos| cost(pen, camera, pos));
    if let Some(pos) = marks.advised {
        let cell = camera.cell(pos);
        brackets(pen, cell, color.info);
        pen.draw(Draw::Sprite(pen.picture(view.art.look.icon.pointer, cell.foot().by(0, -cell.h))));
    }
    for float in &playback.floats {
        let Some(share) = float.spell.share(playback.clock) else { continue };
        let (cell, width) = (camera.cell(float.pos), view.art.digit_size().x * float.text.len() as i32);
        let start = cell.centre().by(width / 2, -2);
        pen.digits(start.towards(start.by(0, -cell.h * 5 / 4), share), &float.text, float.color);
    }
}

/// The cells where a step would hurt, with how much.
fn harmful(pen: &Pen, camera: &Camera) -> Vec<(Pos, i64)> {
    let (level, world) = (pen.view.level, pen.view.world);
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
fn cost(pen: &mut Pen, camera: &Camera, pos: Pos) {
    let (view, cell) = (pen.view, camera.cell(pos));
    for foe in view
        .level
        .shown_at(view.world, view.world.at.at(pos))
        .filter_map(|entity| view.level.foe(view.world, entity))
    {
        let damage = foe.fight(&view.world.hero).map(|fight| fight.damage);
        let text = damage.map_or(UNBEATABLE.into(), short);
        pen.digits(Point::new(cell.right() + 1, cell.bottom()), &text, view.danger(damage));
        if damage.is_some_and(|damage| damage >= view.world.hero[Stat::Hp]) {
            let skull = view.art.look.icon.fatal;
            let size = view.art.size(skull);
            pen.draw(Draw::Sprite(Picture::new(skull, cell.corner().by(cell.w - size.x / 2, size.y))));
        }
    }
}

/// Points out a gate's guards, or where a teleport leads.
fn ties(pen: &mut Pen, camera: &Camera, pos: Pos) {
    let (level, world) = (pen.view.level, pen.view.world);
    for entity in level.entities_at(world, world.at.at(pos)) {
        match (&level.entity(entity).kind, level.role(entity)) {
            (EntityKind::Gate { guards, .. }, _) => {
                let all =
                    level.entities_on(world, world.at.floor).filter(|&other| level.role(other).stands());
                for guard in all.map(|other| level.entity(other)).filter(|other| guards.contains(other.mark))
                {
                    brackets(pen, camera.cell(guard.place.pos), pen.view.color.bad);
                }
            }
            (_, Role::Warp(to)) if to.floor == world.at.floor => {
                brackets(pen, camera.cell(to.pos), pen.view.color.magic)
            }
            _ => {}
        }
    }
}

/// The four corners of a cell, with a dark edge so that they show on pale ground too.
fn brackets(pen: &mut Pen, cell: Rect, color: Rgb) {
    let (outer, arm) = (cell.inset(-1, -1), cell.w / 4);
    for (spread, color) in [(1, pen.view.color.ink), (0, color)] {
        for (is_right, is_low) in [(false, false), (true, false), (false, true), (true, true)] {
            for (w, h) in [(arm, 1), (1, arm)] {
                let x = if is_right { outer.right() - w } else { outer.x };
                let y = if is_low { outer.bottom() - h } else { outer.y };
                pen.fill(Rect::new(x, y, w, h).inset(-spread, -spread), color);
            }
        }
    }
}
