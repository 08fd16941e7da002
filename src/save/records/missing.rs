//! What a save holds that today's data lacks. Those ids have no effect, and stay in the save until their mod is back.

use std::collections::BTreeSet;

use crate::content::{Data, Def};
use crate::game::State;
use crate::rules::EntityKind;
use crate::xdata::Id;

/// A definition's kind and id.
pub type Missing = (&'static str, &'static str);

struct Search<'a>(&'a Data, BTreeSet<Missing>);

impl Search<'_> {
    fn among<T: Def>(&mut self, ids: impl IntoIterator<Item = Id<T>>) {
        let lacking = ids.into_iter().filter(|&id| self.0.get(id).is_none());
        self.1.extend(lacking.map(|id| (T::KIND, id.as_str())));
    }
}

/// What the player owns, or could still meet in the run, and the data does not define.
pub fn missing_definitions(state: &State, data: &Data) -> Vec<Missing> {
    let mut search = Search(data, BTreeSet::new());
    search.among(state.profile.purse.items.keys().copied());
    search.among(state.profile.training.keys().copied());
    search.among(state.profile.home.gear.kinds().map(|(item, _)| item));
    search.among(state.profile.other_maps.map);
    if let Some(run) = &state.run {
        let world = run.history.current();
        search.among(run.tower());
        search.among(world.hero.bag.iter().map(|(item, _)| item));
        for entity in world.entities().filter_map(|entity| run.layout.entities.get(entity)) {
            match entity.kind {
                EntityKind::Tile(tile) | EntityKind::Gate { tile, .. } => search.among([tile]),
                EntityKind::Monster(monster) => search.among([monster]),
                EntityKind::Item(item) | EntityKind::OneOf(item) => search.among([item]),
                EntityKind::Npc(npc) => search.among([npc]),
                EntityKind::Shop(shop) => search.among([shop]),
                EntityKind::Wall | EntityKind::Secret | EntityKind::Tower(_) | EntityKind::Warp(_) => {}
            }
        }
    }
    search.1.into_iter().collect()
}
