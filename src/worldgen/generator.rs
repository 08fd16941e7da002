//! Generates a tower one segment at a time. Each segment is drafted, then proven winnable for the par hero.

use std::sync::Arc;

use super::draft::{DraftError, DraftRequest, draft};
use super::repair::{Repair, Repaired, repair};
use super::segment_id::SegmentId;
use crate::content::{Data, FloorTemplateData, TowerData};
use crate::rules::{self, FloorSource, Hero, Layout, Level, Outcome};
use crate::solver::{Effort, Proof, RouteFault, SearchFailure, follow, solve_before};
use crate::xdata::Id;

/// How many states the solver may try in improving its first route through fixed floors. A better route makes
/// par's score worth beating.
const FIXED_PAR_WORK: u32 = 60_000;

/// Limits the drafts of a large segment. A search costs about the square of the number of entities, and all
/// drafts together may cost as much as one draft with this many entities.
const ONE_DRAFT_ENTITIES: usize = 3000;

/// How far the generation of a tower has come. Together with the data, it decides every later segment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TowerGenerator {
    pub tower: Id<TowerData>,
    pub seed: u64,
    pub next: SegmentId,
    /// The hero as par's route ended the segment before `next`.
    pub par: Hero,
    pub last_template: Option<Id<FloorTemplateData>>,
    /// How many commands of the tower's own `route` have been followed.
    pub route_at: usize,
}

/// A segment or cloud shop, and the route that wins it for par.
#[derive(Clone, Debug)]
pub struct Segment {
    pub layout: Arc<Layout>,
    /// The par hero on entering.
    pub start: Hero,
    pub proof: Result<Proof, SearchFailure>,
    /// No floor of it is generated.
    pub fixed: bool,
    /// The supplies added to make it winnable.
    pub repairs: Vec<Repair>,
    /// How many drafts were made, this one included.
    pub drafts: u32,
    /// Where the tower's own `route` failed, if it did. The solver then took over.
    pub route_fault: Option<RouteFault>,
}

impl Segment {
    /// A generated segment is played only with a proof. A fixed one is always played, since its designer chose it.
    pub fn is_playable(&self) -> bool {
        self.proof.is_ok() || self.fixed
    }
}

impl TowerGenerator {
    pub fn new(data: &Data, tower: &TowerData, seed: u64) -> Self {
        let par = Hero::par(data, tower);
        Self { tower: tower.id, seed, next: SegmentId::FIRST, par, last_template: None, route_at: 0 }
    }

    /// Makes the next segment and moves par to its end. If no route was found, par stays as it was.
    pub fn advance(&mut self, data: &Arc<Data>) -> Result<Segment, DraftError> {
        let tower = data.get(self.tower).ok_or(DraftError::NoTower(self.tower))?;
        if tower.cave.is_some() {
            return Err(DraftError::Cave(tower.id));
        }
        let mut segment = self.attempt(data, tower, 0)?;
        let affordable = (ONE_DRAFT_ENTITIES / segment.layout.entities.len().max(1)).pow(2) as u32;
        while segment.proof.is_err() && segment.drafts < data.game().drafts.min(affordable) {
            let again = self.attempt(data, tower, segment.drafts)?;
            if again.layout == segment.layout {
                break;
            }
            segment = again;
        }
        if let Ok(proof) = &segment.proof {
            self.par = proof.end.hero.clone();
        }
        if let (FloorSource::Template(id), false) =
            (segment.layout.floor(segment.layout.last()).source, self.next.cloud)
        {
            self.last_template = Some(id);
        }
        self.next = self.next.next(data, tower);
        Ok(segment)
    }

    /// Every segment in turn, until the top, a segment with no proof, or the last that starts at or below `floors`.
    pub fn segments(
        mut self,
        data: &Arc<Data>,
        floors: u32,
    ) -> impl Iterator<Item = Result<Segment, DraftError>> {
        let mut goes_on = true;
        std::iter::from_fn(move || {
            let first = self.next.first.saturating_add(self.next.cloud.into());
            let generated = (goes_on && first <= floors).then(|| self.advance(data))?;
            let proof = generated.as_ref().ok().and_then(|segment| segment.proof.as_ref().ok());
            goes_on = proof.is_some_and(|proof| proof.end.outcome == Some(Outcome::Cleared));
            Some(generated)
        })
    }

    /// The first draft of the next segment, with no proof or repair. For fixed floors it is the segment itself.
    pub fn sketch(&self, data: &Data) -> Result<Layout, DraftError> {
        draft(data, data.get(self.tower).ok_or(DraftError::NoTower(self.tower))?, self.request(self.next, 0))
    }

    fn request(&self, segment_id: SegmentId, attempt: u32) -> DraftRequest {
        DraftRequest { seed: self.seed, segment_id, attempt, after: self.last_template }
    }

    fn attempt(&mut self, data: &Arc<Data>, tower: &TowerData, attempt: u32) -> Result<Segment, DraftError> {
        let segment_id = self.next;
        let level_of = |segment_id, attempt| {
            Ok(Level::new(data.clone(), draft(data, tower, self.request(segment_id, attempt))?.into()))
        };
        let level: Level = level_of(segment_id, attempt)?;
        // Par shops for the floors ahead.
        let next_level = segment_id.cloud.then(|| level_of(segment_id.next(data, tower), 0)).transpose()?;
        let fixed = segment_id.cloud
            || (segment_id.first..=segment_id.last(data, tower))
                .all(|floor| tower.fixed_template(floor).is_some());
        let start = rules::begin(&level, self.par.clone(), None);

        let written = tower.route.as_ref().filter(|_| self.route_at != usize::MAX);
        let written = written.map(|route| follow(&level, &start, route, &mut self.route_at));
        let route_fault = written.as_ref().and_then(|followed| followed.as_ref().err()).cloned();
        if route_fault.is_some() {
            self.route_at = usize::MAX;
        }
        let effort = match fixed {
            true if segment_id.cloud => Effort::Thorough,
            true => Effort::Best(FIXED_PAR_WORK),
            false => Effort::Quick,
        };
        let proof = written
            .and_then(Result::ok)
            .map_or_else(|| solve_before(&level, &start, effort, next_level.as_ref()), Ok);

        let (layout, proof, repairs) = match proof {
            Err(failure) if !fixed => match repair(&level, tower, &self.par, failure) {
                Ok(Repaired { layout, proof, repairs }) => (layout, Ok(proof), repairs),
                Err(failure) => (level.layout, Err(failure), Vec::new()),
            },
            proof => (level.layout, proof, Vec::new()),
        };
        Ok(Segment {
            layout,
            start: self.par.clone(),
            proof: proof.map_err(|failure| failure.of_tower(segment_id == SegmentId::FIRST)),
            fixed,
            repairs,
            drafts: attempt + 1,
            route_fault,
        })
    }
}
