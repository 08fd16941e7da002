//! What a session has to tell, as facts for the window to word from data.

use crate::file::FileError;
use crate::game::{Denial, GameEvent, Relayout};
use crate::save::{SaveError, Slot};
use crate::worldgen::Stuck;
use crate::xdata::{Change, DataError, WatchError};

#[derive(Debug)]
pub enum Notice {
    /// A jump-in began, with these events.
    JumpedIn(Vec<GameEvent>),
    /// New data is in play. With no changes, a broken file was mended.
    Reloaded {
        changes: Vec<Change>,
        relayout: Option<Relayout>,
    },
    /// The files have errors: see [`Session::data_errors`](super::Session::data_errors).
    DataBroken,
    /// After a change to the rules, par's score for this segment was worked out again.
    /// A template played by itself has no score, so there it is par's HP.
    Reproven {
        before: Option<i64>,
        after: Result<i64, Stuck>,
    },
    /// Edits to the data will not be noticed.
    NotWatching(WatchError),
    /// [`Session::advice`](super::Session::advice) has its answer.
    Advised,
    /// A save is safely on the disk.
    Saved(Slot),
    /// A save or a replay could not be written. It is tried again every few seconds.
    WriteFailed(FileError),
    Loaded(Slot),
    /// A new game began, and the old one is in this slot.
    KeptAside(Slot),
    /// The script was played with other data, so it may go differently.
    OtherData,
    /// The start of this run's replay is gone or altered, so the rest is not recorded.
    ReplayLost,
}

/// Why a session could not start.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(transparent)]
    Data(#[from] DataError),
    #[error(transparent)]
    Save(#[from] SaveError),
    #[error(transparent)]
    JumpIn(#[from] Denial),
}

/// Why a command changed nothing. The messages are for scripts.
#[derive(Debug, thiserror::Error)]
pub enum SendError {
    #[error(transparent)]
    Denied(#[from] Denial),
    #[error("slot {0} is empty")]
    EmptySlot(u8),
    #[error("every slot is in use, so there is nowhere to keep the old game")]
    NoFreeSlot,
    #[error(transparent)]
    Save(#[from] SaveError),
}
