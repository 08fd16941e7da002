//! What a level works out once about each floor, so that a step need not look at every entity and trigger.

use std::collections::BTreeSet;
use std::ops::Range;

use super::role::Role;
use crate::content::{Moment, Resource, Stat, Step, Trigger};
use crate::grid::{Grid, Pos};
use crate::rules::world::{Entity, EntityId, EntityKind, FloorSource, Layout};

bitflags::bitflags! {
    /// What can ever be true of a cell. Each flag saves a closer look at the many cells that lack it.
    #[derive(Clone, Copy, Debug, Default)]
    pub struct CellFlags: u8 {
        const WALL = 1;
        /// Stairs, a teleport or a way out can be on it.
        const LEADS_AWAY = 1 << 1;
        /// A block, a gate or a one-way tile can be on it.
        const HINDERS = 1 << 2;
        /// Some zone or pincer reaches it.
        const HAZARD = 1 << 3;
        /// Some `enter` trigger covers it.
        const WATCHED = 1 << 4;
        /// One of those triggers can take HP.
        const TRAPPED = 1 << 5;
        /// Some `replace` can spawn an entity on it.
        const CHANGEABLE = 1 << 6;
    }
}

#[derive(Clone, Debug, Default)]
pub struct Cell {
    /// The entities that the layout puts there.
    pub entities: Range<u32>,
    pub flags: CellFlags,
}

#[derive(Debug, Default)]
pub struct FloorIndex {
    pub cells: Grid<Cell>,
    /// The entities that the layout puts on the floor.
    pub entities: Range<EntityId>,
    /// The floor's prototypes, numbered on from the layout's entities.
    pub prototypes: Range<usize>,
    /// Of `entities`: the gates, the monsters with a zone or pincer, and those with an aura.
    pub gates: Vec<EntityId>,
    pub hazards: Vec<EntityId>,
    pub auras: Vec<EntityId>,
    /// One of `prototypes` has a zone or pincer.
    pub spawns_hazards: bool,
    /// Each of `gates` with each of `entities` that keeps it shut.
    pub guards: Vec<(EntityId, EntityId)>,
    pub triggers: Vec<Trigger>,
    /// A bit for each [`Moment`] at which one of `triggers` asks, or does more than speak.
    pub changing_moments: u8,
}

/// Whether a trigger asks a question, or does more than speak.
pub fn asks_or_changes(trigger: &Trigger) -> bool {
    !trigger.choice.is_empty() || trigger.steps.iter().any(Step::changes_something)
}

impl FloorIndex {
    /// `roles` are those of the layout's entities and then its prototypes. `replaced` holds the characters
    /// that some trigger replaces on this floor.
    pub fn new(
        layout: &Layout,
        floor: u16,
        roles: &[Role],
        triggers: Vec<Trigger>,
        replaced: &BTreeSet<char>,
    ) -> Self {
        let on_floor = |list: &[Entity], offset: usize| {
            offset + list.partition_point(|entity| entity.place.floor < floor)
                ..offset + list.partition_point(|entity| entity.place.floor <= floor)
        };
        let (entities, prototypes) =
            (on_floor(&layout.entities, 0), on_floor(&layout.prototypes, layout.entities.len()));
        let marks = &layout.floor(floor).marks;
        let cells = marks.map(|&mark| {
            let mut flags = CellFlags::empty();
            flags.set(CellFlags::WALL, mark == '#');
            flags.set(CellFlags::CHANGEABLE, replaced.contains(&mark));
            // Any cell of a map may be an exit to another map.
            flags.set(CellFlags::LEADS_AWAY, matches!(layout.floor(floor).source, FloorSource::Map(_)));
            flags.watch(&triggers, mark);
            Cell { entities: 0..0, flags }
        });
        let changing = triggers.iter().filter(|trigger| asks_or_changes(trigger));
        let mut index = Self {
            changing_moments: changing.fold(0, |moments, trigger| moments | 1 << trigger.on as u8),
            cells,
            entities: entities.clone(),
            prototypes: prototypes.clone(),
            triggers,
            ..Self::default()
        };
        for stairs in layout.floor(floor).exit.into_iter().chain([layout.floor(floor).arrival]) {
            index.cells[stairs].flags |= CellFlags::LEADS_AWAY;
        }
        for entity in entities.clone() {
            let (Entity { place, mark, kind, .. }, role) = (&layout.entities[entity], &roles[entity]);
            let own = &mut index.cells[place.pos].entities;
            *own = if Range::is_empty(own) { entity as u32 } else { own.start }..entity as u32 + 1;
            index.allow_for(place.pos, *mark, role);
            if let EntityKind::Gate { guards, .. } = kind {
                let keeps =
                    |&other: &EntityId| guards.contains(layout.entities[other].mark) && roles[other].stands();
                index.gates.push(entity);
                index.guards.extend(entities.clone().filter(keeps).map(|guard| (entity, guard)));
            } else if let Role::Monster(foe) = role {
                index.hazards.extend((foe.reach() > 0).then_some(entity));
                index.auras.extend((foe.aura() != 0).then_some(entity));
            }
        }
        for prototype in prototypes {
            index.spawns_hazards |= roles[prototype].foe().is_some_and(|foe| foe.reach() > 0);
            for (pos, _) in marks.iter().filter(|(_, mark)| replaced.contains(mark)) {
                index.allow_for(pos, layout.definition(prototype).mark, &roles[prototype]);
            }
        }
        index
    }

    /// Sets the flags that follow from an entity's being on a cell.
    fn allow_for(&mut self, pos: Pos, mark: char, role: &Role) {
        let flags = &mut self.cells[pos].flags;
        flags.watch(&self.triggers, mark);
        if matches!(role, Role::Block | Role::Gate) || role.one_way().is_some() {
            *flags |= CellFlags::HINDERS;
        }
        if matches!(role, Role::Warp(_)) {
            *flags |= CellFlags::LEADS_AWAY;
        }
        let reach = role.foe().map_or(0, |foe| foe.reach());
        if reach > 0 {
            let near = |at: i16| at.saturating_sub(reach as i16)..=at.saturating_add(reach as i16);
            let square = near(pos.y).flat_map(|y| near(pos.x).map(move |x| Pos::new(x, y)));
            for near in square.filter(|near| near.distance(pos) <= reach) {
                if let Some(cell) = self.cells.get_mut(near) {
                    cell.flags |= CellFlags::HAZARD;
                }
            }
        }
    }
}

impl CellFlags {
    fn watch(&mut self, triggers: &[Trigger], mark: char) {
        let covers = |trigger: &&Trigger| trigger.at.as_deref().is_none_or(|at| at.contains(mark));
        for trigger in triggers.iter().filter(|trigger| trigger.on == Moment::Enter).filter(covers) {
            let mut accesses = trigger.steps.iter().flat_map(Step::accesses);
            *self |= Self::WATCHED;
            if accesses.any(|access| access.costs() == Some(Resource::Stat(Stat::Hp))) {
                *self |= Self::TRAPPED;
            }
        }
    }
}
