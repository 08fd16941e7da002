//! Parses one string into a checked value, or says what is wrong with it.

use smol_str::SmolStr;

use crate::xdata::diagnostic::{Code, Synonyms, quoted, suggest_choice};
use crate::xdata::schema::{Shape, Style, Value};
use crate::xdata::{MAX_NUMBER, MAX_SIDE, Rgb, Text};

pub struct ScalarError {
    pub code: Code,
    pub message: String,
    pub help: String,
    /// Which visible character of the value to point at.
    pub glyph: Option<usize>,
}

fn error(code: Code, message: String, help: impl Into<String>) -> ScalarError {
    ScalarError { code, message, help: help.into(), glyph: None }
}

fn wrong(name: &str, written: &str, shape: &Shape, help: impl Into<String>) -> ScalarError {
    let found = if written.is_empty() { "empty".into() } else { quoted(written) };
    error(Code::WrongType, format!("`{name}` must be {}, but is {found}", shape.describe()), help)
}

/// The value of the field `name`, written as `text`.
pub fn parse(name: &str, shape: &Shape, text: &str, synonyms: Synonyms) -> Result<Value, ScalarError> {
    let word = text.trim();
    let wrong = |help: &str| wrong(name, word, shape, help);
    match shape {
        &Shape::Int { min, max } => match word.parse::<i64>() {
            Ok(number) if (min..=max).contains(&number) => Ok(Value::Int(number)),
            _ if is_digits(word.strip_prefix(['-', '+']).unwrap_or(word)) => {
                Err(out_of_range(name, word, min, max))
            }
            _ => percent(word).map(Value::Percent).ok_or_else(|| wrong(number_help(word))),
        },
        Shape::Bool if word.eq_ignore_ascii_case("true") || word == "1" => Ok(Value::Bool(true)),
        Shape::Bool if word.eq_ignore_ascii_case("false") || word == "0" => Ok(Value::Bool(false)),
        Shape::Bool => Err(wrong("write `true` or `false`")),
        Shape::Char if word.chars().count() == 1 => Ok(Value::Str(word.into())),
        Shape::Char => Err(wrong("write exactly one character, other than a space")),
        Shape::Ref(_) if word.is_empty() => {
            Err(wrong(&format!("name one, or drop it with unset=\"{name}\"")))
        }
        Shape::Ref(_) => Ok(Value::Str(word.into())),
        Shape::Choice { words, .. } => {
            let choices = words.iter().map(|(choice, _)| choice.as_str());
            if choices.clone().any(|choice| choice == word) {
                return Ok(Value::Str(word.into()));
            }
            Err(error(
                Code::WrongType,
                format!("`{name}` cannot be {}", quoted(word)),
                suggest_choice(word, choices, synonyms),
            ))
        }
        Shape::Str(Style::Plain) => Ok(Value::Str(unindent(word))),
        Shape::Str(Style::Text) => {
            word.parse().map(|Text(text)| Value::Str(text)).map_err(|help| wrong(&help))
        }
        Shape::Str(Style::Rows) => rows(name, word),
        Shape::Str(Style::Rgb) => match word.parse() {
            Ok(Rgb([r, g, b])) => Ok(Value::Str(smol_str::format_smolstr!("{r:02x}{g:02x}{b:02x}"))),
            Err(help) => Err(wrong(&help)),
        },
        Shape::Custom(format) => match (format.normalize)(word) {
            Ok(text) => Ok(Value::Str(text.into())),
            Err(help) => Err(wrong(&help)),
        },
        Shape::List(_) | Shape::Map(_) | Shape::Record(_) | Shape::Tagged { .. } => {
            Err(wrong("give its fields"))
        }
    }
}

/// Removes indents, which are only the file's layout.
pub fn unindent(text: &str) -> SmolStr {
    if text.contains('\n') {
        text.trim().lines().map(str::trim).collect::<Vec<_>>().join("\n").into()
    } else {
        text.trim().into()
    }
}

pub fn out_of_range(name: &str, number: &str, min: i64, max: i64) -> ScalarError {
    let bound = |bound: i64| bound.to_string().replace(&MAX_NUMBER.to_string(), "10^15");
    let (min, max) = (bound(min), bound(max));
    let message = format!("`{name}` is {}, out of its range of {min} to {max}", quoted(number));
    error(Code::OutOfRange, message, format!("make it at least {min} and at most {max}"))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn percent(word: &str) -> Option<i64> {
    word.strip_suffix('%').map(str::trim_end).filter(|digits| is_digits(digits))?.parse().ok()
}

fn number_help(word: &str) -> &'static str {
    let has_digit = word.contains(|letter: char| letter.is_ascii_digit());
    if word.contains(|letter: char| ('\u{ff01}'..='\u{ff5e}').contains(&letter) && letter != '，') {
        "it has a full-width digit or sign: retype it in ASCII, with the input method off"
    } else if word.contains(['−', '–', '—']) {
        "it has a dash that is not the ASCII minus sign: retype it as `-`"
    } else if word.ends_with('%') {
        "a percentage is whole and has no sign, as in `150%` for half as much again"
    } else if has_digit && word.contains([',', '，']) {
        "a comma could be a thousands separator or a decimal point: write digits alone, as in `1200`"
    } else if has_digit && word.contains('.') {
        "numbers have no decimal point or thousands separator: round it, or write digits alone"
    } else if has_digit && word.contains(|letter: char| letter.is_whitespace() || "_'".contains(letter)) {
        "write the digits with no space or thousands separator between them, as in `1200`"
    } else {
        "write digits alone, as in `35`, or a share of the inherited value, as in `150%`"
    }
}

fn rows(name: &str, text: &str) -> Result<Value, ScalarError> {
    if text.is_empty() {
        return Err(wrong(name, text, &Shape::Str(Style::Rows), "draw at least one row"));
    }
    let lines: Vec<_> = text.lines().map(str::trim).take(MAX_SIDE + 1).collect();
    let widths: Vec<usize> = lines.iter().map(|row| row.chars().count()).collect();
    if widths.len() > MAX_SIDE || widths.iter().any(|&width| width > MAX_SIDE) {
        let message = format!("`{name}` is larger than the limit of {MAX_SIDE} cells a side");
        return Err(error(Code::Limit, message, "draw it smaller"));
    }
    let glyphs_above = |row: usize| widths.iter().take(row).sum::<usize>();
    let spaced =
        lines.iter().enumerate().find_map(|(y, row)| Some((y, row.chars().position(char::is_whitespace)?)));
    if let Some((y, x)) = spaced {
        let help = "use `.` for an empty cell, and give each row a line of its own";
        let error = error(Code::RaggedRows, format!("row {} has a space in it", y + 1), help);
        return Err(ScalarError { glyph: Some(glyphs_above(y) + x - 1), ..error });
    }
    if widths.windows(2).all(|pair| pair[0] == pair[1]) {
        return Ok(Value::Str(lines.join("\n").into()));
    }
    // Reports the row whose width differs from most of the others, even if it is the first.
    let mut counts = [0; MAX_SIDE + 1];
    for &width in widths.iter() {
        counts[width] += usize::from(width > 0);
    }
    let usual = widths.iter().copied().rev().max_by_key(|&width| counts[width]).unwrap_or(0);
    let (y, width) =
        widths.iter().copied().enumerate().find(|&(_, width)| width != usual).unwrap_or_default();
    let message = format!("ragged rows: row {} is {width} cells wide, but the others are {usual}", y + 1);
    let help = if width == 0 {
        "delete the blank line".into()
    } else {
        format!("make every row {usual} cells wide")
    };
    Err(ScalarError { glyph: Some(glyphs_above(y)), ..error(Code::RaggedRows, message, help) })
}
