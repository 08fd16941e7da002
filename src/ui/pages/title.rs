//! The title screen: its picture and its menu.

use super::{Dial, Page, Pages, Row, Shape};
use crate::ui::card::Card;
use crate::ui::gfx::{Draw, LINE, Picture, Point};
use crate::ui::intent::{Intent, Screen};
use crate::ui::pen::Pen;
use crate::ui::saves::SaveIntent;
use crate::ui::view::say;

/// How far left of the screen's middle the name and the menu stand.
pub(super) const COLUMN: i32 = 122;
const LOGO_SCALE: i32 = 3;

pub fn backdrop(pen: &mut Pen) {
    let (view, screen) = (pen.view, pen.screen());
    pen.draw(Draw::Gradient { area: screen, colors: view.art.look.sky.clone() });
    for part in &view.art.look.scenery {
        let (size, foot) = (view.art.size(part.sprite), screen.foot().by(part.x, -part.y));
        let (width, height) = ((size.x * part.scale).max(1), size.y * part.scale);
        if let Some(color) = part.light {
            pen.draw(Draw::Light {
                centre: foot.by(0, -height / 2),
                radius: width.max(height) + 24,
                color,
                strength: 190,
            });
        }
        let copies = if part.repeat { screen.w / width + 1 } else { 0 };
        for copy in -copies..=copies {
            pen.draw(Draw::Sprite(Picture {
                scale: part.scale,
                ..pen.picture(part.sprite, foot.by(copy * width, 0))
            }));
        }
    }
    let (name, motto, top) =
        (say!(view, "title.name"), say!(view, "title.motto"), screen.centre().by(-COLUMN, -LINE * 7));
    let at = top.by(-pen.width(&name) * LOGO_SCALE / 2, 0);
    let Point { x, y } = at;
    // Drawn several times over, the thin letters turn bold and gain an edge.
    for (dx, dy, color) in [
        (-1, 2, view.color.health),
        (2, 2, view.color.health),
        (0, 0, view.color.accent),
        (1, 0, view.color.accent),
    ] {
        pen.draw(Draw::Text { at: Point::new(x + dx, y + dy), text: name.clone(), color, scale: LOGO_SCALE });
    }
    pen.text(top.by(-pen.width(&motto) / 2, LINE * LOGO_SCALE + 8), &motto, view.color.text);
}

impl Pages<'_> {
    pub(super) fn title(&self) -> Page {
        let view = &self.view;
        let has_played = self.session.is_resumed() || view.game.profile().runs > 0;
        let mut rows = vec![Row::new(
            say!(view, if has_played { "title.continue" } else { "title.begin" }),
            Intent::Resume,
        )];
        rows.extend(has_played.then(|| Row::new(say!(view, "title.new"), Intent::Open(Screen::NewGame))));
        let load = || Row::new(say!(view, "menu.load"), SaveIntent::ShowSlots { saving: false }.into());
        rows.extend(self.profile_row().into_iter().flat_map(|profile| [load(), profile]));
        let settings = Row::new(say!(view, "settings.title"), Intent::Open(Screen::Settings));
        rows.extend([self.language_row(), settings, Row::new(say!(view, "title.quit"), Intent::Quit)]);
        Page::new(Card::default(), rows).shaped(Shape::Title)
    }

    pub(super) fn new_game(&self) -> Page {
        let view = &self.view;
        let mut card = Card::new(None, say!(view, "title.new"));
        card.text(say!(view, "title.new-keeps"), view.color.text);
        let rows = vec![
            Row::new(say!(view, "page.not-yet"), Intent::Back),
            Row::new(say!(view, "title.new-yes"), Intent::NewGame),
        ];
        Page::new(card, rows)
    }

    fn language_row(&self) -> Row {
        let label = say!(self.view, "title.language", name = self.language_name());
        Row::new(label, Intent::Dial(Dial::Language, 0))
    }
}
