//! Puts a page on the screen. What does not fit goes onto further leaves, turned by key or by click.

use super::{Page, Row, Shape};
use crate::ui::card::Line;
use crate::ui::gfx::{LINE, Point, Rect};
use crate::ui::intent::Intent;
use crate::ui::pen::{BUTTON, PAD, Pen};
use crate::ui::view::say;
use crate::xdata::defs::Control;

const LIST: i32 = 216;
const DETAIL: i32 = 160;
/// The width of a setting's value, with its arrows.
const DIAL: i32 = 92;
const ICON: i32 = 16;
const MARGIN: i32 = 4;
const FOOTER: i32 = BUTTON + 3;
/// The lines on one leaf of a speech.
const SPEECH: i32 = 4;
/// The most lines of one answer to a question.
const ANSWER: usize = 3;

/// How the open page is laid out, for the keys that move about it.
#[derive(Default)]
pub struct Paging {
    /// What each row does.
    pub intents: Vec<Option<Intent>>,
    /// How many places the cursor has: the rows, or with no rows the leaves of text.
    pub count: usize,
    /// How far up and down move it.
    pub down: usize,
    /// How far left and right do.
    pub across: usize,
    /// Where a text field's caret is.
    pub caret: Option<Rect>,
}

/// A page's parts, measured.
struct Plan {
    area: Rect,
    /// The card's lines, leaf by leaf. Never empty.
    leaves: Vec<Vec<Line>>,
    text_height: i32,
    row_height: i32,
    columns: usize,
    per_leaf: usize,
}

/// Draws a page inside `room`. Speech keeps to the half that the hero is not in.
pub fn draw(pen: &mut Pen, room: Rect, hero: Point, page: &Page, cursor: usize) -> Paging {
    if !matches!(page.shape, Shape::Speech | Shape::Title) {
        pen.shade(room, pen.view.color.ink, 170);
    }
    let plan = measure(pen, room.inset(MARGIN, MARGIN), page);
    let (count, across) =
        if page.rows.is_empty() { (plan.leaves.len(), 1) } else { (page.rows.len(), plan.per_leaf) };
    let cursor = cursor.min(count - 1);
    // A click anywhere reads on; nothing under a page can be clicked.
    pen.frame.spots.clear();
    if page.rows.is_empty() {
        pen.spot(pen.screen(), Intent::Control(way_out(page).0));
    }
    let mut area = plan.area;
    if page.shape == Shape::Speech && hero.y > room.centre().y {
        area.y = room.y + MARGIN;
    }
    if page.rows.iter().any(|row| row.detail.is_some()) {
        let side = area.cut_right(DETAIL);
        area.cut_right(MARGIN - 1);
        pen.card(side, &page.rows[cursor].detail.clone().unwrap_or_default());
    }
    let mut inside = pen.panel(area);
    pen.heading(&mut inside, &page.card);
    pen.lines(inside.cut_top(plan.text_height), &plan.leaves[if page.rows.is_empty() { cursor } else { 0 }]);
    if page.shape != Shape::Title && !pen.is_watched {
        footer(pen, inside.cut_bottom(FOOTER), page, cursor, (count, across));
    }
    let width = (inside.w + 4) / plan.columns as i32;
    let first = cursor / plan.per_leaf * plan.per_leaf;
    for (place, (index, row)) in page.rows.iter().enumerate().skip(first).take(plan.per_leaf).enumerate() {
        let (x, y) = ((place % plan.columns) as i32 * width, (place / plan.columns) as i32 * plan.row_height);
        let place = Rect::at(inside.corner().by(x - 2, y), Point::new(width, plan.row_height));
        pen.spot(place, Intent::Row(index));
        draw_row(pen, place, row, page, index == cursor);
    }
    let intents = page.rows.iter().map(|row| row.choice.clone().ok().flatten()).collect();
    Paging {
        intents,
        count,
        down: plan.columns,
        across: if plan.columns > 1 { 1 } else { across },
        caret: None,
    }
}

fn measure(pen: &Pen, room: Rect, page: &Page) -> Plan {
    let font = &pen.view.art.font;
    let details = page.rows.iter().filter_map(|row| row.detail.as_ref());
    let detail_height = details.map(|card| card.panel_height(font, DETAIL)).max();
    let (width, columns) = match page.shape {
        Shape::List | Shape::Waiting => (LIST, 1),
        Shape::Grid(columns) => (LIST + LIST / 4, columns),
        Shape::Wide | Shape::Speech => (LIST + DETAIL, 1),
        Shape::Title => (LIST * 5 / 8, 1),
    };
    let row_height = if page.shape == Shape::Speech {
        let lines = page.rows.iter().map(|row| font.wrap(&row.label, width - 2 * PAD - 4).len());
        lines.max().unwrap_or(1).min(ANSWER) as i32 * LINE + 2
    } else if columns > 1 || page.rows.iter().any(|row| row.icon.is_some()) {
        icon_side(pen, page) + 3
    } else {
        LINE + 2
    };
    let footer = if page.shape == Shape::Title { -1 } else { FOOTER + 2 };
    let fixed = page.card.heading_height(font, width - 2 * PAD) + footer + 2 * PAD - 3;
    let row_lines = page.rows.len().div_ceil(columns) as i32;
    let text_room = match page.shape {
        Shape::Speech if page.rows.is_empty() => SPEECH * LINE,
        _ => room.h - fixed - row_lines.min(4) * row_height - MARGIN,
    };
    let leaves = split(page.card.broken(font, width - 2 * PAD), text_room);
    let tallest = leaves.iter().map(|leaf| leaf.iter().map(Line::height).sum()).max().unwrap_or(0);
    let text_height = if tallest > 0 && row_lines > 0 { tallest + MARGIN } else { tallest };
    let shown = row_lines.min((room.h - fixed - text_height) / row_height);
    let height = (fixed + text_height + shown * row_height).max(detail_height.unwrap_or(0)).min(room.h);
    let centred = room.centred(width + detail_height.map_or(0, |_| DETAIL + MARGIN - 1), height);
    let area = match page.shape {
        Shape::Speech => Rect { y: room.bottom() - height, ..centred },
        Shape::Title => Rect { x: centred.x - super::title::COLUMN, y: room.centre().y - LINE, ..centred },
        _ => centred,
    };
    Plan { area, leaves, text_height, row_height, columns, per_leaf: shown.max(1) as usize * columns }
}

/// The room for each row's picture: enough for the largest, such as a boss's.
fn icon_side(pen: &Pen, page: &Page) -> i32 {
    let sizes = page.rows.iter().filter_map(|row| Some(pen.view.art.size(row.icon?)));
    sizes.map(|size| size.x.max(size.y)).fold(ICON, i32::max).min(2 * ICON)
}

fn split(lines: Vec<Line>, room: i32) -> Vec<Vec<Line>> {
    let (mut leaves, mut leaf, mut used) = (Vec::new(), Vec::new(), 0);
    for line in lines {
        if used + line.height() > room && !leaf.is_empty() {
            leaves.push(std::mem::take(&mut leaf));
            used = 0;
        }
        used += line.height();
        leaf.push(line);
    }
    leaves.push(leaf);
    leaves
}

fn draw_row(pen: &mut Pen, area: Rect, row: &Row, page: &Page, is_chosen: bool) {
    let shape = page.shape;
    let (color, is_open) = (pen.view.color, row.choice.is_ok());
    let is_key = matches!(shape, Shape::Grid(_));
    if is_chosen || is_key {
        let edge = if is_chosen && is_open { color.accent } else { color.edge };
        pen.framed(area.inset(i32::from(is_key), i32::from(is_key)), color.raised, edge);
    }
    let mut area = area.inset(4, 0);
    if let Some(icon) = row.icon {
        let size = pen.view.art.size(icon);
        let side = size.x.max(size.y).clamp(ICON, 2 * ICON);
        pen.icon(
            area.cut_left(icon_side(pen, page)).centred(side, side),
            icon,
            if is_open { u8::MAX } else { 110 },
        );
        area.cut_left(4);
    }
    if let (Ok(Some(Intent::Dial(dial, _))), Some((value, tone))) = (&row.choice, &row.note) {
        let mut place = area.cut_right(DIAL.max(pen.width(value) + 2 * BUTTON));
        for (end, arrow, way) in [(place.cut_left(BUTTON), "<", -1), (place.cut_right(BUTTON), ">", 1)] {
            let is_over = pen.spot(end, Intent::Dial(*dial, way));
            pen.centre(end, arrow, if is_over || is_chosen { color.accent } else { color.faint });
        }
        pen.centre(place, value, *tone);
    } else if let Some((note, tone)) = &row.note {
        area.w -= pen.right(area, note, if is_open { *tone } else { color.faint }) + 4;
    }
    let tone = if !is_open {
        color.faint
    } else if is_chosen {
        color.accent
    } else {
        color.text
    };
    match shape {
        Shape::Grid(_) | Shape::Title => _ = pen.centre(area, &row.label, tone),
        Shape::List | Shape::Wide | Shape::Waiting => _ = pen.left(area, &row.label, tone),
        Shape::Speech => {
            let lines = pen.view.art.font.wrap(&row.label, area.w).into_iter();
            pen.lines(area.inset(0, 1), &lines.map(|line| Line::Text(line.into(), tone)).collect::<Vec<_>>());
        }
    }
}

fn way_out(page: &Page) -> (Control, &'static str) {
    let is_text = page.rows.is_empty() && page.shape != Shape::Waiting;
    if is_text { (Control::Confirm, "page.next") } else { (Control::Menu, "page.back") }
}

/// The way out, the leaf turners, and why the chosen row cannot be chosen.
fn footer(pen: &mut Pen, area: Rect, page: &Page, cursor: usize, (count, per_leaf): (usize, usize)) {
    let (view, color) = (pen.view, pen.view.color);
    let mut area = Rect { y: area.bottom() - BUTTON, h: BUTTON, ..area };
    let (control, key) = way_out(page);
    let label = say!(view, key);
    let place = area.cut_right(pen.button_width(control, &label));
    pen.button(place.corner(), control, &label, true);
    let (leaf, leaves) = (cursor / per_leaf, count.div_ceil(per_leaf));
    if leaves > 1 {
        let words = format!("{}/{leaves}", leaf + 1);
        let (back, middle, on) =
            (area.cut_left(BUTTON), area.cut_left(pen.width(&words) + PAD), area.cut_left(BUTTON));
        pen.centre(middle, &words, color.dim);
        for (place, arrow, to) in [(back, "<", leaf + leaves - 1), (on, ">", leaf + 1)] {
            let is_over = pen.spot(place, Intent::Turn(to % leaves * per_leaf));
            pen.framed(place, color.raised, if is_over { color.accent } else { color.faint });
            pen.centre(place, arrow, color.accent);
        }
        area.cut_left(MARGIN);
    }
    if let Some(Err(why)) = page.rows.get(cursor).map(|row| &row.choice) {
        pen.left(area, why, color.warn);
    }
}
