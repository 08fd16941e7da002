//! What a level works out once about each floor, so that a step need not look at every entity and trigger.

use std::collections::BTreeSet;
use std::ops::Range;

use super::role::Role;
use crate::content::{Moment, Resource, Stat, Step, Trigger};
use crate::grid::{Grid, Pos};
use crate::rules::world::{Entity, EntityId, EntityKind, Layout};

/// What can ever be true of a cell. Each flag saves a closer look at the many cells that lack it.
#[derive(Clone, Copy, Debug, Default)]
pub struct CellFlags {
    /// It is a wall.
    pub wall: bool,
    /// A teleport can be on it.
    pub warps: bool,
    /// A block, a gate or a one-way tile can be on it.
    pub hinders: bool,
    /// Some zone or pincer reaches it.
    pub hazard: bool,
    /// Some `enter` trigger covers it.
    pub watched: bool,
    /// One of those triggers can take HP.
    pub trapped: bool,
    /// Some `replace` can spawn an entity on it.
    pub changeable: bool,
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
            let mut flags =
                CellFlags { wall: mark == '#', changeable: replaced.contains(&mark), ..CellFlags::default() };
            flags.watch(&triggers, mark);
            Cell { entities: 0..0, flags }
        });
        let mut index = Self {
            cells,
            entities: entities.clone(),
            prototypes: prototypes.clone(),
            triggers,
            ..Self::default()
        };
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
        flags.hinders |= matches!(role, Role::Block | Role::Gate) || role.one_way().is_some();
        flags.warps |= matches!(role, Role::Warp(_));
        let reach = role.foe().map_or(0, |foe| foe.reach());
        if reach > 0 {
            let near = |at: i16| at.saturating_sub(reach as i16)..=at.saturating_add(reach as i16);
            let square = near(pos.y).flat_map(|y| near(pos.x).map(move |x| Pos::new(x, y)));
            for near in square.filter(|near| near.distance(pos) <= reach) {
                if let Some(cell) = self.cells.get_mut(near) {
                    cell.flags.hazard = true;
                }
            }
        }
    }
}

impl CellFlags {
    /// The edge of the map blocks like a wall.
    pub const OUTSIDE: Self = Self {
        wall: true,
        warps: false,
        hinders: false,
        hazard: false,
        watched: false,
        trapped: false,
        changeable: false,
    };

    fn watch(&mut self, triggers: &[Trigger], mark: char) {
        let covers = |trigger: &&Trigger| trigger.at.as_deref().is_none_or(|at| at.contains(mark));
        for trigger in triggers.iter().filter(|trigger| trigger.on == Moment::Enter).filter(covers) {
            let mut accesses = trigger.steps.iter().flat_map(Step::accesses);
            self.watched = true;
            self.trapped |= accesses.any(|access| access.costs() == Some(Resource::Stat(Stat::Hp)));
        }
    }
}
