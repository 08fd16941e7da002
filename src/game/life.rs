//! The life of a run: entering, crossing from one segment to the next, banking and going home.

use std::sync::Arc;

use super::{
    Account, Best, Daily, Denial, Entry, Game, GameEvent, Haul, History, KnownTriggers, Medal, Origin,
    ParProgress, Profile, Run, RunEnd, RunResult, State, Trip,
};
use crate::content::{Data, EntryHero, Stat, TowerData};
use crate::rules::{self, Event, Hero, Layout, Level, Outcome, WorldState};
use crate::solver::SearchFailure;
use crate::worldgen::{DraftError, SegmentId, TowerGenerator, cave_level};
use crate::xdata::{GetData, Id};

/// A segment with the hero on its first cell, not yet in play.
struct Opening {
    level: Level,
    /// Why par has no route through it, if so.
    failure: Option<SearchFailure>,
    state: WorldState,
    /// What happened on arriving.
    told: Vec<Event>,
}

impl Opening {
    fn new(data: Arc<Data>, layout: Arc<Layout>, failure: Option<SearchFailure>, hero: Hero) -> Self {
        let (level, mut told) = (Level::new(data, layout), Vec::new());
        let state = rules::begin(&level, hero, Some(&mut told));
        Self { level, failure, state, told }
    }
}

impl Game {
    /// The hero who would enter a tower: par for a pure run, and otherwise the profile's, within the tower's cap.
    pub fn entrant(&self, tower: &TowerData, pure: bool) -> Hero {
        let par = Hero::par(self.data(), tower);
        if pure || tower.entry_hero() == EntryHero::Par {
            return par;
        }
        let mut hero = self.profile().hero(self.data());
        self.pack_lunch(&mut hero);
        hero.cap(self.data(), tower);
        if tower.entry_hero() == EntryHero::AtLeastPar {
            hero.raise_to(&par);
        }
        hero
    }

    /// An entry with nothing left to the profile or the options, as a replay must open.
    pub fn spell_out(&self, entry: &Entry) -> Result<(Entry, Hero), Denial> {
        let tower = self.data().towers.get_data(entry.tower.as_str())?;
        let is_always_par = self.options.par || tower.entry_hero() == EntryHero::Par;
        let pure = entry.pure || is_always_par && entry.hero.is_none();
        let seed = entry.seed.or(self.options.seed).unwrap_or_else(|| self.profile().next_seed());
        let hero = match &entry.hero {
            Some(hero_spec) => {
                let mut blank = Hero::default();
                blank[Stat::Hp] = 1;
                hero_spec.over(blank)
            }
            None => self.entrant(tower, pure),
        };
        Ok((Entry { tower: tower.id, seed: Some(seed), pure, hero: Some(super::HeroSpec::of(&hero)) }, hero))
    }

    pub(super) fn enter(&mut self, entry: &Entry, events: &mut Vec<GameEvent>) -> Result<(), Denial> {
        if self.run().is_some() {
            return Err(Denial::InTower);
        }
        let data = self.data().clone();
        let (Entry { tower, seed, pure, .. }, hero) = self.spell_out(entry)?;
        if entry.hero.is_none() {
            self.admit(tower)?;
        }
        let seed = seed.unwrap_or_default();
        let (origin, layout, failure) = match data.towers.get_data(tower.as_str())? {
            TowerData { cave: Some(_), .. } => {
                (Origin::Cave(tower), cave_level(&data, tower, seed, SegmentId::FIRST)?.into(), None)
            }
            tower => {
                let (par_progress, segment) = ParProgress::playable(
                    &data,
                    TowerGenerator::new(&data, tower, seed),
                    true,
                    &mut self.segment_cache,
                )?;
                (Origin::Tower(par_progress.into()), segment.layout, segment.proof.err())
            }
        };

        let profile = &mut self.state.profile;
        profile.runs = profile.runs.saturating_add(1);
        profile.home.trip = Trip { began: profile.play_seconds, ..Trip::default() };
        let earlier = profile.ledger.get(&ledger_key(&data, tower, seed)).cloned().unwrap_or_default();
        self.state.run = Some(Run {
            origin,
            seed,
            pure,
            hinted: false,
            practice: entry.hero.is_some() && !self.options.scratch,
            layout: layout.clone(),
            history: History::new(WorldState::default()),
            account: Account { brought: Haul::items_of(&data, &hero), earlier, ..Account::default() },
            triggers: KnownTriggers::default(),
        });
        events.push(GameEvent::Entered { tower, seed, pure });
        self.open(Opening::new(data, layout, failure, hero), events);
        Ok(())
    }

    /// Puts the hero at the start of a segment, and drops the one before.
    fn open(
        &mut self,
        Opening { level, failure, state: opening, told }: Opening,
        events: &mut Vec<GameEvent>,
    ) {
        let Some(run) = &mut self.state.run else { return };
        events.push(GameEvent::LevelChanged);
        events.extend(failure.map(GameEvent::Unproven));
        events.extend(told.into_iter().map(GameEvent::Rule));
        (run.layout, run.history) = (level.layout.clone(), History::new(opening.clone()));
        run.triggers = KnownTriggers::default();
        run.follow_edits(&level, &mut self.state.profile.home);
        self.level = Arc::new(level);
        // A trigger can end the tower on arrival.
        if let Some(outcome) = opening.outcome {
            self.finish(if outcome == Outcome::Lost { RunEnd::Lost } else { RunEnd::Won }, opening, events);
        }
    }

    /// Goes on from the last state of a segment. If the data cannot, the step that led there is refused.
    pub(super) fn end_segment(
        &mut self,
        outcome: Outcome,
        mut last: WorldState,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), Denial> {
        let data = self.level.data.clone();
        let run = self.state.run.as_ref().ok_or(Denial::NotInTower)?;
        if let Some(tower) = run.tower().filter(|&tower| data.get(tower).is_none()) {
            return Err(DraftError::NoTower(tower).into());
        }
        let (origin, layout, failure) = match (outcome, &run.origin) {
            (Outcome::Cleared, Origin::Tower(par_progress)) => {
                let (par_progress, segment) = ParProgress::playable(
                    &data,
                    par_progress.after.clone(),
                    par_progress.proven,
                    &mut self.segment_cache,
                )?;
                (Origin::Tower(par_progress.into()), segment.layout, segment.proof.err())
            }
            (Outcome::Cleared, &Origin::Cave(cave)) => {
                (Origin::Cave(cave), run.level_below(&data, cave)?, None)
            }
            _ => {
                let undo = self.undo_point(Some(outcome));
                self.finish(if outcome == Outcome::Lost { RunEnd::Lost } else { RunEnd::Won }, last, events);
                self.before_loss = undo;
                return Ok(());
            }
        };
        let opening = Opening::new(data.clone(), layout.clone(), failure, last.hero.clone());
        let undo = self.undo_point(opening.state.outcome);
        let State { profile, run: Some(run) } = &mut self.state else { return Err(Denial::NotInTower) };
        run.leave_behind(&self.level, &mut profile.home, &last);
        if layout.cloud {
            events.push(GameEvent::Banked(run.bank(&data, profile, &mut last)));
        }
        run.origin = origin;
        self.open(opening, events);
        self.before_loss = undo;
        Ok(())
    }

    /// The state to go back to, if an action is about to lose a tower. A cave has no undo.
    fn undo_point(&self, outcome: Option<Outcome>) -> Option<Arc<State>> {
        let is_in_tower = self.run().is_some_and(|run| !run.is_cave());
        (is_in_tower && outcome == Some(Outcome::Lost)).then(|| Arc::new(self.state.clone()))
    }

    /// Whether the last command lost a tower, so that `undo` would take it back.
    pub fn can_undo_loss(&self) -> bool {
        self.before_loss.is_some()
    }

    /// Takes back the last step, or the loss that has just ended the run.
    pub(super) fn undo(&mut self, events: &mut Vec<GameEvent>) -> Result<(), Denial> {
        let Some(before) = self.before_loss.take() else {
            events.push(self.run_mut()?.history.undo()?);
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

    pub(super) fn leave(&mut self, events: &mut Vec<GameEvent>) -> Result<(), Denial> {
        let end = if self.run_mut()?.is_at_haven() { RunEnd::Left } else { RunEnd::GaveUp };
        self.finish(end, self.world().clone(), events);
        Ok(())
    }

    /// Settles with the profile and drops all that was temporary.
    fn finish(&mut self, end: RunEnd, mut last: WorldState, events: &mut Vec<GameEvent>) {
        let Some(mut run) = self.state.run.take() else { return };
        let (data, profile) = (self.level.data.clone(), &mut self.state.profile);
        let (score, par_score) = (run.score_of(&data, &last), run.par_score(&data));
        run.leave_behind(&self.level, &mut profile.home, &last);
        run.come_home(&data, profile, end);
        if matches!(end, RunEnd::Won | RunEnd::Left) {
            let gained = run.bank(&data, profile, &mut last);
            events.extend((!gained.is_empty()).then_some(GameEvent::Banked(gained)));
        } else {
            run.refund_paid_doors(&data, &mut profile.home);
            run.settle(&data, profile, |account| account.forfeit(&data, &last.hero));
        }
        let won = end == RunEnd::Won;
        let medal = (won && run.is_for_medal()).then(|| Medal::earned(data.game(), score, par_score));
        if let Some(tower) = run.tower().filter(|_| !run.practice) {
            let best = profile.best.entry(tower).or_default();
            best.merge(Best { score, floor: run.highest(&last), wins: won.into(), medal, daily: None });
            if run.is_daily(self.options.clock) {
                best.daily = Some(Daily { seed: run.seed, score }.or_better(best.daily, self.options.clock));
            }
        }
        let result = RunResult {
            tower: run.tower(),
            seed: run.seed,
            end,
            floor: run.layout.number(last.at.floor),
            hp: last.hero[Stat::Hp],
            score,
            par_score,
            pure: run.pure,
            hinted: run.hinted,
            medal,
            paid: if run.practice { Haul::default() } else { profile.home.trip.net(&run.account.paid()) },
            lost_mogu: last.hero[Stat::Mogu],
        };
        profile.last_run = Some(result.clone());
        events.extend([GameEvent::RunEnded(result), GameEvent::LevelChanged]);
        self.rebuild_level(data);
    }
}

impl Run {
    /// The mogu that banking now would count.
    pub fn at_stake(&self, data: &Data) -> i64 {
        self.earnings(data, self.history.current()).0
    }

    /// What the hero carries, with the pay for a win and for the floors since the last banking; and how many those are.
    fn earnings(&self, data: &Data, world: &WorldState) -> (i64, u32) {
        let carried = world.hero[Stat::Mogu];
        let Some(tower) = self.tower().and_then(|tower| data.get(tower)) else { return (carried, 0) };
        let floors = self.cleared(world).saturating_sub(self.account.floors);
        let prize = if world.outcome == Some(Outcome::Won) { tower.win_mogu } else { 0 };
        (carried.saturating_add(tower.floor_mogu.saturating_mul(floors.into())).saturating_add(prize), floors)
    }

    /// Banks the hero's haul, and gives what the profile gained.
    fn bank(&mut self, data: &Data, profile: &mut Profile, world: &mut WorldState) -> Haul {
        let (mogu, floors) = self.earnings(data, world);
        world.hero[Stat::Mogu] = 0;
        self.account.floors += floors;
        self.pay(data, profile, floors, |account| account.bank(data, &world.hero, mogu))
    }

    /// Changes the account, and passes the difference on to the profile.
    pub(super) fn settle(
        &mut self,
        data: &Data,
        profile: &mut Profile,
        change: impl FnOnce(&mut Account),
    ) -> Haul {
        let before = self.account.paid();
        change(&mut self.account);
        if self.practice {
            return Haul::default();
        }
        let gained = self.account.paid().zip(&before, i64::saturating_sub);
        profile.purse.credit(&gained);
        if let Some(tower) = self.tower() {
            let key = ledger_key(data, tower, self.seed);
            let most = profile.ledger.remove(&key).unwrap_or_default();
            let most = most.zip(&self.account.earned, i64::max);
            profile.ledger.extend((!most.is_empty()).then_some((key, most)));
        }
        gained
    }
}

/// A tower that is the same on every seed has one entry in the ledger, so a new seed does not pay for it again.
pub(super) fn ledger_key(data: &Data, tower: Id<TowerData>, seed: u64) -> (Id<TowerData>, u64) {
    (tower, if data.get(tower).is_none_or(|tower| tower.varies(data)) { seed } else { 0 })
}
