//! Seen ground is left warm, remembered ground turns grey, and unknown ground is black.

use crate::grid::Dir;
use crate::rules::CaveState;
use crate::ui::gfx::{Draw, Rect};
use crate::ui::map::Camera;
use crate::ui::pen::Pen;

/// The dark creeps over the edge of the known in bands: the share of a cell that each covers, in eighths.
const BANDS: [i32; 3] = [1, 2, 3];

pub fn draw(pen: &mut Pen, camera: &Camera, cave_state: &CaveState) {
    let color = pen.view.color;
    for pos in camera.cells(0) {
        let cell = camera.cell(pos);
        if !cave_state.knows(pos) {
            pen.fill(cell, color.dark);
            continue;
        } else if !cave_state.sees(pos) {
            pen.draw(Draw::Grey { area: cell, tint: color.fog });
        }
        for dir in Dir::ALL.into_iter().filter(|&dir| !cave_state.knows(pos.step(dir))) {
            BANDS.into_iter().for_each(|band| pen.shade(edge(cell, dir, cell.w * band / 8), color.dark, 70));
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
