//! What a purchase would do for the hero.

use std::sync::Arc;

use crate::game::Run;
use crate::rules::Stage;
use crate::xdata::Data;

impl Run {
    /// The segment above this one. It may take seconds.
    pub fn ahead(&self, data: &Arc<Data>) -> Option<Stage> {
        Some(Stage::new(data.clone(), self.ascent()?.after.clone().advance(data).ok()?.layout))
    }
}
