//! The leg that was made last. A copy of the game can make it on another thread, and hand it over.

use std::sync::Arc;

use super::Game;
use crate::worldgen::{Climb, DraftError, Segment};
use crate::xdata::Data;

/// It changes no outcome: a leg follows from the data and the climb alone.
#[derive(Clone, Default)]
pub(super) struct Drafted(Option<Arc<Made>>);

struct Made {
    data: Arc<Data>,
    before: Climb,
    after: Climb,
    segment: Segment,
}

impl Drafted {
    /// As [`Climb::advance`].
    pub fn advance(&mut self, data: &Arc<Data>, climb: &mut Climb) -> Result<Segment, DraftError> {
        if let Some(Made { data: known, before, after, segment }) = self.0.as_deref()
            && Arc::ptr_eq(known, data)
            && before == climb
        {
            climb.clone_from(after);
            return Ok(segment.clone());
        }
        let (before, segment) = (climb.clone(), climb.advance(data)?);
        self.0 = Some(Arc::new(Made {
            data: data.clone(),
            before,
            after: climb.clone(),
            segment: segment.clone(),
        }));
        Ok(segment)
    }
}

impl Game {
    /// Spares this game the making of the leg that another made last.
    pub fn take_floors_of(&mut self, other: &Self) {
        self.drafted = other.drafted.clone();
    }
}
