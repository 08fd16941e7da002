//! Checked values that remember where they were written. Hubs keep them beside the typed
//! definitions, for fields by name, locations and differences.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde_json::Value as Json;
use smol_str::SmolStr;

use super::shape::{FieldShape, Shape};
use super::source::Span;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Int(i64),
    Bool(bool),
    Str(SmolStr),
    List(Arc<[Item]>),
    Map(Arc<BTreeMap<SmolStr, Item>>),
    /// Sorted as the fields are declared.
    Record(Arc<[Field]>),
    /// A share of the inherited number. Merging replaces it.
    Percent(i64),
    /// Was wrong, and has been reported.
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

pub fn field<'a>(fields: &'a [Field], name: &str) -> Option<&'a Field> {
    fields.iter().find(|field| field.of.name == name)
}

/// One of the fields that every kind has, such as `extends`. They sort last, so there is little to search.
pub fn common<'a>(fields: &'a [Field], name: &str) -> Option<&'a Field> {
    fields.iter().rev().take_while(|field| field.of.meta).find(|field| field.of.name == name)
}

/// Whether a common field is given and true.
pub fn flag(fields: &[Field], name: &str) -> bool {
    common(fields, name).is_some_and(|field| field.value == Value::Bool(true))
}

/// The words of a common field, if it is given.
pub fn words<'a>(fields: &'a [Field], name: &str) -> impl Iterator<Item = (&'a str, Span)> + use<'a> {
    let items = common(fields, name).map_or(&[][..], |field| field.value.items());
    items.iter().filter_map(|item| Some((item.value.as_str()?, item.span)))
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
                items.iter().for_each(|item| item.value.walk(of, item.span, visit))
            }
            (Self::Map(items), Shape::Map(of)) => {
                items.values().for_each(|item| item.value.walk(of, item.span, visit))
            }
            (Self::Record(fields), _) => fields.iter().for_each(|field| field.walk(visit)),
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
