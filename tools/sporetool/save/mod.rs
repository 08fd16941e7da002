//! `sporetool save`: save files and profiles.

mod import;
mod look;
mod sync;

use std::path::PathBuf;

use sporespire::content::DataArgs;
use sporespire::file::SaveLoadFile;
use sporespire::save::{self, Keyring, ProfileFolder, ProfileLock, SaveStore, Secrets, Summary};
use sporespire::session::DEFAULT_PROFILE;

use crate::common::{Failure, Format, Outcome, print};

/// Lists, inspects, exports, imports, encrypts and syncs saves
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
    /// `export` always prints JSON
    #[arg(long, value_enum, default_value_t, global = true)]
    format: Format,
    /// The saves folder [default: the installed game's]
    #[arg(long, value_name = "DIR", env = "SPORESPIRE_SAVES", global = true)]
    saves: Option<PathBuf>,
    /// Whose saves to use [default: `default`, and for `list` everyone's]
    #[arg(long, value_name = "NAME", global = true)]
    profile: Option<String>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Lists the slots of every profile, with their sizes and any damage
    List,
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
    Import(import::Args),
    /// Encrypts a profile's saves and backups, with the key in SPORESPIRE_SAVE_KEY or else a key file
    Encrypt,
    /// Turns a profile's encryption off
    Decrypt,
    Sync(sync::Args),
}

pub fn run(args: &Args, options: &DataArgs) -> Outcome {
    match &args.action {
        Action::List => look::list(args),
        Action::Inspect { file } => look::inspect(file, args.format),
        Action::Export { file } => look::export(file, options),
        Action::Import(own) => import::run(own, args, options),
        Action::Encrypt => set_encryption(args, true),
        Action::Decrypt => set_encryption(args, false),
        Action::Sync(own) => sync::run(own, args),
    }
}

impl Args {
    fn saves(&self) -> Outcome<PathBuf> {
        Ok(self.saves.clone().map_or_else(save::default_folder, Ok)?)
    }

    fn folder(&self) -> Outcome<ProfileFolder> {
        Ok(ProfileFolder::new(&self.saves()?, self.profile.as_deref().unwrap_or(DEFAULT_PROFILE))?)
    }

    /// A misspelt name must not make a profile.
    fn require_profile(&self) -> Outcome {
        let folder = self.folder()?;
        match self.profile.is_none() || folder.path().exists() {
            true => Ok(()),
            false => Err(Failure::Fault(format!("there is no profile at {}", folder.path().display()))),
        }
    }
}

/// Opens a profile for this program alone.
fn take_profile(folder: ProfileFolder) -> Outcome<(SaveStore, ProfileLock)> {
    let lock = folder.lock()?;
    let save_store = SaveStore::open(folder, SaveLoadFile::default(), keyring())?;
    if let Some(damage) = save_store.settings_damage() {
        anstream::eprintln!("warning: {damage}");
    }
    Ok((save_store, lock))
}

fn keyring() -> Keyring {
    Keyring::new(Secrets::from_env())
}

fn set_encryption(args: &Args, on: bool) -> Outcome {
    args.require_profile()?;
    let (save_store, _lock) = take_profile(args.folder()?)?;
    save_store.set_encryption(on)?;
    let (name, key) = (save_store.profile.name.escape_debug(), save_store.keyring.secrets.key_origin());
    match args.format {
        Format::Json => print(serde_json::json!({ "encrypted": on, "key": on.then_some(key) })),
        Format::Text if on => print(format_args!(
            "profile `{name}` is encrypted with the key in {key}. Keep a copy: without it the saves cannot be read"
        )),
        Format::Text => print(format_args!("profile `{name}` is not encrypted")),
    }
}

fn describe(summary: &Summary) -> String {
    let Summary { floor, level, mogu, play_seconds, .. } = summary;
    let place = match &summary.tower {
        Some(tower) => {
            let shop = if summary.in_shop { "shop after " } else { "" };
            format!("{}, {shop}floor {floor}, level {level}", tower.escape_debug())
        }
        None => "village".into(),
    };
    let (hours, minutes) = (play_seconds / 3600, play_seconds / 60 % 60);
    format!("{place}; {mogu} mogu; played {hours}:{minutes:02}; saved {}", summary.date())
}
