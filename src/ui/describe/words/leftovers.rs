//! Says why Explore left something on a tower's floor that costs nothing.

use crate::content::Stat;
use crate::rules::{self, Action, EntityId, Pathfinder, Role, Walkability, Walker};
use crate::ui::state::tool::simulate;
use crate::ui::state::view::{View, say};

/// How many of the nearest entities it tries to find a way to.
const TRIED: usize = 64;

/// The reason for the nearest item or monster that the hero can get to and take without losing HP.
pub fn leftover_words(view: &View) -> Option<String> {
    let (level, world) = (view.game.level(), view.game.world());
    let entities = level.entities_on(world, world.at.floor).filter(|_| !level.mode.has_fog());
    let mut left: Vec<_> = entities.filter_map(|entity| Some((entity, why_left(view, entity)?))).collect();
    left.sort_by_key(|&(entity, _)| level.place_of(world, entity).pos.distance(world.at.pos));
    let is_free = |entity| {
        let Ok(path) = Pathfinder::new(level, world).path(level.place_of(world, entity).pos) else {
            return false;
        };
        path.iter().all(|&pos| Walker::new(level, world).harm(world.at.at(pos), world.hero[Stat::Hp]) == 0)
            && path.last().is_some_and(|&pos| simulate(level, world, Action::Goto(pos)).is_ok())
    };
    let (_, (key, name)) = left.into_iter().take(TRIED).find(|&(entity, _)| is_free(entity))?;
    Some(say!(view, key, name = name))
}

/// The key of the sentence, and the entity's name.
fn why_left<'a>(view: &View<'a>, entity: EntityId) -> Option<(&'static str, &'a str)> {
    let (level, world) = (view.game.level(), view.game.world());
    let Role::Item { item, one_of, .. } = *level.role(entity) else {
        let foe = level.foe(world, entity)?;
        return (foe.fight(&world.hero)?.damage == 0).then(|| ("leftover.fight", view.name(foe.id)));
    };
    let key = match Walker::new(level, world).walkability(level.place_of(world, entity)) {
        _ if one_of => "leftover.choice",
        _ if !rules::is_harmless(level, &world.hero, entity) => "leftover.harmful",
        Walkability::Pickup(_) => "leftover.way",
        _ => "leftover.event",
    };
    Some((key, view.name(item)))
}
