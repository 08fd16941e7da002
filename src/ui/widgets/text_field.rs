//! A line of text being typed: by keyboard, through an input method, by pasting, or on keys drawn on the screen.

use std::fmt;
use std::rc::Rc;

/// The most characters in a field that sets no limit of its own.
const LIMIT: usize = 1000;
/// The keys on the screen, plain and shifted: between them, all of printable ASCII.
const PLAIN: &str = "1234567890-=qwertyuiop[]asdfghjkl;':zxcvbnm,./\\`";
const SHIFTED: &str = "!@#$%^&*()_+QWERTYUIOP{}ASDFGHJKL:\"@ZXCVBNM<>?|~";
const DIGITS: &str = "1234567890";

/// An editing key, on the keyboard or on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditKey {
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
pub struct TextField<T> {
    pub title: String,
    pub about: String,
    /// Why the text was last rejected.
    pub error: Option<FieldError>,
    /// The text that an input method is still composing.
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
    on_submit: Rc<dyn Fn(&str) -> T>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FieldError {
    TooLong(usize),
    NotDigits,
    NothingToPaste,
    Words(String),
}

impl<T> TextField<T> {
    /// `on_submit` turns the finished text into what should happen next.
    pub fn new(title: impl Into<String>, on_submit: impl Fn(&str) -> T + 'static) -> Self {
        Self {
            title: title.into(),
            about: String::new(),
            error: None,
            composing: String::new(),
            focus: (0, 0),
            text: String::new(),
            caret: 0,
            limit: LIMIT,
            is_secret: false,
            is_revealed: false,
            is_shifted: false,
            is_number: false,
            on_submit: Rc::new(on_submit),
        }
    }

    /// Adds a sentence under the title.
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

    /// Sets the maximum number of characters.
    pub fn limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    pub fn digits(self) -> Self {
        Self { is_number: true, ..self }
    }

    pub fn is_hidden(&self) -> bool {
        self.is_secret && !self.is_revealed
    }

    /// False for a field that takes only digits.
    pub fn accepts_letters(&self) -> bool {
        !self.is_number
    }

    /// The text before the caret, the text being composed, and the text after the caret.
    pub fn shown(&self) -> [String; 3] {
        let (before, after) = self.text.split_at(self.caret);
        [before, &self.composing, after]
            .map(|part| if self.is_hidden() { "*".repeat(part.chars().count()) } else { part.into() })
    }

    pub fn submit(&self) -> T {
        (self.on_submit)(if self.is_secret { &self.text } else { self.text.trim() })
    }

    /// Inserts text at the caret, without its control characters. If any of it is not allowed, none is inserted.
    pub fn insert(&mut self, text: &str) {
        let is_kept = |letter: &char| !(letter.is_control() || self.is_number && letter.is_whitespace());
        let text: String = text.chars().filter(is_kept).collect();
        self.composing.clear();
        self.error = if self.is_number && !text.chars().all(|letter| letter.is_ascii_digit()) {
            Some(FieldError::NotDigits)
        } else if self.text.chars().count() + text.chars().count() > self.limit {
            Some(FieldError::TooLong(self.limit))
        } else {
            self.text.insert_str(self.caret, &text);
            self.caret += text.len();
            None
        };
    }

    /// `Paste` and `Done` need more than the field, so the caller handles them.
    pub fn apply(&mut self, edit: EditKey) {
        let before = self.text.floor_char_boundary(self.caret.saturating_sub(1));
        let after = self.text.ceil_char_boundary(self.caret + 1);
        self.error = None;
        match edit {
            EditKey::Type(letter) => self.insert(letter.encode_utf8(&mut [0; 4])),
            EditKey::Erase => self.text.replace_range(before..std::mem::replace(&mut self.caret, before), ""),
            EditKey::Delete => self.text.replace_range(self.caret..after, ""),
            EditKey::Left => self.caret = before,
            EditKey::Right => self.caret = after,
            EditKey::Home => self.caret = 0,
            EditKey::End => self.caret = self.text.len(),
            EditKey::Shift => self.is_shifted ^= true,
            EditKey::Reveal => self.is_revealed ^= true,
            EditKey::Paste | EditKey::Done => {}
        }
    }

    /// The keys on the screen, row by row.
    pub fn keys(&self) -> Vec<Vec<EditKey>> {
        let (letters, columns) = match (self.is_number, self.is_shifted) {
            (true, _) => (DIGITS, 5),
            (false, false) => (PLAIN, 12),
            (false, true) => (SHIFTED, 12),
        };
        let letters: Vec<_> = letters.chars().map(EditKey::Type).collect();
        let mut last = if self.is_number { Vec::new() } else { vec![EditKey::Shift, EditKey::Type(' ')] };
        last.extend([EditKey::Erase, EditKey::Paste]);
        last.extend(self.is_secret.then_some(EditKey::Reveal));
        last.push(EditKey::Done);
        letters.chunks(columns).map(Vec::from).chain([last]).collect()
    }

    /// Moves over the on-screen keyboard, wrapping at its edges.
    pub fn move_focus(&mut self, across: isize, down: isize) {
        let (keys, (row, column)) = (self.keys(), self.focus);
        let round = |at: usize, by: isize, count: usize| (at + count).saturating_add_signed(by) % count;
        let to = round(row, down, keys.len());
        let under = (2 * column + 1) * keys[to].len() / (2 * keys[row].len());
        self.focus = (to, round(under, across, keys[to].len()));
    }
}

impl<T> PartialEq for TextField<T> {
    fn eq(&self, other: &Self) -> bool {
        (&self.title, &self.text) == (&other.title, &other.text)
    }
}

/// The text may be a password, so it is left out.
impl<T> fmt::Debug for TextField<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TextField").field("title", &self.title).finish_non_exhaustive()
    }
}
