//! A lesson's box, over the top of the map, and its pointer.

use super::{GAP, SIDE};
use crate::grid::Pos;
use crate::ui::gfx::{Draw, LINE, Point, Rect};
use crate::ui::intent::Intent;
use crate::ui::map::Camera;
use crate::ui::pen::Pen;

/// The side of the cross that closes it.
const CROSS: i32 = 9;

/// It keeps clear of the hero.
pub fn lesson(pen: &mut Pen, camera: &Camera, hero: Rect, words: &str, target: Option<Pos>) {
    let (view, color, screen) = (pen.view, pen.view.color, pen.screen());
    let width = screen.w - 2 * (SIDE + GAP + 1);
    let lines = view.art.font.wrap(words, width - 2 * GAP - CROSS);
    let height = lines.len() as i32 * LINE + GAP;
    let mut area = Rect { y: (camera.window.y - height).max(0), ..screen.centred(width, height) };
    if area.inset(0, GAP).clip(hero).h > 0 {
        area.y = camera.window.bottom() - height;
    }
    let is_over = pen.spot(area, Intent::DismissLesson);
    pen.framed(area, color.raised, color.info);
    let cross = Rect::at(Point::new(area.right() - CROSS - 2, area.y), Point::new(CROSS, LINE));
    pen.centre(cross, "x", if is_over { color.accent } else { color.dim });
    let mut inside = area.inset(GAP, 1);
    for line in lines {
        pen.left(inside.cut_top(LINE), line, color.text);
    }
    if let Some(cell) =
        target.map(|pos| camera.cell(pos)).filter(|cell| camera.window.contains(cell.centre()))
    {
        pen.draw(Draw::Sprite(pen.picture(view.art.look.icon.pointer, cell.foot().by(0, -cell.h))));
    }
}
