//! What a field may hold ([`Shape`]), and what it does hold ([`Value`]). Shapes are derived from the definition
//! types, and drive validation, merging, the editor schemas and the field reference.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde_json::Value as Json;
use smol_str::SmolStr;

use crate::xdata::Span;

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
    /// A string in a format that the program defines.
    Custom(&'static StringFormat),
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
}

/// A format of strings, chosen by the `format` in a type's JSON Schema.
#[derive(Debug)]
pub struct StringFormat {
    pub name: &'static str,
    /// What a value is, for messages.
    pub description: &'static str,
    /// Returns the value's standard spelling, or else advice on how to write it.
    pub normalize: fn(&str) -> Result<String, String>,
    pub xsd_pattern: &'static str,
    pub json_schema: fn() -> Json,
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
    /// Its index in its record.
    pub index: usize,
    pub name: String,
    pub doc: String,
    pub shape: &'static Shape,
    pub required: bool,
    pub default: Option<Value>,
    /// It is about the definition rather than part of it, as `id` and `extends` are, and is not inherited.
    pub meta: bool,
    /// It has no effect on the rules: it is a text, a colour or art, or it is marked `x-cosmetic`.
    pub cosmetic: bool,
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
            Self::Custom(format) => format.description.into(),
            Self::Ref(kind) => format!("an id of `{kind}`"),
            Self::Choice { .. } => "one word".into(),
            Self::List(_) => "a list".into(),
            Self::Map(_) => "texts by key".into(),
            Self::Record(_) | Self::Tagged { .. } => "a group of fields".into(),
        }
    }
}

/// A checked value. Hubs keep these beside the typed definitions, for lookups by name, locations and comparisons.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Int(i64),
    Bool(bool),
    Str(SmolStr),
    List(Arc<[Item]>),
    Map(Arc<BTreeMap<SmolStr, Item>>),
    /// Sorted as the fields are declared.
    Record(Arc<[Field]>),
    /// A percentage of the inherited number. Merging replaces it with the result.
    Percent(i64),
    /// An invalid value, which has already been reported.
    Broken,
}

/// A member of a list or map. Equality ignores where it was written.
#[derive(Clone, Debug)]
pub struct Item {
    pub span: Span,
    pub value: Value,
}

/// A field that was given. Equality ignores where it was written.
#[derive(Clone, Debug)]
pub struct Field {
    pub of: &'static FieldShape,
    pub span: Span,
    pub value: Value,
}

impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        self.of.name == other.of.name && self.value == other.value
    }
}

impl Field {
    /// Calls `visit` on each single value in this field, however deep.
    #[inline]
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'static Shape, &'a Value, Span)) {
        match self.value {
            Value::List(_) | Value::Map(_) | Value::Record(_) => {
                self.value.walk(self.of.shape, self.span, visit)
            }
            _ => visit(self.of.shape, &self.value, self.span),
        }
    }
}

impl Value {
    pub fn as_str(&self) -> Option<&str> {
        if let Self::Str(text) = self { Some(text) } else { None }
    }

    pub fn items(&self) -> &[Item] {
        if let Self::List(items) = self { items } else { &[] }
    }

    pub fn fields(&self) -> &[Field] {
        if let Self::Record(fields) = self { fields } else { &[] }
    }

    fn walk<'a>(
        &'a self,
        shape: &'static Shape,
        span: Span,
        visit: &mut impl FnMut(&'static Shape, &'a Value, Span),
    ) {
        match (self, shape) {
            (Self::List(items), Shape::List(of)) => {
                for item in items.iter() {
                    item.value.walk(of, item.span, visit);
                }
            }
            (Self::Map(items), Shape::Map(of)) => {
                for item in items.values() {
                    item.value.walk(of, item.span, visit);
                }
            }
            (Self::Record(fields), _) => {
                for field in fields.iter() {
                    field.walk(visit);
                }
            }
            _ => visit(shape, self, span),
        }
    }

    pub fn to_json(&self) -> Json {
        match self {
            Self::Int(number) => (*number).into(),
            Self::Bool(flag) => (*flag).into(),
            Self::Str(text) => text.as_str().into(),
            Self::List(items) => items.iter().map(|item| item.value.to_json()).collect(),
            Self::Map(items) => {
                items.iter().map(|(key, item)| (key.as_str(), item.value.to_json())).collect()
            }
            Self::Record(fields) => {
                fields.iter().map(|field| (&field.of.name, field.value.to_json())).collect()
            }
            Self::Percent(_) | Self::Broken => Json::Null,
        }
    }
}

/// A single value bare; a list as `[a, b]` and a group as `{name=value, …}`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let join = |parts: &mut dyn Iterator<Item = String>| parts.collect::<Vec<_>>().join(", ");
        match self {
            Self::Int(number) => write!(f, "{number}"),
            Self::Bool(flag) => write!(f, "{flag}"),
            Self::Str(text) => f.write_str(text),
            Self::List(items) => {
                write!(f, "[{}]", join(&mut items.iter().map(|item| item.value.to_string())))
            }
            Self::Map(items) => {
                write!(
                    f,
                    "{{{}}}",
                    join(&mut items.iter().map(|(key, item)| format!("{key}={}", item.value)))
                )
            }
            Self::Record(fields) => {
                let pair = |field: &Field| format!("{}={}", field.of.name, field.value);
                write!(f, "{{{}}}", join(&mut fields.iter().map(pair)))
            }
            Self::Percent(share) => write!(f, "{share}%"),
            Self::Broken => f.write_str("?"),
        }
    }
}
