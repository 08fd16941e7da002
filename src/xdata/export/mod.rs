//! Writes a schema out as XSD and JSON Schema for editors, and as a field reference for people.

mod json;
mod reference;
mod xsd;

pub use json::json_schema;
pub use reference::field_reference;
pub use xsd::xsd;

use super::schema::{Record, Shape};
use crate::xdata::Schema;

/// The name of a shape that is described once and referred to from wherever it is used.
fn name_of(shape: &Shape) -> Option<&str> {
    match shape {
        Shape::Record(Record { name, .. }) | Shape::Tagged { name, .. } | Shape::Choice { name, .. } => {
            Some(name)
        }
        _ => None,
    }
}

/// Every group of fields and every choice of words, once each, in the order of first use.
fn named_shapes(schema: &'static Schema) -> Vec<&'static Shape> {
    fn collect(shape: &'static Shape, found: &mut Vec<&'static Shape>) {
        let records = match shape {
            Shape::List(of) | Shape::Map(of) => return collect(of, found),
            _ if name_of(shape).is_none() || found.iter().any(|&known| name_of(known) == name_of(shape)) => {
                return;
            }
            Shape::Record(record) => std::slice::from_ref(record),
            Shape::Tagged { variants, .. } => variants,
            _ => &[],
        };
        found.push(shape);
        let skipped = usize::from(matches!(shape, Shape::Tagged { .. }));
        for field in records.iter().flat_map(|record| &record.fields[skipped..]) {
            collect(field.shape, found);
        }
    }
    let mut found = Vec::new();
    for field in schema.kinds.iter().flat_map(|kind| &kind.record.fields) {
        collect(field.shape, &mut found);
    }
    found
}
