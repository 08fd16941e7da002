//! The segment that was made last. A copy of the game can make it on another thread, and hand it over.

use std::sync::Arc;

use super::Game;
use crate::content::Data;
use crate::worldgen::{DraftError, Segment, TowerGenerator};

/// It changes no outcome: a segment follows from the data and the climb alone.
#[derive(Clone, Default)]
pub(super) struct SegmentCache(Option<Arc<Made>>);

struct Made {
    data: Arc<Data>,
    before: TowerGenerator,
    after: TowerGenerator,
    segment: Segment,
}

impl SegmentCache {
    /// As [`TowerGenerator::advance`].
    pub fn advance(
        &mut self,
        data: &Arc<Data>,
        generator: &mut TowerGenerator,
    ) -> Result<Segment, DraftError> {
        if let Some(Made { data: known, before, after, segment }) = self.0.as_deref()
            && Arc::ptr_eq(known, data)
            && before == generator
        {
            generator.clone_from(after);
            return Ok(segment.clone());
        }
        let (before, segment) = (generator.clone(), generator.advance(data)?);
        self.0 = Some(Arc::new(Made {
            data: data.clone(),
            before,
            after: generator.clone(),
            segment: segment.clone(),
        }));
        Ok(segment)
    }
}

impl Game {
    /// Spares this game the making of the segment that another made last.
    pub fn take_floors_of(&mut self, other: &Self) {
        self.segment_cache = other.segment_cache.clone();
    }
}
