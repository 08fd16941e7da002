//! How one set of data differs from another, and a hash of all that the rules depend on.

use std::collections::{BTreeMap, BTreeSet};

use super::{Entry, Table};
use crate::xdata::schema::{Field, FieldShape, Purpose, Record, Shape, Value};
use crate::xdata::{Location, Span};

/// One difference in one definition.
#[derive(Clone, Debug)]
pub struct Change {
    pub kind: &'static str,
    pub id: &'static str,
    /// The definition's `name` as written, if it has one.
    pub name: Option<String>,
    pub edit: Edit,
    /// Where the new value is written; for something that is gone, where it was.
    pub location: Location,
    /// False for art and words.
    pub affects_rules: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Added,
    Removed,
    /// `field` is a dotted path, such as `hp`, `par.hp` or `text.some.key`. A list changes as a whole.
    /// A value is `None` where it is left out and has no default.
    Field {
        field: String,
        old: Option<Value>,
        new: Option<Value>,
    },
}

fn affects_rules(of: &FieldShape) -> bool {
    !of.meta && !of.cosmetic
}

/// Every definition and field that differs between two sets of tables, by kind and id. A change to a parent is listed
/// for each of its children.
pub fn changes_between<'a>(
    old: impl Iterator<Item = &'a Table>,
    new: impl Iterator<Item = &'a Table>,
) -> Vec<Change> {
    let mut changes = Vec::new();
    for (new, old) in new.zip(old) {
        let mut pairs: BTreeMap<&str, (Option<&Entry>, Option<&Entry>)> = BTreeMap::new();
        for entry in old.concrete() {
            pairs.entry(entry.id.as_str()).or_default().0 = Some(entry);
        }
        for entry in new.concrete() {
            pairs.entry(entry.id.as_str()).or_default().1 = Some(entry);
        }
        for pair in pairs.into_values() {
            match pair {
                (Some(before), Some(after)) if before.fields != after.fields => {
                    let mut comparer = FieldComparer { table: new, entry: after, changes: &mut changes };
                    comparer.record("", &new.kind.record, &before.fields, &after.fields);
                }
                (Some(gone), None) => changes.push(change(old, gone, Edit::Removed, gone.span, true)),
                (None, Some(added)) => changes.push(change(new, added, Edit::Added, added.span, true)),
                _ => {}
            }
        }
    }
    changes
}

/// A hash of everything that can change how a run goes. It is the same on every platform and
/// however the definitions are spread over files, formats, parents and mods. Art and words do not count.
pub fn fingerprint<'a>(tables: impl Iterator<Item = &'a Table>) -> u64 {
    let mut canonical = Vec::new();
    for table in tables.filter(|table| table.kind.purpose == Purpose::Rules) {
        for entry in table.concrete() {
            canonical.extend([table.kind.name, " ", &entry.id, " "].concat().bytes());
            write_fields(&entry.fields, &mut canonical);
        }
    }
    // FNV-1a, since the standard library's hashers may change between releases.
    canonical
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// Skips fields that are set to their default, so that they hash the same as fields that are left out.
fn write_fields(fields: &[Field], out: &mut Vec<u8>) {
    let counts = |field: &&Field| affects_rules(field.of) && Some(&field.value) != field.of.default.as_ref();
    let mut fields: Vec<&Field> = fields.iter().filter(counts).collect();
    fields.sort_by_key(|field| &field.of.name);
    for field in
        fields.into_iter().filter(|field| !matches!(&field.value, Value::List(items) if items.is_empty()))
    {
        out.extend(field.of.name.bytes());
        write_value(&field.value, out);
    }
}

fn write_value(value: &Value, out: &mut Vec<u8>) {
    out.push(b'(');
    match value {
        Value::List(items) => {
            for item in items.iter() {
                write_value(&item.value, out);
            }
        }
        Value::Record(fields) => write_fields(fields, out),
        single => {
            let text = single.to_string();
            out.extend(format!("{}:{text}", text.len()).bytes());
        }
    }
    out.push(b')');
}

fn change(table: &Table, entry: &Entry, edit: Edit, span: Span, affects_rules: bool) -> Change {
    Change {
        kind: table.kind.name,
        id: entry.id.as_str(),
        name: entry.field("name").map(|name| name.value.to_string()),
        edit,
        location: table.files.locate(span),
        affects_rules: affects_rules && table.kind.purpose == Purpose::Rules,
    }
}

struct FieldComparer<'a> {
    table: &'a Table,
    entry: &'a Entry,
    changes: &'a mut Vec<Change>,
}

impl FieldComparer<'_> {
    fn record(&mut self, prefix: &str, record: &'static Record, old: &[Field], new: &[Field]) {
        for of in record.fields.iter().filter(|of| !of.meta) {
            let [old, new] = [old, new].map(|fields| fields.iter().find(|field| field.of.index == of.index));
            let span = new.map(|field| field.span);
            let [old, new] = [old, new].map(|field| field.map(|field| &field.value).or(of.default.as_ref()));
            let path = format!("{prefix}{}", of.name);
            match of.shape {
                Shape::Record(inner) => {
                    let [old, new] = [old, new].map(|value| value.map_or(&[][..], Value::fields));
                    self.record(&format!("{path}."), inner, old, new);
                }
                Shape::Map(_) => {
                    let maps = [old, new]
                        .map(|value| if let Some(Value::Map(map)) = value { Some(map) } else { None });
                    for key in maps.iter().flatten().flat_map(|map| map.keys()).collect::<BTreeSet<_>>() {
                        let items = maps.map(|map| map?.get(key));
                        let [old, new] = items.map(|item| item.map(|item| &item.value));
                        self.value(format!("{path}.{key}"), of, old, new, items[1].map(|item| item.span));
                    }
                }
                _ => self.value(path, of, old, new, span),
            }
        }
    }

    fn value(
        &mut self,
        field: String,
        of: &FieldShape,
        old: Option<&Value>,
        new: Option<&Value>,
        span: Option<Span>,
    ) {
        if old == new {
            return;
        }
        // A list may differ only in the words or pictures inside it.
        let [before, after] = [old, new].map(|value| {
            let mut canonical = Vec::new();
            value.inspect(|value| write_value(value, &mut canonical));
            canonical
        });
        let edit = Edit::Field { field, old: old.cloned(), new: new.cloned() };
        let span = span.unwrap_or(self.entry.span);
        self.changes.push(change(self.table, self.entry, edit, span, affects_rules(of) && before != after));
    }
}
