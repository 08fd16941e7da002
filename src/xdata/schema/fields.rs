//! Finds fields by name in the sorted fields of a definition or a group.

use super::shape::{Field, Value};
use crate::xdata::Span;

pub fn find<'a>(fields: &'a [Field], name: &str) -> Option<&'a Field> {
    fields.iter().find(|field| field.of.name == name)
}

/// One of the fields that every kind has, such as `extends`. They sort last, so there is little to search.
pub fn find_common<'a>(fields: &'a [Field], name: &str) -> Option<&'a Field> {
    fields.iter().rev().take_while(|field| field.of.meta).find(|field| field.of.name == name)
}

/// Whether a common field is given and true.
pub fn is_true(fields: &[Field], name: &str) -> bool {
    find_common(fields, name).is_some_and(|field| field.value == Value::Bool(true))
}

/// The words of a common field, if it is given.
pub fn words<'a>(fields: &'a [Field], name: &str) -> impl Iterator<Item = (&'a str, Span)> + use<'a> {
    let items = find_common(fields, name).map_or(&[][..], |field| field.value.items());
    items.iter().filter_map(|item| Some((item.value.as_str()?, item.span)))
}
