//! The village and the life of a run: a [`Command`] in, [`GameEvent`]s out.
//!
//! A [`State`] is all that a save holds. A [`Game`] joins it to today's data.

mod cave;
mod changes;
mod command;
mod daily;
mod event;
mod haul;
mod hero_spec;
mod history;
mod home;
mod identity;
mod jump;
mod life;
mod profile;
mod reload;
mod roam;
mod run;
mod segment_cache;

use std::sync::Arc;

pub use changes::MapChanges;
pub use command::{Command, CommandError, Entry, MAX_SLOT};
pub use daily::Daily;
pub use event::{Denial, GameEvent};
pub use haul::{Account, Haul};
pub use hero_spec::{HeroSpec, HeroSpecError};
pub use history::History;
pub use home::{
    Door, Find, GearBag, Home, HomeCommand, HomeDenial, HomeEvent, MAX_PIECES, Piece, PieceId, Saving,
    Stamina, Standing, Trip,
};
pub use identity::{KnownEntities, KnownTriggers, MapEntityId, Peers, TriggerOwner, TriggerSignature};
pub use jump::{JumpIn, MAX_JUMP};
pub use profile::{Best, Medal, Profile, RunEnd, RunResult};
pub use reload::Relayout;
pub use roam::Away;
pub use run::{Origin, ParProgress, Run};

use crate::content::Data;
use crate::rules::{self, Action, Event, Level, WorldState};
use crate::xdata::{GetData, LookupError};

/// Everything that play changes. It holds ids and counts, never a definition's values.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub profile: Profile,
    /// `None` in the village.
    pub run: Option<Run>,
}

/// How runs are entered, and what time it is. None of it is saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The seed of every run that names none.
    pub seed: Option<u64>,
    /// Every run is pure, and no tower is locked.
    pub par: bool,
    /// The profile is thrown away afterwards, so a replay may pay into it.
    pub scratch: bool,
    /// The last [`Command::Clock`].
    pub clock: u64,
}

/// A game in play. It touches no file or clock, and is cheap to copy.
#[derive(Clone)]
pub struct Game {
    state: State,
    options: Options,
    /// The run's segment, or the village.
    level: Arc<Level>,
    /// The hero in the village, derived from the profile. Unused during a run.
    home: WorldState,
    segment_cache: segment_cache::SegmentCache,
    /// The state before the command that has just lost a tower. Any other command drops it.
    before_loss: Option<Arc<State>>,
}

impl Game {
    /// A new player in the village. `seed` decides the seeds of runs that name none.
    pub fn new(data: Arc<Data>, seed: u64, options: Options) -> Self {
        Self::resume(data, State { profile: Profile { seed, ..Profile::default() }, run: None }, options)
    }

    /// Goes on from a saved state, under data that may have changed since.
    pub fn resume(data: Arc<Data>, mut state: State, options: Options) -> Self {
        state.follow_renames(&data);
        Self::with_state(data, state, options)
    }

    /// As [`Game::resume`], for a state whose ids are already spelt as in `data`.
    fn with_state(data: Arc<Data>, mut state: State, options: Options) -> Self {
        let layout = state.run.as_ref().map_or_else(|| state.profile.layout(&data), |run| run.layout.clone());
        let level = Arc::new(Level::new(data, layout));
        let home = if let Some(run) = &mut state.run {
            run.follow_edits(&level, &mut state.profile.home);
            WorldState::default()
        } else {
            state.profile.follow_edits(&level);
            state.profile.at_home(&level)
        };
        Self { state, options, level, home, segment_cache: Default::default(), before_loss: None }
    }

    pub fn data(&self) -> &Arc<Data> {
        &self.level.data
    }

    /// The segment, cloud shop or village that the hero is in.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// The hero and what is left on [`Game::level`].
    pub fn world(&self) -> &WorldState {
        self.state.run.as_ref().map_or(&self.home, |run| run.history.current())
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn profile(&self) -> &Profile {
        &self.state.profile
    }

    /// `None` in the village.
    pub fn run(&self) -> Option<&Run> {
        self.state.run.as_ref()
    }

    pub fn options(&self) -> Options {
        self.options
    }

    /// Carries out a command. A refused one changes nothing.
    pub fn apply(&mut self, command: &Command) -> Result<Vec<GameEvent>, Denial> {
        let (mut events, had_lost) = (Vec::new(), self.can_undo_loss());
        match *command {
            _ if self.apply_in_cave(command, &mut events)? => {}
            Command::Act(Action::Use(food, _)) if self.is_meal(food) => events.push(self.eat(food)?.into()),
            Command::Act(action) => {
                let action = resolve(self.data(), action)?;
                let (mut next, mut told) = (self.world().clone(), Vec::new());
                rules::act(&self.level, &mut next, action, Some(&mut told))?;
                self.vet(action, &next)?;
                self.commit(next, told, &mut events)?;
            }
            Command::Explore | Command::ExploreFor(_) => {
                let most = if let Command::ExploreFor(most) = *command { most } else { u32::MAX };
                let (mut next, mut told) = (self.world().clone(), Vec::new());
                let taken = rules::explore(
                    &self.level,
                    &mut next,
                    self.run().map_or(0, |run| run.seed),
                    most,
                    &mut told,
                );
                self.commit(next, told, &mut events)?;
                events.push(GameEvent::Explored { taken });
            }
            Command::Enter(ref entry) => self.enter(entry, &mut events)?,
            Command::Home(command) => self.obey(command, &mut events)?,
            Command::Clock(seconds) => self.set_clock(seconds),
            Command::Leave => self.leave(&mut events)?,
            Command::Undo => self.undo(&mut events)?,
            Command::Redo => events.push(self.run_mut()?.history.redo()?),
            Command::Restart => events.push(self.run_mut()?.history.restart()),
            Command::Hint => self.run_mut()?.hinted = true,
            Command::Time(seconds) => {
                let played = &mut self.state.profile.play_seconds;
                *played = played.saturating_add(seconds.into());
                self.stroll(seconds);
            }
            Command::Wait | Command::Data(_) => {}
            Command::Save(_) | Command::Load(_) => return Err(Denial::NoSlots),
        }
        if had_lost && !command.is_idle() {
            self.before_loss = None;
        }
        if let Some(Run { account, history, .. }) = &mut self.state.run {
            account.note_items(&self.level.data, &history.current().hero);
        }
        self.follow_up(command, &mut events);
        Ok(events)
    }

    fn run_mut(&mut self) -> Result<&mut Run, Denial> {
        self.state.run.as_mut().ok_or(Denial::NotInTower)
    }

    /// Makes `next` the present, with whatever follows from it.
    fn commit(
        &mut self,
        next: WorldState,
        told: Vec<Event>,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), Denial> {
        events.extend(told.into_iter().map(GameEvent::Rule));
        match (&mut self.state.run, next.outcome) {
            (Some(run), None) if run.is_cave() => run.history = History::new(next),
            (Some(run), None) => run.history.push(next),
            (Some(_), Some(outcome)) => self.end_segment(outcome, next, events)?,
            (None, _) => {
                self.state.profile.bring_home(&self.level, &self.home, &next);
                let hero = self.state.profile.villager(&self.level.data);
                self.home = WorldState { hero, outcome: None, ..next };
                self.take_exit(events);
            }
        }
        Ok(())
    }

    /// Builds the level anew, after the state has moved to another place or the data has changed.
    fn rebuild_level(&mut self, data: Arc<Data>) {
        let build = if Arc::ptr_eq(&data, self.data()) { Self::with_state } else { Self::resume };
        *self = build(data, std::mem::take(&mut self.state), self.options);
    }
}

/// The action with its id as it is spelt today.
fn resolve(data: &Data, action: Action) -> Result<Action, LookupError> {
    Ok(match action {
        Action::Use(item, dir) => Action::Use(data.items.get_data(item.as_str())?.id, dir),
        Action::Cast(skill, dir) => Action::Cast(data.skills.get_data(skill.as_str())?.id, dir),
        Action::Buy(offer) => Action::Buy(data.offers.get_data(offer.as_str())?.id),
        other => other,
    })
}
