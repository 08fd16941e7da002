//! The [`Level`] itself, and the questions about what is where that all other rules ask.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::index::{CellFlags, FloorIndex};
use super::mode::Mode;
use super::role::Role;
use crate::content::{Data, Moment, Stat, Trigger};
use crate::rules::combat::{Fight, Foe};
use crate::rules::hero::{Hero, Scale, exp_needed};
use crate::rules::world::{
    Entity, EntityId, EntityKind, FloorSource, Layout, Place, Terrain, TriggerId, WorldState,
    definition_index, spawn_id, spawn_place,
};

/// A segment, a cave level or a map, ready to play. A reload builds a new one, and the [`WorldState`] carries over.
pub struct Level {
    pub data: Arc<Data>,
    pub layout: Arc<Layout>,
    pub mode: Mode,
    /// For each of the layout's entities, and then each of its prototypes.
    roles: Vec<Role>,
    scales: Vec<Scale>,
    floors: Vec<FloorIndex>,
    /// Some monster here has a zone or a pincer.
    has_hazards: bool,
    /// The exp needed to leave each of the first levels. Working it out after every effect would slow the solver.
    exp_needed: [i64; 64],
}

impl Level {
    pub fn new(data: Arc<Data>, layout: Arc<Layout>) -> Self {
        let tower = layout.tower.and_then(|tower| data.get(tower));
        let (mut scales, mut roles, mut last) = (Vec::new(), Vec::new(), (None, Scale::NONE));
        for &Entity { scaled_for, ref kind, .. } in layout.entities.iter().chain(&layout.prototypes) {
            if last.0 != scaled_for {
                last = (
                    scaled_for,
                    tower.zip(scaled_for).map_or(Scale::NONE, |(tower, at)| Scale::on_floor(tower, at)),
                );
            }
            scales.push(last.1);
            roles.push(Role::new(&data, kind, last.1));
        }
        let mut replaced = vec![BTreeSet::new(); layout.floors.len()];
        for (floor, old, _) in layout.replacements(&data) {
            replaced[usize::from(floor)].insert(old);
        }
        let index = |(floor, replaced): (u16, &BTreeSet<char>)| {
            let triggers = match layout.floor(floor).source {
                FloorSource::Template(id) => data.get(id).map(|template| template.trigger.clone()),
                FloorSource::Map(_) | FloorSource::Cave(_) => None,
            };
            FloorIndex::new(&layout, floor, &roles, triggers.unwrap_or_default(), replaced)
        };
        let floors = (0..).zip(&replaced).map(index).collect();
        let has_hazards = roles.iter().filter_map(Role::foe).any(|foe| foe.reach() > 0);
        let exp_needed =
            std::array::from_fn(|level| exp_needed(data.hero(), level as i64).unwrap_or(i64::MAX));
        Self { mode: Mode::new(&data, &layout), data, layout, roles, scales, floors, has_hazards, exp_needed }
    }

    /// False if a hero has too little exp for the next level.
    #[inline]
    pub(in crate::rules) fn may_level_up(&self, hero: &Hero) -> bool {
        self.exp_needed.get(hero[Stat::Level] as usize).is_none_or(|&needed| hero[Stat::Exp] >= needed)
    }

    /// An entity as it starts. For the cell that it is on now, ask [`Level::place_of`].
    #[inline]
    pub fn entity(&self, entity: EntityId) -> Cow<'_, Entity> {
        let definition = self.layout.definition(entity);
        spawn_place(entity)
            .map_or(Cow::Borrowed(definition), |place| Cow::Owned(Entity { place, ..definition.clone() }))
    }

    /// As [`Level::entity`], for an id that may belong to another level.
    pub fn find_entity(&self, entity: EntityId) -> Option<Cow<'_, Entity>> {
        self.layout.has_entity(entity).then(|| self.entity(entity))
    }

    /// An entity's character in the legend.
    #[inline]
    pub fn mark(&self, entity: EntityId) -> char {
        self.layout.definition(entity).mark
    }

    #[inline]
    pub fn role(&self, entity: EntityId) -> &Role {
        &self.roles[definition_index(entity)]
    }

    /// The role of everything that is on the level or can be spawned there.
    pub fn roles(&self) -> &[Role] {
        &self.roles
    }

    pub fn scale(&self, entity: EntityId) -> Scale {
        self.scales[definition_index(entity)]
    }

    /// The cell that an entity is on.
    #[inline]
    pub fn place_of(&self, world: &WorldState, entity: EntityId) -> Place {
        let moved = world.overrides.position(entity);
        moved.or(spawn_place(entity)).unwrap_or_else(|| self.layout.entities[entity].place)
    }

    /// The entities that the layout puts on a cell, whatever has become of them.
    #[inline]
    pub fn placed_at(&self, place: Place) -> Range<EntityId> {
        let cell = self.floor(place.floor).cells.get(place.pos);
        cell.map_or(0..0, |cell| cell.entities.start as usize..cell.entities.end as usize)
    }

    /// The entities that can ever start on a cell: those that the layout puts there, and those that can be spawned.
    pub fn possible_at(&self, place: Place) -> impl Iterator<Item = EntityId> + Clone {
        let spawns = if self.static_flags(place).contains(CellFlags::CHANGEABLE) {
            self.floor(place.floor).prototypes.clone()
        } else {
            0..0
        };
        self.placed_at(place).chain(spawns.map(move |prototype| spawn_id(prototype, place)))
    }

    /// The entities on a cell now, the tile first.
    #[inline]
    pub fn entities_at(&self, world: &WorldState, place: Place) -> impl Iterator<Item = EntityId> {
        let (mut placed, mut visitors) = (self.placed_at(place), world.overrides.visitors_at(place).iter());
        // This is the solver's innermost loop, and `filter` with `chain` compiles to slower code.
        std::iter::from_fn(
            #[inline(always)]
            move || {
                for entity in placed.by_ref() {
                    if world.present.contains(entity) && world.overrides.position(entity).is_none() {
                        return Some(entity);
                    }
                }
                visitors.next().map(|&(_, entity)| entity)
            },
        )
    }

    /// The entities on a cell that are shown wherever the cell is. Under fog, [`known`](crate::rules::cave::known) gives the monsters.
    pub fn shown_at(&self, world: &WorldState, place: Place) -> impl Iterator<Item = EntityId> {
        self.entities_at(world, place)
            .filter(|&entity| !(self.mode.has_fog() && self.role(entity).foe().is_some()))
    }

    /// The entities on a floor now.
    pub fn entities_on(&self, world: &WorldState, floor: u16) -> impl Iterator<Item = EntityId> {
        self.now_on(world, floor, self.floor(floor).entities.clone())
    }

    /// Those of `placed` that are still on their floor, and then all that have been spawned or have come from another.
    #[inline]
    fn now_on(
        &self,
        world: &WorldState,
        floor: u16,
        placed: impl Iterator<Item = EntityId>,
    ) -> impl Iterator<Item = EntityId> {
        let is_here = move |&entity: &EntityId| {
            world.present.contains(entity)
                && world.overrides.position(entity).is_none_or(|to| to.floor == floor)
        };
        let has_come = move |&&(place, entity): &&(Place, EntityId)| {
            place.floor == floor && !self.floor(floor).entities.contains(&entity)
        };
        let visitors = if world.overrides.may_change_floor(floor) { world.overrides.visitors() } else { &[] };
        placed.filter(is_here).chain(visitors.iter().filter(has_come).map(|&(_, entity)| entity))
    }

    /// The monsters on a floor that may have a zone or a pincer.
    pub(in crate::rules) fn hazards(
        &self,
        world: &WorldState,
        floor: u16,
    ) -> impl Iterator<Item = (EntityId, &Foe)> {
        let near = self.now_on(world, floor, self.floor(floor).hazards.iter().copied());
        near.filter_map(|entity| Some((entity, self.role(entity).foe()?)))
    }

    /// A gate on a floor whose guards are all gone.
    pub(in crate::rules) fn gate_to_open(&self, world: &WorldState, floor: u16) -> Option<EntityId> {
        let mut gates = self.now_on(world, floor, self.floor(floor).gates.iter().copied());
        gates.find(|&gate| matches!(self.role(gate), Role::Gate) && self.is_unguarded(world, gate))
    }

    /// Whether a cell is a wall now. The edge of the map blocks like one.
    #[inline]
    pub fn is_wall(&self, world: &WorldState, place: Place) -> bool {
        self.flags(world, place).contains(CellFlags::WALL)
    }

    /// The monster that an entity is, as it has been altered, under the auras of its floor's other monsters.
    #[inline]
    pub fn foe(&self, world: &WorldState, entity: EntityId) -> Option<Cow<'_, Foe>> {
        let foe = self.role(entity).foe()?;
        Some(if self.is_as_defined(world, entity) {
            Cow::Borrowed(foe)
        } else {
            self.altered_foe(world, entity, foe)
        })
    }

    /// The hero's fight with [`Level::foe`]. `None` if it is no monster, or the hero cannot hurt it.
    /// The solver asks this very often, and a `Foe` is too large to return each time.
    #[inline]
    pub fn fight(&self, world: &WorldState, entity: EntityId) -> Option<Fight> {
        let foe = self.role(entity).foe()?;
        if self.is_as_defined(world, entity) {
            foe.fight(&world.hero)
        } else {
            self.altered_foe(world, entity, foe).fight(&world.hero)
        }
    }

    /// False if an alteration or an aura may have changed a monster.
    #[inline]
    fn is_as_defined(&self, world: &WorldState, entity: EntityId) -> bool {
        let floor = self.place_of(world, entity).floor;
        self.floor(floor).auras.is_empty()
            && !(world.overrides.has_altered() || world.overrides.may_change_floor(floor))
    }

    #[inline(never)]
    fn altered_foe<'a>(&self, world: &WorldState, entity: EntityId, foe: &'a Foe) -> Cow<'a, Foe> {
        let (mut foe, floor) = (Cow::Borrowed(foe), self.place_of(world, entity).floor);
        if world.overrides.has_altered() {
            for (stat, by) in world.overrides.alterations(entity) {
                foe.to_mut().alter(stat, by);
            }
        }
        let others = self
            .now_on(world, floor, self.floor(floor).auras.iter().copied())
            .filter(|&other| other != entity);
        match others.filter_map(|other| self.role(other).foe()).map(Foe::aura).sum() {
            0 => foe,
            share => Cow::Owned(foe.strengthened(share)),
        }
    }

    /// A monster that shares the hero's cell. In a tower the hero must beat it before walking on.
    #[inline]
    pub fn monster_on_hero(&self, world: &WorldState) -> Option<EntityId> {
        self.entities_at(world, world.at).find(|&entity| self.role(entity).foe().is_some())
    }

    /// Whether nothing marked with one of these characters is left on a floor.
    pub fn is_cleared(&self, world: &WorldState, floor: u16, marks: &str) -> bool {
        !self.entities_on(world, floor).any(|entity| self.is_marked(entity, marks))
    }

    fn is_marked(&self, entity: EntityId, marks: &str) -> bool {
        marks.contains(self.mark(entity)) && self.role(entity).stands()
    }

    /// Whether a gate's guards are all gone.
    pub fn is_unguarded(&self, world: &WorldState, gate: EntityId) -> bool {
        let floor = self.place_of(world, gate).floor;
        let is_guard = |entity| matches!(&self.layout.definition(gate).kind, EntityKind::Gate { guards, .. } if self.is_marked(entity, guards));
        if world.overrides.has_moved() || spawn_place(gate).is_some() {
            return !self.entities_on(world, floor).any(is_guard);
        }
        let mut placed = self.floor(floor).guards.iter().filter(|&&(guarded, _)| guarded == gate);
        !placed.any(|&(_, guard)| world.present.contains(guard))
            && !self.now_on(world, floor, std::iter::empty()).any(is_guard)
    }

    /// Whether one of the layout's entities guards a gate, or has a zone, pincer or aura.
    #[inline]
    pub fn affects_others(&self, entity: EntityId) -> bool {
        let floor = self.floor(self.layout.entities[entity].place.floor);
        floor.hazards.contains(&entity)
            || floor.auras.contains(&entity)
            || floor.guards.iter().any(|&(_, guard)| guard == entity)
    }

    /// The character that a cell is drawn with, and those of the entities on it.
    pub(in crate::rules) fn marks_at(&self, world: &WorldState, place: Place) -> Vec<char> {
        let mut marks = Vec::with_capacity(4);
        marks.extend(self.layout.floor(place.floor).marks.get(place.pos));
        marks.extend(self.entities_at(world, place).map(|entity| self.mark(entity)));
        marks
    }

    /// The triggers of a floor's template.
    #[inline]
    pub fn triggers(&self, floor: u16) -> &[Trigger] {
        &self.floor(floor).triggers
    }

    /// The triggers of an NPC, or with no NPC of a floor.
    pub(in crate::rules) fn triggers_of(&self, floor: u16, npc: Option<EntityId>) -> &[Trigger] {
        match npc {
            None => self.triggers(floor),
            Some(npc) => {
                self.role(npc).npc().and_then(|npc| self.data.get(npc)).map_or(&[], |npc| &npc.trigger)
            }
        }
    }

    pub fn trigger(&self, id: TriggerId) -> Option<&Trigger> {
        self.triggers_of(id.floor, id.npc).get(id.index)
    }

    /// Whether a zone, a pincer or an `enter` trigger can ever reach a cell, as long as no entity moves.
    #[inline]
    pub fn is_covered(&self, place: Place) -> bool {
        self.static_flags(place).intersects(CellFlags::HAZARD | CellFlags::WATCHED)
    }

    /// Whether a trigger can spawn entities on a cell.
    #[inline]
    pub fn is_changeable(&self, place: Place) -> bool {
        self.static_flags(place).contains(CellFlags::CHANGEABLE)
    }

    /// What may be true of a cell now: the flags worked out at the start, and what the overrides add to them.
    #[inline(always)]
    pub(in crate::rules) fn flags(&self, world: &WorldState, place: Place) -> CellFlags {
        let flags = self.static_flags(place);
        if world.overrides.may_change_floor(place.floor) {
            self.overridden_flags(world, place, flags)
        } else {
            flags
        }
    }

    #[inline(never)]
    fn overridden_flags(&self, world: &WorldState, place: Place, mut flags: CellFlags) -> CellFlags {
        let (overrides, floor) = (&world.overrides, self.floor(place.floor));
        if floor.spawns_hazards || overrides.has_moved() && self.has_hazards {
            flags |= CellFlags::HAZARD;
        }
        if overrides.may_change_cell(place) && floor.cells.contains(place.pos) {
            if let Some(terrain) = overrides.terrain(place) {
                flags.set(CellFlags::WALL, terrain == Terrain::Wall);
            }
            // A changeable cell's flags allow for its spawns. After an edit of the data, one may be on any cell.
            let is_allowed_for = flags.contains(CellFlags::CHANGEABLE) && !overrides.has_moved();
            if !is_allowed_for && !overrides.visitors_at(place).is_empty() {
                flags |= CellFlags::HINDERS | CellFlags::LEADS_AWAY;
                flags.set(CellFlags::WATCHED | CellFlags::TRAPPED, !floor.triggers.is_empty());
            }
        }
        flags
    }

    /// The edge of the map blocks like a wall.
    #[inline(always)]
    fn static_flags(&self, place: Place) -> CellFlags {
        self.floor(place.floor).cells.get(place.pos).map_or(CellFlags::WALL, |cell| cell.flags)
    }

    /// Whether a floor has a trigger for a moment that asks, or does more than speak.
    #[inline]
    pub(in crate::rules) fn has_changing_trigger(&self, floor: u16, moment: Moment) -> bool {
        self.floor(floor).changing_moments & 1 << moment as u8 != 0
    }

    #[inline]
    fn floor(&self, floor: u16) -> &FloorIndex {
        &self.floors[usize::from(floor)]
    }

    /// Whether a cell is tall grass.
    pub fn is_grass(&self, place: Place) -> bool {
        let is_grass = |entity: EntityId| match self.layout.entities[entity].kind {
            EntityKind::Tile(tile) => self.data.get(tile).is_some_and(|tile| tile.grass),
            _ => false,
        };
        self.mode.tile_map().is_some_and(|map| map.grass.get(place.pos) == Some(&true))
            || self.placed_at(place).any(is_grass)
    }

    /// Where the stairs or teleport on a cell lead, inside the level.
    #[inline]
    pub fn link(&self, world: &WorldState, place: Place) -> Option<Place> {
        let warp = |entity| if let Role::Warp(to) = *self.role(entity) { Some(to) } else { None };
        let find = || self.layout.stairs(place).or_else(|| self.entities_at(world, place).find_map(warp));
        self.flags(world, place).contains(CellFlags::LEADS_AWAY).then(find)?
    }
}
