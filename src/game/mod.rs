//! The whole game, in the village and on a run: a [`Command`] in, [`GameEvent`]s out.
//!
//! A [`State`] is all that a save holds. A [`Game`] joins it to today's data, and hands each command to the rules,
//! to `run` or to `village`.

mod command;
mod event;
mod identity;
mod options;
mod profile;
mod run;
mod state;
mod undo;
mod village;

pub use command::{
    Command, CommandError, Entry, HeroSpec, HeroSpecError, HomeCommand, JumpIn, MAX_JUMP, MAX_SLOT,
};
pub use event::{Denial, GameEvent, HomeDenial, HomeEvent};
pub use identity::{
    EntityGroup, KnownEntities, KnownTriggers, MapChanges, MapEntityId, TriggerOwner, TriggerSignature,
};
pub use options::Options;
pub use profile::{
    Best, Daily, Encounter, GearBag, Haul, Home, MAX_PIECES, Medal, NeedProgress, OtherMaps, Piece, PieceId,
    Profile, RunEnd, RunResult, RunStats, Stamina, VaultDoor,
};
pub use run::{Earnings, LayoutReload, Origin, ParProgress, Run};
pub use state::State;
pub use undo::History;
pub use village::preview::HpSaving;

use std::sync::Arc;

use crate::content::{Data, ItemData, Keep, MonsterData, OfferData, TowerData};
use crate::rules::cave::CaveAction;
use crate::rules::{self, Action, Event, Hero, Level, Mode, Outcome, WorldState, cave};
use crate::xdata::{Change, GetData, Id, LookupError};
use run::{Arrival, SegmentCache, banking, entering, jump, vaults};
use village::{achievements, food, grass, maps, shops};

/// A game in play. It touches no file or clock, and is cheap to copy.
#[derive(Clone)]
pub struct Game {
    state: State,
    options: Options,
    /// The run's segment, or the village.
    level: Arc<Level>,
    /// The hero in the village, derived from the profile. Unused during a run.
    village_world: WorldState,
    segment_cache: SegmentCache,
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
        let (level, village_world) = match &mut state.run {
            Some(run) => {
                let level = Level::new(data, run.layout.clone());
                run::reload::follow_edits(run, &level, &mut state.profile.home);
                (level, WorldState::default())
            }
            None => maps::load(data, &mut state.profile),
        };
        Self {
            state,
            options,
            level: level.into(),
            village_world,
            segment_cache: SegmentCache::default(),
            before_loss: None,
        }
    }

    /// A designer's game that begins on a floor or a map, and what happened on arriving there.
    pub fn jump_in(data: Arc<Data>, to: &JumpIn, options: Options) -> Result<(Self, Vec<GameEvent>), Denial> {
        let (seed, mut state, mut events) =
            (options.seed.unwrap_or_default(), State::default(), vec![GameEvent::LevelChanged]);
        match to {
            JumpIn::Map => state.profile.other_maps.map = Some(data.last_map()?),
            JumpIn::Template(id) => state.run = Some(jump::into_template(&data, id, seed, &mut events)?),
            JumpIn::Tower { id, floor } => {
                state.run = Some(jump::into_tower(&data, id, *floor, seed, &mut events)?)
            }
        }
        Ok((Self::resume(data, state, options), events))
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
        self.state.run.as_ref().map_or(&self.village_world, |run| run.history.current())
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

    /// Whether the last command lost a tower, so that `undo` would take it back.
    pub fn can_undo_loss(&self) -> bool {
        self.before_loss.is_some()
    }

    /// The skin that the hero is drawn in.
    pub fn skin(&self) -> Option<&ItemData> {
        self.data().get(self.profile().home.skin?).filter(|skin| skin.keep == Some(Keep::Skin))
    }

    /// The profile's items of one kind, with their counts.
    pub fn owned(&self, keep: Keep) -> impl Iterator<Item = (&ItemData, i64)> {
        self.profile().owned(self.data(), keep)
    }

    pub fn daily_seed(&self) -> Option<u64> {
        profile::daily_seed(self.options.clock)
    }

    /// The hero who would enter a tower.
    pub fn entering_hero(&self, tower: &TowerData, pure: bool) -> Hero {
        entering::entering_hero(self.data(), self.profile(), tower, pure)
    }

    /// An entry with its seed and hero filled in, as a replay must begin.
    pub fn resolve_entry(&self, entry: &Entry) -> Result<(Entry, Hero), Denial> {
        entering::resolve_entry(self.data(), self.profile(), self.options, entry)
    }

    /// Every need of a tower's lock, met or not, while it is shut.
    pub fn lock(&self, tower: Id<TowerData>) -> Option<Vec<NeedProgress>> {
        achievements::lock(self.data(), self.profile(), tower).filter(|_| !self.options.par)
    }

    /// Why the village will not sell an offer now, whatever the purse holds.
    pub fn check_offer(&self, offer: &OfferData) -> Result<(), HomeDenial> {
        shops::check_offer(self.data(), self.profile(), offer)
    }

    /// Whether the hero stands beside a shop that buys equipment.
    pub fn can_sell(&self) -> bool {
        shops::can_sell(self.level(), self.world())
    }

    /// How many pieces `sell spares` would sell, and for how much.
    pub fn spares(&self) -> (usize, i64) {
        shops::spares(self.data(), self.profile())
    }

    /// The stamina that a food would give back now, and the gloom that it would lift.
    pub fn food_benefit(&self, food: &ItemData) -> (i64, i64) {
        food::benefit(self.data(), self.profile(), food)
    }

    /// What beating a monster in the tall grass would pay now.
    pub fn wild_loot(&self, monster: &MonsterData) -> Haul {
        grass::loot(self.data(), self.profile(), monster)
    }

    /// Why the hero cannot fight or pick what was met in the tall grass.
    pub fn check_encounter(&self, encounter: Encounter) -> Result<(), Denial> {
        grass::check_encounter(self.data(), self.profile(), encounter)
    }

    /// The HP that a change to the profile would save in a tower.
    pub fn saving_in(&self, tower: &TowerData, changed: &Profile) -> Option<HpSaving> {
        HpSaving::in_tower(self.data(), self.profile(), tower, changed)
    }

    /// Takes the segment that another game generated last, so that this one need not generate it again.
    pub fn copy_segment_cache(&mut self, other: &Self) {
        self.segment_cache = other.segment_cache.clone();
    }

    /// Swaps the data. The state stays as it is, so that a later edit can undo a wrong one;
    /// only when `live`, as in a jump-in, are the run's floors laid out again.
    pub fn reload(&mut self, data: Arc<Data>, changes: &[Change], live: bool) -> Option<LayoutReload> {
        let (old, asking) = (self.level.clone(), self.village_world.asking);
        let layout_reload =
            self.state.run.as_mut().and_then(|run| run::reload::apply_edits(run, &old, &data, changes, live));
        let before_loss = self.before_loss.take();
        self.rebuild_level(data);
        self.before_loss = before_loss;
        // A villager's question stays open, unless the village itself has changed.
        let asking = asking.filter(|_| old.layout == self.level.layout);
        self.village_world.asking =
            asking.and_then(|trigger| identity::follow_trigger(&old, &self.level, trigger));
        layout_reload
    }

    /// Carries out a command. A refused one changes nothing.
    pub fn apply(&mut self, command: &Command) -> Result<Vec<GameEvent>, Denial> {
        let (mut events, had_lost) = (Vec::new(), self.can_undo_loss());
        self.dispatch(command, &mut events)?;
        let State { profile, run } = &mut self.state;
        if let Some(Run { earnings, history, .. }) = run {
            earnings.track_temporary_items(&self.level.data, &history.current().hero);
        }
        if !command.is_idle() {
            if had_lost {
                self.before_loss = None;
            }
            village::after_command(
                &self.level,
                profile,
                command,
                run.is_some(),
                self.options.clock,
                &mut events,
            );
            if run.is_none() {
                self.village_world.hero = profile.village_hero(&self.level.data);
            }
        }
        Ok(events)
    }

    fn dispatch(&mut self, command: &Command, events: &mut Vec<GameEvent>) -> Result<(), Denial> {
        let (is_in_run, allows_undo) =
            (self.run().is_some(), self.run().is_none_or(Run::allows_undo_and_hints));
        let (data, profile) = (&self.level.data, &mut self.state.profile);
        match *command {
            Command::Undo | Command::Redo | Command::Restart if !allows_undo => return Err(Denial::NoUndo),
            Command::Hint if !allows_undo => return Err(Denial::NoHint),
            Command::Act(Action::Use(item, _)) if !is_in_run && food::is_food(data, item) => {
                events.push(food::eat(data, profile, item)?.into())
            }
            Command::Act(action) => self.act(action, events)?,
            Command::Explore => self.explore(u32::MAX, events)?,
            Command::ExploreFor(most) => self.explore(most, events)?,
            Command::Wait => match self.level.mode {
                Mode::Cave(_) => self.act_in_cave(CaveAction::Wait, events)?,
                Mode::Tower | Mode::Village(_) => {}
            },
            Command::Enter(ref entry) => self.enter(entry, events)?,
            Command::Home(_) if is_in_run => return Err(HomeDenial::Away.into()),
            Command::Home(command) => {
                events.push(village::apply(&self.level, &self.village_world, profile, command)?.into())
            }
            Command::Leave => {
                let end = if self.run_mut()?.can_leave_with_haul() { RunEnd::Left } else { RunEnd::GaveUp };
                self.finish(end, self.world().clone(), events);
            }
            Command::Undo => self.undo(events)?,
            Command::Redo => events.push(
                self.run_mut()?.history.redo().then_some(GameEvent::Redone).ok_or(Denial::NothingToRedo)?,
            ),
            Command::Restart => {
                self.run_mut()?.history.restart();
                events.push(GameEvent::Restarted);
            }
            Command::Hint => self.run_mut()?.hinted = true,
            Command::Clock(now) => {
                self.options.clock = now;
                profile.home.stamina.regenerate(data, now);
            }
            Command::Time(seconds) => {
                profile.play_seconds = profile.play_seconds.saturating_add(seconds.into());
                if !is_in_run {
                    maps::move_villagers(&self.level, &mut self.village_world, profile, seconds);
                }
            }
            Command::Data(_) => {}
            Command::Save(_) | Command::Load(_) => return Err(Denial::NoSlots),
        }
        Ok(())
    }

    fn run_mut(&mut self) -> Result<&mut Run, Denial> {
        self.state.run.as_mut().ok_or(Denial::NotInTower)
    }

    fn act(&mut self, action: Action, events: &mut Vec<GameEvent>) -> Result<(), Denial> {
        let action = resolve(self.data(), action)?;
        let (mut next, mut rule_events) = (self.world().clone(), Vec::new());
        rules::act(&self.level, &mut next, action, Some(&mut rule_events))?;
        // The profile may refuse what the level allows.
        if let Some(run) = self.run() {
            vaults::check_keys(run, &self.level, self.profile(), &next)?;
        } else if let Action::Buy(offer) = action
            && let Some(offer) = self.data().get(offer)
        {
            self.check_offer(offer)?;
        }
        self.commit(next, rule_events, events)
    }

    fn act_in_cave(&mut self, action: CaveAction, events: &mut Vec<GameEvent>) -> Result<(), Denial> {
        let (mut next, mut rule_events) = (self.world().clone(), Vec::new());
        cave::act(&self.level, &mut next, action, Some(&mut rule_events))?;
        self.commit(next, rule_events, events)
    }

    fn explore(&mut self, most: u32, events: &mut Vec<GameEvent>) -> Result<(), Denial> {
        match self.level.mode {
            Mode::Cave(_) => self.act_in_cave(CaveAction::Explore(most), events),
            Mode::Tower | Mode::Village(_) => {
                let (mut next, mut rule_events) = (self.world().clone(), Vec::new());
                let seed = self.run().map_or(0, |run| run.seed);
                let taken = rules::explore(&self.level, &mut next, seed, most, &mut rule_events);
                self.commit(next, rule_events, events)?;
                events.push(GameEvent::Explored { taken });
                Ok(())
            }
        }
    }

    /// Makes `next` the present, with whatever follows from it.
    fn commit(
        &mut self,
        next: WorldState,
        rule_events: Vec<Event>,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), Denial> {
        events.extend(rule_events.into_iter().map(GameEvent::Rule));
        let State { profile, run } = &mut self.state;
        match (run, next.outcome) {
            (Some(run), None) => run.advance(next),
            (Some(_), Some(outcome)) => self.end_segment(outcome, next, events)?,
            (None, _) => {
                maps::record_step(profile, &self.level, &self.village_world, &next);
                self.village_world =
                    WorldState { hero: profile.village_hero(&self.level.data), outcome: None, ..next };
                if maps::take_exit(&self.level, &self.village_world, profile) {
                    self.rebuild_level(self.data().clone());
                    events.push(GameEvent::LevelChanged);
                }
            }
        }
        Ok(())
    }

    fn enter(&mut self, entry: &Entry, events: &mut Vec<GameEvent>) -> Result<(), Denial> {
        if self.run().is_some() {
            return Err(Denial::InTower);
        }
        let is_replay = entry.hero.is_some();
        let (entry, hero) = self.resolve_entry(entry)?;
        let (data, profile) = (&self.level.data, &mut self.state.profile);
        if !is_replay && !self.options.par {
            achievements::check_unlocked(data, profile, entry.tower)?;
        }
        let (run, arrival) = entering::start(data, profile, &entry, hero, &mut self.segment_cache)?;
        events.push(GameEvent::Entered { tower: entry.tower, seed: run.seed, pure: run.pure });
        self.state.run = Some(Run { practice: is_replay && !self.options.scratch, ..run });
        self.arrive(arrival, events);
        Ok(())
    }

    fn arrive(&mut self, arrival: Arrival, events: &mut Vec<GameEvent>) {
        let State { profile, run: Some(run) } = &mut self.state else { return };
        self.level = arrival.put_in_play(run, &mut profile.home, events).into();
        // A trigger can end the tower on arrival.
        if let Some(outcome) = self.world().outcome {
            self.finish(run_end(outcome), self.world().clone(), events);
        }
    }

    /// Goes on from the last state of a segment. If the next cannot be generated, the step that led there is refused.
    fn end_segment(
        &mut self,
        outcome: Outcome,
        mut last: WorldState,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), Denial> {
        let run = self.state.run.as_ref().ok_or(Denial::NotInTower)?;
        let next = Arrival::next(&self.level.data, run, &last, &mut self.segment_cache)?;
        let is_lost = next.as_ref().map_or(Some(outcome), |next| next.world.outcome) == Some(Outcome::Lost);
        let before_loss = (is_lost && run.allows_undo_and_hints()).then(|| Arc::new(self.state.clone()));
        if let (Some(arrival), State { profile, run: Some(run) }) = (next, &mut self.state) {
            banking::record_segment(run, &self.level, &mut profile.home, &last);
            if arrival.level.layout.cloud {
                events.push(GameEvent::Banked(banking::bank(run, &self.level.data, profile, &mut last)));
            }
            self.arrive(arrival, events);
        } else {
            self.finish(run_end(outcome), last, events);
        }
        self.before_loss = before_loss;
        Ok(())
    }

    fn finish(&mut self, end: RunEnd, last: WorldState, events: &mut Vec<GameEvent>) {
        if let Some(run) = self.state.run.take() {
            banking::finish(run, &self.level, &mut self.state.profile, end, last, self.options.clock, events);
            self.rebuild_level(self.data().clone());
        }
    }

    /// Takes back the last step, or the loss that has just ended the run.
    fn undo(&mut self, events: &mut Vec<GameEvent>) -> Result<(), Denial> {
        let Some(before) = self.before_loss.take() else {
            events.push(
                self.run_mut()?.history.undo().then_some(GameEvent::Undone).ok_or(Denial::NothingToUndo)?,
            );
            return Ok(());
        };
        let play_seconds = self.state.profile.play_seconds;
        self.state = Arc::unwrap_or_clone(before);
        self.state.profile.play_seconds = play_seconds;
        self.state.follow_renames(&self.level.data);
        self.rebuild_level(self.data().clone());
        events.extend([GameEvent::LevelChanged, GameEvent::Undone]);
        Ok(())
    }

    /// Builds the level anew, after the state has moved to another place or the data has changed.
    fn rebuild_level(&mut self, data: Arc<Data>) {
        let build = if Arc::ptr_eq(&data, self.data()) { Self::with_state } else { Self::resume };
        *self = build(data, std::mem::take(&mut self.state), self.options);
    }
}

fn run_end(outcome: Outcome) -> RunEnd {
    match outcome {
        Outcome::Lost => RunEnd::Lost,
        Outcome::Won | Outcome::Cleared => RunEnd::Won,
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
