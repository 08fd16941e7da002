//! What a command did, or why it did nothing.

mod village;

pub use village::{HomeDenial, HomeEvent};

use super::command::MAX_JUMP;
use super::profile::{Haul, RunResult};
use crate::content::TowerData;
use crate::rules::{Event, Refusal};
use crate::solver::SearchFailure;
use crate::worldgen::DraftError;
use crate::xdata::{Id, LookupError};

/// One thing that happened, in the order it happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameEvent {
    /// Its places and entities are those of the level of its moment: see [`GameEvent::LevelChanged`].
    Rule(Event),
    /// A run began.
    Entered {
        tower: Id<TowerData>,
        seed: u64,
        pure: bool,
    },
    /// The hero is on another level: a segment, a cloud shop, the village or a loaded game.
    LevelChanged,
    /// No route was found through this segment, which its designer laid out. It is played all the same.
    Unproven(SearchFailure),
    /// What the profile gained. A seed played before pays only what it improves.
    Banked(Haul),
    /// `explore` stopped, having taken this many entities.
    Explored {
        taken: usize,
    },
    Undone,
    Redone,
    Restarted,
    RunEnded(RunResult),
    Home(HomeEvent),
}

/// Why a command changed nothing. The messages are for scripts; the window words them from data.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Denial {
    #[error(transparent)]
    Rule(#[from] Refusal),
    #[error(transparent)]
    Home(#[from] HomeDenial),
    /// An id that the data does not have.
    #[error(transparent)]
    Unknown(#[from] LookupError),
    #[error("the hero is not in a tower")]
    NotInTower,
    #[error("the hero is in a tower already: `leave` it first")]
    InTower,
    #[error("there is nothing to undo in this segment")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("there is no undo in a cave")]
    NoUndo,
    #[error("there are no hints in a cave")]
    NoHint,
    /// The data lacks the tower, or a template for the floors ahead.
    #[error(transparent)]
    Draft(#[from] DraftError),
    /// The data is too harsh for any draft of the segment ahead to be won.
    #[error("tower `{tower}`, seed {seed}, has no winnable segment from floor {first}: {failure}")]
    Unwinnable { tower: Id<TowerData>, seed: u64, first: u32, failure: Box<SearchFailure> },
    #[error("tower `{tower}` has floors 1 to {top}, and no floor {floor}")]
    NoSuchFloor { tower: Id<TowerData>, floor: u32, top: u32 },
    #[error("a jump-in reaches floor {MAX_JUMP} at most")]
    TooHigh,
    #[error("only a session has save slots")]
    NoSlots,
}

impl From<HomeEvent> for GameEvent {
    fn from(event: HomeEvent) -> Self {
        Self::Home(event)
    }
}
