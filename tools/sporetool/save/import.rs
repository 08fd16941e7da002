//! `sporetool save import`: JSON to a save. Nothing is written until all of it has been checked.

use std::path::{Path, PathBuf};

use sporespire::content::DataArgs;
use sporespire::file::{SaveLoadFile, read_stdin};
use sporespire::save::{MAX_BYTES, ProfileFolder, SaveLoadGame, Slot, missing_definitions};
use sporespire::session::{self, Notice};

use super::{describe, take_profile};
use crate::common::{Failure, Format, Outcome, load, print};

/// Checks what `export` or `play` printed, edited or not, and writes it as a save
#[derive(clap::Args)]
pub struct Args {
    /// The JSON, or - for standard input
    json: PathBuf,
    /// The .sav file to write [default: a slot of the profile]
    #[arg(conflicts_with = "slot")]
    file: Option<PathBuf>,
    /// `auto` or 1 to 99; the game that it held goes to slot 0 [default: auto]
    #[arg(long)]
    slot: Option<Slot>,
    /// Replace a FILE that exists outside any profile
    #[arg(long, requires = "file")]
    force: bool,
}

pub fn run(own: &Args, args: &super::Args, options: &DataArgs) -> Outcome {
    let data = load(options)?;
    let save = session::import(&read(&own.json)?, &data)
        .map_err(|fault| Failure::Fault(format!("cannot import {}: {fault}", own.json.display())))?;
    let missing = missing_definitions(&save.state, &data);
    if let Some(warning) =
        (!missing.is_empty()).then_some(Notice::Missing(missing)).and_then(|it| it.warning())
    {
        anstream::eprintln!("warning: {warning}");
    }
    let path = match own.file.as_deref().map(|file| (file, ProfileFolder::holding(file))) {
        None => into_slot(args.folder()?, own.slot.unwrap_or(Slot::Auto), &save)?,
        Some((_, Some((profile, slot)))) => into_slot(profile, slot, &save)?,
        Some((file, None)) if file.exists() && !own.force => {
            return Err(Failure::Fault(format!(
                "{} exists: name another file, or add --force",
                file.display()
            )));
        }
        Some((file, None)) => SaveLoadFile::default().write(file, &save.to_bytes()).map(|()| file.into())?,
    };
    match args.format {
        Format::Json => {
            print(serde_json::json!({ "file": path.to_string_lossy(), "summary": save.summary() }))
        }
        Format::Text => print(format_args!("wrote {}: {}", path.display(), describe(&save.summary()))),
    }
}

fn into_slot(profile: ProfileFolder, slot: Slot, save: &SaveLoadGame) -> Outcome<PathBuf> {
    let path = profile.slot(slot);
    let (save_store, _lock) = take_profile(profile)?;
    save_store.tidy()?;
    if slot != Slot::REPLACED && save_store.prepare_overwrite(slot)?.is_some_and(|old| old != *save) {
        anstream::eprintln!("note: the game that was in {slot} goes to {}", Slot::REPLACED);
    }
    save_store.replace(slot, save)?;
    Ok(path)
}

/// UTF-8, or whatever a byte order mark says: PowerShell's `>` writes UTF-16.
fn read(path: &Path) -> Outcome<String> {
    let is_piped = path.as_os_str() == "-";
    let bytes = if is_piped { read_stdin(MAX_BYTES) } else { SaveLoadFile::default().read(path, MAX_BYTES) }?;
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(Failure::Fault(format!("cannot import {}: it is not UTF-8 text", path.display()))),
    }
}
