//! Recovering as much as possible from a damaged save and its backups.

use std::fmt;
use std::path::PathBuf;

use super::folder::Slot;
use crate::game::State;
use crate::save::error::{Damage, SaveError};
use crate::save::format::{Container, DataTemplate, RECORDS, Record, ReplayMark, Summary};
use crate::save::records::{SaveLoadGame, take_permanent, take_run};
use crate::xdata::quoted;

/// The game in a slot, and any recovery that reading it took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoadedSave {
    pub save: SaveLoadGame,
    /// `None` if its file is undamaged.
    pub recovery: Option<Recovery>,
}

/// What was wrong with a slot, and what was done about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recovery {
    pub slot: Slot,
    pub damage: Damage,
    pub remedy: Remedy,
    /// Where the damaged file is now, once it has been put aside.
    pub kept: Option<PathBuf>,
}

/// From the least loss to the most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// The damage missed every record of the game itself.
    Mended,
    /// Everything permanent is the file's own, and the run is this backup's.
    Run(Summary),
    /// Everything permanent is the file's own, and the run is lost.
    Village,
    /// The whole game is this backup's.
    Backup(Summary),
    /// Nothing could be read, so a new game began.
    Afresh,
}

/// `Some` if a newer game wrote the record. Repairing such a save would drop what this version does not know.
pub fn newer_version(record: &Record) -> Option<Damage> {
    let is_known = RECORDS.iter().any(|kind| kind.tag == record.tag && kind.version >= record.version);
    let what = || format!("record {}, version {}", quoted(&record.tag), record.version);
    (record.intact && !is_known).then(|| Damage::Newer(what()))
}

/// The most that can be had from a damaged file's records and its good backups, the newest first.
pub fn salvage(
    mut records: Container,
    mut backups: impl Iterator<Item = Result<SaveLoadGame, SaveError>>,
) -> Result<Option<(SaveLoadGame, Remedy)>, SaveError> {
    // The first record is the summary, even if its tag is damaged.
    if let Some(first) = records.records.first_mut().filter(|first| !first.intact) {
        first.tag = Summary::TAG.into();
    }
    let summary: Option<Summary> = records.take().ok().flatten();
    let Ok(profile) = take_permanent(&mut records) else {
        let whole = |backup: SaveLoadGame| (backup.clone(), Remedy::Backup(backup.summary()));
        return Ok(backups.next().transpose()?.map(whole));
    };
    let replay: Option<ReplayMark> = records.take().ok().flatten();
    let saved_at = summary.as_ref().map_or(0, |summary| summary.saved_at);
    let home = SaveLoadGame { state: State { profile, ..State::default() }, replay: None, saved_at };
    let is_all_there = !records.is_partial && records.records.iter().all(|record| record.intact);
    let is_at_home =
        summary.as_ref().map_or(is_all_there && records.records.is_empty(), |it| !it.is_in_tower);
    let mut state = home.state.clone();
    if is_at_home || is_all_there && take_run(&mut records, &mut state).is_ok() {
        return Ok(Some((SaveLoadGame { state, replay, saved_at }, Remedy::Mended)));
    }
    // A run from before a banking would bank the same haul again.
    let permanent = home.state.profile.without_clocks();
    for backup in backups {
        let (about, backup) = backup.map(|backup| (backup.summary(), backup))?;
        let is_same_run =
            summary.as_ref().is_none_or(|own| (&own.tower, own.seed) == (&about.tower, about.seed));
        if about.is_in_tower && is_same_run && backup.state.profile.without_clocks() == permanent {
            let state = State { profile: home.state.profile, ..backup.state };
            return Ok(Some((SaveLoadGame { state, ..backup }, Remedy::Run(about))));
        }
    }
    Ok(Some((home, Remedy::Village)))
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mended => write!(f, "the game in it is recovered whole"),
            Self::Run(backup) => {
                write!(
                    f,
                    "everything permanent is kept, and the run is recovered from the backup of {}",
                    backup.date()
                )
            }
            Self::Village => write!(
                f,
                "everything permanent is recovered, but the run is lost: the hero is in the village"
            ),
            Self::Backup(backup) => write!(f, "the game is recovered from the backup of {}", backup.date()),
            Self::Afresh => write!(f, "no backup can be read, so a new game begins"),
        }
    }
}

impl fmt::Display for Recovery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is damaged ({}); {}", self.slot.file_name(), self.damage, self.remedy)?;
        self.kept
            .as_ref()
            .map_or(Ok(()), |kept| write!(f, ". The damaged file is kept as {}", kept.display()))
    }
}
