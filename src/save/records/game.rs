//! One save: every object's record collected into a container, and handed back by tag.

use serde_json::{Map, Value};

use super::convert::name;
use super::{cave, json};
use crate::content::Stat;
use crate::game::{MapChanges, Profile, Run, State};
use crate::save::error::Damage;
use crate::save::format::{Container, DataTemplate, RECORDS, ReplayMark, SaveLoadBinary, Summary, digest};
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
            level: run.map_or(0, |run| run.history.current().hero[Stat::Level]),
            in_shop: run.is_some_and(|run| run.layout.cloud),
            seed: run.map_or(0, |run| run.seed),
        }
    }

    pub fn to_records(&self) -> Container {
        let mut container = Container::default();
        container.put(&self.summary());
        put_permanent(&mut container, &self.state.profile);
        put_run(&mut container, &self.state);
        if let Some(mark) = &self.replay {
            container.put(mark);
        }
        container
    }

    pub fn from_records(container: &mut Container) -> Result<Self, Damage> {
        container.damage.take().map_or(Ok(()), Err)?;
        let summary: Summary = container.require()?;
        let mut state = State { profile: take_permanent(container)?, run: None };
        if summary.is_in_tower {
            take_run(container, &mut state)?;
        }
        let replay = container.take()?;
        // Saving again would drop a record that this version does not know.
        match container.records.first() {
            Some(record) if RECORDS.iter().any(|kind| kind.tag == record.tag) => Err(Damage::StrayBytes),
            Some(record) => Err(Damage::Newer(format!("record {}", quoted(&record.tag)))),
            None => Ok(Self { state, replay, saved_at: summary.saved_at }),
        }
    }

    /// Each record under its tag.
    pub fn to_json(&self) -> Map<String, Value> {
        json::to_json(self.to_records())
    }

    /// The error says which record is at fault, and why.
    pub fn from_json(records: &Map<String, Value>) -> Result<Self, String> {
        Self::from_records(&mut json::from_json(records)?).map_err(json::explain)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.to_records().to_bytes()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        Self::from_records(&mut Container::read(bytes))
    }
}

/// A hash of a game that stays the same until the player does something.
pub fn fingerprint(state: &State) -> u64 {
    let mut state = State { profile: state.profile.without_clocks(), run: state.run.clone() };
    if let Some(run) = &mut state.run {
        (run.triggers, run.earnings.temporary) = Default::default();
    }
    digest(&SaveLoadGame { state, ..SaveLoadGame::default() }.to_bytes())
}

/// The records that every save has. They come first, so that a file cut short loses them last.
fn put_permanent(container: &mut Container, profile: &Profile) {
    container.put(&profile.save_binary());
    container.put(&profile.village.save_binary());
    container.put(&profile.other_maps.save_binary());
    container.put(&profile.home.save_binary());
}

pub fn take_permanent(container: &mut Container) -> Result<Profile, Damage> {
    let village: MapChanges = load(container, ())?;
    let profile: Profile = load(container, village)?;
    Ok(Profile { other_maps: load(container, ())?, home: load(container, ())?, ..profile })
}

fn put_run(container: &mut Container, state: &State) {
    let Some(run) = &state.run else { return };
    container.put(&run.save_binary());
    container.put(&run.history.save_binary());
    cave::put(container, run);
}

pub fn take_run(container: &mut Container, state: &mut State) -> Result<(), Damage> {
    cave::upgrade_monsters(container)?;
    let player = container.require()?;
    state.run = Some(load(container, player).and_then(|run| cave::restore(container, run))?);
    Ok(())
}

fn load<T: SaveLoadBinary>(container: &mut Container, context: T::Context) -> Result<T, Damage> {
    T::load_binary(container.require()?, context).ok_or_else(|| Damage::in_record(T::Template::TAG))
}
