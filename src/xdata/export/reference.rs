//! The field reference, `docs/fields.md`.

use super::{name_of, named_shapes};
use crate::xdata::schema::{FieldShape, Shape, Style};
use crate::xdata::{MAX_NUMBER, Schema};

const HEADINGS: &str = "| Field | Type | Default | Meaning |\n|---|---|---|---|\n";

/// A Markdown page that starts with `opening`.
pub fn field_reference(schema: &'static Schema, opening: &str) -> String {
    let links: Vec<String> = schema.kinds.iter().map(|kind| link(kind.name, "")).collect();
    let mut page =
        format!("{opening}\nKinds: {}.\n\n## Fields of every kind\n\n{HEADINGS}", links.join(", "));
    let is_common = |field: &&FieldShape| field.meta && field.name != "id";
    page.extend(schema.kinds.iter().take(1).flat_map(|kind| &kind.record.fields).filter(is_common).map(row));
    page += "\n## Kinds\n";
    for kind in &schema.kinds {
        page += &format!("\n### {}\n\n{}\n\n{HEADINGS}", kind.name, kind.record.doc);
        page.extend(kind.record.fields.iter().filter(|field| !is_common(field)).map(row));
    }
    page += "\n## Groups and choices\n";
    page.extend(named_shapes(schema).into_iter().map(section));
    page
}

fn link(name: &str, suffix: &str) -> String {
    format!("[{name}](#{name}{suffix})")
}

fn section(shape: &Shape) -> String {
    let (name, what) = (name_of(shape).unwrap_or_default(), suffix(shape).trim_start_matches('-'));
    let body = match shape {
        Shape::Record(record) => {
            format!("{}\n\n{HEADINGS}{}", record.doc, record.fields.iter().map(row).collect::<String>())
        }
        Shape::Tagged { doc, variants, .. } => {
            let tag = variants.first().and_then(|variant| variant.names().next()).unwrap_or_default();
            let mut table = format!("{doc}\n\n| `{tag}` | Meaning | Fields |\n|---|---|---|\n");
            for variant in variants {
                let describe = |field: &FieldShape| {
                    let default = field
                        .default
                        .as_ref()
                        .map_or(String::new(), |default| format!(", default {default}"));
                    format!("`{}` ({}{default}): {}", field.name, type_of(field.shape), field.doc)
                };
                let fields: Vec<String> = variant.fields.iter().skip(1).map(describe).collect();
                table += &format!(
                    "| `{}` | {} | {} |\n",
                    variant.name,
                    cell(&variant.doc),
                    cell(&fields.join(" "))
                );
            }
            table
        }
        Shape::Choice { words, .. } => {
            let rows: String =
                words.iter().map(|(word, doc)| format!("| `{word}` | {} |\n", cell(doc))).collect();
            format!("| Word | Meaning |\n|---|---|\n{rows}")
        }
        _ => String::new(),
    };
    format!("\n### {name} {what}\n\n{body}")
}

/// Keeps a group's heading apart from that of a kind with the same name.
fn suffix(shape: &Shape) -> &'static str {
    if matches!(shape, Shape::Choice { .. }) { "-words" } else { "-fields" }
}

fn cell(text: &str) -> String {
    text.replace('|', "\\|")
}

fn row(field: &FieldShape) -> String {
    let default = match &field.default {
        _ if field.required => "required".into(),
        Some(default) => format!("`{default}`"),
        None => String::new(),
    };
    format!("| `{}` | {} | {default} | {} |\n", field.name, type_of(field.shape), cell(&field.doc))
}

fn type_of(shape: &Shape) -> String {
    match shape {
        Shape::Int { min, max } => format!("{min} to {max}").replace(&MAX_NUMBER.to_string(), "10^15"),
        Shape::Bool => "true or false".into(),
        Shape::Char => "character".into(),
        Shape::Str(Style::Plain) => "string".into(),
        Shape::Str(Style::Text) => "text".into(),
        Shape::Str(Style::Rows) => "rows".into(),
        Shape::Str(Style::Rgb) => "colour".into(),
        Shape::Custom(format) => format.name.into(),
        Shape::Ref(kind) => format!("{} id", link(kind, "")),
        Shape::List(of) => format!("list of {}", type_of(of)),
        Shape::Map(of) => format!("{} by key", type_of(of)),
        _ => link(name_of(shape).unwrap_or_default(), suffix(shape)),
    }
}
