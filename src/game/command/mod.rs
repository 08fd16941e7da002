//! Everything that a player, a script or the clock can ask for, and how each is written in a script.

mod hero_spec;
mod jump;
mod village;

pub use hero_spec::{HeroSpec, HeroSpecError};
pub use jump::{JumpIn, MAX_JUMP};
pub use village::HomeCommand;

use std::fmt;
use std::str::FromStr;

use crate::content::{TowerData, did_you_mean};
use crate::rules::{Action, ActionError};
use crate::xdata::{Id, quoted};

/// The highest save slot. Slot 0 holds the game as it was before the last `load`.
pub const MAX_SLOT: u8 = 99;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Act(Action),
    Enter(Entry),
    Home(HomeCommand),
    /// Takes everything on this floor that is free and harmless. On a cave level it also uncovers what it can.
    Explore,
    /// Explores for at most this many steps of a cave level, or items of a floor.
    ExploreFor(u32),
    /// Passes a turn on a cave level. Elsewhere it does nothing.
    Wait,
    Undo,
    Redo,
    /// Goes back to the start of the segment. It can be undone.
    Restart,
    /// Ends the run: for free from a cloud shop, and elsewhere at the cost of the unbanked haul.
    Leave,
    /// Asks for the next step. The run can no longer earn a medal, whatever is undone.
    Hint,
    Save(u8),
    Load(u8),
    /// Seconds of play have passed.
    Time(u32),
    /// The wall clock reads this many seconds since 1970.
    Clock(u64),
    /// The fingerprint of the data that the following commands were played with.
    Data(u64),
}

/// How to start a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub tower: Id<TowerData>,
    /// With `None`, the profile picks the next seed.
    pub seed: Option<u64>,
    /// Enter as the tower's par hero.
    pub pure: bool,
    /// The hero of a replay. Such a run pays nothing into a real profile.
    pub hero: Option<HeroSpec>,
}

/// Why a line is not a command.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    #[error("{} is not a command: {help}", quoted(verb))]
    Unknown { verb: String, help: String },
    #[error("write it as `{0}`")]
    Usage(&'static str),
    #[error(transparent)]
    Hero(#[from] HeroSpecError),
}

impl Command {
    /// How each command but the [`Action`]s and [`HomeCommand`]s is written.
    pub const USAGE: [&str; 13] = [
        "enter TOWER [SEED] [pure] [as HERO]",
        "explore [MOST]",
        "wait",
        "undo",
        "redo",
        "restart",
        "leave",
        "hint",
        "save 1..99",
        "load 0..99",
        "time SECONDS",
        "clock SECONDS",
        "data FINGERPRINT",
    ];

    /// Enters a tower with the profile's next seed.
    pub fn enter(tower: Id<TowerData>, pure: bool) -> Self {
        Self::Enter(Entry { tower, seed: None, pure, hero: None })
    }

    /// Whether it only lets time pass or labels a replay, and so is nothing that the player did.
    pub(in crate::game) fn is_idle(&self) -> bool {
        matches!(self, Self::Time(_) | Self::Clock(_) | Self::Wait | Self::Data(_))
    }

    fn from_words(verb: &str, rest: &[&str]) -> Option<Self> {
        let slot = |word: &str, least| word.parse().ok().filter(|slot| (least..=MAX_SLOT).contains(slot));
        Some(match (verb, rest) {
            ("enter", [tower, rest @ ..]) => {
                let pure = rest.last().is_some_and(|word| word.eq_ignore_ascii_case("pure"));
                let seed = match rest[..rest.len() - usize::from(pure)] {
                    [] => None,
                    [seed] => Some(seed.parse().ok()?),
                    _ => return None,
                };
                Self::Enter(Entry { tower: Id::new(tower), seed, pure, hero: None })
            }
            ("explore", []) => Self::Explore,
            ("explore", [most]) => Self::ExploreFor(most.parse().ok().filter(|&most| most > 0)?),
            ("wait", []) => Self::Wait,
            ("undo", []) => Self::Undo,
            ("redo", []) => Self::Redo,
            ("restart", []) => Self::Restart,
            ("leave", []) => Self::Leave,
            ("hint", []) => Self::Hint,
            ("save", [number]) => Self::Save(slot(number, 1)?),
            ("load", [number]) => Self::Load(slot(number, 0)?),
            ("time", [seconds]) => Self::Time(seconds.parse().ok()?),
            ("clock", [seconds]) => Self::Clock(seconds.parse().ok()?),
            ("data", [hash]) => Self::Data(u64::from_str_radix(hash, 16).ok()?),
            _ => Self::Home(HomeCommand::from_words(verb, rest)?),
        })
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}

impl FromStr for Command {
    type Err = CommandError;

    fn from_str(line: &str) -> Result<Self, CommandError> {
        let verb = match line.parse() {
            Ok(action) => return Ok(Self::Act(action)),
            Err(ActionError::Usage(usage)) => return Err(CommandError::Usage(usage)),
            Err(ActionError::Unknown(verb)) => verb,
        };
        let words: Vec<_> = line.split_whitespace().skip(1).collect();
        let (rest, hero) = match words.as_slice() {
            [rest @ .., "as", hero] if verb == "enter" => (rest, Some(hero.parse()?)),
            all => (all, None),
        };
        let verb_of = |usage: &'static str| usage.split(' ').next().unwrap_or(usage);
        let usages = Self::USAGE.into_iter().chain(HomeCommand::USAGE);
        match (Self::from_words(&verb, rest), usages.clone().find(|usage| verb_of(usage) == verb)) {
            (Some(Self::Enter(entry)), _) => Ok(Self::Enter(Entry { hero, ..entry })),
            (Some(command), _) => Ok(command),
            (None, Some(usage)) => Err(CommandError::Usage(usage)),
            (None, None) => {
                let help = did_you_mean(&verb, Action::USAGE.into_iter().chain(usages).map(verb_of));
                Err(CommandError::Unknown { verb, help })
            }
        }
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Act(action) => action.fmt(f),
            Self::Enter(Entry { tower, seed, pure, hero }) => {
                write!(f, "enter {tower}")?;
                if let Some(seed) = seed {
                    write!(f, " {seed}")?;
                }
                f.write_str(if *pure { " pure" } else { "" })?;
                hero.as_ref().map_or(Ok(()), |hero| write!(f, " as {hero}"))
            }
            Self::Explore => f.write_str("explore"),
            Self::ExploreFor(most) => write!(f, "explore {most}"),
            Self::Wait => f.write_str("wait"),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
            Self::Restart => f.write_str("restart"),
            Self::Leave => f.write_str("leave"),
            Self::Hint => f.write_str("hint"),
            Self::Save(slot) => write!(f, "save {slot}"),
            Self::Load(slot) => write!(f, "load {slot}"),
            Self::Time(seconds) => write!(f, "time {seconds}"),
            Self::Clock(seconds) => write!(f, "clock {seconds}"),
            Self::Home(command) => command.fmt(f),
            Self::Data(fingerprint) => write!(f, "data {fingerprint:016x}"),
        }
    }
}

impl From<HomeCommand> for Command {
    fn from(command: HomeCommand) -> Self {
        Self::Home(command)
    }
}
