//! What the hero can do inside a segment, and how each action is spelt in a script.

use std::fmt;
use std::str::FromStr;

use crate::content::{ItemData, OfferData, SkillData};
use crate::grid::{Dir, Pos};
use crate::xdata::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Dir),
    /// Walks to a cell of this floor and acts on it alone. On the hero's own cell, takes its stairs.
    Goto(Pos),
    /// Goes to a visited floor of the segment, by its number.
    Floor(u32),
    /// The direction is needed only where a power could go several ways.
    Use(Id<ItemData>, Option<Dir>),
    Cast(Id<SkillData>, Option<Dir>),
    Buy(Id<OfferData>),
    /// Answers the open question, counting from 1.
    Choose(usize),
}

/// Why a line is not an action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    #[error("`{0}` is not a command")]
    Unknown(String),
    #[error("write it as `{0}`")]
    Usage(&'static str),
}

impl Action {
    /// How each action is written.
    pub const USAGE: [&str; 7] = [
        "move up|down|left|right",
        "goto X Y",
        "floor N",
        "use ITEM [up|down|left|right]",
        "cast SKILL [up|down|left|right]",
        "buy OFFER",
        "choose N",
    ];

    fn from_words(verb: &str, rest: &[&str]) -> Option<Self> {
        let dir = |word: &str| Dir::ALL.into_iter().find(|dir| dir.name().eq_ignore_ascii_case(word));
        Some(match (verb, rest) {
            ("move", [way]) => Self::Move(dir(way)?),
            ("goto", [x, y]) => Self::Goto(Pos::new(x.parse().ok()?, y.parse().ok()?)),
            ("floor", [number]) => Self::Floor(number.parse().ok()?),
            ("use", [item]) => Self::Use(Id::new(item), None),
            ("use", [item, way]) => Self::Use(Id::new(item), Some(dir(way)?)),
            ("cast", [skill]) => Self::Cast(Id::new(skill), None),
            ("cast", [skill, way]) => Self::Cast(Id::new(skill), Some(dir(way)?)),
            ("buy", [offer]) => Self::Buy(Id::new(offer)),
            ("choose", [number]) => Self::Choose(number.parse().ok()?),
            _ => return None,
        })
    }
}

impl FromStr for Action {
    type Err = ActionError;

    fn from_str(line: &str) -> Result<Self, ActionError> {
        let mut words = line.split_whitespace();
        let verb = words.next().unwrap_or_default().to_ascii_lowercase();
        Self::from_words(&verb, &words.collect::<Vec<_>>()).ok_or_else(|| {
            let usage = Self::USAGE.into_iter().find(|usage| usage.split(' ').next() == Some(&verb));
            usage.map_or(ActionError::Unknown(verb), ActionError::Usage)
        })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let aimed = |dir: &Option<Dir>| dir.map(|dir| format!(" {}", dir.name())).unwrap_or_default();
        match self {
            Self::Move(dir) => write!(f, "move {}", dir.name()),
            Self::Goto(pos) => write!(f, "goto {pos}"),
            Self::Floor(number) => write!(f, "floor {number}"),
            Self::Use(item, dir) => write!(f, "use {item}{}", aimed(dir)),
            Self::Cast(skill, dir) => write!(f, "cast {skill}{}", aimed(dir)),
            Self::Buy(offer) => write!(f, "buy {offer}"),
            Self::Choose(number) => write!(f, "choose {number}"),
        }
    }
}

/// The commands of a script with their line numbers, without comments and blank lines.
pub fn script_lines(script: &str) -> impl Iterator<Item = (usize, &str)> {
    let commands = script.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
    (1..).zip(commands).filter(|(_, command)| !command.is_empty())
}
