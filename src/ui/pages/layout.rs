//! Puts a page on the screen. What does not fit goes onto further leaves, turned by key or by click.

use super::{Page, Row, Shape};
use crate::content::Control;
use crate::ui::card::Line;
use crate::ui::gfx::{LINE, Point, Rect};
use crate::ui::hud::BAR;
use crate::ui::intent::Intent;
use crate::ui::pen::{BUTTON, PAD, Pen};
use crate::ui::view::say;

const LIST: i32 = 216;
const DETAIL: i32 = 160;
/// The width of a setting's value, with its arrows.
const DIAL: i32 = 92;
const ICON: i32 = 16;
const MARGIN: i32 = 4;
const FOOTER: i32 = BUTTON + 3;
/// The lines on one leaf of a speech.
const SPEECH: i32 = 4;
/// The narrowest column beside the map that speech is put in.
const ASIDE: i32 = 128;
/// The most lines of one answer to a question.
const ANSWER: usize = 3;

/// How the open page is laid out, for the keys that move about it.
#[derive(Default)]
pub struct Paging {
    /// What each row does.
    pub intents: Vec<Option<Intent>>,
    /// How many places the cursor has: the rows, or with no rows the leaves of text.
    pub count: usize,
    /// How far left and right move it.
    pub across: usize,
    /// Where a text field's caret is.
    pub caret: Option<Rect>,
}

/// A page's parts, measured.
struct Plan {
    area: Rect,
    /// Where the chosen row's details go.
    detail: Option<Rect>,
    /// The card's lines, leaf by leaf. Never empty.
    leaves: Vec<Vec<Line>>,
    text_height: i32,
    row_height: i32,
    per_leaf: usize,
    /// It is speech in the column beside the map.
    is_aside: bool,
}

/// Draws a page inside `room`, over a `map`. Speech with no room beside the map keeps to the half that the hero is not in.
pub fn draw(pen: &mut Pen, room: Rect, map: Rect, hero: Point, page: &Page, cursor: usize) -> Paging {
    if !matches!(page.shape, Shape::Speech | Shape::Title | Shape::Beside) {
        pen.shade(room, pen.view.color.ink, 170);
    }
    let inside = room.inset(MARGIN, MARGIN);
    let plan = measure_aside(pen, inside, map, page).unwrap_or_else(|| measure(pen, inside, map, page));
    let (count, across) =
        if page.rows.is_empty() { (plan.leaves.len(), 1) } else { (page.rows.len(), plan.per_leaf) };
    let cursor = cursor.min(count - 1);
    // A click anywhere reads on; nothing under a page can be clicked, but for Undo and Redo beside speech.
    let mut history_buttons = std::mem::take(&mut pen.frame.spots);
    history_buttons.retain(|(_, intent)| {
        plan.is_aside && matches!(intent, Intent::Control(Control::Undo | Control::Redo))
    });
    if page.rows.is_empty() {
        pen.spot(pen.screen(), Intent::Control(way_out(page, false).0));
    } else if page.shape == Shape::Beside {
        pen.spot(map, Intent::Row(cursor));
    }
    pen.frame.spots.extend(history_buttons);
    let mut area = plan.area;
    if page.shape == Shape::Speech && !plan.is_aside && hero.y > room.centre().y {
        area.y = room.y + MARGIN;
    }
    if let Some(side) = plan.detail {
        let inside = pen.dialog(side);
        pen.card_in(inside, &page.rows[cursor].detail.clone().unwrap_or_default());
    }
    let mut inside =
        if plan.is_aside { pen.edged_panel(area, pen.view.color.accent) } else { pen.dialog(area) };
    pen.heading(&mut inside, &page.card);
    pen.lines(inside.cut_top(plan.text_height), &plan.leaves[if page.rows.is_empty() { cursor } else { 0 }]);
    if page.shape != Shape::Title && !pen.is_watched {
        let room = footer(pen, inside.cut_bottom(FOOTER), page, cursor, (count, across));
        match page.rows.get(cursor).map(|row| &row.choice) {
            Some(Err(why)) if plan.is_aside => {
                let lines = reason(pen, why, inside.w);
                pen.lines(inside.cut_bottom(lines.len() as i32 * LINE), &lines);
            }
            // Beside the map there is no room for it here, and it is among the details.
            Some(Err(why)) if page.shape != Shape::Beside => _ = pen.left(room, why, pen.view.color.warn),
            _ => {}
        }
    }
    let first = cursor / plan.per_leaf * plan.per_leaf;
    for (index, row) in page.rows.iter().enumerate().skip(first).take(plan.per_leaf) {
        let place = inside.cut_top(plan.row_height).inset(-2, 0);
        pen.spot(place, Intent::Row(index));
        draw_row(pen, place, row, page, index == cursor);
    }
    let intents = page.rows.iter().map(|row| row.choice.clone().ok().flatten()).collect();
    Paging { intents, count, across, caret: None }
}

/// Puts speech over the card and the log at the right of a tower's floor, so that all it speaks of stays in view.
/// `None` where there is no such column, or for speech that does not fit it.
fn measure_aside(pen: &Pen, room: Rect, map: Rect, page: &Page) -> Option<Plan> {
    let (font, left) = (&pen.view.art.font, map.right() + MARGIN);
    let area = Rect { x: left, w: room.right() - left, h: room.h + MARGIN - BAR, ..room };
    if page.shape != Shape::Speech || area.w < ASIDE {
        return None;
    }
    let width = area.w - 2 * PAD;
    let answers = page.rows.iter().map(|row| font.wrap(&row.label, width - 4).len());
    let row_height = answers.max().unwrap_or(1) as i32 * LINE + 2;
    let reasons =
        page.rows.iter().filter_map(|row| Some(reason(pen, row.choice.as_ref().err()?, width).len()));
    let below = page.rows.len() as i32 * row_height + reasons.max().unwrap_or(0) as i32 * LINE + FOOTER;
    let text_room = area.h - 2 * PAD - page.card.heading_height(font, width) - below;
    let leaves = split(page.card.broken(font, width), text_room);
    let text_height =
        leaves.iter().map(|leaf| leaf.iter().map(Line::height).sum()).max().unwrap_or(0) + MARGIN;
    let fits = leaves.len() == 1 && text_room >= LINE;
    fits.then(|| Plan {
        area,
        detail: None,
        leaves,
        text_height,
        row_height,
        per_leaf: page.rows.len().max(1),
        is_aside: true,
    })
}

/// Why a row cannot be chosen, broken to fit a width.
fn reason(pen: &Pen, why: &str, width: i32) -> Vec<Line> {
    pen.view
        .art
        .font
        .wrap(why, width)
        .into_iter()
        .map(|line| Line::Text(line.into(), pen.view.color.warn))
        .collect()
}

fn measure(pen: &Pen, mut room: Rect, map: Rect, page: &Page) -> Plan {
    // An answer may turn on the hero's numbers, so their panel stays in view.
    if page.shape == Shape::Speech {
        room.cut_left((map.x - room.x).max(0));
    }
    let font = &pen.view.art.font;
    let details = page.rows.iter().filter_map(|row| row.detail.as_ref());
    let detail_height = details.map(|card| card.panel_height(font, DETAIL)).max();
    let width = match page.shape {
        Shape::List | Shape::Waiting => LIST,
        Shape::Report => LIST + LIST / 4,
        Shape::Wide | Shape::Speech => (LIST + DETAIL).min(room.w),
        Shape::Beside => map.x - room.x - MARGIN,
        Shape::Title => LIST * 5 / 8,
    };
    let mut row_height = if page.shape == Shape::Speech {
        let lines = page.rows.iter().map(|row| font.wrap(&row.label, width - 2 * PAD - 4).len());
        lines.max().unwrap_or(1).min(ANSWER) as i32 * LINE + 2
    } else if page.rows.iter().any(|row| row.gist.is_some()) {
        icon_side(pen, page).max(2 * LINE) + 3
    } else if page.rows.iter().any(|row| row.icon.is_some()) {
        icon_side(pen, page) + 3
    } else {
        LINE + 2
    };
    let footer = if page.shape == Shape::Title { -1 } else { FOOTER + 2 };
    let fixed = page.card.heading_height(font, width - 2 * PAD) + footer + 2 * PAD - 3;
    let row_lines = page.rows.len() as i32;
    let text_room = match page.shape {
        Shape::Speech if page.rows.is_empty() => SPEECH * LINE,
        _ => room.h - fixed - row_lines.min(4) * row_height - MARGIN,
    };
    let leaves = split(page.card.broken(font, width - 2 * PAD), text_room);
    let tallest = leaves.iter().map(|leaf| leaf.iter().map(Line::height).sum()).max().unwrap_or(0);
    let text_height = if tallest > 0 && row_lines > 0 { tallest + MARGIN } else { tallest };
    // Setting the rows a pixel closer is better than a second leaf.
    if row_lines > 0 && (room.h - fixed - text_height) / row_lines == row_height - 1 {
        row_height -= 1;
    }
    let shown = row_lines.min((room.h - fixed - text_height) / row_height);
    let height = (fixed + text_height + shown * row_height).max(detail_height.unwrap_or(0)).min(room.h);
    let centred = room.centred(width + detail_height.map_or(0, |_| DETAIL + MARGIN - 1), height);
    let mut area = match page.shape {
        Shape::Beside => Rect { w: width, ..room },
        Shape::Speech => Rect { y: room.bottom() - height, ..centred },
        Shape::Title => Rect { x: centred.x - super::title::COLUMN, y: room.centre().y - LINE, ..centred },
        _ => centred,
    };
    let detail = detail_height.map(|_| match page.shape {
        Shape::Beside => room.cut_right(width),
        _ => area.cut_right(DETAIL + MARGIN - 1).cut_right(DETAIL),
    });
    Plan { area, detail, leaves, text_height, row_height, per_leaf: shown.max(1) as usize, is_aside: false }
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
    let (color, is_open) = (pen.view.color, row.choice.is_ok());
    if is_chosen {
        pen.framed(area, color.raised, if is_open { color.accent } else { color.edge });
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
    if let Some(gist) = &row.gist {
        area = area.centred(area.w, 2 * LINE);
        pen.left(area.cut_bottom(LINE), gist, color.dim);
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
    match page.shape {
        Shape::Title => _ = pen.centre(area, &row.label, tone),
        Shape::Speech => {
            let lines = pen.view.art.font.wrap(&row.label, area.w).into_iter();
            pen.lines(area.inset(0, 1), &lines.map(|line| Line::Text(line.into(), tone)).collect::<Vec<_>>());
        }
        _ => _ = pen.left(area, &row.label, tone),
    }
}

fn way_out(page: &Page, is_last_leaf: bool) -> (Control, &'static str) {
    match page.shape {
        _ if !page.rows.is_empty() => (Control::Menu, "page.back"),
        Shape::Waiting => (Control::Menu, "page.back"),
        shape if is_last_leaf && shape != Shape::Speech => (Control::Confirm, "page.close"),
        _ => (Control::Confirm, "page.next"),
    }
}

/// Draws the way out and the leaf turners, and returns the room between them.
fn footer(pen: &mut Pen, area: Rect, page: &Page, cursor: usize, (count, per_leaf): (usize, usize)) -> Rect {
    let (view, color) = (pen.view, pen.view.color);
    let mut area = Rect { y: area.bottom() - BUTTON, h: BUTTON, ..area };
    let (control, key) = way_out(page, cursor + 1 == count);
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
    area
}
