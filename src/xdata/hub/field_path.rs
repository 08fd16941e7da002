//! Follows a dotted path, such as `par.hp`, to a field.

use crate::xdata::schema::{Field, FieldShape, Record, Schema, Shape, Value, fields};
use crate::xdata::{Span, quoted};

/// A name that is unknown or cannot be set, with advice.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}: {help}")]
pub struct LookupError {
    pub message: String,
    pub help: String,
}

pub fn error(message: String, help: impl Into<String>) -> LookupError {
    LookupError { message, help: help.into() }
}

pub fn not_a(wanted: &str, field: &str, found: Option<&Value>) -> LookupError {
    let help = found.map_or("it is not set".into(), |value| format!("it is {}", quoted(&value.to_string())));
    error(format!("{} is not a {wanted}", quoted(field)), help)
}

/// A field, or a member of one, that a dotted path leads to.
pub struct Found<'a> {
    pub shape: &'static Shape,
    /// As written, or else the default.
    pub value: Option<&'a Value>,
    /// Where it was written, if it was.
    pub span: Option<Span>,
}

fn split(path: &str) -> (&str, Option<&str>) {
    path.split_once('.').map_or((path, None), |(first, rest)| (first, Some(rest)))
}

pub fn in_record<'a>(
    schema: &Schema,
    record: &'static Record,
    fields: &'a [Field],
    path: &str,
) -> Result<Found<'a>, LookupError> {
    let (name, rest) = split(path);
    let of: &'static FieldShape = record.field(name).ok_or_else(|| {
        error(
            format!("`{}` has no field {}", record.name, quoted(name)),
            schema.did_you_mean(name, record.names()),
        )
    })?;
    let given = fields::find(fields, name);
    let value = given.map(|field| &field.value).or(of.default.as_ref());
    descend(schema, Found { shape: of.shape, value, span: given.map(|field| field.span) }, rest)
}

fn descend<'a>(schema: &Schema, found: Found<'a>, path: Option<&str>) -> Result<Found<'a>, LookupError> {
    let Some(path) = path else { return Ok(found) };
    let fields = found.value.map_or(&[][..], Value::fields);
    match found.shape {
        Shape::Record(record) => in_record(schema, record, fields, path),
        Shape::Tagged { variants, .. } => {
            let tag = fields.first().and_then(|tag| tag.value.as_str());
            let variant = variants.iter().find(|variant| Some(variant.name.as_str()) == tag);
            in_record(schema, variant.ok_or_else(|| not_a("group", path, None))?, fields, path)
        }
        Shape::List(shape) => {
            let ((index, rest), items) = (split(path), found.value.map_or(&[][..], Value::items));
            let item = index.parse().ok().and_then(|index: usize| items.get(index)).ok_or_else(|| {
                error(
                    format!("the list has no member {}", quoted(index)),
                    format!("it has {}, counted from 0", items.len()),
                )
            })?;
            descend(schema, Found { shape, value: Some(&item.value), span: Some(item.span) }, rest)
        }
        Shape::Map(shape) => {
            let item = if let Some(Value::Map(items)) = found.value { items.get(path) } else { None };
            Ok(Found { shape, value: item.map(|item| &item.value), span: item.map(|item| item.span) })
        }
        shape => Err(error(
            format!("there is no {} inside it", quoted(path)),
            format!("it is {}", shape.describe()),
        )),
    }
}
