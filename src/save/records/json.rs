//! A save's records as JSON and back, with nothing lost.

use serde_json::{Map, Value, json};

use crate::content::did_you_mean;
use crate::save::error::Damage;
use crate::save::format::{Container, RECORDS, Record};
use crate::xdata::quoted;

/// JavaScript and jq round whole numbers beyond this, so those are written as `{"integer": "DIGITS"}`.
const EXACT: u128 = 1 << 53;

/// Each record under its tag.
pub fn to_json(mut container: Container) -> Map<String, Value> {
    let records =
        RECORDS.iter().filter_map(|kind| Some((kind.tag.into(), (kind.take_json)(&mut container)?)));
    records.map(|(tag, mut record)| (tag, quote_integers(&mut record).take())).collect()
}

/// The error says which record is at fault, and why.
pub fn from_json(records: &Map<String, Value>) -> Result<Container, String> {
    let mut container = Container::default();
    for (tag, record) in records {
        let unknown = || {
            format!(
                "{} is no record: {}",
                quoted(tag),
                did_you_mean(tag, RECORDS.iter().map(|kind| kind.tag))
            )
        };
        let kind = RECORDS.iter().find(|kind| kind.tag == tag).ok_or_else(unknown)?;
        let (mut given, fault) = (record.clone(), |fault: String| format!("record `{tag}`: {fault}"));
        if let Err(error) = (kind.put_json)(&mut container, unquote_integers(&mut given)) {
            // JSON gives no versions, so an export from an older game shows only in its fields.
            let mut older = (1..)
                .zip(kind.upgrades)
                .filter_map(|(version, old)| Some((version, (old.from_json)(&given)?)));
            let (version, payload) = older.next().ok_or_else(|| fault(error.to_string()))?;
            container.records.push(Record { tag: tag.clone(), version, payload, intact: true });
            continue;
        }
        let read = (kind.take_json)(&mut container.clone()).unwrap_or_default();
        if let Some(field) = ignored_field(&given, &read) {
            return Err(fault(format!("unknown field {}", quoted(field))));
        }
    }
    Ok(container)
}

/// Why records that were read from JSON make no save.
pub fn explain(damage: Damage) -> String {
    match damage {
        Damage::Record(tag) => {
            format!("record {tag} holds something impossible, such as a negative count or a cell off the map")
        }
        Damage::StrayBytes => "it has the records of a run, but its summary is not in one".into(),
        other => other.to_string(),
    }
}

/// A field of `given` that did not come through to `read`.
fn ignored_field<'a>(given: &'a Value, read: &Value) -> Option<&'a str> {
    match given {
        Value::Array(items) => items.iter().enumerate().find_map(|(at, item)| ignored_field(item, &read[at])),
        Value::Object(fields) => fields.iter().find_map(|(key, field)| {
            read.get(key).map_or(Some(key.as_str()), |read| ignored_field(field, read))
        }),
        _ => None,
    }
}

fn children(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    }
}

fn quote_integers(value: &mut Value) -> &mut Value {
    match value.as_number().and_then(|number| number.as_i128()) {
        Some(number) if number.unsigned_abs() > EXACT => *value = json!({ "integer": number.to_string() }),
        _ => {
            for part in children(value) {
                quote_integers(part);
            }
        }
    }
    value
}

fn unquote_integers(value: &mut Value) -> &mut Value {
    match value.get("integer").and_then(|digits| digits.as_str()?.parse().ok()) {
        Some(number) => *value = Value::Number(number),
        None => {
            for part in children(value) {
                unquote_integers(part);
            }
        }
    }
    value
}
