//! A card is a picture, a title and some lines. Every explanation is shown as one.

use crate::ui::gfx::{Font, LINE, SpriteId};
use crate::xdata::Rgb;

/// The padding between a panel's edge and its contents.
pub const PAD: i32 = 6;
pub const PORTRAIT: i32 = 32;
pub const RULE: i32 = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    pub icon: Option<SpriteId>,
    pub title: String,
    /// Draws the title at twice the size, where that fits.
    pub has_large_title: bool,
    /// A few words under the title.
    pub note: Option<(String, Rgb)>,
    pub lines: Vec<CardLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CardLine {
    /// Text that wraps.
    Text(String, Rgb),
    /// A label and its value.
    Pair(String, String, Rgb),
    /// A label and columns of values.
    Table(String, Vec<(String, Rgb)>),
    Rule,
}

impl CardLine {
    pub fn height(&self) -> i32 {
        if *self == Self::Rule { RULE } else { LINE }
    }
}

impl Card {
    pub fn new(icon: Option<SpriteId>, title: impl Into<String>) -> Self {
        Self { icon, title: title.into(), ..Self::default() }
    }

    pub fn text(&mut self, text: impl Into<String>, color: Rgb) {
        self.lines.push(CardLine::Text(text.into(), color));
    }

    pub fn pair(&mut self, label: impl Into<String>, value: impl Into<String>, color: Rgb) {
        self.lines.push(CardLine::Pair(label.into(), value.into(), color));
    }

    /// A dividing line, if there is anything above it to divide.
    pub fn rule(&mut self) {
        if self.lines.last().is_some_and(|last| *last != CardLine::Rule) {
            self.lines.push(CardLine::Rule);
        }
    }

    /// The card's lines, wrapped to a width.
    pub fn wrapped_lines(&self, font: &Font, width: i32) -> Vec<CardLine> {
        let split = |line: &CardLine| match *line {
            CardLine::Text(ref text, color) => {
                font.wrap(text, width).into_iter().map(|part| CardLine::Text(part.into(), color)).collect()
            }
            CardLine::Pair(ref label, ref value, color)
                if font.width(label) + font.width(value) + 2 > width =>
            {
                vec![
                    CardLine::Pair(label.clone(), String::new(), color),
                    CardLine::Pair(String::new(), value.clone(), color),
                ]
            }
            _ => vec![line.clone()],
        };
        let mut lines: Vec<_> = self.lines.iter().flat_map(split).collect();
        lines.pop_if(|last| *last == CardLine::Rule);
        lines
    }

    /// The title and the note, wrapped to fit beside the picture.
    pub fn heading(&self, font: &Font, width: i32) -> Vec<(&str, Option<Rgb>)> {
        let width = width - self.icon.map_or(0, |_| PORTRAIT + PAD);
        let note = self
            .note
            .iter()
            .flat_map(|(note, color)| font.wrap(note, width).into_iter().map(|part| (part, Some(*color))));
        let mut title = font.wrap(&self.title, width);
        title.extend(self.is_doubled(font, width).then_some(""));
        title.into_iter().map(|part| (part, None)).chain(note).take(4).collect()
    }

    pub fn is_doubled(&self, font: &Font, width: i32) -> bool {
        self.has_large_title && 2 * font.width(&self.title) <= width
    }

    pub fn heading_height(&self, font: &Font, width: i32) -> i32 {
        let height = (self.heading(font, width).len() as i32 * LINE).max(self.icon.map_or(0, |_| PORTRAIT));
        if height == 0 { 0 } else { height + 4 }
    }

    /// The height of a panel of some width that holds all of it.
    pub fn panel_height(&self, font: &Font, width: i32) -> i32 {
        let width = width - 2 * PAD;
        self.heading_height(font, width)
            + self.wrapped_lines(font, width).iter().map(CardLine::height).sum::<i32>()
            + 2 * PAD
            - 3
    }
}
