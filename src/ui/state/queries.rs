//! Questions about the game on the screen that several screens ask.

use super::location::Location;
use super::view::View;
use crate::content::{Def, MonsterData, TileData, TowerData};
use crate::grid::{Neighbours, Pos};
use crate::rules::{Action, Creature, EntityId, EntityKind, Role, cave};
use crate::xdata::Id;

/// The monsters in view in a cave: alert ones first, then the nearest, then the most wounded.
pub fn monsters_in_view(view: &View) -> Vec<Creature> {
    let seen = view.world.cave.iter().flat_map(|cave_state| {
        cave::known(view.level, view.world).filter(|known| cave_state.sees(known.pos))
    });
    let mut creatures: Vec<_> = seen.collect();
    creatures.sort_by_key(|creature| {
        (!creature.is_alert(), creature.pos.distance(view.world.at.pos), -creature.wounds)
    });
    creatures
}

pub fn has_diagonals(view: &View) -> bool {
    view.location == Location::CaveLevel && cave::rules(view.level).steps() == Neighbours::Eight
}

pub fn is_boss(view: &View, monster: Id<MonsterData>) -> bool {
    view.data.get(monster).is_some_and(|monster| monster.boss)
}

/// The entity's monster id, if it is a boss.
pub fn as_boss(view: &View, entity: EntityId) -> Option<Id<MonsterData>> {
    match view.level.role(entity) {
        Role::Monster(foe) if is_boss(view, foe.id) => Some(foe.id),
        _ => None,
    }
}

/// The boss on the hero's floor. In a cave, only one that the hero knows of or that is chasing the hero.
pub fn boss_on_floor(view: &View) -> Option<Id<MonsterData>> {
    let hunters = cave::creatures(view.level, view.world)
        .filter(|monster| monster.is_alert())
        .map(|hunter| hunter.entity);
    known_entities(view).map(|(entity, _)| entity).chain(hunters).find_map(|entity| as_boss(view, entity))
}

/// The cell that an action goes to, if it is a walk.
pub fn target_of(view: &View, action: Action) -> Option<Pos> {
    match action {
        Action::Move(dir) => Some(view.world.at.pos.step(dir)),
        Action::Goto(pos) => Some(pos),
        _ => None,
    }
}

/// The tile of an entity that is one.
pub fn tile_of<'a>(view: &View<'a>, entity: EntityId) -> Option<&'a TileData> {
    match view.level.entity(entity).kind {
        EntityKind::Tile(tile) | EntityKind::Gate { tile, .. } => view.data.get(tile),
        _ => None,
    }
}

/// Every definition of a kind, in the order of the data files.
pub fn in_file_order<'a, T: Def>(view: &View<'a>) -> Vec<&'a T> {
    let data = view.data;
    let mut all: Vec<_> = T::hub(data).iter().collect();
    all.sort_by_cached_key(|def| data.place(def.id()).span());
    all
}

/// Whether a tower is the first one, for a player who has won none.
pub fn is_suggested_tower(view: &View, tower: Id<TowerData>) -> bool {
    view.data.game().first_tower == Some(tower)
        && view.game.profile().best.values().all(|best| best.wins == 0)
}

/// The floors of the segment that the hero has been on, from the top down.
pub fn visited_floors(view: &View) -> Vec<u16> {
    (0..=view.level.layout.last()).rev().filter(|&floor| view.world.visited.contains(floor.into())).collect()
}

/// The items of a group of which only one can be had, given any of them.
pub fn alternatives(view: &View, entity: EntityId) -> impl Iterator<Item = EntityId> {
    let level = view.level;
    let entities = level.entities_on(view.world, level.place_of(view.world, entity).floor);
    entities.filter(move |&other| {
        level.mark(other) == level.mark(entity) && matches!(level.role(other), Role::Item { .. })
    })
}

/// The entities on the hero's floor that the player knows of, each with its cell. In a cave this leaves out what is
/// under the fog, and a monster that is out of sight is where it was last seen.
pub fn known_entities<'a>(view: &'a View) -> impl Iterator<Item = (EntityId, Pos)> + 'a {
    let (level, world) = (view.level, view.world);
    let all =
        level.entities_on(world, world.at.floor).map(|entity| (entity, level.place_of(world, entity).pos));
    let shown = all.filter(|&(entity, pos)| {
        is_known(view, pos) && level.shown_at(world, world.at.at(pos)).any(|other| other == entity)
    });
    shown.chain(cave::known(level, world).map(|monster| (monster.entity, monster.pos)))
}

/// Whether the hero has seen a cell. Only a cave level has cells that are unknown.
pub fn is_known(view: &View, pos: Pos) -> bool {
    view.world.cave.as_ref().is_none_or(|cave_state| cave_state.knows(pos))
}

/// The stairs that lead on from the hero's floor, if the hero has found them.
pub fn known_exit(view: &View) -> Option<Pos> {
    view.level.layout.floor(view.world.at.floor).exit.filter(|&pos| is_known(view, pos))
}
