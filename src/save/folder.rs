//! Where saves are: `<saves>/<profile>/` with its slots, its replays and the lock that keeps a second game out.

use std::fmt;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::SaveError;
use crate::file::FileError;

/// The most characters in a profile's name.
pub const MAX_NAME: usize = 40;
/// Names that Windows keeps for devices, with or without a digit after them.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// The saves folder of an installed game, in the platform's data folder.
pub fn default_folder() -> Result<PathBuf, SaveError> {
    let folders = directories::ProjectDirs::from("", "", env!("CARGO_PKG_NAME")).ok_or(SaveError::NoHome)?;
    Ok(folders.data_dir().join("saves"))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Auto,
    /// Slot 0 holds the game as it was before the last load.
    Manual(u8),
}

impl Slot {
    fn of_file(name: &str) -> Option<Self> {
        let stem = name.strip_suffix(".sav")?;
        let number = stem.strip_prefix("slot-").and_then(|number| number.parse().ok());
        Some(number.map_or(Self::Auto, Self::Manual)).filter(|slot| slot.to_string() == stem)
    }
}

/// The file's name, without `.sav`.
impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Auto => f.pad("auto"),
            Self::Manual(number) => f.pad(&format!("slot-{number}")),
        }
    }
}

/// One player's folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ProfileFolder {
    pub name: String,
    path: PathBuf,
}

/// Held while a game uses a profile. The system lets go of it when the program ends, however it ends.
#[derive(Debug)]
pub struct ProfileLock(#[expect(dead_code, reason = "closing the file is what unlocks it")] File);

impl ProfileFolder {
    /// Whatever the name, the folder is directly inside `saves`.
    pub fn new(saves: &Path, name: &str) -> Result<Self, SaveError> {
        if !(1..=MAX_NAME).contains(&name.chars().count()) {
            return Err(SaveError::BadName);
        }
        let is_device =
            DEVICES.contains(&name.to_ascii_lowercase().trim_end_matches(|c: char| c.is_ascii_digit()));
        let escape = |letter: char| match letter {
            _ if !is_device && (!letter.is_ascii() || letter.is_ascii_alphanumeric()) => letter.to_string(),
            '-' | '_' => letter.to_string(),
            _ => format!("%{:02X}", letter as u8),
        };
        Ok(Self { name: name.into(), path: saves.join(name.chars().map(escape).collect::<String>()) })
    }

    /// The profiles in a saves folder, by name.
    pub fn all(saves: &Path) -> Result<Vec<Self>, FileError> {
        let profile = |folder: String| Self { name: unescape(&folder), path: saves.join(folder) };
        let mut profiles: Vec<_> = names_in(saves)?.into_iter().map(profile).collect();
        profiles.retain(|profile| profile.path.is_dir());
        profiles.sort();
        Ok(profiles)
    }

    pub fn lock(&self) -> Result<ProfileLock, SaveError> {
        let path = self.path.join("lock");
        let failed = |cause| FileError::Write { path: path.clone(), cause };
        fs::create_dir_all(&self.path).map_err(failed)?;
        let file = File::options().create(true).append(true).open(&path).map_err(failed)?;
        match file.try_lock() {
            Ok(()) => Ok(ProfileLock(file)),
            Err(TryLockError::WouldBlock) => Err(SaveError::InUse(self.name.clone())),
            Err(TryLockError::Error(cause)) => Err(failed(cause).into()),
        }
    }

    pub fn slot(&self, slot: Slot) -> PathBuf {
        self.path.join(format!("{slot}.sav"))
    }

    /// The slots that have a file, in order.
    pub fn slots(&self) -> Result<Vec<Slot>, FileError> {
        let mut slots: Vec<_> = names_in(&self.path)?.iter().filter_map(|name| Slot::of_file(name)).collect();
        slots.sort();
        Ok(slots)
    }

    pub fn replay(&self, number: u32) -> PathBuf {
        self.replays().join(format!("run-{number:04}.txt"))
    }

    /// The highest number that a replay has, or 0.
    pub fn last_replay(&self) -> Result<u32, FileError> {
        let number = |name: &String| name.strip_prefix("run-")?.strip_suffix(".txt")?.parse().ok();
        Ok(names_in(&self.replays())?.iter().filter_map(number).max().unwrap_or(0))
    }

    fn replays(&self) -> PathBuf {
        self.path.join("replays")
    }
}

fn unescape(folder: &str) -> String {
    let mut parts = folder.split('%');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |name, part| {
        let escaped =
            part.split_at_checked(2).and_then(|(hex, rest)| Some((u8::from_str_radix(hex, 16).ok()?, rest)));
        let (letter, rest) = escaped.unwrap_or((b'%', part));
        format!("{name}{}{rest}", char::from(letter))
    })
}

/// A folder that does not exist yet is empty.
fn names_in(folder: &Path) -> Result<Vec<String>, FileError> {
    let name = |entry: io::Result<fs::DirEntry>| Ok(entry?.file_name().to_string_lossy().into_owned());
    match fs::read_dir(folder).and_then(|entries| entries.map(name).collect()) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        names => names.map_err(|cause| FileError::Read { path: folder.into(), cause }),
    }
}
