//! Draws a page. What does not fit goes onto further subpages.

use super::page::{Page, PageShape, Row};
use crate::content::Control;
use crate::ui::gfx::{LINE, Point, Rect};
use crate::ui::scenes::hud::layout::BAR;
use crate::ui::scenes::title::TITLE_COLUMN;
use crate::ui::state::view::say;
use crate::ui::widgets::card::{CardLine, PAD};
use crate::ui::widgets::card_panel::{draw_card_contents, draw_card_heading, draw_card_lines};
use crate::ui::widgets::intent::Intent;
use crate::ui::widgets::painter::{BUTTON, Painter};

const LIST: i32 = 216;
const DETAIL: i32 = 160;
/// The width of a setting's value, with its arrows.
const SETTING_VALUE: i32 = 92;
const ICON: i32 = 16;
const MARGIN: i32 = 4;
const FOOTER: i32 = BUTTON + 3;
/// The lines on one subpage of speech.
const SPEECH: i32 = 4;
/// The narrowest column beside the map that speech is put in.
const ASIDE: i32 = 128;
/// The most lines of one answer to a question.
const ANSWER: usize = 3;

/// How the open page is laid out, for the keys that move about it.
#[derive(Default)]
pub struct PageLayout {
    /// What each row does.
    pub intents: Vec<Option<Intent>>,
    /// How many positions the cursor has: the rows, or with no rows the subpages of text.
    pub count: usize,
    /// How far the Left and Right keys move the cursor.
    pub across: usize,
    /// Where a text field's caret is.
    pub caret: Option<Rect>,
}

/// A page's parts, measured.
struct Measurements {
    area: Rect,
    /// Where the chosen row's details go.
    detail: Option<Rect>,
    /// The card's lines on each subpage. Never empty.
    subpages: Vec<Vec<CardLine>>,
    text_height: i32,
    row_height: i32,
    rows_per_subpage: usize,
    /// True for speech in the column beside the map.
    is_aside: bool,
}

/// Draws a page inside `room`, over a `map`. Speech with no room beside the map keeps to the half that the hero is not in.
pub fn draw_page(
    painter: &mut Painter,
    room: Rect,
    map: Rect,
    hero: Point,
    page: &Page,
    cursor: usize,
) -> PageLayout {
    if !matches!(page.shape, PageShape::Speech | PageShape::Title | PageShape::Beside) {
        painter.shade(room, painter.view.color.ink, 170);
    }
    let inside = room.inset(MARGIN, MARGIN);
    let measured =
        measure_aside(painter, inside, map, page).unwrap_or_else(|| measure(painter, inside, map, page));
    let (count, across) = if page.rows.is_empty() {
        (measured.subpages.len(), 1)
    } else {
        (page.rows.len(), measured.rows_per_subpage)
    };
    let cursor = cursor.min(count - 1);
    // On a page of text, a click anywhere continues. Nothing under a page can be clicked, except Undo and Redo beside
    // speech.
    let mut history_buttons = std::mem::take(&mut painter.frame.click_areas);
    history_buttons.retain(|(_, intent)| {
        measured.is_aside && matches!(intent, Intent::Control(Control::Undo | Control::Redo))
    });
    if page.rows.is_empty() {
        painter.clickable(painter.screen(), Intent::Control(close_button(page, false).0));
    } else if page.shape == PageShape::Beside {
        painter.clickable(map, Intent::Row(cursor));
    }
    painter.frame.click_areas.extend(history_buttons);
    let mut area = measured.area;
    if page.shape == PageShape::Speech && !measured.is_aside && hero.y > room.centre().y {
        area.y = room.y + MARGIN;
    }
    if let Some(side) = measured.detail {
        let inside = painter.dialog(side);
        draw_card_contents(painter, inside, &page.rows[cursor].detail.clone().unwrap_or_default());
    }
    let mut inside = if measured.is_aside {
        painter.edged_panel(area, painter.view.color.accent)
    } else {
        painter.dialog(area)
    };
    draw_card_heading(painter, &mut inside, &page.card);
    draw_card_lines(
        painter,
        inside.cut_top(measured.text_height),
        &measured.subpages[if page.rows.is_empty() { cursor } else { 0 }],
    );
    if page.shape != PageShape::Title && !painter.is_replay {
        let room = footer(painter, inside.cut_bottom(FOOTER), page, cursor, (count, across));
        match page.rows.get(cursor).map(|row| &row.choice) {
            Some(Err(why)) if measured.is_aside => {
                let lines = reason_lines(painter, why, inside.w);
                draw_card_lines(painter, inside.cut_bottom(lines.len() as i32 * LINE), &lines);
            }
            // Beside the map there is no room for it here, and it is among the details.
            Some(Err(why)) if page.shape != PageShape::Beside => {
                _ = painter.left(room, why, painter.view.color.warn)
            }
            _ => {}
        }
    }
    let first = cursor / measured.rows_per_subpage * measured.rows_per_subpage;
    for (index, row) in page.rows.iter().enumerate().skip(first).take(measured.rows_per_subpage) {
        let place = inside.cut_top(measured.row_height).inset(-2, 0);
        painter.clickable(place, Intent::Row(index));
        draw_row(painter, place, row, page, index == cursor);
    }
    let intents = page.rows.iter().map(|row| row.choice.clone().ok().flatten()).collect();
    PageLayout { intents, count, across, caret: None }
}

/// Places speech over the card and the log at the right of a tower's floor, so that the whole floor stays in view. `None`
/// if there is no such column, or the speech does not fit in it.
fn measure_aside(painter: &Painter, room: Rect, map: Rect, page: &Page) -> Option<Measurements> {
    let (font, left) = (&painter.view.art.font, map.right() + MARGIN);
    let area = Rect { x: left, w: room.right() - left, h: room.h + MARGIN - BAR, ..room };
    if page.shape != PageShape::Speech || area.w < ASIDE {
        return None;
    }
    let width = area.w - 2 * PAD;
    let answers = page.rows.iter().map(|row| font.wrap(&row.label, width - 4).len());
    let row_height = answers.max().unwrap_or(1) as i32 * LINE + 2;
    let reasons = page
        .rows
        .iter()
        .filter_map(|row| Some(reason_lines(painter, row.choice.as_ref().err()?, width).len()));
    let below = page.rows.len() as i32 * row_height + reasons.max().unwrap_or(0) as i32 * LINE + FOOTER;
    let text_room = area.h - 2 * PAD - page.card.heading_height(font, width) - below;
    let subpages = split_into_subpages(page.card.wrapped_lines(font, width), text_room);
    let text_height =
        subpages.iter().map(|subpage| subpage.iter().map(CardLine::height).sum()).max().unwrap_or(0) + MARGIN;
    let fits = subpages.len() == 1 && text_room >= LINE;
    fits.then(|| Measurements {
        area,
        detail: None,
        subpages,
        text_height,
        row_height,
        rows_per_subpage: page.rows.len().max(1),
        is_aside: true,
    })
}

/// Why a row cannot be chosen, wrapped to a width.
fn reason_lines(painter: &Painter, why: &str, width: i32) -> Vec<CardLine> {
    painter
        .view
        .art
        .font
        .wrap(why, width)
        .into_iter()
        .map(|line| CardLine::Text(line.into(), painter.view.color.warn))
        .collect()
}

fn measure(painter: &Painter, mut room: Rect, map: Rect, page: &Page) -> Measurements {
    // An answer may depend on the hero's stats, so their panel stays in view.
    if page.shape == PageShape::Speech {
        room.cut_left((map.x - room.x).max(0));
    }
    let font = &painter.view.art.font;
    let details = page.rows.iter().filter_map(|row| row.detail.as_ref());
    let detail_height = details.map(|card| card.panel_height(font, DETAIL)).max();
    let width = match page.shape {
        PageShape::List | PageShape::Waiting => LIST,
        PageShape::Report => LIST + LIST / 4,
        PageShape::Wide | PageShape::Speech => (LIST + DETAIL).min(room.w),
        PageShape::Beside => map.x - room.x - MARGIN,
        PageShape::Title => LIST * 5 / 8,
    };
    let mut row_height = if page.shape == PageShape::Speech {
        let lines = page.rows.iter().map(|row| font.wrap(&row.label, width - 2 * PAD - 4).len());
        lines.max().unwrap_or(1).min(ANSWER) as i32 * LINE + 2
    } else if page.rows.iter().any(|row| row.subtitle.is_some()) {
        icon_side(painter, page).max(2 * LINE) + 3
    } else if page.rows.iter().any(|row| row.icon.is_some()) {
        icon_side(painter, page) + 3
    } else {
        LINE + 2
    };
    let footer = if page.shape == PageShape::Title { -1 } else { FOOTER + 2 };
    let fixed = page.card.heading_height(font, width - 2 * PAD) + footer + 2 * PAD - 3;
    let row_lines = page.rows.len() as i32;
    let text_room = match page.shape {
        PageShape::Speech if page.rows.is_empty() => SPEECH * LINE,
        _ => room.h - fixed - row_lines.min(4) * row_height - MARGIN,
    };
    let subpages = split_into_subpages(page.card.wrapped_lines(font, width - 2 * PAD), text_room);
    let tallest =
        subpages.iter().map(|subpage| subpage.iter().map(CardLine::height).sum()).max().unwrap_or(0);
    let text_height = if tallest > 0 && row_lines > 0 { tallest + MARGIN } else { tallest };
    // Setting the rows a pixel closer is better than a second subpage.
    if row_lines > 0 && (room.h - fixed - text_height) / row_lines == row_height - 1 {
        row_height -= 1;
    }
    let shown = row_lines.min((room.h - fixed - text_height) / row_height);
    let height = (fixed + text_height + shown * row_height).max(detail_height.unwrap_or(0)).min(room.h);
    let centred = room.centred(width + detail_height.map_or(0, |_| DETAIL + MARGIN - 1), height);
    let mut area = match page.shape {
        PageShape::Beside => Rect { w: width, ..room },
        PageShape::Speech => Rect { y: room.bottom() - height, ..centred },
        PageShape::Title => Rect { x: centred.x - TITLE_COLUMN, y: room.centre().y - LINE, ..centred },
        _ => centred,
    };
    let detail = detail_height.map(|_| match page.shape {
        PageShape::Beside => room.cut_right(width),
        _ => area.cut_right(DETAIL + MARGIN - 1).cut_right(DETAIL),
    });
    Measurements {
        area,
        detail,
        subpages,
        text_height,
        row_height,
        rows_per_subpage: shown.max(1) as usize,
        is_aside: false,
    }
}

/// The room for each row's picture: enough for the largest, such as a boss's.
fn icon_side(painter: &Painter, page: &Page) -> i32 {
    let sizes = page.rows.iter().filter_map(|row| Some(painter.view.art.size(row.icon?)));
    sizes.map(|size| size.x.max(size.y)).fold(ICON, i32::max).min(2 * ICON)
}

fn split_into_subpages(lines: Vec<CardLine>, room: i32) -> Vec<Vec<CardLine>> {
    let (mut subpages, mut subpage, mut used) = (Vec::new(), Vec::new(), 0);
    for line in lines {
        if used + line.height() > room && !subpage.is_empty() {
            subpages.push(std::mem::take(&mut subpage));
            used = 0;
        }
        used += line.height();
        subpage.push(line);
    }
    subpages.push(subpage);
    subpages
}

fn draw_row(painter: &mut Painter, area: Rect, row: &Row, page: &Page, is_chosen: bool) {
    let (color, is_open) = (painter.view.color, row.choice.is_ok());
    if is_chosen {
        painter.bordered_box(area, color.raised, if is_open { color.accent } else { color.edge });
    }
    let mut area = area.inset(4, 0);
    if let Some(icon) = row.icon {
        let size = painter.view.art.size(icon);
        let side = size.x.max(size.y).clamp(ICON, 2 * ICON);
        painter.icon(
            area.cut_left(icon_side(painter, page)).centred(side, side),
            icon,
            if is_open { u8::MAX } else { 110 },
        );
        area.cut_left(4);
    }
    if let Some(subtitle) = &row.subtitle {
        area = area.centred(area.w, 2 * LINE);
        painter.left(area.cut_bottom(LINE), subtitle, color.dim);
    }
    if let (Ok(Some(Intent::Adjust(setting, _))), Some((value, tone))) = (&row.choice, &row.note) {
        let mut place = area.cut_right(SETTING_VALUE.max(painter.width(value) + 2 * BUTTON));
        for (end, arrow, way) in [(place.cut_left(BUTTON), "<", -1), (place.cut_right(BUTTON), ">", 1)] {
            let is_over = painter.clickable(end, Intent::Adjust(*setting, way));
            painter.centre(end, arrow, if is_over || is_chosen { color.accent } else { color.faint });
        }
        painter.centre(place, value, *tone);
    } else if let Some((note, tone)) = &row.note {
        area.w -= painter.right(area, note, if is_open { *tone } else { color.faint }) + 4;
    }
    let tone = if !is_open {
        color.faint
    } else if is_chosen {
        color.accent
    } else {
        color.text
    };
    match page.shape {
        PageShape::Title => _ = painter.centre(area, &row.label, tone),
        PageShape::Speech => {
            let lines = painter.view.art.font.wrap(&row.label, area.w).into_iter();
            draw_card_lines(
                painter,
                area.inset(0, 1),
                &lines.map(|line| CardLine::Text(line.into(), tone)).collect::<Vec<_>>(),
            );
        }
        _ => _ = painter.left(area, &row.label, tone),
    }
}

fn close_button(page: &Page, is_last_subpage: bool) -> (Control, &'static str) {
    match page.shape {
        _ if !page.rows.is_empty() => (Control::Menu, "page.back"),
        PageShape::Waiting => (Control::Menu, "page.back"),
        shape if is_last_subpage && shape != PageShape::Speech => (Control::Confirm, "page.close"),
        _ => (Control::Confirm, "page.next"),
    }
}

/// Draws the close button and the subpage arrows, and returns the room between them.
fn footer(
    painter: &mut Painter,
    area: Rect,
    page: &Page,
    cursor: usize,
    (count, rows_per_subpage): (usize, usize),
) -> Rect {
    let (view, color) = (painter.view, painter.view.color);
    let mut area = Rect { y: area.bottom() - BUTTON, h: BUTTON, ..area };
    let (control, key) = close_button(page, cursor + 1 == count);
    let label = say!(view, key);
    let place = area.cut_right(painter.button_width(control, &label));
    painter.button(place.corner(), control, &label, true);
    let (subpage, subpages) = (cursor / rows_per_subpage, count.div_ceil(rows_per_subpage));
    if subpages > 1 {
        let words = format!("{}/{subpages}", subpage + 1);
        let (back, middle, on) =
            (area.cut_left(BUTTON), area.cut_left(painter.width(&words) + PAD), area.cut_left(BUTTON));
        painter.centre(middle, &words, color.dim);
        for (place, arrow, to) in [(back, "<", subpage + subpages - 1), (on, ">", subpage + 1)] {
            let is_over = painter.clickable(place, Intent::MoveCursor(to % subpages * rows_per_subpage));
            painter.bordered_box(place, color.raised, if is_over { color.accent } else { color.faint });
            painter.centre(place, arrow, color.accent);
        }
        area.cut_left(MARGIN);
    }
    area
}
