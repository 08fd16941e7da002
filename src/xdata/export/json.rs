//! JSON Schema for TOML files.

use serde_json::{Map, Value as Json, json};

use super::{name_of, named_shapes};
use crate::xdata::Schema;
use crate::xdata::schema::{Record, Shape, Style};

/// Draft 7, which the TOML extensions of editors read. Only ids are required of a definition,
/// since a parent or an earlier mod may give the rest.
pub fn json_schema(schema: &'static Schema, title: &str) -> String {
    let mut definitions = Map::new();
    let mut properties = Map::new();
    for kind in &schema.kinds {
        definitions.insert(kind.name.into(), record(&kind.record, false));
        let many = one_or_many(reference(kind.name));
        properties.insert(kind.name.into(), json!({ "description": kind.record.doc, "anyOf": many }));
    }
    for shape in named_shapes(schema) {
        definitions.insert(format!("{}-value", name_of(shape).unwrap_or_default()), named(shape));
    }
    let texts = json!({ "type": "object", "additionalProperties": { "anyOf": [{ "type": "string" }, reference("texts")] } });
    definitions.insert("texts".into(), texts);
    let schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": title,
        "type": "object",
        "properties": properties,
        "additionalProperties": false,
        "definitions": definitions,
    });
    format!("{schema:#}\n")
}

fn reference(name: &str) -> Json {
    json!({ "$ref": format!("#/definitions/{name}") })
}

fn one_or_many(one: Json) -> Vec<Json> {
    vec![json!({ "type": "array", "items": one }), one]
}

fn named(shape: &Shape) -> Json {
    match shape {
        Shape::Record(group) => record(group, false),
        Shape::Tagged { variants, .. } => {
            json!({ "oneOf": variants.iter().map(|variant| record(variant, true)).collect::<Json>() })
        }
        Shape::Choice { words, .. } => {
            json!({ "enum": words.iter().map(|(word, _)| word.as_str()).collect::<Json>() })
        }
        other => value(other),
    }
}

fn record(record: &Record, is_variant: bool) -> Json {
    let mut properties = Map::new();
    for field in &record.fields {
        let is_tag = is_variant && field.index == 0;
        let mut property = if is_tag { json!({ "const": record.name }) } else { value(field.shape) };
        property["description"] = if is_tag { &record.doc } else { &field.doc }.as_str().into();
        if let Some(default) = &field.default {
            property["default"] = default.to_json();
        }
        properties.insert(field.name.clone(), property);
    }
    let required = record.fields.iter().filter(|field| field.required && (is_variant || field.meta));
    json!({
        "description": record.doc,
        "type": "object",
        "properties": properties,
        "required": required.map(|field| field.name.as_str()).collect::<Json>(),
        "additionalProperties": false,
    })
}

fn value(shape: &Shape) -> Json {
    let pattern = |pattern: &str| json!({ "type": "string", "pattern": pattern });
    match shape {
        Shape::Int { min, max } => {
            json!({ "anyOf": [{ "type": "integer", "minimum": min, "maximum": max }, pattern(r"^\s*(-?[0-9]+|[0-9]+ *%)\s*$")] })
        }
        Shape::Bool => json!({ "type": "boolean" }),
        Shape::Char => {
            json!({ "type": ["string", "integer"], "minLength": 1, "maxLength": 1, "minimum": 0, "maximum": 9 })
        }
        Shape::Str(Style::Rows) => json!({ "anyOf": one_or_many(json!({ "type": "string" })) }),
        Shape::Str(Style::Rgb) => pattern("^#?[0-9a-fA-F]{6}$"),
        Shape::Custom(format) => (format.json_schema)(),
        Shape::Str(_) | Shape::Ref(_) => json!({ "type": "string" }),
        Shape::List(of) => json!({ "anyOf": one_or_many(value(of)) }),
        // Draft 7 ignores whatever stands beside a `$ref`.
        Shape::Map(_) => json!({ "allOf": [reference("texts")] }),
        _ => json!({ "allOf": [reference(&format!("{}-value", name_of(shape).unwrap_or_default()))] }),
    }
}
