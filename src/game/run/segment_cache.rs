//! Cache of the last generated segment. A copy of the game can fill it on another thread, and hand it over.

use std::sync::Arc;

use crate::content::Data;
use crate::worldgen::{DraftError, Segment, TowerGenerator};

/// It changes no outcome: a segment follows from the data and the generator alone.
#[derive(Clone, Default)]
pub struct SegmentCache(Option<Arc<Generated>>);

struct Generated {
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
        if let Some(Generated { data: known, before, after, segment }) = self.0.as_deref()
            && Arc::ptr_eq(known, data)
            && before == generator
        {
            generator.clone_from(after);
            return Ok(segment.clone());
        }
        let (before, segment) = (generator.clone(), generator.advance(data)?);
        self.0 = Some(Arc::new(Generated {
            data: data.clone(),
            before,
            after: generator.clone(),
            segment: segment.clone(),
        }));
        Ok(segment)
    }
}
