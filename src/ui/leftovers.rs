//! Says why Explore left something on a tower's floor that costs nothing.

use super::intent::rehearse;
use super::view::{View, say};
use crate::rules::{Action, Footing, Role, ThingIx};
use crate::xdata::defs::Stat;

/// How many of the nearest things it tries to find a way to.
const TRIED: usize = 64;

impl View<'_> {
    /// The reason for the nearest item or monster that the hero can get to and take without losing HP.
    pub fn leftover_words(&self) -> Option<String> {
        let (stage, now) = (self.game.stage(), self.game.now());
        let things = stage.things_on(now, now.at.floor).filter(|_| !stage.is_cave());
        let mut left: Vec<_> = things.filter_map(|thing| Some((thing, self.why_left(thing)?))).collect();
        left.sort_by_key(|&(thing, _)| stage.thing(thing).place.pos.distance(now.at.pos));
        let is_free = |thing| {
            let Ok(path) = stage.path(now, stage.thing(thing).place.pos) else { return false };
            path.iter().all(|&pos| stage.harm(now, now.at.at(pos), now.hero[Stat::Hp]) == 0)
                && path.last().is_some_and(|&pos| rehearse(stage, now, Action::Goto(pos)).is_ok())
        };
        let (_, (key, name)) = left.into_iter().take(TRIED).find(|&(thing, _)| is_free(thing))?;
        Some(say!(self, key, name = name))
    }

    /// The key of the sentence, and the thing's name.
    fn why_left(&self, thing: ThingIx) -> Option<(&'static str, &str)> {
        let (stage, now) = (self.game.stage(), self.game.now());
        let Role::Item { item, one_of } = *stage.role(thing) else {
            let foe = stage.foe(now, thing)?;
            return (foe.fight(&now.hero)?.damage == 0).then(|| ("leftover.fight", self.name(foe.id)));
        };
        let key = match stage.footing(now, stage.thing(thing).place) {
            _ if one_of => "leftover.choice",
            _ if !stage.is_harmless(&now.hero, thing) => "leftover.harmful",
            Footing::Pickup(_) => "leftover.way",
            _ => "leftover.event",
        };
        Some((key, self.name(item)))
    }
}
