//! What play has done to a map, with entities named by their cells, so that it carries over when the map is edited.

use std::collections::BTreeSet;

use super::entities::{KnownEntities, MapEntityId};
use super::triggers::{KnownTriggers, TriggerOwner};
use crate::rules::{EntityId, Level, Override, Place, Walkability, Walker, WorldState, spawn_id, village};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MapChanges {
    /// Where the hero stands; `None` before the first step.
    pub at: Option<Place>,
    /// The map's own entities that have gone, and its hidden ones that have appeared.
    pub toggled: BTreeSet<MapEntityId>,
    pub overrides: BTreeSet<Override<MapEntityId>>,
    /// What the entities above were when they were recorded.
    pub entities: KnownEntities,
    /// The triggers that the overrides name by number.
    pub triggers: KnownTriggers,
}

/// The entities that a character stands for on a cell, the tile first: the layout's own, or else those it would spawn.
fn layers(level: &Level, place: Place, mark: char) -> Vec<EntityId> {
    let layout = &level.layout;
    if !layout.contains(place) {
        return Vec::new();
    }
    let placed: Vec<_> = level.placed_at(place).filter(|&entity| level.mark(entity) == mark).collect();
    let prototypes = (layout.entities.len()..).zip(&layout.prototypes);
    let spawned =
        prototypes.filter(|(_, prototype)| prototype.place.floor == place.floor && prototype.mark == mark);
    if placed.is_empty() { spawned.map(|(index, _)| spawn_id(index, place)).collect() } else { placed }
}

fn name_of(level: &Level, entity: EntityId) -> MapEntityId {
    let (place, mark) = (level.entity(entity).place, level.mark(entity));
    let layer = layers(level, place, mark).iter().position(|&other| other == entity).unwrap_or(0);
    MapEntityId { place, mark, layer: layer as u8 }
}

fn find(level: &Level, MapEntityId { place, mark, layer }: MapEntityId) -> Option<EntityId> {
    layers(level, place, mark).get(usize::from(layer)).copied()
}

impl MapChanges {
    /// Records a world state. The changes to entities that this layout lacks are kept, in case they come back.
    pub(in crate::game) fn record(&mut self, level: &Level, world: &WorldState) {
        let entities = &level.layout.entities;
        self.at = Some(world.at);
        self.toggled.retain(|&name| find(level, name).is_none());
        let is_toggled = |&entity: &EntityId| world.present.contains(entity) == entities[entity].hidden;
        self.toggled.extend((0..entities.len()).filter(is_toggled).map(|entity| name_of(level, entity)));
        self.record_overrides(level, world);
    }

    pub(in crate::game) fn record_overrides(&mut self, level: &Level, world: &WorldState) {
        // A villager's place follows from its round, which an edit may change.
        let has_round = |entity| village::rounds(level).iter().any(|round| round.villager == entity);
        let kept = world
            .overrides
            .iter()
            .filter(|one| !matches!(*one, Override::Position(entity, _) if has_round(entity)));
        self.overrides.retain(|one| one.rename(|name| find(level, name)).is_none());
        self.overrides.extend(kept.filter_map(|one| one.rename(|entity| Some(name_of(level, entity)))));
    }

    /// Forgets what the passing of time alone has changed.
    pub fn forget_rounds(&mut self) {
        self.overrides.retain(|one| !matches!(one, Override::RoundStep(..)));
    }

    /// Moves each change to where its entity or trigger is in today's data, and notes how they all stand now.
    pub(in crate::game) fn follow_edits(&mut self, level: &Level) {
        let layout = &level.layout;
        let placed = || (0..).zip(&layout.entities).map(|(entity, placed)| (name_of(level, entity), placed));
        let moves = self.entities.update(&level.data, placed);
        let moved = |name: MapEntityId| moves.get(&name).copied().unwrap_or(name);
        self.toggled = self.toggled.iter().copied().map(moved).collect();
        self.overrides =
            self.overrides.iter().filter_map(|one| one.rename(|name| Some(moved(name)))).collect();

        let speakers: BTreeSet<_> = self.overrides.iter().filter_map(|one| one.trigger()?.npc).collect();
        let used =
            speakers.iter().chain(&self.toggled).filter_map(|&name| layout.entities.get(find(level, name)?));
        self.entities.add(used, placed);

        let owner = |name| {
            let today = find(level, name).and_then(|entity| level.role(entity).npc());
            self.entities.npc_at(name).or(today).map(TriggerOwner::Npc)
        };
        let numbers = self.triggers.update(&level.data, speakers.iter().copied().filter_map(owner));
        let renumber = |&(mut one): &Override<MapEntityId>| {
            if let Some(trigger) = one.trigger_mut() {
                trigger.index = numbers.get(trigger.npc.and_then(owner), trigger.index);
            }
            one
        };
        self.overrides = self.overrides.iter().map(renumber).collect();
    }

    /// Makes a world of `level` as the changes say. The hero keeps the cell if it can still be stood on, or else
    /// takes the nearest.
    pub(in crate::game) fn restore(&self, level: &Level, world: &mut WorldState) {
        let layout = &level.layout;
        let visited: Vec<_> = world.visited.ones().filter(|&floor| floor < layout.floors.len()).collect();
        *world =
            WorldState { outcome: world.outcome, ..WorldState::new(layout, std::mem::take(&mut world.hero)) };
        let overrides =
            self.overrides.iter().filter(|one| one.place().is_none_or(|place| layout.contains(place)));
        world.overrides = overrides.filter_map(|one| one.rename(|name| find(level, name))).collect();
        for entity in self.toggled.iter().filter_map(|&name| find(level, name)) {
            if layout.entities.get(entity).is_some_and(|placed| !placed.hidden) {
                world.remove(entity);
            } else {
                world.show(entity);
            }
        }
        village::move_villagers(level, world, 0);
        world.at = self.at.and_then(|at| nearest_free_cell(level, world, at)).unwrap_or(layout.start());
        world.visited.extend(visited.into_iter().chain([world.at.floor.into()]));
    }
}

fn nearest_free_cell(level: &Level, world: &WorldState, at: Place) -> Option<Place> {
    let (floor, walker) = (level.layout.floors.get(usize::from(at.floor))?, Walker::new(level, world));
    if !matches!(walker.walkability(at), Walkability::Blocked | Walkability::Target) {
        return Some(at);
    }
    let clear = floor.marks.positions().filter(|&pos| walker.walkability(at.at(pos)) == Walkability::Clear);
    clear.min_by_key(|pos| pos.distance(at.pos)).map(|pos| at.at(pos))
}
