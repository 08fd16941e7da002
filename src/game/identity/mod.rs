//! Recognising triggers and things again after a designer has edited the data.
//!
//! Authors give neither of them an id. So a save keeps a description of each one that it refers to, and
//! on loading, or on a reload, the descriptions are matched to today's data.

mod signature;
mod things;
mod triggers;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use signature::TriggerSignature;
pub use things::{KnownThings, Peers, Spot};
pub use triggers::{KnownTriggers, TriggerOwner};

use super::{Home, Run};
use crate::rules::{Notes, Progress, Site, Stage};

impl Run {
    /// Brings what the run has recorded in line with the data that `stage` was built from.
    pub(super) fn follow_edits(&mut self, stage: &Stage, home: &mut Home) {
        let layout = &stage.layout;
        let floors = (0..=layout.last()).map(|floor| TriggerOwner::of(stage, floor, None));
        let people = (0..layout.things.len()).map(|thing| TriggerOwner::of(stage, 0, Some(thing)));
        let numbers = self.triggers.update(&stage.data, floors.chain(people).flatten());
        if !numbers.is_unchanged() {
            let follow = |site: Site| Site {
                index: numbers.get(TriggerOwner::of(stage, site.floor, site.npc), site.index),
                ..site
            };
            let follow_all = |sites: &BTreeSet<Site>| sites.iter().copied().map(follow).collect();
            self.history.revise(|state| {
                let notes = state.notes.as_deref().map(|notes| {
                    let (fired, answered) = (follow_all(&notes.fired), follow_all(&notes.answered));
                    Arc::new(Notes { fired, answered, ..notes.clone() })
                });
                Some(Progress { notes, asking: state.asking.map(follow), ..state.clone() })
            });
        }
        self.account.note_items(&stage.data, &self.history.now().hero);
        self.follow_moved_doors(stage, home);
    }
}

/// Where a trigger of `old` is on `new`, which has the same layout and edited data.
pub(super) fn follow_trigger(old: &Stage, new: &Stage, site: Site) -> Option<Site> {
    let mut known = KnownTriggers::default();
    known.update(&old.data, TriggerOwner::of(old, site.floor, site.npc));
    let owner = TriggerOwner::of(new, site.floor, site.npc);
    let site = Site { index: known.update(&new.data, owner).get(owner, site.index), ..site };
    new.trigger(site).map(|_| site)
}
