//! Gathers every object's record into one save, and hands the records back by tag.

use std::path::Path;

use super::player::name;
use super::{Container, Damage, MAX_BYTES, ReplayMark, SaveError, SaveLoadBinary, Summary};
use crate::file::{FileError, SaveLoadFile};
use crate::game::{Profile, Run, State, Traces};
use crate::xdata::defs::Stat;
use crate::xdata::quoted;

/// All that one save file holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SaveLoadGame {
    pub state: State,
    /// The run's replay so far.
    pub replay: Option<ReplayMark>,
    /// Seconds since 1970, UTC.
    pub saved_at: u64,
}

impl SaveLoadGame {
    pub fn summary(&self) -> Summary {
        let (profile, run) = (&self.state.profile, self.state.run.as_ref());
        Summary {
            saved_at: self.saved_at,
            play_seconds: profile.play_seconds,
            mogu: profile.purse.mogu,
            is_in_tower: run.is_some(),
            tower: run.and_then(Run::tower).map(name),
            floor: run.map_or(0, Run::floor),
            level: run.map_or(0, |run| run.history.now().hero[Stat::Level]),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut container = Container::default();
        container.put(&self.summary());
        container.put(&self.state.profile.save_binary());
        container.put(&self.state.profile.village.save_binary());
        if let Some(run) = &self.state.run {
            container.put(&run.save_binary());
            container.put(&run.history.save_binary());
            self.replay.iter().for_each(|mark| container.put(mark));
        }
        container.to_bytes()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        let mut container = Container::read(bytes);
        container.damage.take().map_or(Ok(()), Err)?;
        let summary: Summary = container.require()?;
        let village: Traces = load(&mut container, ())?;
        let profile: Profile = load(&mut container, village)?;
        let (mut run, mut replay) = (None, None);
        if summary.is_in_tower {
            let player = container.require()?;
            (run, replay) = (Some(load(&mut container, player)?), container.take()?);
        }
        // Saving again would drop a record that this version does not know.
        match container.records.first() {
            Some(record) => Err(Damage::Newer(format!("record {}", quoted(&record.tag)))),
            None => Ok(Self { state: State { profile, run }, replay, saved_at: summary.saved_at }),
        }
    }

    pub fn read(files: &SaveLoadFile, path: &Path) -> Result<Self, SaveError> {
        let bytes = files.read(path, MAX_BYTES)?;
        Self::from_bytes(&bytes).map_err(|damage| SaveError::Unreadable { path: path.into(), damage })
    }

    /// Replaces a file, atomically and durably. It never writes what it could not read back.
    pub fn write(&self, files: &SaveLoadFile, path: &Path) -> Result<(), FileError> {
        let bytes = self.to_bytes();
        if bytes.len() as u64 > MAX_BYTES {
            return Err(FileError::TooLarge { path: path.into(), limit: MAX_BYTES });
        }
        files.write(path, &bytes)
    }
}

impl Summary {
    /// When it was saved, as in `2027-01-31 18:05`, in the local time zone.
    pub fn date(&self) -> String {
        let moment = jiff::Timestamp::from_second(self.saved_at.try_into().unwrap_or(0)).unwrap_or_default();
        jiff::tz::TimeZone::system().to_datetime(moment).strftime("%F %R").to_string()
    }
}

fn load<T: SaveLoadBinary>(container: &mut Container, context: T::Context) -> Result<T, Damage> {
    T::load_binary(container.require()?, context).ok_or_else(Damage::of::<T::Template>)
}
