//! Text in the 12-pixel bitmap font: glyphs, widths and line breaks.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use unicode_linebreak::linebreaks;

use super::Point;
use crate::content::typeface;

/// The height of a line of text.
pub const LINE: i32 = 13;
/// How far above the top of its line a glyph starts. Only the accents of capitals are drawn there.
const HEADROOM: i32 = 2;
/// The width of a space. The font's own is as wide as a letter, which is too much for narrow panels.
const SPACE: i32 = 4;

const ELLIPSIS: &str = "..";

#[derive(Default)]
pub struct Glyph {
    pub advance: i32,
    /// Its pixels, from the top left of its place on the line.
    pub dots: Vec<Point>,
}

#[derive(Default)]
pub struct Font {
    glyphs: RefCell<HashMap<char, Rc<Glyph>>>,
}

impl Font {
    /// Whether the font can draw a character. One that it cannot is shown as `?`.
    pub fn has(letter: char) -> bool {
        letter.is_whitespace() || typeface(letter).is_some()
    }

    pub fn glyph(&self, letter: char) -> Rc<Glyph> {
        let make = || render(letter).or_else(|| render('?')).unwrap_or_default().into();
        self.glyphs.borrow_mut().entry(letter).or_insert_with(make).clone()
    }

    pub fn width(&self, text: &str) -> i32 {
        text.chars().fold(0, |width, letter| width.saturating_add(self.glyph(letter).advance))
    }

    /// The text, cut short if it is wider than `width`.
    pub fn fit(&self, text: &str, width: i32) -> String {
        if self.overflow(text, width).is_none() {
            return text.into();
        }
        let end = self.overflow(text, width - self.width(ELLIPSIS)).unwrap_or(0);
        [text[..end].trim_end(), ELLIPSIS].concat()
    }

    /// Breaks text into lines where Unicode's line breaking rules allow, or inside a word that fits on no line.
    pub fn wrap<'t>(&self, text: &'t str, width: i32) -> Vec<&'t str> {
        let mut lines = Vec::new();
        for mut rest in text.lines().map(str::trim) {
            while let Some(over) = self.overflow(rest, width) {
                // The spaces before a break are dropped, so they need not fit.
                let fits = |&at: &usize| at < rest.len() && rest[..at].trim_end().len() <= over;
                let last_break = linebreaks(rest).map(|(at, _)| at).take_while(fits).last();
                let (line, after) = rest.split_at(last_break.unwrap_or(over.max(rest.ceil_char_boundary(1))));
                lines.push(line.trim_end());
                rest = after.trim_start();
            }
            lines.push(rest);
        }
        lines
    }

    /// Where the first character that does not fit starts.
    fn overflow(&self, text: &str, width: i32) -> Option<usize> {
        let mut used = 0;
        text.char_indices().find_map(|(at, letter)| {
            used += self.glyph(letter).advance;
            (used > width).then_some(at)
        })
    }
}

fn render(letter: char) -> Option<Glyph> {
    if letter.is_whitespace() {
        return Some(Glyph { advance: SPACE, dots: Vec::new() });
    }
    let columns = typeface(letter)?.columns();
    let dots = (0..).zip(columns).flat_map(|(x, column)| {
        (0..16).filter(move |y| column & (1 << y) != 0).map(move |y| Point::new(x, y - HEADROOM))
    });
    Some(Glyph { advance: columns.len() as i32, dots: dots.collect() })
}
