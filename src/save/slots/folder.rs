//! Where saves are: `<saves>/<profile>/` with its slots, its replays and the lock that keeps a second game out.

use std::fmt;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use percent_encoding::percent_decode_str;

use crate::file::{FileError, SaveLoadFile};
use crate::game::MAX_SLOT;
use crate::save::encryption::platform_folders;
use crate::save::error::{MAX_NAME, SaveError};

/// Names that Windows keeps for devices, with or without a digit after them.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

const LOCK: &str = "lock";
/// Where deleted profiles go. No profile's folder begins with a dot.
const DELETED: &str = ".deleted";

/// The saves folder of an installed game, in the platform's data folder.
pub fn default_folder() -> Result<PathBuf, SaveError> {
    Ok(platform_folders().ok_or(SaveError::NoHome)?.data_dir().join("saves"))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Auto,
    Manual(u8),
}

impl Slot {
    /// Holds the game that a load, an import or a sync last replaced.
    pub const REPLACED: Self = Self::Manual(0);

    /// Those that a player saves into, in order.
    pub fn manual() -> impl Iterator<Item = Self> {
        (1..=MAX_SLOT).map(Self::Manual)
    }

    pub fn file_name(self) -> String {
        format!("{self}.sav")
    }

    pub(in crate::save) fn of_file(name: &str) -> Option<Self> {
        name.strip_suffix(".sav")?.parse().ok().filter(|slot: &Self| slot.file_name() == name)
    }
}

/// `auto`, `slot-3` or `3`.
impl FromStr for Slot {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let number = word.strip_prefix("slot-").unwrap_or(word).parse().ok();
        let slot = number.filter(|&number| number <= MAX_SLOT).map(Self::Manual);
        slot.or((word == "auto").then_some(Self::Auto)).ok_or(format!("a slot is `auto` or 0 to {MAX_SLOT}"))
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
pub struct ProfileLock(File);

impl Drop for ProfileLock {
    /// Closing the file is not enough while a program that another thread is starting still has a copy of it.
    fn drop(&mut self) {
        _ = self.0.unlock();
    }
}

impl ProfileFolder {
    /// Whatever the name, the folder is directly inside `saves`.
    pub fn new(saves: &Path, name: &str) -> Result<Self, SaveError> {
        // A folder that the player copied or renamed has no escapes, and may have a longer name.
        let all = Self::all(saves).unwrap_or_default();
        let listed = all.iter().find(|profile| profile.name == name.trim()).cloned();
        match (Self::escaped(saves, name.trim()), listed) {
            (Ok(own), _) if all.contains(&own) => Ok(own),
            // Windows and macOS ignore case. The folder's own spelling is its name on the sync server too.
            (Ok(own), None) if own.path.exists() => {
                let lower = own.name.to_lowercase();
                Ok(all.into_iter().find(|profile| profile.name.to_lowercase() == lower).unwrap_or(own))
            }
            (own, listed) => listed.map_or(own, Ok),
        }
    }

    fn escaped(saves: &Path, name: &str) -> Result<Self, SaveError> {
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
        let names = SaveLoadFile::default().list(saves)?.into_iter().filter(|name| !name.starts_with('.'));
        let mut profiles: Vec<_> = names.map(profile).collect();
        profiles.retain(|profile| profile.path.is_dir());
        profiles.sort();
        Ok(profiles)
    }

    pub fn lock(&self) -> Result<ProfileLock, SaveError> {
        let failed = |cause| FileError::Write { path: self.path.clone(), cause };
        SaveLoadFile::default().create_folder(&self.path)?;
        // Windows cannot lock a file that is open only for appending.
        let file = File::options().create(true).write(true).truncate(false).open(self.path.join(LOCK));
        let file = file.map_err(failed)?;
        match file.try_lock() {
            Ok(()) => Ok(ProfileLock(file)),
            Err(TryLockError::WouldBlock) => Err(SaveError::InUse(self.name.clone())),
            Err(TryLockError::Error(cause)) => Err(failed(cause).into()),
        }
    }

    /// Takes the profile off the list, by moving it whole into `<saves>/.deleted`.
    pub fn discard(&self) -> Result<(), SaveError> {
        drop(self.lock()?);
        let (files, bin) = (SaveLoadFile::default(), self.path.with_file_name(DELETED));
        files.create_folder(&bin)?;
        let places = (1u64..).map(|number| bin.join(format!("{}.{number}", self.folder_name())));
        let free = places.into_iter().find(|place| !place.exists()).expect("the numbers do not run out");
        Ok(files.rename(&self.path, &free)?)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn saves(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// The profile and the slot that a file is, if a game has used its folder.
    pub fn holding(file: &Path) -> Option<(Self, Slot)> {
        let (path, slot) = (std::path::absolute(file).ok()?, Slot::of_file(file.file_name()?.to_str()?)?);
        let path = path.parent().filter(|folder| folder.join(LOCK).exists())?.to_owned();
        Some((Self { name: unescape(&path.file_name()?.to_string_lossy()), path }, slot))
    }

    /// The name with its escapes.
    pub fn folder_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn slot(&self, slot: Slot) -> PathBuf {
        self.path.join(slot.file_name())
    }

    pub fn replay(&self, number: u32) -> PathBuf {
        self.replays().join(format!("run-{number:04}.txt"))
    }

    /// The highest number that a replay has, or 0.
    pub fn last_replay(&self) -> Result<u32, FileError> {
        Ok(self.replay_numbers()?.pop().unwrap_or(0))
    }

    /// In order.
    pub fn replay_numbers(&self) -> Result<Vec<u32>, FileError> {
        let number = |name: &String| name.strip_prefix("run-")?.strip_suffix(".txt")?.parse().ok();
        let mut numbers: Vec<_> =
            SaveLoadFile::default().list(&self.replays())?.iter().filter_map(number).collect();
        numbers.sort_unstable();
        Ok(numbers)
    }

    fn replays(&self) -> PathBuf {
        self.path.join("replays")
    }
}

fn unescape(folder: &str) -> String {
    percent_decode_str(folder).decode_utf8_lossy().into_owned()
}
