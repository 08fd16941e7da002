//! The fog of a cave level. Ground in sight keeps its colour, remembered ground is grey, and unknown ground is black.

use crate::grid::Dir;
use crate::rules::CaveState;
use crate::ui::gfx::{Draw, Rect};
use crate::ui::scenes::camera::Camera;
use crate::ui::widgets::painter::Painter;

/// The edge of the unknown fades out in bands. These are their widths, in eighths of a cell.
const BANDS: [i32; 3] = [1, 2, 3];

pub fn draw_fog(painter: &mut Painter, camera: &Camera, cave_state: &CaveState) {
    let color = painter.view.color;
    for pos in camera.cells(0) {
        let cell = camera.cell(pos);
        if !cave_state.knows(pos) {
            painter.fill(cell, color.dark);
            continue;
        } else if !cave_state.sees(pos) {
            painter.draw(Draw::Grey { area: cell, tint: color.fog });
        }
        for dir in Dir::ALL.into_iter().filter(|&dir| !cave_state.knows(pos.step(dir))) {
            for band in BANDS {
                painter.shade(edge(cell, dir, cell.w * band / 8), color.dark, 70);
            }
        }
    }
}

fn edge(mut cell: Rect, dir: Dir, depth: i32) -> Rect {
    match dir {
        Dir::Up => cell.cut_top(depth),
        Dir::Down => cell.cut_bottom(depth),
        Dir::Left => cell.cut_left(depth),
        Dir::Right => cell.cut_right(depth),
    }
}
