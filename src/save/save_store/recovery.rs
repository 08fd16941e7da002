//! Reading a slot whatever has become of it, with the least loss.

use std::fmt;
use std::path::PathBuf;

use super::SaveStore;
use crate::game::State;
use crate::save::gather::{take_permanent, take_run};
use crate::save::{
    Container, Damage, DataTemplate, RECORDS, Record, ReplayMark, SaveError, SaveLoadGame, Slot, Storage,
    Summary,
};
use crate::xdata::quoted;

/// What a slot gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub save: SaveLoadGame,
    /// `None` if its file is sound.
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
    /// The damage spared the game itself.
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

impl SaveStore {
    /// What loading a slot would give; `None` if it is empty. It writes nothing.
    pub fn examine(&self, slot: Slot) -> Result<Option<Found>, SaveError> {
        let path = self.profile.slot(slot);
        let records = match self.slots.read(&slot.file_name())? {
            Some(bytes) => self.keyring.open(&bytes, &path)?,
            None if self.backups_of(slot)?.is_empty() => return Ok(None),
            None => Container { damage: Some(Damage::Gone), ..Container::default() },
        };
        let damage = match SaveLoadGame::from_records(&mut records.clone()) {
            Ok(save) => return Ok(Some(Found { save, recovery: None })),
            Err(damage) => records.records.iter().find_map(newer).unwrap_or(damage),
        };
        if let Damage::Newer(_) = damage {
            return Err(damage.at(&path));
        }
        let backups = self.backups_of(slot)?.into_iter().rev().map(|backup| self.read_backup(backup));
        let backups = backups.filter(|read| !read.as_ref().is_err_and(SaveError::is_damage));
        let (save, remedy) = salvage(records, backups)?.ok_or_else(|| damage.clone().at(&path))?;
        Ok(Some(Found { save, recovery: Some(Recovery { slot, damage, remedy, kept: None }) }))
    }

    /// As [`SaveStore::examine`], but a damaged file is kept aside and the slot is mended.
    pub fn load(&self, slot: Slot) -> Result<Option<Found>, SaveError> {
        match self.load_as(slot, SaveLoadGame::from_records) {
            Err(error) if error.is_damage() => {}
            save => return Ok(Some(Found { save: save?, recovery: None })),
        }
        let mut found = self.examine(slot)?;
        if let Some(Found { save, recovery: Some(recovery) }) = &mut found {
            recovery.kept = self.keep_damaged(slot)?;
            if recovery.remedy != Remedy::Mended {
                self.note_loss(slot, Some(save))?;
            }
            self.write(slot, save)?;
        }
        Ok(found)
    }

    /// Empties a slot of which nothing can be read. Its file and its backups are kept aside.
    pub fn abandon(&self, slot: Slot) -> Result<Option<PathBuf>, SaveError> {
        for backup in self.backups_of(slot)? {
            self.backups
                .read(&backup.file_name())?
                .map(|bytes| self.keep(slot, "damaged", &bytes))
                .transpose()?;
        }
        let kept = self.keep_damaged(slot)?;
        self.note_loss(slot, None)?;
        self.delete(slot).map(|()| kept)
    }

    fn keep_damaged(&self, slot: Slot) -> Result<Option<PathBuf>, SaveError> {
        self.slots.read(&slot.file_name())?.map(|bytes| self.keep(slot, "damaged", &bytes)).transpose()
    }
}

/// Mending a newer game's save would drop what this version does not know.
fn newer(record: &Record) -> Option<Damage> {
    let is_known = RECORDS.iter().any(|kind| kind.tag == record.tag && kind.version >= record.version);
    let what = || format!("record {}, version {}", quoted(&record.tag), record.version);
    (record.intact && !is_known).then(|| Damage::Newer(what()))
}

/// The most that can be had from a damaged file's records and its good backups, the newest first.
fn salvage(
    mut records: Container,
    mut backups: impl Iterator<Item = Result<SaveLoadGame, SaveError>>,
) -> Result<Option<(SaveLoadGame, Remedy)>, SaveError> {
    // The summary comes first, and is known by that even if its tag is what was hit.
    records
        .records
        .first_mut()
        .into_iter()
        .filter(|it| !it.intact)
        .for_each(|it| it.tag = Summary::TAG.into());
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
        self.kept.iter().try_for_each(|kept| write!(f, ". The damaged file is kept as {}", kept.display()))
    }
}
