//! What the player can ask of the interface, whether by key or by click, and the screens that open.

use std::fmt;

use super::card::Card;
use super::text_field::{EditKey, TextField};
use crate::content::{Control, GearSlotData, NpcData, TowerData};
use crate::game::{Command, PieceId, RunResult};
use crate::grid::Pos;
use crate::rules::{Action, EntityId};
use crate::save::sync::{Remote, Side};
use crate::save::{Backup, Slot, Summary};
use crate::session::Recording;
use crate::ui::state::device::Device;
use crate::ui::state::tool::Tool;
use crate::xdata::{Id, Rgb, Text};

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// As if its key were pressed.
    Control(Control),
    /// A click on a cell of the map.
    Cell(Pos),
    /// Chooses a row of the open screen.
    Row(usize),
    /// Moves to a row without choosing it.
    MoveCursor(usize),
    Open(Screen),
    /// Closes the top screen.
    Back,
    /// Closes every screen.
    Resume,
    /// Closes every screen and sends a command, with no more questions.
    Send(Command),
    /// Sends a command and stays on the screen.
    SendAndStay(Command),
    UseTool(Tool),
    /// Puts another screen in the top one's place, on the same row.
    Replace(Screen),
    /// Gives a typed seed to the door on top.
    Seed(String),
    /// Moves a setting by 1 or -1. With 0 it moves up, and wraps round after the last value.
    Adjust(Setting, i8),
    DismissLesson,
    SkipLessons,
    /// Opens the list of replays.
    Replays,
    /// Plays the replay with this number.
    Watch(u32),
    ResetBindings(Device),
    /// A key under the open text field.
    Edit(EditKey),
    Saves(SaveIntent),
    NewGame,
    Quit,
}

/// Something shown over the map, which takes the keys until it closes.
#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Title,
    NewGame,
    Menu,
    Help,
    Replays(Vec<Recording>),
    /// A title and a few words.
    Notice(String, String),
    Settings,
    Bindings(Device),
    /// Waits for a control's new key. The second control, if any, is the one that needs the key last pressed.
    Rebind(Device, Control, Option<Control>),
    Field(TextField<Intent>),
    Messages,
    Saves(SaveScreen),
    Book,
    Floors,
    Bag,
    Home(HomeScreen),
    Shop(EntityId),
    Talk {
        who: Option<Id<NpcData>>,
        text: Text,
    },
    Question,
    /// One item of a group, of which only one can be had.
    OneOf(EntityId),
    Door {
        tower: Id<TowerData>,
        seed: Option<u64>,
    },
    /// An action that would take stairs with no way back.
    Depart(Action),
    Leave,
    /// Whether to give up a medal for the next step.
    TakeHint,
    Result(RunResult),
}

impl Screen {
    /// A message that stays until the player closes it.
    pub fn message(card: Card) -> Self {
        Self::Saves(SaveScreen::Ask(card, Vec::new()))
    }

    /// Whether later events wait until this screen is closed.
    pub fn is_speech(&self) -> bool {
        matches!(self, Self::Talk { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HomeScreen {
    /// Skills and permanent items.
    Items,
    Gear,
    Slot(Id<GearSlotData>),
    /// Whether to wear what was just bought.
    NewPiece(PieceId),
    Sell,
    Food,
    Skins,
    Achievements,
    Records,
    Encounter,
}

impl From<HomeScreen> for Intent {
    fn from(screen: HomeScreen) -> Self {
        Self::Open(Screen::Home(screen))
    }
}

/// A setting that is stepped through its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Language,
    Music,
    Effects,
    Animation,
    FullScreen,
    Scaling,
    Lessons,
}

/// The screens of saves, profiles and sync. Each holds what was on the disk when it opened.
#[derive(Clone, Debug, PartialEq)]
pub enum SaveScreen {
    /// Each slot in use, with what it holds or why it cannot be loaded.
    Slots {
        saving: bool,
        slots: Vec<(Slot, Result<Summary, String>)>,
    },
    Backups(Vec<(Backup, Summary)>),
    Profiles(Vec<(String, Option<Summary>)>),
    /// The sync settings, with the result of the last sync.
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
