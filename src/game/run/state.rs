//! The temporary state of one run, and what can be read from it.

use std::sync::Arc;

use super::earnings::Earnings;
use super::origin::{Origin, ParProgress};
use crate::content::{Data, Stat, TowerData};
use crate::game::identity::KnownTriggers;
use crate::game::undo::History;
use crate::rules::{self, Hero, Layout, Level, Outcome, WorldState, score};
use crate::solver::{Effort, Proof, SearchFailure, replay};
use crate::worldgen::SegmentId;
use crate::xdata::Id;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub origin: Origin,
    pub seed: u64,
    /// It was entered as the par hero.
    pub pure: bool,
    /// A next-step hint was taken.
    pub hinted: bool,
    /// A replay: it pays nothing and sets no record.
    pub practice: bool,
    /// The segment or cloud shop that the hero is in. Those below are gone.
    pub layout: Arc<Layout>,
    pub history: History,
    pub earnings: Earnings,
    /// The triggers that `history` names by number.
    pub triggers: KnownTriggers,
}

impl Run {
    /// A run that stands at the opening state of a segment, with nothing earned yet.
    pub(in crate::game) fn new(origin: Origin, seed: u64, layout: Arc<Layout>, opening: WorldState) -> Self {
        Self {
            origin,
            seed,
            pure: false,
            hinted: false,
            practice: false,
            layout,
            history: History::new(opening),
            earnings: Earnings::default(),
            triggers: KnownTriggers::default(),
        }
    }

    /// A cave has neither undo nor hints, even in its camps, and so no medals either.
    pub fn allows_undo_and_hints(&self) -> bool {
        match self.origin {
            Origin::Tower(_) | Origin::Template(_) => true,
            Origin::Cave(_) => false,
        }
    }

    /// Makes `next` the present state.
    pub(in crate::game) fn advance(&mut self, next: WorldState) {
        if self.allows_undo_and_hints() {
            self.history.push(next);
        } else {
            self.history = History::new(next);
        }
    }

    /// The present segment, cloud shop, cave level or camp.
    pub(in crate::game) fn segment_id(&self) -> SegmentId {
        SegmentId { first: self.layout.first, cloud: self.layout.cloud }
    }

    pub fn par_progress(&self) -> Option<&ParProgress> {
        match &self.origin {
            Origin::Tower(par_progress) => Some(par_progress),
            Origin::Cave(_) | Origin::Template(_) => None,
        }
    }

    pub fn tower(&self) -> Option<Id<TowerData>> {
        match &self.origin {
            Origin::Tower(par_progress) => Some(par_progress.after.tower),
            Origin::Cave(cave) => Some(*cave),
            Origin::Template(_) => None,
        }
    }

    /// The number of the hero's floor.
    pub fn floor(&self) -> u32 {
        self.layout.number(self.history.current().at.floor)
    }

    /// Whether a win would still earn a medal.
    pub fn is_for_medal(&self) -> bool {
        self.pure && !self.hinted && self.allows_undo_and_hints()
    }

    /// The par hero as it ends this segment or cloud shop.
    pub fn par(&self) -> Option<&Hero> {
        self.par_progress()
            .filter(|par_progress| par_progress.proven)
            .map(|par_progress| &par_progress.after.par)
    }

    /// The score if the run ended now.
    pub fn score(&self, data: &Data) -> i64 {
        self.score_of(data, self.history.current())
    }

    /// Par's score at the end of this segment or cloud shop.
    pub fn par_score(&self, data: &Data) -> Option<i64> {
        Some(score(data, data.get(self.tower()?)?, self.par()?, self.top()))
    }

    /// The score for a state of this segment.
    pub fn score_of(&self, data: &Data, world: &WorldState) -> i64 {
        let tower = self.tower().and_then(|tower| data.get(tower));
        tower.map_or(0, |tower| score(data, tower, &world.hero, self.floors_cleared(world)))
    }

    /// The floors that lie below a hero. Winning by any means clears them all.
    pub(in crate::game) fn floors_cleared(&self, world: &WorldState) -> u32 {
        if self.layout.cloud || world.is_through() {
            return self.top();
        }
        self.highest_floor(world).saturating_sub(1)
    }

    pub(in crate::game) fn highest_floor(&self, world: &WorldState) -> u32 {
        self.layout.number(world.visited.maximum().unwrap_or(0) as u16)
    }

    fn top(&self) -> u32 {
        self.layout.number(self.layout.last())
    }

    /// Looks again for par's route through this segment, as it stands on `level`. It may take seconds.
    pub fn prove(&self, level: &Level) -> Result<Proof, SearchFailure> {
        let data = &level.data;
        let start = self.par_progress().map(|par_progress| par_progress.start(data));
        // The generator also knows the route that an author wrote.
        let again = start.clone().and_then(|mut generator| generator.advance(data).ok());
        match again.filter(|segment| segment.layout == level.layout) {
            Some(segment) if segment.is_playable() => segment.proof,
            _ => {
                let par = start.map_or_else(|| Hero::new(data), |generator| generator.par);
                crate::solver::solve(level, &rules::begin(level, par, None), Effort::Thorough)
            }
        }
    }

    /// Looks for the hero's route through the segment above this one. It may take seconds.
    pub fn solve_next_segment(&self, data: &Arc<Data>) -> Option<Result<Proof, SearchFailure>> {
        let segment = self.par_progress()?.after.clone().advance(data).ok()?;
        let level = Level::new(data.clone(), segment.layout);
        let start = rules::begin(&level, self.history.current().hero.clone(), None);
        let par_route = segment.proof.ok().and_then(|proof| replay(&level, &start, &proof.route));
        Some(par_route.map_or_else(|| crate::solver::solve(&level, &start, Effort::Thorough), Ok))
    }

    /// Whether it is in a cave, on a level or in a camp.
    pub fn is_cave(&self) -> bool {
        matches!(self.origin, Origin::Cave(_))
    }

    /// Whether leaving now would keep the whole haul: in a cloud shop or camp, or where the hero came into a cave
    /// level.
    pub fn can_leave_with_haul(&self) -> bool {
        self.layout.cloud || self.is_cave() && self.history.current().at == self.layout.start()
    }

    /// Whether its score would count as the day's: it is pure and unhinted, on today's seed or, past midnight,
    /// yesterday's.
    pub fn is_daily(&self, clock: u64) -> bool {
        self.is_for_medal() && crate::game::profile::is_daily_seed(self.seed, clock)
    }

    /// The mogu that banking now would count.
    pub fn unbanked_mogu(&self, data: &Data) -> i64 {
        self.unbanked(data, self.history.current()).0
    }

    /// The mogu and the number of floors since the last banking. The mogu includes the pay for those floors and
    /// for a win.
    pub(in crate::game) fn unbanked(&self, data: &Data, world: &WorldState) -> (i64, u32) {
        let carried = world.hero[Stat::Mogu];
        let Some(tower) = self.tower().and_then(|tower| data.get(tower)) else { return (carried, 0) };
        let floors = self.floors_cleared(world).saturating_sub(self.earnings.floors);
        let prize = if world.outcome == Some(Outcome::Won) { tower.win_mogu } else { 0 };
        (carried.saturating_add(tower.floor_mogu.saturating_mul(floors.into())).saturating_add(prize), floors)
    }

    /// The segment above this one. It may take seconds.
    pub fn next_segment(&self, data: &Arc<Data>) -> Option<Level> {
        Some(Level::new(data.clone(), self.par_progress()?.after.clone().advance(data).ok()?.layout))
    }
}
