//! What a session has to tell, as facts for the window to word from data.

use crate::game::{Denial, GameEvent, LayoutReload};
use crate::save::sync::SyncError;
use crate::save::{Missing, Recovery, SaveError, SettingsDamage, Slot};
use crate::solver::SearchFailure;
use crate::xdata::{Change, DataError, WatchError, quoted};

#[derive(Debug)]
pub enum Notice {
    /// A jump-in began, with these events.
    JumpedIn(Vec<GameEvent>),
    /// New data is in play. With no changes, a broken file was fixed.
    Reloaded {
        changes: Vec<Change>,
        relayout: Option<LayoutReload>,
    },
    /// The files have errors: see [`Session::data_errors`](super::Session::data_errors).
    DataBroken,
    /// After a change to the rules, par's score for this segment was worked out again.
    /// A template played by itself has no score, so there it is par's HP.
    Reproven {
        before: Option<i64>,
        after: Result<i64, SearchFailure>,
    },
    /// Edits to the data will not be noticed.
    NotWatching(WatchError),
    /// [`Session::advice`](super::Session::advice) has its answer.
    Advised,
    /// A save is safely on the disk.
    Saved(Slot),
    /// A save or a replay could not be written. It is tried again every few seconds.
    WriteFailed(SaveError),
    /// The profile cannot be written, for this reason, so nothing will be saved.
    ReadOnly(String),
    Loaded(Slot),
    /// The game that gave way to a new one, or to another machine's, is in this slot.
    KeptAside(Slot),
    /// A save was damaged, and this is what became of it.
    Recovered(Recovery),
    /// `profile.toml` was damaged.
    SettingsDamaged(SettingsDamage),
    /// The loaded save holds ids that the data lacks.
    Missing(Vec<Missing>),
    /// Files were found that did not follow the profile's setting, and are now encrypted, or now plain.
    EncryptionChanged(bool),
    /// Another machine's game is in play, as these events show.
    Replaced(Vec<GameEvent>),
    /// A sync is over. It may have left a [`Session::conflict`](super::Session::conflict).
    Synced {
        sent: Vec<Slot>,
        received: Vec<Slot>,
    },
    SyncFailed(SaveError),
    /// The sync at the last exit failed, or did not finish in time.
    LastSyncFailed(SyncError),
    /// Another machine sent these slots unencrypted to this encrypted profile.
    SyncedUnencrypted(Vec<Slot>),
    /// `sync.json` was damaged, so games that differ are conflicts.
    SyncJournalDamaged,
    /// The script was played with other data, so it may go differently.
    OtherData,
    /// The start of this run's replay is gone or altered, so the rest is not recorded.
    ReplayLost,
}

impl Notice {
    /// For a terminal, if it is something that whoever runs a script must know.
    pub fn warning(&self) -> Option<String> {
        Some(match self {
            Self::OtherData => "this replay was made with other data, so it may go differently".into(),
            Self::ReplayLost => "the start of this run's replay is gone, so the rest is not recorded".into(),
            Self::ReadOnly(why) => SaveError::ReadOnly(why.clone()).to_string(),
            Self::Recovered(recovery) => recovery.to_string(),
            Self::SettingsDamaged(damage) => damage.to_string(),
            Self::LastSyncFailed(error) => format!("the sync at the last exit failed: {error}"),
            Self::SyncJournalDamaged => {
                "sync.json was damaged, so each slot that differs is a conflict".into()
            }
            Self::SyncedUnencrypted(slots) => {
                let names: Vec<_> = slots.iter().map(Slot::to_string).collect();
                format!(
                    "the server held {} unencrypted, so anyone there could have read or changed it. \
                     It is encrypted now",
                    names.join(", ")
                )
            }
            Self::EncryptionChanged(true) => {
                "some of this profile's saves were not encrypted, and now are".into()
            }
            Self::Missing(missing) => {
                let names: Vec<_> =
                    missing.iter().map(|(kind, id)| format!("{kind} {}", quoted(id))).collect();
                format!("the data lacks {}: kept aside in the save until the mod is back", names.join(", "))
            }
            _ => return None,
        })
    }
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
    #[error(transparent)]
    Save(#[from] SaveError),
}
