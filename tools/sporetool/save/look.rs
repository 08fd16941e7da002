//! `list`, `inspect` and `export`. They write nothing, so they are safe while the game runs.

use std::path::Path;

use serde_json::{Value, json};
use sporespire::content::DataArgs;
use sporespire::file::SaveLoadFile;
use sporespire::game::{Game, Options};
use sporespire::save::{Container, LoadedSave, MAX_BYTES, ProfileFolder, Record, SaveError, SaveStore, Slot};
use sporespire::session;

use super::{Args, describe, keyring};
use crate::common::{Failure, Format, Outcome, load, print};

/// One slot of a list.
struct Entry {
    line: String,
    json: Value,
    is_valid: bool,
}

pub fn list(args: &Args) -> Outcome {
    let (saves, keyring, mut entries) = (args.saves()?, keyring(), Vec::new());
    let is_wanted =
        |profile: &ProfileFolder| args.profile.as_ref().is_none_or(|name| name.trim() == profile.name);
    let mut is_whole = true;
    for profile in ProfileFolder::all(&saves)?.into_iter().filter(is_wanted) {
        // One profile that cannot be read does not hide the others.
        let listed =
            SaveStore::open(profile, SaveLoadFile::default(), keyring.clone()).and_then(|save_store| {
                entries.extend(entries_of(&save_store)?);
                Ok(save_store.settings_damage().map(ToString::to_string))
            });
        if let Some(fault) = listed.unwrap_or_else(|fault| Some(fault.to_string())) {
            anstream::eprintln!("error: {fault}");
            is_whole = false;
        }
    }
    match args.format {
        Format::Json => print(entries.iter().map(|entry| entry.json.clone()).collect::<Value>())?,
        Format::Text if entries.is_empty() && is_whole => {
            print(format_args!("no saves in {}", saves.display()))?
        }
        Format::Text => entries.iter().try_for_each(|entry| print(&entry.line))?,
    }
    if is_whole && entries.iter().all(|entry| entry.is_valid) { Ok(()) } else { Err(Failure::Reported) }
}

fn entries_of(save_store: &SaveStore) -> Result<Vec<Entry>, SaveError> {
    let about = |slot| Some(entry(save_store, slot, save_store.examine(slot).transpose()?));
    Ok(save_store.slots()?.into_iter().filter_map(about).collect())
}

fn entry(save_store: &SaveStore, slot: Slot, found: Result<LoadedSave, SaveError>) -> Entry {
    let (name, path) = (&save_store.profile.name, save_store.profile.slot(slot));
    let bytes = path.metadata().map_or(0, |about| about.len());
    let is_encrypted =
        save_store.files().read(&path, MAX_BYTES).is_ok_and(|bytes| Container::read(&bytes).is_encrypted());
    let is_damage = found.as_ref().err().is_none_or(SaveError::is_damage);
    let summary = match found {
        Ok(LoadedSave { save, recovery: None }) => Ok(save.summary()),
        Ok(LoadedSave { recovery: Some(it), .. }) => {
            Err(format!("DAMAGED: {}. When it is loaded, {}", it.damage, it.remedy))
        }
        Err(error) => Err(error.to_string()),
    };
    let (fault, holds) = (summary.as_ref().err(), summary.as_ref().map_or_else(Clone::clone, describe));
    Entry {
        line: format!("{:<12} {slot:<8} {bytes:>7} bytes  {holds}", name.escape_debug().to_string()),
        json: json!({
            "profile": name,
            "slot": slot.to_string(),
            "file": path.to_string_lossy(),
            "bytes": bytes,
            "encrypted": is_encrypted,
            "summary": summary.as_ref().ok(),
            "damage": fault.filter(|_| is_damage),
            "refused": fault.filter(|_| !is_damage),
        }),
        is_valid: fault.is_none(),
    }
}

pub fn inspect(file: &Path, format: Format) -> Outcome {
    let (bytes, keyring) = (SaveLoadFile::default().read(file, MAX_BYTES)?, keyring());
    let outer = Container::read(&bytes);
    let is_encrypted = outer.is_encrypted();
    // Without the key, the frame can still be shown.
    let records = keyring.open(&bytes, file).unwrap_or(outer).records;
    let summary = keyring.open_save(&bytes, file).map(|saved| saved.summary());
    let is_damage = summary.as_ref().is_err_and(SaveError::is_damage);
    let summary = summary.map_err(|error| match error {
        SaveError::Unreadable { damage, .. } => damage.to_string(),
        other => other.to_string(),
    });
    if format == Format::Json {
        let record = |Record { tag, version, payload, intact }: &Record| json!({ "tag": tag, "version": version, "bytes": payload.len(), "intact": intact });
        print(json!({
            "bytes": bytes.len(),
            "encrypted": is_encrypted,
            "summary": summary.as_ref().ok(),
            "records": records.iter().map(record).collect::<Vec<_>>(),
            "damage": summary.as_ref().err().filter(|_| is_damage),
            "refused": summary.as_ref().err().filter(|_| !is_damage),
        }))?;
    } else {
        let holds = summary.as_ref().map_or_else(|fault| format!("cannot be loaded: {fault}"), describe);
        let sealed = if is_encrypted { ", encrypted" } else { "" };
        print(format_args!("{}, {} bytes{sealed}: {holds}", file.display(), bytes.len()))?;
        for Record { tag, version, payload, intact } in &records {
            let (tag, state) = (tag.escape_debug().to_string(), if *intact { "intact" } else { "DAMAGED" });
            print(format_args!("  {tag:<20} version {version} {:>8} bytes  {state}", payload.len()))?;
        }
    }
    summary.map(drop).map_err(|_| Failure::Reported)
}

pub fn export(file: &Path, options: &DataArgs) -> Outcome {
    let saved = keyring().open_save(&SaveLoadFile::default().read(file, MAX_BYTES)?, file)?;
    let game = Game::resume(load(options)?, saved.state.clone(), Options::default());
    print(session::export(&saved, &game))
}
