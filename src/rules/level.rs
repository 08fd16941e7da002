//! A layout joined to today's data: every thing resolved and scaled once, so that a step looks nothing up by name.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::cave::StaticTerrain;
use super::{Entity, EntityId, EntityKind, FloorSource, Foe, Hero, Layout, Place, Round, Scale, WorldState};
use crate::content::{
    Data, ItemData, Moment, NpcData, ShopData, TileData, TileMap, TowerData, Trait, Trigger,
};
use crate::grid::{Dir, Grid, Pos};
use crate::xdata::{Def, Id};

/// What an entity does.
#[derive(Clone, Debug)]
pub enum Role {
    /// Its definition is gone from the data. It does nothing, and is back when the definition is.
    Missing,
    /// A tile to walk on.
    Ground {
        one_way: Option<Dir>,
    },
    Block,
    Secret,
    Door(Id<ItemData>),
    Gate,
    Monster(Foe),
    Item {
        item: Id<ItemData>,
        one_of: bool,
    },
    Npc(Id<NpcData>),
    Shop(Id<ShopData>),
    Tower(Id<TowerData>),
    Warp(Place),
}

impl Role {
    /// Whether it counts as something left on the floor, for gates, `cleared` and `open`.
    pub fn stands(&self) -> bool {
        !matches!(self, Self::Missing | Self::Ground { .. } | Self::Warp(_))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Cell {
    pub entities: Range<u32>,
    pub wall: bool,
    /// A block, a gate or a one-way tile can be on it.
    pub hinders: bool,
    /// Some zone or pincer reaches it.
    pub hazard: bool,
    /// Some `enter` trigger covers it.
    pub watched: bool,
    /// One of those triggers can take HP.
    pub trapped: bool,
    /// Some villager's round crosses it.
    pub on_round: bool,
}

#[derive(Debug, Default)]
pub(super) struct FloorIndex {
    pub cells: Grid<Cell>,
    pub entities: Range<EntityId>,
    pub gates: Vec<EntityId>,
    /// Each gate with each entity that keeps it shut.
    guards: Vec<(EntityId, EntityId)>,
    /// Monsters with a zone or pincer.
    pub hazards: Vec<EntityId>,
    pub auras: Vec<(EntityId, i64)>,
    pub triggers: Vec<Trigger>,
}

/// A segment ready to play. Build a new one when the data reloads; the [`WorldState`] carries over.
pub struct Level {
    pub data: Arc<Data>,
    pub layout: Arc<Layout>,
    roles: Vec<Role>,
    scales: Vec<Scale>,
    pub(super) floors: Vec<FloorIndex>,
    tile_map: Option<Arc<TileMap>>,
    pub(super) rounds: Vec<Round>,
    pub(super) static_terrain: OnceLock<StaticTerrain>,
}

impl Level {
    pub fn new(data: Arc<Data>, layout: Arc<Layout>) -> Self {
        let tower = layout.tower.and_then(|tower| data.get(tower));
        let mut last = (None, Scale::NONE);
        let scale = |entity: &Entity| {
            if last.0 != entity.scaled_for {
                last = (
                    entity.scaled_for,
                    tower
                        .zip(entity.scaled_for)
                        .map_or(Scale::NONE, |(tower, at)| Scale::on_floor(tower, at)),
                );
            }
            last.1
        };
        let scales: Vec<_> = layout.entities.iter().map(scale).collect();
        let resolve =
            |(entity, &scale): (&Entity, _)| role(&data, &entity.kind, scale).unwrap_or(Role::Missing);
        let roles = layout.entities.iter().zip(&scales).map(resolve).collect();
        let tile_map = if let FloorSource::Map(map) = layout.floor(0).source {
            data.tile_map(map).cloned()
        } else {
            None
        };
        let (floors, rounds, static_terrain) = Default::default();
        let mut level = Self { data, layout, roles, scales, floors, tile_map, rounds, static_terrain };
        level.floors = (0..=level.layout.last()).map(|floor| level.index_floor(floor)).collect();
        level.plan_rounds();
        level
    }

    /// The scenery, if this is a map.
    #[inline]
    pub fn scenery(&self) -> Option<&Arc<TileMap>> {
        self.tile_map.as_ref()
    }

    #[inline]
    pub fn entity(&self, entity: EntityId) -> &Entity {
        &self.layout.entities[entity]
    }

    #[inline]
    pub fn role(&self, entity: EntityId) -> &Role {
        &self.roles[entity]
    }

    pub fn scale(&self, entity: EntityId) -> Scale {
        self.scales[entity]
    }

    /// The entities that a cell can ever hold, but for villagers on their rounds.
    #[inline]
    pub fn entities_ever_at(&self, place: Place) -> Range<EntityId> {
        self.cell(place).map_or(0..0, |cell| cell.entities.start as usize..cell.entities.end as usize)
    }

    /// The entities on a cell now, the tile first, but for villagers on their rounds.
    #[inline]
    pub(super) fn fixtures_at(&self, world: &WorldState, place: Place) -> impl Iterator<Item = EntityId> {
        self.entities_ever_at(place).filter(|&entity| world.present.contains(entity))
    }

    /// The entities on a cell now, the tile first.
    #[inline]
    pub fn entities_at(&self, world: &WorldState, place: Place) -> impl Iterator<Item = EntityId> {
        self.fixtures_at(world, place).chain(self.walker_at(world, place))
    }

    /// The entities on a floor now.
    pub fn entities_on(&self, world: &WorldState, floor: u16) -> impl Iterator<Item = EntityId> {
        self.floor_index(floor).entities.clone().filter(|&entity| world.present.contains(entity))
    }

    /// Whether a cell is a drawn wall that still stands. The edge of the map blocks like one.
    #[inline]
    pub fn is_wall(&self, world: &WorldState, place: Place) -> bool {
        self.cell(place).is_none_or(|cell| cell.wall && !world.is_dug(place))
    }

    /// The monster that an entity is, under the auras of its floor's other monsters.
    #[inline]
    pub fn foe(&self, world: &WorldState, entity: EntityId) -> Option<Cow<'_, Foe>> {
        let Role::Monster(foe) = self.role(entity) else { return None };
        let auras = self.floor_index(self.entity(entity).place.floor).auras.iter();
        let others = auras.filter(|&&(source, _)| source != entity && world.present.contains(source));
        Some(match others.map(|&(_, share)| share).sum() {
            0 => Cow::Borrowed(foe),
            share => Cow::Owned(foe.strengthened(share)),
        })
    }

    /// Whether nothing marked with one of these characters is left on a floor.
    pub fn is_cleared(&self, world: &WorldState, floor: u16, marks: &str) -> bool {
        !self
            .entities_on(world, floor)
            .any(|entity| marks.contains(self.entity(entity).mark) && self.role(entity).stands())
    }

    /// Whether an entity is an `only-if-needed` item that would change nothing, and so stays on the floor.
    #[inline]
    pub fn is_unneeded(&self, hero: &Hero, entity: EntityId) -> bool {
        let Role::Item { item, .. } = *self.role(entity) else { return false };
        if !self.data.get(item).is_some_and(|item| item.only_if_needed) {
            return false;
        }
        let mut after = hero.clone();
        after.receive(&self.data, item, 1, self.scale(entity), &mut |_, _| {});
        after == *hero
    }

    /// Whether a gate's guards are all gone.
    pub fn is_unguarded(&self, world: &WorldState, gate: EntityId) -> bool {
        let guards = &self.floor_index(self.entity(gate).place.floor).guards;
        !guards.iter().any(|&(kept, guard)| kept == gate && world.present.contains(guard))
    }

    /// Whether an entity guards a gate, or has a zone, pincer or aura.
    #[inline]
    pub fn affects_others(&self, entity: EntityId) -> bool {
        let indexed = self.floor_index(self.entity(entity).place.floor);
        indexed.hazards.contains(&entity)
            || indexed.auras.iter().any(|&(source, _)| source == entity)
            || indexed.guards.iter().any(|&(_, guard)| guard == entity)
    }

    /// The triggers of a floor's template.
    pub fn triggers(&self, floor: u16) -> &[Trigger] {
        &self.floor_index(floor).triggers
    }

    /// Whether a zone, a pincer or an `enter` trigger can ever reach a cell.
    #[inline]
    pub fn is_covered(&self, place: Place) -> bool {
        self.cell(place).is_some_and(|cell| cell.hazard || cell.watched)
    }

    /// Whether a world state, say one from a file, belongs to a segment of this shape.
    pub fn fits(&self, world: &WorldState) -> bool {
        let site = |site: super::TriggerId| {
            site.floor <= self.layout.last() && site.npc.is_none_or(|npc| npc < self.roles.len())
        };
        self.layout.contains(world.at)
            && world.present.words().len() == self.roles.len().div_ceil(64)
            && world.visited.words().len() == self.floors.len().div_ceil(64)
            && world.asking.is_none_or(site)
    }

    #[inline]
    pub(super) fn floor_index(&self, floor: u16) -> &FloorIndex {
        &self.floors[usize::from(floor)]
    }

    #[inline]
    pub(super) fn cell(&self, place: Place) -> Option<&Cell> {
        self.floor_index(place.floor).cells.get(place.pos)
    }

    fn index_floor(&self, index: u16) -> FloorIndex {
        let (floor, all) = (self.layout.floor(index), &self.layout.entities);
        let entities = all.partition_point(|entity| entity.place.floor < index)
            ..all.partition_point(|entity| entity.place.floor <= index);
        let triggers = match floor.source {
            FloorSource::Template(id) => {
                self.data.get(id).map(|template| template.trigger.clone()).unwrap_or_default()
            }
            FloorSource::Map(_) | FloorSource::Cave(_) => Vec::new(),
        };
        let watch = |cell: &mut Cell, mark: char| {
            let covers = |trigger: &&Trigger| trigger.at.as_deref().is_none_or(|at| at.contains(mark));
            for trigger in triggers.iter().filter(|trigger| trigger.on == Moment::Enter).filter(covers) {
                cell.watched = true;
                cell.trapped |= trigger.steps.iter().any(|step| step.hp_change() < 0);
            }
        };
        let cells = floor.marks.map(|&mark| {
            let mut cell = Cell { wall: mark == '#', ..Cell::default() };
            watch(&mut cell, mark);
            cell
        });
        let mut indexed = FloorIndex { cells, entities: entities.clone(), ..FloorIndex::default() };
        for entity in entities {
            let Entity { place, mark, .. } = all[entity];
            let cell = &mut indexed.cells[place.pos];
            cell.entities =
                if cell.entities.is_empty() { entity as u32 } else { cell.entities.start }..entity as u32 + 1;
            watch(cell, mark);
            cell.hinders |=
                matches!(self.role(entity), Role::Block | Role::Gate | Role::Ground { one_way: Some(_) });
            match (self.role(entity), &all[entity].kind) {
                (_, EntityKind::Gate { guards, .. }) => {
                    let keeps =
                        |&other: &EntityId| guards.contains(all[other].mark) && self.role(other).stands();
                    indexed.gates.push(entity);
                    indexed
                        .guards
                        .extend(indexed.entities.clone().filter(keeps).map(|guard| (entity, guard)));
                }
                (Role::Monster(foe), _) => indexed.index_monster(entity, place, foe),
                _ => {}
            }
        }
        FloorIndex { triggers, ..indexed }
    }
}

impl FloorIndex {
    fn index_monster(&mut self, entity: EntityId, place: Place, foe: &Foe) {
        let mut reach = 0;
        for &rule in &foe.traits {
            match rule {
                Trait::Zone { range, .. } => reach = reach.max(range),
                Trait::Pincer { .. } => reach = reach.max(1),
                Trait::Aura { percent } => self.auras.push((entity, percent)),
                _ => {}
            }
        }
        if reach > 0 {
            self.hazards.push(entity);
            let near = |at: i16| at.saturating_sub(reach as i16)..=at.saturating_add(reach as i16);
            let square = near(place.pos.y).flat_map(|y| near(place.pos.x).map(move |x| Pos::new(x, y)));
            for pos in square.filter(|pos| pos.distance(place.pos) <= reach.into()) {
                self.cells.get_mut(pos).into_iter().for_each(|cell| cell.hazard = true);
            }
        }
    }
}

fn role(data: &Data, kind: &EntityKind, scale: Scale) -> Option<Role> {
    /// The id as it is spelt today, if the definition has been renamed.
    fn current<T: Def>(data: &Data, id: Id<T>) -> Option<Id<T>> {
        data.get(id).map(Def::id)
    }
    Some(match *kind {
        EntityKind::Wall => Role::Block,
        EntityKind::Secret => Role::Secret,
        EntityKind::Tile(id) => match *data.get(id)? {
            TileData { key: Some(key), .. } => Role::Door(key),
            TileData { solid: true, .. } => Role::Block,
            TileData { one_way, .. } => Role::Ground { one_way },
        },
        EntityKind::Gate { .. } => Role::Gate,
        EntityKind::Monster(id) => Role::Monster(Foe::new(data.get(id)?, scale)),
        EntityKind::Item(id) => Role::Item { item: current(data, id)?, one_of: false },
        EntityKind::OneOf(id) => Role::Item { item: current(data, id)?, one_of: true },
        EntityKind::Npc(id) => Role::Npc(current(data, id)?),
        EntityKind::Shop(id) => Role::Shop(current(data, id)?),
        EntityKind::Tower(id) => Role::Tower(current(data, id)?),
        EntityKind::Warp(to) => Role::Warp(to),
    })
}
