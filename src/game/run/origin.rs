//! Where a run's floors come from, and how far the par hero has come through them.

use std::sync::Arc;

use super::segment_cache::SegmentCache;
use crate::content::{Data, FloorTemplateData, TowerData};
use crate::game::event::Denial;
use crate::worldgen::{Segment, SegmentId, TowerGenerator};
use crate::xdata::Id;

/// Where a run's floors come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Tower(Box<ParProgress>),
    Cave(Id<TowerData>),
    /// A designer's look at one template.
    Template(Id<FloorTemplateData>),
}

/// The tower generator, which holds the par hero, before and after the present segment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParProgress {
    /// The generator as par enters this segment.
    pub before: TowerGenerator,
    /// The generator as par leaves it.
    pub after: TowerGenerator,
    /// Par has had a route through every segment so far.
    pub proven: bool,
}

impl ParProgress {
    /// Generates the next segment. `proven` says whether par had a route through all those before it.
    pub(in crate::game) fn generate(
        data: &Arc<Data>,
        before: TowerGenerator,
        proven: bool,
        segment_cache: &mut SegmentCache,
    ) -> Result<(Self, Segment), Denial> {
        let mut after = before.clone();
        let segment = segment_cache.advance(data, &mut after)?;
        Ok((Self { before, after, proven: proven && segment.proof.is_ok() }, segment))
    }

    /// As [`ParProgress::generate`], but refuses a generated segment that has no proof.
    pub(in crate::game) fn playable(
        data: &Arc<Data>,
        before: TowerGenerator,
        proven: bool,
        segment_cache: &mut SegmentCache,
    ) -> Result<(Self, Segment), Denial> {
        let (par_progress, segment) = Self::generate(data, before, proven, segment_cache)?;
        match &segment.proof {
            Err(failure) if !segment.is_playable() => {
                let TowerGenerator { tower, seed, next, .. } = par_progress.before;
                Err(Denial::Unwinnable { tower, seed, first: next.first, failure: failure.clone().into() })
            }
            _ => Ok((par_progress, segment)),
        }
    }

    /// Par as it would come to this segment if the run began with today's data.
    pub(in crate::game) fn start(&self, data: &Data) -> TowerGenerator {
        let tower = data.get(self.before.tower).filter(|_| self.before.next == SegmentId::FIRST);
        tower.map_or_else(|| self.before.clone(), |tower| TowerGenerator::new(data, tower, self.before.seed))
    }
}
