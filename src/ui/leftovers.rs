//! Says why Explore left something on a tower's floor that costs nothing.

use super::intent::rehearse;
use super::view::{View, say};
use crate::content::Stat;
use crate::rules::{self, Action, EntityId, Pathfinder, Role, Walkability, Walker};

/// How many of the nearest entities it tries to find a way to.
const TRIED: usize = 64;

impl View<'_> {
    /// The reason for the nearest item or monster that the hero can get to and take without losing HP.
    pub fn leftover_words(&self) -> Option<String> {
        let (level, world) = (self.game.level(), self.game.world());
        let entities = level.entities_on(world, world.at.floor).filter(|_| level.mode.cave().is_none());
        let mut left: Vec<_> = entities.filter_map(|entity| Some((entity, self.why_left(entity)?))).collect();
        left.sort_by_key(|&(entity, _)| level.entity(entity).place.pos.distance(world.at.pos));
        let is_free = |entity| {
            let Ok(path) = Pathfinder::new(level, world).path(level.entity(entity).place.pos) else {
                return false;
            };
            path.iter()
                .all(|&pos| Walker::new(level, world).harm(world.at.at(pos), world.hero[Stat::Hp]) == 0)
                && path.last().is_some_and(|&pos| rehearse(level, world, Action::Goto(pos)).is_ok())
        };
        let (_, (key, name)) = left.into_iter().take(TRIED).find(|&(entity, _)| is_free(entity))?;
        Some(say!(self, key, name = name))
    }

    /// The key of the sentence, and the entity's name.
    fn why_left(&self, entity: EntityId) -> Option<(&'static str, &str)> {
        let (level, world) = (self.game.level(), self.game.world());
        let Role::Item { item, one_of, .. } = *level.role(entity) else {
            let foe = level.foe(world, entity)?;
            return (foe.fight(&world.hero)?.damage == 0).then(|| ("leftover.fight", self.name(foe.id)));
        };
        let key = match Walker::new(level, world).walkability(level.entity(entity).place) {
            _ if one_of => "leftover.choice",
            _ if !rules::is_harmless(level, &world.hero, entity) => "leftover.harmful",
            Walkability::Pickup(_) => "leftover.way",
            _ => "leftover.event",
        };
        Some((key, self.name(item)))
    }
}
