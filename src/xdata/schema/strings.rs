//! Field types that are written as one string: each parses itself and names its schema `format`.

use std::fmt;
use std::str::FromStr;

use serde::Deserializer;
use smol_str::SmolStr;

use crate::grid::Grid;
use crate::xdata::MAX_SIDE;

/// Deserialises a value from a string without copying the string first.
pub fn deserialize_str<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Result<T, D::Error> {
    struct Parser<F>(F);

    impl<T, F: FnOnce(&str) -> Result<T, String>> serde::de::Visitor<'_> for Parser<F> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<T, E> {
            self.0(text).map_err(E::custom)
        }
    }

    deserializer.deserialize_str(Parser(parse))
}

/// Lets a type that implements `FromStr` be a field. The literal is its `format` in the JSON Schema.
macro_rules! written_as_string {
    ($($name:ident => $format:literal),*) => {$(
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::xdata::deserialize_str(deserializer, str::parse)
            }
        }

        impl schemars::JsonSchema for $name {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                $format.into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "type": "string", "format": $format })
            }
        }
    )*};
}

pub(crate) use written_as_string;

written_as_string!(Text => "text", Rows => "rows", Rgb => "rgb");

/// Words that a player reads. A language translates them through its `phrase` table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(pub SmolStr);

impl Text {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Text {
    type Err = String;

    /// Line breaks and indents are only the file's layout, so each run of them becomes one space.
    fn from_str(text: &str) -> Result<Self, String> {
        if !text.contains('\n') {
            return Ok(Self(text.trim().into()));
        }
        let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        Ok(Self(lines.join(" ").into()))
    }
}

/// A picture or map drawn in characters, one line a row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rows(pub Grid<char>);

impl FromStr for Rows {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut cells, mut width) = (Vec::with_capacity(text.len().min(MAX_SIDE * MAX_SIDE)), 0);
        for (y, row) in text.trim().lines().enumerate() {
            cells.extend(row.trim().chars());
            width = if y == 0 { cells.len() } else { width };
            if width > MAX_SIDE || y == MAX_SIDE {
                return Err(format!("it is larger than the limit of {MAX_SIDE} cells a side"));
            } else if cells.len() != width * (y + 1) {
                return Err(format!("row {} is not {width} cells wide like the first", y + 1));
            }
        }
        Grid::from_cells(width, cells).map(Self).ok_or_else(|| "there are no rows".into())
    }
}

/// A colour as six hexadecimal digits, with or without `#`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl FromStr for Rgb {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#');
        match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
            Ok([_, r, g, b]) if digits.len() == 6 && !digits.starts_with('+') => Ok(Self([r, g, b])),
            _ => Err("a colour is six hexadecimal digits, such as `ff8f4a`".into()),
        }
    }
}
