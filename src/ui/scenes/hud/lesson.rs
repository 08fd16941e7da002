//! A lesson's box, at the edge of the map, and its pointer.

use super::layout::{GAP, SIDE};
use crate::grid::Pos;
use crate::ui::gfx::{Draw, LINE, Point, Rect};
use crate::ui::scenes::camera::Camera;
use crate::ui::state::location::Location;
use crate::ui::widgets::intent::Intent;
use crate::ui::widgets::painter::Painter;

/// The side of the cross that closes it.
const CROSS: i32 = 9;

/// Draws a lesson's box at the top or the bottom, whichever does not cover the hero.
pub fn draw_lesson(painter: &mut Painter, camera: &Camera, hero: Rect, words: &str, target: Option<Pos>) {
    let (view, color, screen) = (painter.view, painter.view.color, painter.screen());
    let width = screen.w - 2 * (SIDE + GAP + 1);
    let lines = view.art.font.wrap(words, width - 2 * GAP - CROSS);
    let height = lines.len() as i32 * LINE + GAP + 1;
    let (window, middle) = (camera.window, screen.centred(width, height));
    let (top, bottom) = (Rect { y: window.y, ..middle }, Rect { y: window.bottom() - height - 1, ..middle });
    let [first, second] = match view.location {
        Location::Village => [bottom, top].map(|area| Rect { x: screen.right() - width - 1, ..area }),
        // Under the level's name and the nearest monster.
        Location::CaveLevel => [Rect { y: window.y + 2 * LINE + 2 * GAP, ..top }, bottom],
        Location::Tower | Location::CaveCamp => [Rect { y: (window.y - height).max(0), ..top }, bottom],
    };
    let area = if first.contains(hero.centre()) { second } else { first };
    let is_over = painter.clickable(area, Intent::DismissLesson);
    painter.bordered_box(area, color.raised, color.info);
    let cross = Rect::at(Point::new(area.right() - CROSS - 2, area.y), Point::new(CROSS, LINE));
    painter.centre(cross, "x", if is_over { color.accent } else { color.dim });
    let mut inside = area.inset(GAP, 2);
    for line in lines {
        painter.left(inside.cut_top(LINE), line, color.text);
    }
    if let Some(cell) =
        target.map(|pos| camera.cell(pos)).filter(|cell| camera.window.contains(cell.centre()))
    {
        painter
            .draw(Draw::Sprite(painter.picture(view.art.interface.icon.pointer, cell.foot().by(0, -cell.h))));
    }
}
