//! A line of text being typed: by keyboard, through an input method, by pasting, or on keys drawn on the screen.

use std::fmt;
use std::rc::Rc;

use super::intent::Intent;

/// The most characters in a field that sets no limit of its own.
const LIMIT: usize = 1000;
/// The keys on the screen, plain and shifted: between them, all of printable ASCII.
const PLAIN: &str = "1234567890-=qwertyuiop[]asdfghjkl;':zxcvbnm,./\\`";
const SHIFTED: &str = "!@#$%^&*()_+QWERTYUIOP{}ASDFGHJKL:\"@ZXCVBNM<>?|~";
const DIGITS: &str = "1234567890";

/// One thing done to a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Type(char),
    Erase,
    Delete,
    Left,
    Right,
    Home,
    End,
    Shift,
    Paste,
    Reveal,
    Done,
}

#[derive(Clone)]
pub struct TextField {
    pub title: String,
    pub about: String,
    /// Why the text was last refused.
    pub complaint: Option<Complaint>,
    /// What an input method is still putting together.
    pub composing: String,
    /// The row and the column of the chosen key on the screen.
    pub focus: (usize, usize),
    text: String,
    /// In bytes.
    caret: usize,
    limit: usize,
    is_secret: bool,
    is_revealed: bool,
    is_shifted: bool,
    is_number: bool,
    then: Rc<dyn Fn(&str) -> Intent>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Complaint {
    TooLong(usize),
    NotDigits,
    NothingToPaste,
    Words(String),
}

impl TextField {
    /// `then` says what to do with the finished text.
    pub fn new(title: impl Into<String>, then: impl Fn(&str) -> Intent + 'static) -> Self {
        Self {
            title: title.into(),
            about: String::new(),
            complaint: None,
            composing: String::new(),
            focus: (0, 0),
            text: String::new(),
            caret: 0,
            limit: LIMIT,
            is_secret: false,
            is_revealed: false,
            is_shifted: false,
            is_number: false,
            then: Rc::new(then),
        }
    }

    /// With a sentence under the title.
    pub fn about(self, words: impl Into<String>) -> Self {
        Self { about: words.into(), ..self }
    }

    pub fn holding(self, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { caret: text.len(), text, ..self }
    }

    /// Shown as stars, and passed on exactly as typed. Other text loses the spaces at its ends.
    pub fn masked(self) -> Self {
        Self { is_secret: true, ..self }
    }

    /// The most characters.
    pub fn limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    pub fn digits(self) -> Self {
        Self { is_number: true, ..self }
    }

    pub fn is_hidden(&self) -> bool {
        self.is_secret && !self.is_revealed
    }

    /// Whether an input method has any use here.
    pub fn takes_words(&self) -> bool {
        !self.is_number
    }

    /// What is shown before the caret, being composed at it, and after it.
    pub fn shown(&self) -> [String; 3] {
        let (before, after) = self.text.split_at(self.caret);
        [before, &self.composing, after]
            .map(|part| if self.is_hidden() { "*".repeat(part.chars().count()) } else { part.into() })
    }

    pub fn finished(&self) -> Intent {
        (self.then)(if self.is_secret { &self.text } else { self.text.trim() })
    }

    /// Puts text in at the caret: all of it but line ends and the like, or else none.
    pub fn insert(&mut self, text: &str) {
        let is_kept = |letter: &char| !(letter.is_control() || self.is_number && letter.is_whitespace());
        let text: String = text.chars().filter(is_kept).collect();
        self.composing.clear();
        self.complaint = if self.is_number && !text.chars().all(|letter| letter.is_ascii_digit()) {
            Some(Complaint::NotDigits)
        } else if self.text.chars().count() + text.chars().count() > self.limit {
            Some(Complaint::TooLong(self.limit))
        } else {
            self.text.insert_str(self.caret, &text);
            self.caret += text.len();
            None
        };
    }

    /// Pasting and finishing reach outside the field, and are not done here.
    pub fn strike(&mut self, stroke: Stroke) {
        let before = self.text.floor_char_boundary(self.caret.saturating_sub(1));
        let after = self.text.ceil_char_boundary(self.caret + 1);
        self.complaint = None;
        match stroke {
            Stroke::Type(letter) => self.insert(letter.encode_utf8(&mut [0; 4])),
            Stroke::Erase => self.text.replace_range(before..std::mem::replace(&mut self.caret, before), ""),
            Stroke::Delete => self.text.replace_range(self.caret..after, ""),
            Stroke::Left => self.caret = before,
            Stroke::Right => self.caret = after,
            Stroke::Home => self.caret = 0,
            Stroke::End => self.caret = self.text.len(),
            Stroke::Shift => self.is_shifted ^= true,
            Stroke::Reveal => self.is_revealed ^= true,
            Stroke::Paste | Stroke::Done => {}
        }
    }

    /// The keys on the screen, row by row.
    pub fn keys(&self) -> Vec<Vec<Stroke>> {
        let (letters, columns) = match (self.is_number, self.is_shifted) {
            (true, _) => (DIGITS, 5),
            (false, false) => (PLAIN, 12),
            (false, true) => (SHIFTED, 12),
        };
        let letters: Vec<_> = letters.chars().map(Stroke::Type).collect();
        let mut last = if self.is_number { Vec::new() } else { vec![Stroke::Shift, Stroke::Type(' ')] };
        last.extend([Stroke::Erase, Stroke::Paste]);
        last.extend(self.is_secret.then_some(Stroke::Reveal));
        last.push(Stroke::Done);
        letters.chunks(columns).map(Vec::from).chain([last]).collect()
    }

    /// Moves among the keys on the screen, round the edges.
    pub fn step(&mut self, across: isize, down: isize) {
        let (keys, (row, column)) = (self.keys(), self.focus);
        let round = |at: usize, by: isize, count: usize| (at + count).saturating_add_signed(by) % count;
        let to = round(row, down, keys.len());
        let under = (2 * column + 1) * keys[to].len() / (2 * keys[row].len());
        self.focus = (to, round(under, across, keys[to].len()));
    }
}

impl PartialEq for TextField {
    fn eq(&self, other: &Self) -> bool {
        (&self.title, &self.text) == (&other.title, &other.text)
    }
}

/// The text may be a password, so it is left out.
impl fmt::Debug for TextField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TextField").field("title", &self.title).finish_non_exhaustive()
    }
}
