//! `sporetool get`: a resolved definition, and where each value was set.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value as Json;
use sporespire::content::DataArgs;
use sporespire::xdata::shape::{FieldShape, Shape};
use sporespire::xdata::{Entry, Field, Span, Table, Value, quoted};

use crate::common::{Failure, Format, Outcome, load, print};

/// Shows a definition after mods and inheritance, and where each value was set
#[derive(clap::Args)]
pub struct Args {
    /// The kind of definition, such as monster
    kind: String,
    /// Its id; the game's is main
    id: String,
    /// Print only this value, such as hp, par.hp or trait.0.times
    field: Option<String>,
    /// JSON is {kind, id, fields}, each field {field, value, file, line, column, parent, mod, scaled}
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

/// One value and its source. A default has none.
#[derive(Default, Serialize)]
struct Row {
    field: String,
    value: Json,
    #[serde(skip)]
    shown: String,
    file: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    /// The ancestor that it is inherited from.
    parent: Option<String>,
    #[serde(rename = "mod")]
    from_mod: Option<String>,
    /// The percentage that it was written as.
    scaled: Option<String>,
}

pub fn run(args: &Args, options: &DataArgs) -> Outcome {
    let data = load(options)?;
    let table = data.table(&args.kind)?;
    let entry = table.lookup(&args.id)?;
    if let Some(field) = &args.field {
        return bare(table, entry, field, args.format);
    }
    let mut lister = Lister { table, ancestry: table.ancestry(entry), options, rows: Vec::new() };
    lister.record("", &table.kind.record.fields, &entry.fields);
    match args.format {
        Format::Json => print(
            serde_json::json!({ "kind": table.kind.name, "id": entry.id.as_str(), "fields": lister.rows }),
        ),
        Format::Text => print(format!("{} {}\n{}", table.kind.name, entry.id, layout(&lister.rows))),
    }
}

fn bare(table: &Table, entry: &Entry, field: &str, format: Format) -> Outcome {
    let found = table.find_field(entry, field)?;
    let empty = Value::List([].into());
    match (found.value.or(matches!(found.shape, Shape::List(_)).then_some(&empty)), format) {
        (value, Format::Json) => print(value.map_or(Json::Null, Value::to_json)),
        (Some(value), Format::Text) => print(value),
        (None, Format::Text) => Err(Failure::Fault(format!("`{}` does not set {}", entry.id, quoted(field)))),
    }
}

struct Lister<'a> {
    table: &'a Table,
    ancestry: BTreeMap<Span, &'a Entry>,
    options: &'a DataArgs,
    rows: Vec<Row>,
}

impl Lister<'_> {
    fn record(&mut self, prefix: &str, shapes: &[FieldShape], fields: &[Field]) {
        for of in shapes {
            let path = format!("{prefix}{}", of.name);
            let Some(Field { span, value, .. }) = fields.iter().find(|field| field.of.index == of.index)
            else {
                if let Some(default) = &of.default {
                    self.add(path, default, None);
                }
                continue;
            };
            match (of.shape, value) {
                (Shape::Record(record), _) => {
                    self.record(&format!("{path}."), &record.fields, value.fields())
                }
                (_, Value::List(items)) if !items.is_empty() => {
                    for (index, item) in items.iter().enumerate() {
                        self.add(format!("{path}.{index}"), &item.value, Some(item.span));
                    }
                }
                (_, Value::Map(items)) => {
                    for (key, item) in items.iter() {
                        self.add(format!("{path}.{key}"), &item.value, Some(item.span));
                    }
                }
                _ => self.add(path, value, Some(*span)),
            }
        }
    }

    fn add(&mut self, field: String, value: &Value, span: Option<Span>) {
        let mut row = Row { value: value.to_json(), shown: value.to_string(), ..Row::default() };
        if let Some(span) = span {
            let place = self.table.files.locate(span);
            let written = place.text().trim_matches(['"', '\'', ' ']);
            (row.file, row.line, row.column) =
                (Some(place.path().display().to_string()), Some(place.line()), Some(place.column()));
            row.parent = self.ancestry.get(&span).map(|parent| parent.id.to_string());
            row.from_mod = self
                .options
                .mods
                .get(place.file.layer.wrapping_sub(1))
                .map(|path| path.display().to_string());
            row.scaled = (matches!(value, Value::Int(_)) && written.ends_with('%')).then(|| written.into());
        }
        self.rows.push(Row { field, ..row });
    }
}

fn layout(rows: &[Row]) -> String {
    const WIDEST: usize = 40;
    let width = |column: fn(&Row) -> &str| {
        rows.iter().map(|row| column(row).chars().count()).filter(|&width| width <= WIDEST).max().unwrap_or(0)
    };
    let (fields, values) = (width(|row| &row.field), width(|row| &row.shown));
    let line = |row: &Row| {
        let notes = [
            row.file
                .as_ref()
                .zip(row.line)
                .map(|(file, line)| format!("{file}:{line}"))
                .or(Some("default".into())),
            row.scaled.as_ref().map(|share| format!("scaled by {share}")),
            row.parent.as_ref().map(|parent| format!("inherited from {parent}")),
            row.from_mod.as_ref().map(|folder| format!("mod {folder}")),
        ];
        let source = notes.into_iter().flatten().collect::<Vec<_>>().join(", ");
        match row.shown.contains('\n') {
            true => format!(
                "  {:fields$}  {:values$}  {source}\n    {}",
                row.field,
                "",
                row.shown.replace('\n', "\n    ")
            ),
            false => format!("  {:fields$}  {:values$}  {source}", row.field, row.shown),
        }
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
