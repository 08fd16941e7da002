//! `sporetool new`: a small working mod, or a copy of all the data.

use std::path::{Path, PathBuf};

use sporespire::content::{DataArgs, shipped_files};
use sporespire::file::SaveLoadFile;

use crate::common::{Failure, Outcome, print};
use crate::schema;

const STARTER: [(&str, &str); 2] =
    [("tower.xml", include_str!("starter/tower.xml")), ("tweaks.toml", include_str!("starter/tweaks.toml"))];

/// Starts a mod: a small tower, a tweak, and schemas for your editor
#[derive(clap::Args)]
pub struct Args {
    /// The folder to make. If it exists, it must be empty
    dir: PathBuf,
    /// Copy all of the built-in data instead, to use with --data
    #[arg(long)]
    full: bool,
}

pub fn run(Args { dir, full }: &Args, options: &DataArgs) -> Outcome {
    if dir.exists() && !dir.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(Failure::Fault(format!(
            "{} exists and is not an empty folder: name a new one",
            dir.display()
        )));
    }
    let files = if *full {
        shipped_files()
    } else {
        STARTER.map(|(name, text)| (Path::new(name), text.as_bytes())).into()
    };
    for (name, bytes) in files {
        SaveLoadFile::default().write(&dir.join(name), bytes)?;
    }
    schema::write(&dir.join("schema"), options)?;
    let dir = dir.display().to_string();
    let is_plain = dir.chars().all(|letter| letter.is_alphanumeric() || "-_./".contains(letter));
    let word = if is_plain { dir.clone() } else { format!("'{}'", dir.replace('\'', r"'\''")) };
    let (option, tower) = if *full { ("--data", "") } else { ("--mod", " --tower my-tower") };
    print(format!(
        "Wrote {dir}. Next:\n  sporetool check {option} {word}\n  sporespire {option} {word}{tower}"
    ))
}
