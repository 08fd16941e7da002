//! Draws a text field, with keys under it for a mouse or a controller.

use crate::content::{Control, Key};
use crate::ui::card::Card;
use crate::ui::field::{Complaint, Stroke, TextField};
use crate::ui::gfx::{LINE, Point, Rect};
use crate::ui::intent::Intent;
use crate::ui::pen::{BUTTON, PAD, Pen};
use crate::ui::prompt::Device;
use crate::ui::view::{View, say};

const WIDTH: i32 = 336;
const KEY: i32 = 18;
const GAP: i32 = 4;
/// The buttons that work a field at once, wherever the cursor is.
pub const SHORTCUTS: [(Key, Stroke); 5] = [
    (Key::ButtonX, Stroke::Erase),
    (Key::ButtonY, Stroke::Shift),
    (Key::Start, Stroke::Done),
    (Key::LeftShoulder, Stroke::Left),
    (Key::RightShoulder, Stroke::Right),
];

/// Returns where the caret is, for an input method to put its list by.
pub fn draw(pen: &mut Pen, room: Rect, field: &TextField) -> Rect {
    let (view, color, keys) = (pen.view, pen.view.color, field.keys());
    let mut card = Card::new(None, &field.title);
    card.text(&field.about, color.dim);
    let mut complaint = Card::default();
    complaint
        .text(field.complaint.as_ref().map(|why| view.complaint_words(why)).unwrap_or_default(), color.warn);
    let [about, complaint] = [&card, &complaint].map(|card| card.broken(&view.art.font, WIDTH - 2 * PAD));
    let complaint_height = complaint.len().max(1) as i32 * LINE + GAP;
    let below = KEY + complaint_height + keys.len() as i32 * KEY + BUTTON + 2 * GAP;
    pen.shade(room, color.ink, 170);
    pen.frame.spots.clear();
    let mut inside = pen.dialog(room.centred(WIDTH, card.panel_height(&view.art.font, WIDTH) + below));
    pen.heading(&mut inside, &card);
    pen.lines(inside.cut_top(about.len() as i32 * LINE + GAP), &about);
    let caret = line(pen, inside.cut_top(KEY), field);
    pen.lines(inside.cut_top(complaint_height).inset(0, GAP / 2), &complaint);
    for (row, strokes) in keys.iter().enumerate() {
        let (strip, count) = (inside.cut_top(KEY), strokes.len() as i32);
        for (column, &stroke) in (0..).zip(strokes) {
            let edge = |column: i32| strip.x + strip.w * column / count;
            let place = Rect { x: edge(column), w: edge(column + 1) - edge(column), ..strip };
            let is_chosen = pen.spot(place, Intent::Strike(stroke))
                || view.device == Device::Controller && field.focus == (row, column as usize);
            pen.framed(place.inset(1, 1), color.raised, if is_chosen { color.accent } else { color.edge });
            let tone = if is_chosen || stroke == Stroke::Done { color.accent } else { color.text };
            pen.centre(place, &view.stroke_name(stroke, field), tone);
        }
    }
    footer(pen, inside.cut_bottom(BUTTON), field);
    caret
}

/// The text, scrolled so that the caret shows.
fn line(pen: &mut Pen, area: Rect, field: &TextField) -> Rect {
    let (color, font, [before, composing, after]) = (pen.view.color, &pen.view.art.font, field.shown());
    pen.framed(area, color.ink, color.faint);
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
    at.x += pen.text(at, &before, color.text);
    let width = pen.text(at, &composing, color.info);
    pen.fill(Rect::new(at.x, at.y + LINE, width, 1), color.info);
    at.x += width;
    pen.text(at.by(1, 0), &after, color.text);
    let caret = Rect::at(at, Point::new(1, LINE));
    pen.fill(caret, color.accent);
    caret
}

fn footer(pen: &mut Pen, mut area: Rect, field: &TextField) {
    let (view, back) = (pen.view, say!(pen.view, "page.back"));
    let place = area.cut_right(pen.button_width(Control::Menu, &back));
    pen.button(place.corner(), Control::Menu, &back, true);
    let shortcuts: &[_] = match view.device {
        Device::Controller => &SHORTCUTS[..3],
        Device::Keyboard | Device::Mouse => &[(Key::Return, Stroke::Done)],
    };
    for &(key, stroke) in
        shortcuts.iter().filter(|&&(_, stroke)| field.takes_words() || stroke != Stroke::Shift)
    {
        let (key, name) = (view.key_name(key), view.stroke_name(stroke, field));
        let mut place = area.cut_left(pen.width(&key) + pen.width(&name) + 4 * GAP);
        pen.spot(place, Intent::Strike(stroke));
        pen.left(place.cut_left(pen.width(&key) + GAP), &key, view.color.accent);
        pen.left(place, &name, view.color.dim);
    }
}

impl View<'_> {
    fn stroke_name(&self, stroke: Stroke, field: &TextField) -> String {
        let key = match stroke {
            Stroke::Type(' ') => "field.space",
            Stroke::Type(letter) => return letter.into(),
            Stroke::Shift => "field.shift",
            Stroke::Paste => "field.paste",
            Stroke::Reveal if field.is_hidden() => "field.show",
            Stroke::Reveal => "field.hide",
            Stroke::Done => "field.done",
            _ => "field.erase",
        };
        say!(self, key)
    }

    fn complaint_words(&self, complaint: &Complaint) -> String {
        match complaint {
            Complaint::TooLong(limit) => say!(self, "field.too-long", n = limit),
            Complaint::NotDigits => say!(self, "field.not-digits"),
            Complaint::NothingToPaste => say!(self, "field.nothing-to-paste"),
            Complaint::Words(words) => words.clone(),
        }
    }
}
