//! Shapes from the JSON Schema that `schemars` derives for the definition types.
//! The input is our own code, so a type that data cannot express panics, in every test.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use schemars::SchemaGenerator;
use serde_json::Value as Json;

use super::shape::{FieldShape, Record, Shape, StringFormat, Style, Value};
use super::{Kind, KindDeclaration, Purpose};
use crate::xdata::MAX_NUMBER;

static WORDS: Shape = Shape::List(&Shape::Str(Style::Plain));

/// The fields that every kind has, besides `id`.
static COMMON: [(&str, &Shape, &str); 6] = [
    (
        "extends",
        &Shape::Str(Style::Plain),
        "The definition, of the same kind, whose fields this one inherits.",
    ),
    (
        "abstract",
        &Shape::Bool,
        "It is only a parent: it may lack required fields, and cannot be used itself.",
    ),
    ("append", &WORDS, "The lists that add to the inherited or earlier list instead of replacing it."),
    ("unset", &WORDS, "The inherited or earlier fields to leave out."),
    ("remove", &Shape::Bool, "In a mod, deletes the definition with this id."),
    ("was", &WORDS, "The ids that it had before it was renamed, so that old saves still find it."),
];

const MODE_DOC: &str = "In a mod, what it does to an earlier definition with this id. Left out, it changes that one if there is one, and is new otherwise.";

static MODE: LazyLock<Shape> = LazyLock::new(|| {
    let words = [
        ("new", "It is a new definition. An earlier one with this id is an error."),
        ("change", "It changes the fields that it gives in the earlier definition, which must exist."),
        (
            "replace",
            "It takes the place of the earlier definition, which must exist, and keeps none of its fields.",
        ),
    ];
    Shape::Choice { name: "mode".into(), words: words.map(|(word, doc)| (word.into(), doc.into())).into() }
});

pub fn derive_kinds(kinds: &[KindDeclaration], formats: &'static [StringFormat]) -> Vec<Kind> {
    let mut generator = SchemaGenerator::default();
    let roots: Vec<_> = kinds.iter().map(|kind| (kind.json_schema)(&mut generator)).collect();
    let definitions = Json::Object(generator.take_definitions(false));
    let mut deriver = Deriver { kinds, formats, definitions: &definitions, named: BTreeMap::new() };
    let kind = |(&KindDeclaration { name, default_id, purpose, .. }, schema): (_, schemars::Schema)| {
        let mut record = deriver.record(name, &definitions[type_name(schema.as_value()).unwrap_or_default()]);
        for field in record.fields.iter_mut().filter(|field| field.name == "id") {
            (field.meta, field.required, field.shape) =
                (true, default_id.is_none(), &Shape::Str(Style::Plain));
        }
        for (name, shape, doc) in COMMON.into_iter().chain([("mode", &*MODE, MODE_DOC)]) {
            assert!(record.field(name).is_none(), "`{name}` is a field of every kind");
            let (index, name, doc) = (record.fields.len(), name.into(), doc.into());
            let (required, default, meta, cosmetic) = (false, None, true, false);
            record.fields.push(FieldShape { index, name, doc, shape, required, default, meta, cosmetic });
        }
        Kind { name, default_id, purpose, record }
    };
    kinds.iter().zip(roots).map(kind).collect()
}

fn type_name(schema: &Json) -> Option<&str> {
    schema["$ref"].as_str()?.rsplit('/').next()
}

fn doc(schema: &Json) -> String {
    schema["description"].as_str().unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn items(list: &Json) -> impl Iterator<Item = &Json> {
    list.as_array().into_iter().flatten()
}

/// `FixedFloor` to `fixed-floor`.
fn kebab(name: &str) -> String {
    let mut words = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !words.is_empty() {
            words.push('-');
        }
        words.extend(letter.to_lowercase());
    }
    words
}

struct Deriver<'a> {
    kinds: &'a [KindDeclaration],
    formats: &'static [StringFormat],
    definitions: &'a Json,
    named: BTreeMap<String, &'static Shape>,
}

impl Deriver<'_> {
    fn shape(&mut self, name: &str, schema: &Json) -> &'static Shape {
        if let Some(name) = type_name(schema) {
            if !self.named.contains_key(name) {
                let shape = self.shape(&kebab(name), &self.definitions[name]);
                self.named.insert(name.into(), shape);
            }
            return self.named[name];
        }
        if let Some(inner) = items(&schema["anyOf"]).find(|option| option["type"] != "null") {
            return self.shape(name, inner);
        }
        Box::leak(Box::new(self.inline(name, schema)))
    }

    fn inline(&mut self, name: &str, schema: &Json) -> Shape {
        let words = words(schema);
        if !words.is_empty() {
            return Shape::Choice { name: name.into(), words };
        }
        if schema["oneOf"].is_array() {
            let variants = items(&schema["oneOf"]).map(|variant| self.variant(variant)).collect();
            return Shape::Tagged { name: name.into(), doc: doc(schema), variants };
        }
        let optional = items(&schema["type"]).filter_map(Json::as_str).find(|&name| name != "null");
        match optional.or(schema["type"].as_str()) {
            Some("integer") => integer(schema),
            Some("boolean") => Shape::Bool,
            Some("string") => self.string(schema),
            Some("array") => Shape::List(self.shape(name, &schema["items"])),
            Some("object") if schema["additionalProperties"].is_object() => {
                Shape::Map(self.shape(name, &schema["additionalProperties"]))
            }
            Some("object") => Shape::Record(self.record(name, schema)),
            _ => panic!("data files cannot express the type of `{name}`: {schema}"),
        }
    }

    fn string(&self, schema: &Json) -> Shape {
        if let Some(kind) = self.kinds.iter().find(|kind| schema["x-ref"] == kind.name) {
            return Shape::Ref(kind.name);
        }
        if let Some(format) = self.formats.iter().find(|format| schema["format"] == format.name) {
            return Shape::Custom(format);
        }
        match schema["format"].as_str() {
            Some("text") => Shape::Str(Style::Text),
            Some("rows") => Shape::Str(Style::Rows),
            Some("rgb") => Shape::Str(Style::Rgb),
            _ if schema["maxLength"] == 1 => Shape::Char,
            _ => Shape::Str(Style::Plain),
        }
    }

    fn is_cosmetic(&self, shape: &Shape) -> bool {
        let purpose = |shape: &Shape| {
            let &Shape::Ref(name) = shape else { return None };
            self.kinds.iter().find(|kind| kind.name == name).map(|kind| kind.purpose)
        };
        match shape {
            Shape::Str(style) => matches!(style, Style::Text | Style::Rgb),
            Shape::List(of) => self.is_cosmetic(of),
            // A group that requires a picture only describes that picture.
            Shape::Record(record) => record
                .fields
                .iter()
                .any(|field| field.required && purpose(field.shape) == Some(Purpose::Picture)),
            _ => purpose(shape).is_some_and(|purpose| purpose != Purpose::Rules),
        }
    }

    fn variant(&mut self, schema: &Json) -> Record {
        let mut properties = schema["properties"].as_object().into_iter().flatten();
        let tag = properties.find_map(|(_, property)| property["const"].as_str());
        self.record(tag.expect("an enum with fields has `#[serde(tag)]`"), schema)
    }

    fn record(&mut self, name: &str, schema: &Json) -> Record {
        let mut properties: Vec<_> = schema["properties"].as_object().into_iter().flatten().collect();
        properties.sort_by_key(|(_, property)| property["const"].is_null());
        let field = |(index, (name, property)): (usize, (&String, &Json))| {
            let shape = self.shape(name, property);
            FieldShape {
                index,
                name: name.clone(),
                doc: doc(property),
                shape,
                required: items(&schema["required"]).any(|required| required == name),
                default: match &property["default"] {
                    Json::Bool(value) => Some(Value::Bool(*value)),
                    Json::Number(value) => value.as_i64().map(Value::Int),
                    Json::String(value) => Some(Value::Str(value.into())),
                    _ => None,
                },
                meta: false,
                cosmetic: property["x-cosmetic"] == true || self.is_cosmetic(shape),
            }
        };
        Record {
            name: name.into(),
            doc: doc(schema),
            fields: properties.into_iter().enumerate().map(field).collect(),
        }
    }
}

/// The words of a plain enum, with their descriptions.
fn words(schema: &Json) -> Vec<(String, String)> {
    let own = items(&schema["enum"]).chain([&schema["const"]]).filter_map(Json::as_str);
    let own =
        own.map(|word| (word.into(), if schema["const"].is_null() { String::new() } else { doc(schema) }));
    own.chain(items(&schema["oneOf"]).flat_map(words)).collect()
}

fn integer(schema: &Json) -> Shape {
    let (min, max) = match schema["format"].as_str() {
        Some("int32") => (i32::MIN.into(), i32::MAX.into()),
        Some("uint32" | "uint") => (0, u32::MAX.into()),
        _ => (-MAX_NUMBER, MAX_NUMBER),
    };
    Shape::Int {
        min: schema["minimum"].as_i64().unwrap_or(min),
        max: schema["maximum"].as_i64().unwrap_or(max),
    }
}
