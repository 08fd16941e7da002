//! The picture behind the title menu.

use crate::ui::gfx::{Draw, LINE, Picture, Point};
use crate::ui::state::view::say;
use crate::ui::widgets::painter::Painter;

/// How far left of the screen's middle the name and the menu stand.
pub const TITLE_COLUMN: i32 = 122;
const LOGO_SCALE: i32 = 3;

pub fn draw_title_picture(painter: &mut Painter) {
    let (view, screen) = (painter.view, painter.screen());
    painter.draw(Draw::Gradient { area: screen, colors: view.art.interface.sky.clone() });
    for part in &view.art.interface.scenery {
        let (size, foot) = (view.art.size(part.sprite), screen.foot().by(part.x, -part.y));
        let (width, height) = ((size.x * part.scale).max(1), size.y * part.scale);
        if let Some(color) = part.light {
            painter.draw(Draw::Light {
                centre: foot.by(0, -height / 2),
                radius: width.max(height) + 24,
                color,
                strength: 190,
            });
        }
        let copies = if part.repeat { screen.w / width + 1 } else { 0 };
        for copy in -copies..=copies {
            painter.draw(Draw::Sprite(Picture {
                scale: part.scale,
                ..painter.picture(part.sprite, foot.by(copy * width, 0))
            }));
        }
    }
    let (name, motto, top) =
        (say!(view, "title.name"), say!(view, "title.motto"), screen.centre().by(-TITLE_COLUMN, -LINE * 7));
    let at = top.by(-painter.width(&name) * LOGO_SCALE / 2, 0);
    let Point { x, y } = at;
    // Drawn several times over, the thin letters turn bold and gain an edge.
    for (dx, dy, color) in [
        (-1, 2, view.color.health),
        (2, 2, view.color.health),
        (0, 0, view.color.accent),
        (1, 0, view.color.accent),
    ] {
        painter.draw(Draw::Text {
            at: Point::new(x + dx, y + dy),
            text: name.clone(),
            color,
            scale: LOGO_SCALE,
        });
    }
    painter.text(top.by(-painter.width(&motto) / 2, LINE * LOGO_SCALE + 8), &motto, view.color.text);
}
