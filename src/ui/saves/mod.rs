//! What the screens of saves, profiles and sync show and ask for.

mod words;

use std::fmt;

use super::card::Card;
use super::intent::{Intent, Screen};
use crate::save::sync::{Remote, Side};
use crate::save::{Backup, Slot, Summary};
use crate::xdata::Rgb;

/// Each holds what was on the disk when it opened.
#[derive(Clone, Debug, PartialEq)]
pub enum SaveScreen {
    /// Each slot in use, with what it holds or why it cannot be loaded.
    Slots {
        saving: bool,
        slots: Vec<(Slot, Result<Summary, String>)>,
    },
    Backups(Vec<(Backup, Summary)>),
    Profiles(Vec<(String, Option<Summary>)>),
    /// With how the last sync went.
    Sync(Option<(String, Rgb)>),
    Conflict,
    /// A question and its answers, or with none a message.
    Ask(Card, Vec<(String, Intent)>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SaveIntent {
    ShowSlots {
        saving: bool,
    },
    ShowBackups,
    ShowProfiles,
    Save(u8),
    Load(u8),
    Delete(u8),
    Restore(Backup),
    Switch(String),
    /// The name of a profile to make.
    Create(String),
    Discard(String),
    Encrypt(bool),
    /// The three steps of setting sync up.
    Address(String),
    User(Remote, String),
    Password(Remote, Password),
    SyncNow,
    SyncOff,
    Choose(Side),
}

#[derive(Clone, PartialEq)]
pub struct Password(pub String);

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Password")
    }
}

impl From<SaveIntent> for Intent {
    fn from(intent: SaveIntent) -> Self {
        Self::Saves(intent)
    }
}

impl From<SaveScreen> for Intent {
    fn from(screen: SaveScreen) -> Self {
        Self::Open(Screen::Saves(screen))
    }
}
