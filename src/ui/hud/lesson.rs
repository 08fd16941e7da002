//! A lesson's box, at the edge of the map, and its pointer.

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
    let height = lines.len() as i32 * LINE + GAP + 1;
    let (window, middle) = (camera.window, screen.centred(width, height));
    let (top, bottom) = (Rect { y: window.y, ..middle }, Rect { y: window.bottom() - height - 1, ..middle });
    let [first, second] = match () {
        () if view.is_village() => [bottom, top].map(|area| Rect { x: screen.right() - width - 1, ..area }),
        // Under the level's name and the nearest monster.
        () if view.level.mode.cave().is_some() => [Rect { y: window.y + 2 * LINE + 2 * GAP, ..top }, bottom],
        () => [Rect { y: (window.y - height).max(0), ..top }, bottom],
    };
    let area = if first.contains(hero.centre()) { second } else { first };
    let is_over = pen.spot(area, Intent::DismissLesson);
    pen.framed(area, color.raised, color.info);
    let cross = Rect::at(Point::new(area.right() - CROSS - 2, area.y), Point::new(CROSS, LINE));
    pen.centre(cross, "x", if is_over { color.accent } else { color.dim });
    let mut inside = area.inset(GAP, 2);
    for line in lines {
        pen.left(inside.cut_top(LINE), line, color.text);
    }
    if let Some(cell) =
        target.map(|pos| camera.cell(pos)).filter(|cell| camera.window.contains(cell.centre()))
    {
        pen.draw(Draw::Sprite(pen.picture(view.art.look.icon.pointer, cell.foot().by(0, -cell.h))));
    }
}
