//! Reading a cave level's ground and monsters from the world state, and writing the monsters back.

use std::borrow::Cow;
use std::sync::Arc;

use crate::content::{CaveData, Habit};
use crate::grid::Pos;
use crate::rules::combat::{Foe, MonsterStat};
use crate::rules::command::CaveView;
use crate::rules::level::{Level, Role};
use crate::rules::world::{CaveState, Creature, EntityId, Mind, Mood, Override, Sight, WorldState};

/// The rules of the cave that a level or a camp belongs to.
pub fn rules(level: &Level) -> Cow<'_, CaveData> {
    let of_tower = || level.data.get(level.layout.tower?)?.cave.as_ref();
    level.mode.cave().or_else(of_tower).map_or_else(Cow::default, Cow::Borrowed)
}

/// What a monster is and how it behaves. `None` while its definition is gone, when it is nowhere.
pub fn kind(level: &Level, entity: EntityId) -> Option<(&Foe, &Habit)> {
    let foe = level.role(entity).foe()?;
    Some((foe, &level.data.get(foe.id)?.habit))
}

/// Whether a cell can be stood on, monsters aside.
pub fn is_ground(level: &Level, world: &WorldState, pos: Pos) -> bool {
    let (place, is_in_the_way) =
        (world.at.at(pos), |entity| matches!(level.role(entity), Role::Block | Role::Door(_)));
    !level.is_wall(world, place) && !level.entities_at(world, place).any(is_in_the_way)
}

pub fn item_at(level: &Level, world: &WorldState, pos: Pos) -> Option<EntityId> {
    level.entities_at(world, world.at.at(pos)).find(|&entity| matches!(level.role(entity), Role::Item { .. }))
}

/// The living monsters, in the order that they act.
pub fn creatures(level: &Level, world: &WorldState) -> impl Iterator<Item = Creature> {
    world.cave.iter().flat_map(|cave| &cave.minds).map(|&(entity, mind)| {
        let hp = world.overrides.alterations(entity).find(|&(stat, _)| stat == MonsterStat::Hp);
        let wounds = hp.map_or(0, |(_, by)| by.saturating_neg());
        Creature { entity, pos: level.place_of(world, entity).pos, wounds, mind }
    })
}

/// Makes these the living monsters, each with its place, wounds and mind. All others are removed.
pub fn set_creatures(level: &Level, world: &mut WorldState, creatures: &[Creature]) {
    let Some(cave) = world.cave.as_mut().map(Arc::make_mut) else { return };
    for (entity, _) in cave.minds.drain(..) {
        world.present.remove(entity);
    }
    let mut overrides: Vec<_> = world
        .overrides
        .iter()
        .filter(|one| !matches!(one, Override::Position(..) | Override::Monster(_, MonsterStat::Hp, _)))
        .collect();
    for &Creature { entity, pos, wounds, mind } in creatures {
        let place = world.at.at(pos);
        cave.minds.push((entity, mind));
        world.present.insert(entity);
        overrides.extend(
            (place != level.layout.entities[entity].place).then_some(Override::Position(entity, place)),
        );
        overrides.extend((wounds != 0).then_some(Override::Monster(
            entity,
            MonsterStat::Hp,
            wounds.saturating_neg(),
        )));
    }
    world.overrides = overrides.into_iter().collect();
}

/// The monsters that the hero sees or remembers, each as and where the hero knows it.
pub fn known(level: &Level, world: &WorldState) -> impl Iterator<Item = Creature> {
    creatures(level, world).filter_map(|creature| as_known(level, world.cave.as_deref()?, creature))
}

pub(super) fn as_known(level: &Level, cave: &CaveState, creature: Creature) -> Option<Creature> {
    level.role(creature.entity).foe()?;
    if cave.sees(creature.pos) {
        return Some(creature);
    }
    Some(Creature {
        pos: creature.mind.spotted?,
        mind: Mind { mood: Mood::Asleep, ..creature.mind },
        ..creature
    })
}

/// Brings a copy of the world that is kept for show up to a later turn. It loses the monsters that are out of sight.
pub fn show(level: &Level, world: &mut WorldState, view: &CaveView) {
    let Some(cave) = world.cave.as_mut().map(Arc::make_mut) else { return };
    cave.sight = cave.sight.map(|&sight| if sight == Sight::Seen { Sight::Remembered } else { sight });
    for &pos in &view.cells {
        if let Some(sight) = cave.sight.get_mut(pos) {
            *sight = Sight::Seen;
        }
    }
    set_creatures(level, world, &view.creatures);
}
