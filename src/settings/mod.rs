//! What a player sets once for every profile, and the TOML file that keeps it.

mod bindings;
mod file;
mod pace;

use std::collections::{BTreeMap, BTreeSet};

pub use file::{SettingsError, SettingsFile};
pub use pace::Pace;
use serde::{Deserialize, Serialize};

use crate::content::{Control, InterfaceData, Key};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    /// `None` means the system's language.
    pub language: Option<String>,
    /// The profile last chosen in the game.
    pub profile: Option<String>,
    pub music: Volume,
    pub effects: Volume,
    pub animation: Pace,
    pub full_screen: bool,
    /// The picture is enlarged only by a whole number, and so may not fill the window.
    pub whole_number_scaling: bool,
    /// Whether lessons are shown.
    pub lessons: bool,
    pub lessons_seen: BTreeSet<String>,
    /// The keyboard's keys of the controls that the player has rebound.
    pub keys: BTreeMap<Control, Vec<Key>>,
    /// The same for a controller.
    pub buttons: BTreeMap<Control, Vec<Key>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            profile: None,
            music: Volume(60),
            effects: Volume(80),
            animation: Pace::Normal,
            full_screen: false,
            whole_number_scaling: false,
            lessons: true,
            lessons_seen: BTreeSet::new(),
            keys: BTreeMap::new(),
            buttons: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// The data's interface with the player's animation speed and bindings applied.
    pub fn apply_to(&self, interface: &InterfaceData) -> InterfaceData {
        InterfaceData {
            time: self.animation.of(interface.time),
            bind: self.bindings(interface),
            ..interface.clone()
        }
    }
}

/// From 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Volume(u8);

impl Volume {
    pub const SILENT: Self = Self(0);
    const STEP: i8 = 10;
    const FULL: u8 = 100;

    pub fn percent(self) -> u8 {
        self.0
    }

    /// The factor for samples. It is squared, so that each step sounds equally large.
    pub fn gain(self) -> f32 {
        (f32::from(self.0) / f32::from(Self::FULL)).powi(2)
    }

    /// One step louder, or with `-1` quieter.
    pub fn stepped(self, direction: i8) -> Self {
        Self(self.0.saturating_add_signed(direction.signum() * Self::STEP).min(Self::FULL))
    }
}

impl TryFrom<i64> for Volume {
    type Error = String;

    fn try_from(percent: i64) -> Result<Self, String> {
        let volume = u8::try_from(percent).ok().filter(|&percent| percent <= Self::FULL);
        volume.map(Self).ok_or_else(|| format!("a volume is from 0 to {}, not {percent}", Self::FULL))
    }
}
