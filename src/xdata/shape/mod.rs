//! What each field may hold. Derived from the definition types, it drives validation, merging,
//! the editor schemas and the field reference.

mod derive;

use std::sync::LazyLock;

use super::tree::Value;

/// The type of a value.
#[derive(Debug)]
pub enum Shape {
    Int {
        min: i64,
        max: i64,
    },
    Bool,
    Char,
    Str(Style),
    /// The id of a definition of this kind.
    Ref(&'static str),
    /// One of some words, each with its description.
    Choice {
        name: String,
        words: Vec<(String, String)>,
    },
    List(&'static Shape),
    /// Values by key. Layers merge it key by key.
    Map(&'static Shape),
    Record(Record),
    /// One of several records, told apart by their first field.
    Tagged {
        name: String,
        doc: String,
        variants: Vec<Record>,
    },
}

/// The kinds of string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    /// Words that a player reads.
    Text,
    Rows,
    Rgb,
    Floors,
}

/// A group of named fields.
#[derive(Debug)]
pub struct Record {
    pub name: String,
    pub doc: String,
    pub fields: Vec<FieldShape>,
}

#[derive(Debug)]
pub struct FieldShape {
    /// Its place in its record.
    pub index: usize,
    pub name: String,
    pub doc: String,
    pub shape: &'static Shape,
    pub required: bool,
    pub default: Option<Value>,
    /// It is about the definition rather than part of it, as `id` and `extends` are, and is not inherited.
    pub meta: bool,
    /// Marked `x-cosmetic`: it changes no outcome, though its type does not show that.
    pub cosmetic: bool,
}

/// A kind of definition.
#[derive(Debug)]
pub struct Kind {
    pub name: &'static str,
    pub default_id: Option<&'static str>,
    /// Its own fields, then those that every kind has.
    pub record: Record,
}

/// Every kind, in the order of `Data`'s hubs.
pub fn kinds() -> &'static [Kind] {
    static KINDS: LazyLock<Vec<Kind>> = LazyLock::new(derive::kinds);
    &KINDS
}

impl Kind {
    /// Whether one definition may be spread over several files of a folder, as a language is.
    pub fn spreads(&self) -> bool {
        self.record.fields.iter().any(|field| matches!(field.shape, Shape::Map(_)))
    }
}

impl Record {
    pub fn field(&self, name: &str) -> Option<&FieldShape> {
        self.fields.iter().find(|field| field.name == name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.fields.iter().map(|field| field.name.as_str())
    }
}

impl Shape {
    /// Whether a value is one string, and so fits in an XML attribute.
    pub fn is_scalar(&self) -> bool {
        !matches!(self, Self::List(_) | Self::Map(_) | Self::Record(_) | Self::Tagged { .. })
    }

    /// Whether a list of these can be written as words in one string.
    pub fn is_word(&self) -> bool {
        self.is_scalar() && !matches!(self, Self::Str(Style::Text | Style::Rows))
    }

    /// What a value is, for messages and the field reference.
    pub fn describe(&self) -> String {
        match self {
            Self::Int { .. } => "a whole number".into(),
            Self::Bool => "`true` or `false`".into(),
            Self::Char => "one character".into(),
            Self::Str(Style::Plain) => "a string".into(),
            Self::Str(Style::Text) => "a text".into(),
            Self::Str(Style::Rows) => "rows of characters".into(),
            Self::Str(Style::Rgb) => "a colour".into(),
            Self::Str(Style::Floors) => "a range of floors".into(),
            Self::Ref(kind) => format!("an id of `{kind}`"),
            Self::Choice { .. } => "one word".into(),
            Self::List(_) => "a list".into(),
            Self::Map(_) => "texts by key".into(),
            Self::Record(_) | Self::Tagged { .. } => "a group of fields".into(),
        }
    }
}
