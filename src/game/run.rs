//! The temporary state of one run, and what can be read from it.

use std::sync::Arc;

use super::drafted::Drafted;
use super::{Account, Denial, History, KnownTriggers};
use crate::rules::{Hero, Layout, Progress, Stage, score};
use crate::worldgen::{self, Climb, Effort, Leg, Proof, Segment, Stuck, replay};
use crate::xdata::defs::{FloorTemplateData, TowerData};
use crate::xdata::{Data, Id};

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
    Tower(Box<Ascent>),
    Cave(Id<TowerData>),
    /// A designer's look at one template.
    Template(Id<FloorTemplateData>),
}

/// Par on either side of the present segment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ascent {
    /// As it came to this segment.
    pub before: Climb,
    /// As it leaves it.
    pub after: Climb,
    /// It has had a route through every segment so far.
    pub proven: bool,
}

impl Ascent {
    /// Makes the leg that a climb has come to.
    pub(super) fn from(
        data: &Arc<Data>,
        before: Climb,
        proven: bool,
        drafted: &mut Drafted,
    ) -> Result<(Self, Segment), Denial> {
        let mut after = before.clone();
        let segment = drafted.advance(data, &mut after)?;
        Ok((Self { before, after, proven: proven && segment.proof.is_ok() }, segment))
    }

    /// As [`Ascent::from`], but refuses a generated segment that has no proof.
    pub(super) fn playable(
        data: &Arc<Data>,
        before: Climb,
        proven: bool,
        drafted: &mut Drafted,
    ) -> Result<(Self, Segment), Denial> {
        let (ascent, segment) = Self::from(data, before, proven, drafted)?;
        match &segment.proof {
            Err(stuck) if !segment.is_playable() => {
                let Climb { tower, seed, next, .. } = ascent.before;
                Err(Denial::Unwinnable { tower, seed, first: next.first, stuck: stuck.clone().into() })
            }
            _ => Ok((ascent, segment)),
        }
    }

    /// Par as it would come to this segment if the run began with today's data.
    pub(super) fn start(&self, data: &Data) -> Climb {
        let tower = data.get(self.before.tower).filter(|_| self.before.next == Leg::FIRST);
        tower.map_or_else(|| self.before.clone(), |tower| Climb::new(data, tower, self.before.seed))
    }
}

impl Run {
    pub fn ascent(&self) -> Option<&Ascent> {
        if let Origin::Tower(ascent) = &self.origin { Some(ascent) } else { None }
    }

    pub fn tower(&self) -> Option<Id<TowerData>> {
        if let Origin::Cave(cave) = self.origin { Some(cave) } else { Some(self.ascent()?.after.tower) }
    }

    /// The number of the hero's floor.
    pub fn floor(&self) -> u32 {
        self.layout.number(self.history.now().at.floor)
    }

    /// Whether a win would still earn a medal.
    pub fn is_for_medal(&self) -> bool {
        self.pure && !self.hinted && !self.is_cave()
    }

    /// The par hero as it ends this segment or cloud shop.
    pub fn par(&self) -> Option<&Hero> {
        self.ascent().filter(|ascent| ascent.proven).map(|ascent| &ascent.after.par)
    }

    /// The score if the run ended now.
    pub fn score(&self, data: &Data) -> i64 {
        self.score_of(data, self.history.now())
    }

    /// Par's score at the end of this segment or cloud shop.
    pub fn par_score(&self, data: &Data) -> Option<i64> {
        Some(score(data, data.get(self.tower()?)?, self.par()?, self.top()))
    }

    /// The score for a state of this segment.
    pub fn score_of(&self, data: &Data, now: &Progress) -> i64 {
        let tower = self.tower().and_then(|tower| data.get(tower));
        tower.map_or(0, |tower| score(data, tower, &now.hero, self.cleared(now)))
    }

    /// The floors that lie below a hero. Winning by any means clears them all.
    pub(super) fn cleared(&self, now: &Progress) -> u32 {
        if self.layout.cloud || now.is_through() {
            return self.top();
        }
        self.highest(now).saturating_sub(1)
    }

    pub(super) fn highest(&self, now: &Progress) -> u32 {
        self.layout.number(now.visited.iter().last().unwrap_or(0) as u16)
    }

    fn top(&self) -> u32 {
        self.layout.number(self.layout.last())
    }

    /// Looks again for par's route through this segment, as it stands on `stage`. It may take seconds.
    pub fn prove(&self, stage: &Stage) -> Result<Proof, Stuck> {
        let data = &stage.data;
        let start = self.ascent().map(|ascent| ascent.start(data));
        // The generator also knows the route that an author wrote.
        let again = start.clone().and_then(|mut climb| climb.advance(data).ok());
        match again.filter(|segment| segment.layout == stage.layout) {
            Some(segment) if segment.is_playable() => segment.proof,
            _ => {
                let par = start.map_or_else(|| Hero::new(data), |climb| climb.par);
                worldgen::solve(stage, &stage.begin(par, None), Effort::Thorough)
            }
        }
    }

    /// Looks for the hero's route through the segment above this one. It may take seconds.
    pub fn scout(&self, data: &Arc<Data>) -> Option<Result<Proof, Stuck>> {
        let segment = self.ascent()?.after.clone().advance(data).ok()?;
        let stage = Stage::new(data.clone(), segment.layout);
        let start = stage.begin(self.history.now().hero.clone(), None);
        let pars = segment.proof.ok().and_then(|proof| replay(&stage, &start, &proof.route));
        Some(pars.map_or_else(|| worldgen::solve(&stage, &start, Effort::Thorough), Ok))
    }
}
