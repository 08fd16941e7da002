//! Draws cards.

use super::card::{Card, CardLine, PAD, PORTRAIT, RULE};
use super::painter::Painter;
use crate::ui::gfx::{Draw, LINE, Rect};

/// Draws a card in a panel. What does not fit is left out.
pub fn draw_card(painter: &mut Painter, area: Rect, card: &Card) {
    let inside = painter.panel(area);
    draw_card_contents(painter, inside, card);
}

pub fn draw_card_contents(painter: &mut Painter, mut inside: Rect, card: &Card) {
    draw_card_heading(painter, &mut inside, card);
    let lines = card.wrapped_lines(&painter.view.art.font, inside.w);
    draw_card_lines(painter, inside, &lines);
}

/// Draws a card's picture and title at the top of an area, and removes that part from the area.
pub fn draw_card_heading(painter: &mut Painter, area: &mut Rect, card: &Card) {
    let font = &painter.view.art.font;
    let (titles, mut head) = (card.heading(font, area.w), area.cut_top(card.heading_height(font, area.w)));
    head.h -= 2;
    if let Some(icon) = card.icon {
        painter.icon(head.cut_left(PORTRAIT), icon, u8::MAX);
        head.cut_left(PAD);
    }
    let mut head = head.centred(head.w, titles.len() as i32 * LINE);
    let is_doubled = card.is_doubled(font, head.w);
    if is_doubled {
        let (at, text) = (head.cut_top(2 * LINE).corner(), card.title.clone());
        painter.draw(Draw::Text { at, text, color: painter.view.color.accent, scale: 2 });
    }
    for (title, color) in titles.into_iter().skip(if is_doubled { 2 } else { 0 }) {
        painter.left(head.cut_top(LINE), title, color.unwrap_or(painter.view.color.accent));
    }
}

/// Draws wrapped lines for as long as there is room. If room is short, they are set a pixel closer together.
pub fn draw_card_lines(painter: &mut Painter, mut area: Rect, lines: &[CardLine]) {
    let squeeze = i32::from(lines.iter().map(CardLine::height).sum::<i32>() > area.h);
    for line in lines {
        if area.h < line.height() {
            painter.frame.cut.push(format!("{line:?}"));
            break;
        }
        let mut row = Rect { h: line.height(), ..area.cut_top(line.height() - squeeze) };
        match line {
            CardLine::Text(text, color) => _ = painter.left(row, text, *color),
            CardLine::Pair(label, value, color) => painter.pair(row, label, value, *color),
            CardLine::Table(label, values) => {
                let column = row.w / (values.len() as i32 + 2);
                for (value, color) in values.iter().rev() {
                    painter.right(row.cut_right(column), value, *color);
                }
                painter.left(row, label, painter.view.color.dim);
            }
            CardLine::Rule => painter.fill(row.inset(0, RULE / 2), painter.view.color.edge),
        }
    }
}
