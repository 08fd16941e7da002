//! `sporetool save`: looking into save files. Nothing here writes, so it is safe while the game runs.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};
use sporespire::file::SaveLoadFile;
use sporespire::game::{Game, Options};
use sporespire::save::{self, Container, MAX_BYTES, ProfileFolder, Record, SaveLoadGame, Summary};
use sporespire::session::report;
use sporespire::xdata::DataArgs;

use crate::common::{Failure, Format, Outcome, load, print};

/// Lists, inspects and exports saves
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
    /// `export` always prints JSON
    #[arg(long, value_enum, default_value_t, global = true)]
    format: Format,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Lists the slots of every profile
    List {
        /// The saves folder [default: the installed game's]
        #[arg(long, value_name = "DIR", env = "SPORESPIRE_SAVES")]
        saves: Option<PathBuf>,
        /// Only this profile
        #[arg(long, value_name = "NAME")]
        profile: Option<String>,
    },
    /// Shows a save's records, their sizes and any damage
    Inspect {
        /// A .sav file
        file: PathBuf,
    },
    /// Prints a save as the same JSON as `play`
    Export {
        /// A .sav file
        file: PathBuf,
    },
}

pub fn run(args: &Args, options: &DataArgs) -> Outcome {
    match &args.action {
        Action::List { saves, profile } => {
            list(&saves.clone().map_or_else(save::default_folder, Ok)?, profile.as_deref(), args.format)
        }
        Action::Inspect { file } => inspect(file, args.format),
        Action::Export { file } => {
            let saved = SaveLoadGame::read(&SaveLoadFile::default(), file)?;
            let game = Game::resume(Arc::new(load(options)?), saved.state, Options::default());
            print(format_args!("{:#}", report(&game)))
        }
    }
}

fn list(saves: &Path, only: Option<&str>, format: Format) -> Outcome {
    let (mut lines, mut entries, mut is_sound) = (Vec::new(), Vec::new(), true);
    for profile in
        ProfileFolder::all(saves)?.iter().filter(|profile| only.is_none_or(|name| name == profile.name))
    {
        for slot in profile.slots()? {
            let path = profile.slot(slot);
            let summary = SaveLoadGame::read(&SaveLoadFile::default(), &path).map(|saved| saved.summary());
            let holds = summary.as_ref().map_or_else(ToString::to_string, describe);
            is_sound &= summary.is_ok();
            lines.push(format!("{:<12} {slot:<8} {holds}", profile.name.escape_debug().to_string()));
            entries.push(json!({
                "profile": profile.name,
                "slot": slot.to_string(),
                "file": path.to_string_lossy(),
                "summary": summary.as_ref().ok(),
                "damage": summary.is_err().then_some(holds),
            }));
        }
    }
    match format {
        Format::Json => print(Value::from(entries))?,
        Format::Text if lines.is_empty() => print(format_args!("no saves in {}", saves.display()))?,
        Format::Text => print(lines.join("\n"))?,
    }
    if is_sound { Ok(()) } else { Err(Failure::Reported) }
}

fn inspect(file: &Path, format: Format) -> Outcome {
    let bytes = SaveLoadFile::default().read(file, MAX_BYTES)?;
    let records = Container::read(&bytes).records;
    let summary = SaveLoadGame::from_bytes(&bytes).map(|saved| saved.summary());
    if format == Format::Json {
        let record = |Record { tag, version, payload, intact }: &Record| json!({ "tag": tag, "version": version, "bytes": payload.len(), "intact": intact });
        print(json!({
            "bytes": bytes.len(),
            "summary": summary.as_ref().ok(),
            "records": records.iter().map(record).collect::<Vec<_>>(),
            "damage": summary.as_ref().err().map(ToString::to_string),
        }))?;
    } else {
        let holds = summary.as_ref().map_or_else(|damage| format!("cannot be loaded: {damage}"), describe);
        print(format_args!("{}, {} bytes: {holds}", file.display(), bytes.len()))?;
        for Record { tag, version, payload, intact } in &records {
            let (tag, state) = (tag.escape_debug().to_string(), if *intact { "intact" } else { "DAMAGED" });
            print(format_args!("  {tag:<14} version {version} {:>8} bytes  {state}", payload.len()))?;
        }
    }
    summary.map(drop).map_err(|_| Failure::Reported)
}

fn describe(summary: &Summary) -> String {
    let Summary { floor, level, mogu, play_seconds, .. } = summary;
    let place = match &summary.tower {
        Some(tower) => format!("{}, floor {floor}, level {level}", tower.escape_debug()),
        None => "village".into(),
    };
    let (hours, minutes) = (play_seconds / 3600, play_seconds / 60 % 60);
    format!("{place}; {mogu} mogu; played {hours}:{minutes:02}; saved {}", summary.date())
}
