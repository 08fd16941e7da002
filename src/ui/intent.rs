//! What the player can ask of the interface, whether by key or by click, and the screens that open.

use super::field::{Stroke, TextField};
use super::pages::{Dial, HomeScreen};
use super::prompt::Device;
use super::saves::{SaveIntent, SaveScreen};
use crate::content::{Control, ItemData, NpcData, SkillData, TowerData};
use crate::game::{Command, RunResult};
use crate::grid::{Dir, Pos};
use crate::rules::{self, Action, EntityId, Level, Refusal, WorldState};
use crate::session::Recording;
use crate::xdata::{Id, Text};

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// As if its key were pressed.
    Control(Control),
    /// A click on a cell of the map.
    Cell(Pos),
    /// Chooses a row of the open screen.
    Row(usize),
    /// Moves to a row without choosing it.
    Turn(usize),
    Open(Screen),
    /// Closes the top screen.
    Back,
    /// Closes every screen.
    Resume,
    /// Closes every screen and sends a command, with no more questions.
    Send(Command),
    /// Sends a command and stays on the screen.
    SendHere(Command),
    Wield(Tool),
    /// Puts another screen in the top one's place, on the same row.
    Become(Screen),
    /// Gives a typed seed to the door on top.
    Seed(String),
    /// Steps a setting up or down, or with 0 on and round again.
    Dial(Dial, i8),
    DismissLesson,
    SkipLessons,
    /// Opens the list of replays.
    Replays,
    /// Plays the replay with this number.
    Watch(u32),
    ResetBindings(Device),
    /// A key under the open text field.
    Strike(Stroke),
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
    /// Waits for a control's new key. The second control could not spare the last one pressed.
    Rebind(Device, Control, Option<Control>),
    Field(TextField),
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
    /// Whether what follows waits until it has been read.
    pub fn is_speech(&self) -> bool {
        matches!(self, Self::Talk { .. })
    }
}

/// Something to use or cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Item(Id<ItemData>),
    Skill(Id<SkillData>),
}

impl Tool {
    pub fn action(self, dir: Option<Dir>) -> Action {
        match self {
            Self::Item(item) => Action::Use(item, dir),
            Self::Skill(skill) => Action::Cast(skill, dir),
        }
    }

    /// The hero's skills and then the usable items.
    pub fn all(level: &Level, world: &WorldState) -> Vec<Self> {
        let items = world.hero.bag.iter().filter_map(|(item, _)| level.data.get(item));
        let items = items.filter(|item| item.is_usable()).map(|item| Self::Item(item.id));
        world.hero.skills(&level.data).map(|skill| Self::Skill(skill.id)).chain(items).collect()
    }

    /// Why it cannot be used in any direction.
    pub fn refusal(self, level: &Level, world: &WorldState) -> Option<Refusal> {
        rehearse(level, world, self.action(None)).err().filter(|&why| why != Refusal::WhichWay)
    }

    /// Each way that it can go, with the cell that it would act on.
    pub fn targets(self, level: &Level, world: &WorldState) -> Vec<(Dir, Pos)> {
        let power = match self {
            Self::Item(item) => level.data.get(item).and_then(|item| item.power),
            Self::Skill(skill) => level.data.get(skill).and_then(|skill| skill.power),
        };
        Dir::ALL
            .into_iter()
            .filter_map(|dir| Some((dir, rules::aim(level, world, world.at, power?, dir)?.pos)))
            .collect()
    }
}

/// The controls of the numbered slots.
pub const SLOTS: [Control; 5] =
    [Control::Slot1, Control::Slot2, Control::Slot3, Control::Slot4, Control::Slot5];

/// The two ways that a diagonal control goes at once.
pub fn diagonal(control: Control) -> Option<[Dir; 2]> {
    match control {
        Control::UpLeft => Some([Dir::Up, Dir::Left]),
        Control::UpRight => Some([Dir::Up, Dir::Right]),
        Control::DownLeft => Some([Dir::Down, Dir::Left]),
        Control::DownRight => Some([Dir::Down, Dir::Right]),
        _ => None,
    }
}

/// What an action would lead to, tried on a copy.
pub fn rehearse(level: &Level, world: &WorldState, action: Action) -> Result<WorldState, Refusal> {
    let mut after = world.clone();
    rules::act(level, &mut after, action, None).map(|()| after)
}
