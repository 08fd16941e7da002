//! A whole save as JSON, and back: its records, which lose nothing, and then its [`report`], which reads well.
//!
//! Either part may be edited before an import. A checksum of each tells which was.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::report::report;
use crate::content::{Data, ItemData, Stat};
use crate::game::{Game, History, Options, State};
use crate::save::SaveLoadGame;
use crate::xdata::{Id, MAX_NUMBER, quoted};

/// The key of the records.
const RECORDS: &str = "save";
const CHECKSUMS: &str = "unedited";

/// Each record takes one line, so that the report is what a terminal shows.
pub fn export(save: &SaveLoadGame, game: &Game) -> String {
    let (records, report) = (save.to_json(), report(game));
    let lines: Vec<_> = records.iter().map(|(tag, record)| format!("    \"{tag}\": {record}")).collect();
    let checksums = json!({ RECORDS: checksum(&records.into()), "report": checksum(&report) });
    let (lines, report) = (lines.join(",\n"), format!("{report:#}"));
    format!("{{\n  \"{RECORDS}\": {{\n{lines}\n  }},\n  \"{CHECKSUMS}\": {checksums},{}", &report[1..])
}

/// The save that some JSON describes, or what is wrong with it.
pub fn import(json: &str, data: &Arc<Data>) -> Result<SaveLoadGame, String> {
    let mut given: Map<_, _> =
        serde_json::from_str(json).map_err(|error| format!("it is not a save's JSON: {error}"))?;
    let checksums = given.remove(CHECKSUMS).unwrap_or_default();
    let Some(Value::Object(records)) = given.remove(RECORDS) else {
        return Err(format!("it has no `{RECORDS}`: start from what `sporetool save export` prints"));
    };
    let (mut save, given) = (SaveLoadGame::from_json(&records)?, Value::from(given));
    if checksums["report"] == checksum(&given) {
        return Ok(save);
    }
    let shown = report(&Game::resume(data.clone(), save.state.clone(), Options::default()));
    let are_records_edited = checksums.get(RECORDS).is_some_and(|old| *old != checksum(&records.into()));
    for (path, value) in differences(&shown, &given, "") {
        if are_records_edited {
            return Err(format!(
                "{} disagrees with the edited `{RECORDS}`: edit one or the other",
                quoted(&path)
            ));
        }
        edit(&mut save.state, &path, value).map_err(|fault| format!("{} {fault}", quoted(&path)))?;
    }
    Ok(save)
}

/// The order of keys does not count, since tools sort them.
fn checksum(value: &Value) -> u32 {
    let mut sorted = value.clone();
    sorted.sort_all_objects();
    crc32fast::hash(sorted.to_string().as_bytes())
}

/// The fields of `given` that are not as `shown`. A table of counts is one field.
fn differences<'a>(shown: &Value, given: &'a Value, path: &str) -> Vec<(String, &'a Value)> {
    match given.as_object() {
        _ if shown == given => Vec::new(),
        Some(fields) if shown.is_object() && !(path.ends_with("items") || path == "training") => {
            let inner = |key: &str| if path.is_empty() { key.into() } else { format!("{path}.{key}") };
            fields.iter().flat_map(|(key, given)| differences(&shown[key], given, &inner(key))).collect()
        }
        _ => vec![(path.into(), given)],
    }
}

fn edit(state: &mut State, path: &str, value: &Value) -> Result<(), String> {
    let profile = &mut state.profile;
    match path {
        "mogu" => profile.purse.mogu = amount(value, 0)?,
        "items" => profile.purse.items = counts(value)?,
        "training" => profile.training = counts(value)?,
        "runs" => profile.runs = amount(value, 0)?.unsigned_abs(),
        "play_seconds" => profile.play_seconds = amount(value, 0)?.unsigned_abs(),
        _ => {
            let derived = || format!("is unknown, or follows from the data and `{RECORDS}`: edit those");
            let (field, run) =
                path.strip_prefix("tower_player.").zip(state.run.as_mut()).ok_or_else(derived)?;
            let (mut states, cursor) = (run.history.states().to_vec(), run.history.cursor());
            let hero = &mut Arc::make_mut(&mut states[cursor]).hero;
            if field == "items" {
                hero.bag = Default::default();
                for (item, count) in counts::<Id<ItemData>>(value)? {
                    hero.bag.add(item, count);
                }
            } else {
                let stat = Stat::from_name(&field.replace('_', "-")).ok_or_else(derived)?;
                hero[stat] = amount(value, (stat == Stat::Hp).into())?;
            }
            run.history = History::from_states(states, cursor).ok_or_else(derived)?;
        }
    }
    Ok(())
}

fn amount(value: &Value, least: i64) -> Result<i64, String> {
    let amount = value.as_i64().filter(|amount| (least..=MAX_NUMBER).contains(amount));
    amount.ok_or(format!("must be a whole number from {least} to {}", MAX_NUMBER))
}

fn counts<K: DeserializeOwned + Ord>(value: &Value) -> Result<BTreeMap<K, i64>, String> {
    let table: BTreeMap<K, Value> =
        serde_json::from_value(value.clone()).map_err(|_| "must be a table of counts")?;
    let counts = table.into_iter().map(|(id, count)| Ok((id, amount(&count, 0)?)));
    counts.filter(|count| !matches!(count, Ok((_, 0)))).collect()
}
