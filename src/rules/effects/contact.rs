//! What comes of touching things, in a tower and in a cave alike: beating a monster, taking an item, using the stairs.

use super::apply::{Cause, apply};
use super::triggers::fire;
use super::turn::Turn;
use crate::content::{Give, HeroEffect, Moment};
use crate::rules::combat::{Fight, Foe};
use crate::rules::command::Event;
use crate::rules::hero::Hero;
use crate::rules::level::{Level, Role};
use crate::rules::world::{EntityId, Goal, Outcome};

/// Removes what the hero steps into, and says which triggers that may set off. The damage of `fight` is paid already.
#[inline]
pub fn clear(turn: &mut Turn, entity: EntityId, fight: Option<Fight>) -> Option<Moment> {
    let level = turn.level;
    turn.world.remove(entity);
    match *level.role(entity) {
        Role::Monster(ref foe) => {
            let fight = fight?;
            turn.emit(|| Event::Fought { entity, monster: foe.id, fight });
            defeat(turn, entity, foe, foe.aftermath(&turn.world.hero, fight.damage));
            Some(Moment::Defeat)
        }
        Role::Item { item, one_of, .. } => {
            turn.emit(|| Event::PickedUp(entity));
            apply(turn, [HeroEffect::Give(Give { item, count: 1 })], &Cause::scaled(level.scale(entity)));
            if one_of {
                let is_alternative =
                    |other, _| level.mark(other) == level.mark(entity) && level.role(other).stands();
                turn.remove_where(turn.world.at.floor, is_alternative);
            }
            Some(Moment::Take)
        }
        Role::Door(key) => {
            apply(turn, [HeroEffect::Take(Give { item: key, count: 1 })], &Cause::PLAIN);
            turn.emit(|| Event::Opened(entity));
            Some(Moment::Open)
        }
        Role::Secret | Role::Gate => {
            turn.emit(|| Event::Opened(entity));
            Some(Moment::Open)
        }
        Role::Missing
        | Role::Ground { .. }
        | Role::Block
        | Role::Npc(_)
        | Role::Shop(_)
        | Role::Tower(_)
        | Role::Warp(_) => None,
    }
}

/// Gives the hero the rewards and the loot of a monster that has been removed. A final one wins the tower.
#[inline]
pub fn defeat<'a>(
    turn: &mut Turn,
    entity: EntityId,
    foe: &Foe,
    rewards: impl IntoIterator<Item = HeroEffect<'a>>,
) {
    apply(turn, rewards, &Cause::PLAIN);
    if !foe.loot.is_empty() {
        apply(turn, foe.loot.iter().copied().map(HeroEffect::Give), &Cause::scaled(turn.level.scale(entity)));
    }
    if foe.is_final {
        // A `defeat` trigger still has its say after the last fight.
        fire(turn, Moment::Defeat, turn.world.at.floor, &[turn.level.mark(entity)]);
        turn.end(Outcome::Won);
    }
}

/// Follows the stairs or teleport under the hero, if there are any.
#[inline]
pub fn take_stairs(turn: &mut Turn) {
    let (level, from) = (turn.level, turn.world.at);
    if turn.world.outcome.is_some() {
        return;
    }
    if level.layout.is_way_out(from) {
        turn.end(match level.layout.goal {
            Goal::Top => Outcome::Won,
            Goal::Onward => Outcome::Cleared,
        });
    } else if let Some(to) = level.link(turn.world, from) {
        turn.jump(to);
        if to.floor != from.floor {
            fire(turn, Moment::Arrive, to.floor, &[]);
        }
    }
}

/// The hero after picking up an entity, if it is an item.
fn after_taking(level: &Level, hero: &Hero, entity: EntityId) -> Option<Hero> {
    let Role::Item { item, .. } = *level.role(entity) else { return None };
    Some(hero.after(&level.data, [HeroEffect::Give(Give { item, count: 1 })], level.scale(entity)))
}

/// Whether an entity is an `only-if-needed` item that would change nothing, and so stays on the floor.
#[inline]
pub fn is_unneeded(level: &Level, hero: &Hero, entity: EntityId) -> bool {
    matches!(level.role(entity), Role::Item { only_if_needed: true, .. })
        && after_taking(level, hero, entity).is_some_and(|after| after == *hero)
}

/// Whether an entity is an item that would leave the hero no worse in any way.
pub fn is_harmless(level: &Level, hero: &Hero, entity: EntityId) -> bool {
    after_taking(level, hero, entity).is_some_and(|after| hero.is_no_better_than(&after))
}
