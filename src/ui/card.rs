//! A picture, a title and some lines: the shape of every explanation.

use super::gfx::{Draw, Font, LINE, Rect, SpriteId};
use super::pen::{PAD, Pen};
use crate::xdata::Rgb;

const PORTRAIT: i32 = 32;
const RULE: i32 = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    pub icon: Option<SpriteId>,
    pub title: String,
    /// The title is twice the size, where that fits.
    pub is_grand: bool,
    /// A few words under the title.
    pub note: Option<(String, Rgb)>,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    /// It wraps.
    Text(String, Rgb),
    /// A label and its value.
    Pair(String, String, Rgb),
    /// A label and columns of values.
    Table(String, Vec<(String, Rgb)>),
    Rule,
}

impl Line {
    pub fn height(&self) -> i32 {
        if *self == Self::Rule { RULE } else { LINE }
    }
}

impl Card {
    pub fn new(icon: Option<SpriteId>, title: impl Into<String>) -> Self {
        Self { icon, title: title.into(), ..Self::default() }
    }

    pub fn text(&mut self, text: impl Into<String>, color: Rgb) {
        self.lines.push(Line::Text(text.into(), color));
    }

    pub fn pair(&mut self, label: impl Into<String>, value: impl Into<String>, color: Rgb) {
        self.lines.push(Line::Pair(label.into(), value.into(), color));
    }

    /// A dividing line, if there is anything above it to divide.
    pub fn rule(&mut self) {
        if self.lines.last().is_some_and(|last| *last != Line::Rule) {
            self.lines.push(Line::Rule);
        }
    }

    /// Its lines, broken to fit a width.
    pub fn broken(&self, font: &Font, width: i32) -> Vec<Line> {
        let split = |line: &Line| match *line {
            Line::Text(ref text, color) => {
                font.wrap(text, width).into_iter().map(|part| Line::Text(part.into(), color)).collect()
            }
            Line::Pair(ref label, ref value, color) if font.width(label) + font.width(value) + 2 > width => {
                vec![
                    Line::Pair(label.clone(), String::new(), color),
                    Line::Pair(String::new(), value.clone(), color),
                ]
            }
            _ => vec![line.clone()],
        };
        let mut lines: Vec<_> = self.lines.iter().flat_map(split).collect();
        lines.pop_if(|last| *last == Line::Rule);
        lines
    }

    /// The title and the note, broken to fit beside the picture.
    fn heading(&self, font: &Font, width: i32) -> Vec<(&str, Option<Rgb>)> {
        let width = width - self.icon.map_or(0, |_| PORTRAIT + PAD);
        let note = self
            .note
            .iter()
            .flat_map(|(note, color)| font.wrap(note, width).into_iter().map(|part| (part, Some(*color))));
        let mut title = font.wrap(&self.title, width);
        title.extend(self.is_doubled(font, width).then_some(""));
        title.into_iter().map(|part| (part, None)).chain(note).take(4).collect()
    }

    fn is_doubled(&self, font: &Font, width: i32) -> bool {
        self.is_grand && 2 * font.width(&self.title) <= width
    }

    pub fn heading_height(&self, font: &Font, width: i32) -> i32 {
        let height = (self.heading(font, width).len() as i32 * LINE).max(self.icon.map_or(0, |_| PORTRAIT));
        if height == 0 { 0 } else { height + 4 }
    }

    /// The height of a panel of some width that holds all of it.
    pub fn panel_height(&self, font: &Font, width: i32) -> i32 {
        let width = width - 2 * PAD;
        self.heading_height(font, width)
            + self.broken(font, width).iter().map(Line::height).sum::<i32>()
            + 2 * PAD
            - 3
    }
}

impl Pen<'_> {
    /// Draws a card in a panel. What does not fit is left out.
    pub fn card(&mut self, area: Rect, card: &Card) {
        let inside = self.panel(area);
        self.card_in(inside, card);
    }

    pub fn card_in(&mut self, mut inside: Rect, card: &Card) {
        self.heading(&mut inside, card);
        let lines = card.broken(&self.view.art.font, inside.w);
        self.lines(inside, &lines);
    }

    /// Draws a card's picture and title at the top of an area, and takes that much off it.
    pub fn heading(&mut self, area: &mut Rect, card: &Card) {
        let font = &self.view.art.font;
        let (titles, mut head) =
            (card.heading(font, area.w), area.cut_top(card.heading_height(font, area.w)));
        head.h -= 2;
        if let Some(icon) = card.icon {
            self.icon(head.cut_left(PORTRAIT), icon, u8::MAX);
            head.cut_left(PAD);
        }
        let mut head = head.centred(head.w, titles.len() as i32 * LINE);
        let is_doubled = card.is_doubled(font, head.w);
        if is_doubled {
            let (at, text) = (head.cut_top(2 * LINE).corner(), card.title.clone());
            self.draw(Draw::Text { at, text, color: self.view.color.accent, scale: 2 });
        }
        for (title, color) in titles.into_iter().skip(if is_doubled { 2 } else { 0 }) {
            self.left(head.cut_top(LINE), title, color.unwrap_or(self.view.color.accent));
        }
    }

    /// Draws lines that are already broken, for as long as there is room. Where it is short, they are set a pixel closer.
    pub fn lines(&mut self, mut area: Rect, lines: &[Line]) {
        let squeeze = i32::from(lines.iter().map(Line::height).sum::<i32>() > area.h);
        for line in lines {
            if area.h < line.height() {
                self.frame.cut.push(format!("{line:?}"));
                break;
            }
            let mut row = Rect { h: line.height(), ..area.cut_top(line.height() - squeeze) };
            match line {
                Line::Text(text, color) => _ = self.left(row, text, *color),
                Line::Pair(label, value, color) => self.pair(row, label, value, *color),
                Line::Table(label, values) => {
                    let column = row.w / (values.len() as i32 + 2);
                    for (value, color) in values.iter().rev() {
                        self.right(row.cut_right(column), value, *color);
                    }
                    self.left(row, label, self.view.color.dim);
                }
                Line::Rule => self.fill(row.inset(0, RULE / 2), self.view.color.edge),
            }
        }
    }
}
