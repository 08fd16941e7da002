//! Recognising triggers and entities again after a designer has edited the data.
//!
//! Authors give neither of them an id. So a save keeps a description of each one that it refers to, and
//! on loading, or on a reload, the descriptions are matched to today's data.

mod entities;
mod signature;
mod triggers;

pub use entities::{KnownEntities, MapEntityId, Peers};
pub use signature::TriggerSignature;
pub use triggers::{KnownTriggers, TriggerOwner};

use super::{Home, Run};
use crate::rules::{Level, Override, TriggerId, WorldState};

impl Run {
    /// Brings what the run has recorded in line with the data that `level` was built from.
    pub(super) fn follow_edits(&mut self, level: &Level, home: &mut Home) {
        let layout = &level.layout;
        let floors = (0..=layout.last()).map(|floor| TriggerOwner::of(level, floor, None));
        let people = level.roles().iter().map(|role| role.npc().map(TriggerOwner::Npc));
        let numbers = self.triggers.update(&level.data, floors.chain(people).flatten());
        if !numbers.is_unchanged() {
            let follow = |site: TriggerId| TriggerId {
                index: numbers.get(TriggerOwner::of(level, site.floor, site.npc), site.index),
                ..site
            };
            let follow_override = |mut one: Override| {
                if let Some(trigger) = one.trigger_mut() {
                    *trigger = follow(*trigger);
                }
                one
            };
            self.history.revise(|state| {
                let overrides = state.overrides.iter().map(follow_override).collect();
                Some(WorldState { overrides, asking: state.asking.map(follow), ..state.clone() })
            });
        }
        self.account.note_items(&level.data, &self.history.current().hero);
        self.follow_moved_doors(level, home);
    }
}

/// Where a trigger of `old` is on `new`, which has the same layout and edited data.
pub(super) fn follow_trigger(old: &Level, new: &Level, site: TriggerId) -> Option<TriggerId> {
    let mut known = KnownTriggers::default();
    known.update(&old.data, TriggerOwner::of(old, site.floor, site.npc));
    let owner = TriggerOwner::of(new, site.floor, site.npc);
    let site = TriggerId { index: known.update(&new.data, owner).get(owner, site.index), ..site };
    new.trigger(site).map(|_| site)
}
