//! Draws a text field, with keys under it for a mouse or a controller.

use crate::content::{Control, Key};
use crate::ui::gfx::{LINE, Point, Rect};
use crate::ui::state::device::Device;
use crate::ui::state::view::{View, say};
use crate::ui::widgets::card::{Card, PAD};
use crate::ui::widgets::card_panel::{draw_card_heading, draw_card_lines};
use crate::ui::widgets::intent::Intent;
use crate::ui::widgets::painter::{BUTTON, Painter};
use crate::ui::widgets::text_field::{EditKey, FieldError, TextField};

const WIDTH: i32 = 336;
const KEY: i32 = 18;
const GAP: i32 = 4;
/// The controller's buttons that edit a field directly.
pub const SHORTCUTS: [(Key, EditKey); 5] = [
    (Key::ButtonX, EditKey::Erase),
    (Key::ButtonY, EditKey::Shift),
    (Key::Start, EditKey::Done),
    (Key::LeftShoulder, EditKey::Left),
    (Key::RightShoulder, EditKey::Right),
];

/// Returns where the caret is, so that an input method can put its candidates there.
pub fn draw_text_field(painter: &mut Painter, room: Rect, field: &TextField<Intent>) -> Rect {
    let (view, color, keys) = (painter.view, painter.view.color, field.keys());
    let mut card = Card::new(None, &field.title);
    card.text(&field.about, color.dim);
    let mut error = Card::default();
    error.text(field.error.as_ref().map(|why| field_error_words(view, why)).unwrap_or_default(), color.warn);
    let [about, error] = [&card, &error].map(|card| card.wrapped_lines(&view.art.font, WIDTH - 2 * PAD));
    let error_height = error.len().max(1) as i32 * LINE + GAP;
    let below = KEY + error_height + keys.len() as i32 * KEY + BUTTON + 2 * GAP;
    painter.shade(room, color.ink, 170);
    painter.frame.click_areas.clear();
    let mut inside = painter.dialog(room.centred(WIDTH, card.panel_height(&view.art.font, WIDTH) + below));
    draw_card_heading(painter, &mut inside, &card);
    draw_card_lines(painter, inside.cut_top(about.len() as i32 * LINE + GAP), &about);
    let caret = draw_text_line(painter, inside.cut_top(KEY), field);
    draw_card_lines(painter, inside.cut_top(error_height).inset(0, GAP / 2), &error);
    for (row, edits) in keys.iter().enumerate() {
        let (strip, count) = (inside.cut_top(KEY), edits.len() as i32);
        for (column, &edit) in (0..).zip(edits) {
            let edge = |column: i32| strip.x + strip.w * column / count;
            let place = Rect { x: edge(column), w: edge(column + 1) - edge(column), ..strip };
            let is_chosen = painter.clickable(place, Intent::Edit(edit))
                || view.device == Device::Controller && field.focus == (row, column as usize);
            painter.bordered_box(
                place.inset(1, 1),
                color.raised,
                if is_chosen { color.accent } else { color.edge },
            );
            let tone = if is_chosen || edit == EditKey::Done { color.accent } else { color.text };
            painter.centre(place, &edit_key_name(view, edit, field), tone);
        }
    }
    footer(painter, inside.cut_bottom(BUTTON), field);
    caret
}

/// The text, scrolled so that the caret shows.
fn draw_text_line(painter: &mut Painter, area: Rect, field: &TextField<Intent>) -> Rect {
    let (color, font, [before, composing, after]) =
        (painter.view.color, &painter.view.art.font, field.shown());
    painter.bordered_box(area, color.ink, color.faint);
    let mut room = area.w - 2 * GAP;
    let mut fitting = |letters: &mut dyn Iterator<Item = char>| -> Vec<char> {
        let fits = |&letter: &char| {
            room -= font.glyph(letter).advance;
            room >= 0
        };
        letters.take_while(fits).collect()
    };
    let [composing, before]: [String; 2] =
        [composing, before].map(|part| fitting(&mut part.chars().rev()).into_iter().rev().collect());
    let after: String = fitting(&mut after.chars()).into_iter().collect();
    let mut at = area.corner().by(GAP, (area.h - LINE) / 2);
    at.x += painter.text(at, &before, color.text);
    let width = painter.text(at, &composing, color.info);
    painter.fill(Rect::new(at.x, at.y + LINE, width, 1), color.info);
    at.x += width;
    painter.text(at.by(1, 0), &after, color.text);
    let caret = Rect::at(at, Point::new(1, LINE));
    painter.fill(caret, color.accent);
    caret
}

fn footer(painter: &mut Painter, mut area: Rect, field: &TextField<Intent>) {
    let (view, back) = (painter.view, say!(painter.view, "page.back"));
    let place = area.cut_right(painter.button_width(Control::Menu, &back));
    painter.button(place.corner(), Control::Menu, &back, true);
    let shortcuts: &[_] = match view.device {
        Device::Controller => &SHORTCUTS[..3],
        Device::Keyboard | Device::Mouse => &[(Key::Return, EditKey::Done)],
    };
    for &(key, edit) in
        shortcuts.iter().filter(|&&(_, edit)| field.accepts_letters() || edit != EditKey::Shift)
    {
        let (key, name) = (view.key_name(key), edit_key_name(view, edit, field));
        let mut place = area.cut_left(painter.width(&key) + painter.width(&name) + 4 * GAP);
        painter.clickable(place, Intent::Edit(edit));
        painter.left(place.cut_left(painter.width(&key) + GAP), &key, view.color.accent);
        painter.left(place, &name, view.color.dim);
    }
}

fn edit_key_name(view: &View, edit: EditKey, field: &TextField<Intent>) -> String {
    let key = match edit {
        EditKey::Type(' ') => "field.space",
        EditKey::Type(letter) => return letter.into(),
        EditKey::Shift => "field.shift",
        EditKey::Paste => "field.paste",
        EditKey::Reveal if field.is_hidden() => "field.show",
        EditKey::Reveal => "field.hide",
        EditKey::Done => "field.done",
        _ => "field.erase",
    };
    say!(view, key)
}

fn field_error_words(view: &View, error: &FieldError) -> String {
    match error {
        FieldError::TooLong(limit) => say!(view, "field.too-long", n = limit),
        FieldError::NotDigits => say!(view, "field.not-digits"),
        FieldError::NothingToPaste => say!(view, "field.nothing-to-paste"),
        FieldError::Words(words) => words.clone(),
    }
}
