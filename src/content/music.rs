//! Parses the notation in which the notes of a sound's part are written.

use std::ops::Range;

/// A note of a part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenNote {
    /// Semitones, with middle C at 60.
    pub pitch: i32,
    pub steps: Range<u64>,
}

/// A part's notes in the order that they start, and its length in steps.
#[derive(Debug, Default)]
pub struct Phrase {
    pub notes: Vec<WrittenNote>,
    pub steps: u64,
}

/// What is wrong, and at which byte of the text.
#[derive(Debug)]
pub struct NotationError {
    pub at: usize,
    pub kind: NotationErrorKind,
}

#[derive(Debug, PartialEq, Eq)]
pub enum NotationErrorKind {
    Empty,
    NotANote(String),
    NothingToHold,
    /// A bar's steps, and those of the first bar.
    UnevenBar(u64, u64),
}

pub fn parse(text: &str) -> Result<Phrase, NotationError> {
    let (mut phrase, mut held, mut first_bar) = (Phrase::default(), 0, None);
    let error = |part: &str, kind| NotationError { at: part.as_ptr().addr() - text.as_ptr().addr(), kind };
    for bar in text.split('|').map(str::trim).filter(|bar| !bar.is_empty()) {
        let start = phrase.steps;
        for word in bar.split_whitespace() {
            let steps = phrase.steps..phrase.steps + 1;
            phrase.steps = steps.end;
            match word {
                "." => held = phrase.notes.len(),
                "-" if held == phrase.notes.len() => {
                    return Err(error(word, NotationErrorKind::NothingToHold));
                }
                "-" => {
                    for note in phrase.notes[held..].iter_mut() {
                        note.steps.end = steps.end;
                    }
                }
                chord => {
                    held = phrase.notes.len();
                    for name in chord.split('+') {
                        let pitch = pitch(name)
                            .ok_or_else(|| error(word, NotationErrorKind::NotANote(word.into())))?;
                        phrase.notes.push(WrittenNote { pitch, steps: steps.clone() });
                    }
                }
            }
        }
        let (steps, wanted) = (phrase.steps - start, *first_bar.get_or_insert(phrase.steps));
        if steps != wanted {
            return Err(error(bar, NotationErrorKind::UnevenBar(steps, wanted)));
        }
    }
    if phrase.steps == 0 { Err(error(text, NotationErrorKind::Empty)) } else { Ok(phrase) }
}

fn pitch(name: &str) -> Option<i32> {
    let mut letters = name.chars();
    let (letter, octave) = (letters.next().filter(char::is_ascii_alphabetic)?, letters.next_back()?);
    let accidental = match letters.as_str() {
        "" => 0,
        "#" | "♯" => 1,
        "b" | "♭" => -1,
        _ => return None,
    };
    let degree = "C D EF G A B".find(letter.to_ascii_uppercase())?;
    Some((octave.to_digit(9)? as i32 + 1) * 12 + degree as i32 + accidental)
}
