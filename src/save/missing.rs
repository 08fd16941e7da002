//! What a save holds that today's data lacks. Such things do nothing, and stay in the save until their mod is back.

use std::collections::BTreeSet;

use crate::game::State;
use crate::rules::What;
use crate::xdata::{Data, Def, Id};

/// A definition's kind and id.
pub type Missing = (&'static str, &'static str);

struct Search<'a>(&'a Data, BTreeSet<Missing>);

impl Search<'_> {
    fn among<T: Def>(&mut self, ids: impl IntoIterator<Item = Id<T>>) {
        let lacking = ids.into_iter().filter(|&id| self.0.get(id).is_none());
        self.1.extend(lacking.map(|id| (T::KIND, id.as_str())));
    }
}

impl State {
    /// What the player owns, or could still meet in the run, and the data does not define.
    pub fn missing(&self, data: &Data) -> Vec<Missing> {
        let mut search = Search(data, BTreeSet::new());
        search.among(self.profile.purse.items.keys().copied());
        search.among(self.profile.training.keys().copied());
        search.among(self.profile.home.gear.kinds().map(|(item, _)| item));
        search.among(self.profile.away.map);
        if let Some(run) = &self.run {
            let now = run.history.now();
            search.among(run.tower());
            search.among(now.hero.bag.iter().map(|(item, _)| item));
            for thing in now.present.iter().filter_map(|thing| run.layout.things.get(thing)) {
                match thing.what {
                    What::Tile(tile) | What::Gate { tile, .. } => search.among([tile]),
                    What::Monster(monster) => search.among([monster]),
                    What::Item(item) | What::OneOf(item) => search.among([item]),
                    What::Npc(npc) => search.among([npc]),
                    What::Shop(shop) => search.among([shop]),
                    _ => {}
                }
            }
        }
        search.1.into_iter().collect()
    }
}
