//! The temporary state of one run, and what can be read from it.

use std::sync::Arc;

use super::segment_cache::SegmentCache;
use super::{Account, Denial, History, KnownTriggers};
use crate::content::{Data, FloorTemplateData, TowerData};
use crate::rules::{self, Hero, Layout, Level, WorldState, score};
use crate::solver::{Effort, Proof, SearchFailure, replay};
use crate::worldgen::{Segment, SegmentId, TowerGenerator};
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
    pub account: Account,
    /// The triggers that `history` names by number.
    pub triggers: KnownTriggers,
}

/// Where a run's floors come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Tower(Box<ParProgress>),
    Cave(Id<TowerData>),
    /// A designer's look at one template.
    Template(Id<FloorTemplateData>),
}

/// Par on either side of the present segment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParProgress {
    /// As it came to this segment.
    pub before: TowerGenerator,
    /// As it leaves it.
    pub after: TowerGenerator,
    /// It has had a route through every segment so far.
    pub proven: bool,
}

impl ParProgress {
    /// Makes the segment that a climb has come to.
    pub(super) fn from(
        data: &Arc<Data>,
        before: TowerGenerator,
        proven: bool,
        segment_cache: &mut SegmentCache,
    ) -> Result<(Self, Segment), Denial> {
        let mut after = before.clone();
        let segment = segment_cache.advance(data, &mut after)?;
        Ok((Self { before, after, proven: proven && segment.proof.is_ok() }, segment))
    }

    /// As [`ParProgress::from`], but refuses a generated segment that has no proof.
    pub(super) fn playable(
        data: &Arc<Data>,
        before: TowerGenerator,
        proven: bool,
        segment_cache: &mut SegmentCache,
    ) -> Result<(Self, Segment), Denial> {
        let (par_progress, segment) = Self::from(data, before, proven, segment_cache)?;
        match &segment.proof {
            Err(failure) if !segment.is_playable() => {
                let TowerGenerator { tower, seed, next, .. } = par_progress.before;
                Err(Denial::Unwinnable { tower, seed, first: next.first, failure: failure.clone().into() })
            }
            _ => Ok((par_progress, segment)),
        }
    }

    /// Par as it would come to this segment if the run began with today's data.
    pub(super) fn start(&self, data: &Data) -> TowerGenerator {
        let tower = data.get(self.before.tower).filter(|_| self.before.next == SegmentId::FIRST);
        tower.map_or_else(|| self.before.clone(), |tower| TowerGenerator::new(data, tower, self.before.seed))
    }
}

impl Run {
    pub fn par_progress(&self) -> Option<&ParProgress> {
        if let Origin::Tower(par_progress) = &self.origin { Some(par_progress) } else { None }
    }

    pub fn tower(&self) -> Option<Id<TowerData>> {
        if let Origin::Cave(cave) = self.origin { Some(cave) } else { Some(self.par_progress()?.after.tower) }
    }

    /// The number of the hero's floor.
    pub fn floor(&self) -> u32 {
        self.layout.number(self.history.current().at.floor)
    }

    /// Whether a win would still earn a medal.
    pub fn is_for_medal(&self) -> bool {
        self.pure && !self.hinted && !self.is_cave()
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
        tower.map_or(0, |tower| score(data, tower, &world.hero, self.cleared(world)))
    }

    /// The floors that lie below a hero. Winning by any means clears them all.
    pub(super) fn cleared(&self, world: &WorldState) -> u32 {
        if self.layout.cloud || world.is_through() {
            return self.top();
        }
        self.highest(world).saturating_sub(1)
    }

    pub(super) fn highest(&self, world: &WorldState) -> u32 {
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
    pub fn scout(&self, data: &Arc<Data>) -> Option<Result<Proof, SearchFailure>> {
        let segment = self.par_progress()?.after.clone().advance(data).ok()?;
        let level = Level::new(data.clone(), segment.layout);
        let start = rules::begin(&level, self.history.current().hero.clone(), None);
        let pars = segment.proof.ok().and_then(|proof| replay(&level, &start, &proof.route));
        Some(pars.map_or_else(|| crate::solver::solve(&level, &start, Effort::Thorough), Ok))
    }
}
