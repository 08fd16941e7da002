//! Villagers who walk their rounds on a map: a step each second, along the ways that the hero could take.

use super::{Bits, EntityId, Level, Place, Role, Walkability, WorldState};
use crate::content::DEFAULT_PAUSE;
use crate::grid::{Neighbours, Pos};

/// Up to how many cells away a stop is looked for in a small square first.
const CLOSE: u32 = 16;

/// Where a villager is in each second of its round, from its own cell on.
#[derive(Debug)]
pub struct Round {
    pub walker: EntityId,
    pub cells: Vec<Pos>,
    /// The first stop that it has no way to, and so leaves out.
    pub missed: Option<Pos>,
}

impl Round {
    fn stride(&self, world: &WorldState) -> usize {
        let stride = world.notes.as_ref().and_then(|notes| notes.strides.get(&self.walker));
        stride.map_or(0, |&stride| stride as usize % self.cells.len())
    }
}

impl Level {
    #[inline]
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// Each villager who has a round, and its cell now.
    pub fn walkers(&self, world: &WorldState) -> impl Iterator<Item = (EntityId, Pos)> {
        let about = self.rounds.iter().filter(|round| world.present.contains(round.walker));
        about.map(|round| (round.walker, round.cells[round.stride(world)]))
    }

    /// The villager whose round has brought it to a cell.
    #[inline]
    pub fn walker_at(&self, world: &WorldState, place: Place) -> Option<EntityId> {
        if self.rounds.is_empty() { None } else { self.find_walker(world, place) }
    }

    /// Kept out of line, so that a tower's steps pay for one test only.
    #[inline(never)]
    fn find_walker(&self, world: &WorldState, place: Place) -> Option<EntityId> {
        self.cell(place).filter(|cell| cell.on_round)?;
        self.walkers(world).find(|&(_, pos)| pos == place.pos).map(|(walker, _)| walker)
    }

    /// Moves the villagers on. One waits while the hero is beside it or its way is shut. They step round one another,
    /// so none can hold up another for ever.
    pub fn stroll(&self, world: &mut WorldState, seconds: u32) {
        let mut scene = WorldState { present: world.present.clone(), ..WorldState::default() };
        self.rounds.iter().for_each(|round| scene.present.remove(round.walker));
        for round in &self.rounds {
            let (length, mut stride) = (round.cells.len(), round.stride(world));
            // Nothing else changes meanwhile, so one whole lap is like any number.
            for _ in 0..(seconds as usize).min(length + seconds as usize % length) {
                let (from, to) = (round.cells[stride], round.cells[(stride + 1) % length]);
                if from.distance(world.at.pos) <= 1 || !self.may_stroll(&scene, from, to) {
                    break;
                }
                stride = (stride + 1) % length;
            }
            if stride != round.stride(world) {
                world.notes_mut().strides.insert(round.walker, stride as u32);
            }
        }
    }

    fn may_stroll(&self, scene: &WorldState, from: Pos, to: Pos) -> bool {
        let is_open = |to| {
            matches!(
                self.walkability(scene, to),
                Walkability::Clear | Walkability::Pickup(_) | Walkability::Rough
            )
        };
        from.dir_to(to).is_none_or(|dir| self.passage(scene, scene.at.at(from), dir).is_ok_and(is_open))
    }

    /// Takes the villagers with rounds off their cells, and finds their ways.
    pub(super) fn plan_rounds(&mut self) {
        let Some(tile_map) = self.scenery().cloned().filter(|tile_map| !tile_map.rounds.is_empty()) else {
            return;
        };
        let entities = self.layout.entities.clone();
        let has_round = |&entity: &EntityId| {
            let is_on_top = self.entities_ever_at(entities[entity].place).end == entity + 1;
            matches!(self.role(entity), Role::Npc(_))
                && tile_map.rounds.contains_key(&entities[entity].mark)
                && is_on_top
        };
        let walkers: Vec<_> = self.floor_index(0).entities.clone().filter(has_round).collect();
        walkers.iter().for_each(|&walker| self.floors[0].cells[entities[walker].place.pos].entities.end -= 1);
        let present =
            Bits::of(entities.len(), (0..entities.len()).filter(|&entity| !entities[entity].hidden));
        let mut scene = WorldState { present, ..WorldState::default() };
        let mut rounds = Vec::new();
        for walker in walkers {
            let (home, mark) = (entities[walker].place.pos, entities[walker].mark);
            let legend = tile_map.legend.iter().rfind(|legend| legend.char == mark);
            let pause = legend.and_then(|legend| legend.pause).unwrap_or(DEFAULT_PAUSE) as usize;
            let mut round = Round { walker, cells: vec![home], missed: None };
            scene.at.pos = home;
            for &stop in tile_map.rounds[&mark].iter().chain([&home]) {
                match self.way(&scene, stop) {
                    Some(way) => round.cells.extend(way.into_iter().chain(std::iter::repeat_n(stop, pause))),
                    None => _ = round.missed.get_or_insert(stop),
                }
                scene.at.pos = round.cells[round.cells.len() - 1];
            }
            // It has come back to the cell that it starts on, unless a one-way tile has kept it out.
            round.cells.truncate(if scene.at.pos == home { round.cells.len().max(2) - 1 } else { 1 });
            round.cells.iter().for_each(|&pos| self.floors[0].cells[pos].on_round = true);
            rounds.push(round);
        }
        self.rounds = rounds;
    }

    fn way(&self, scene: &WorldState, stop: Pos) -> Option<Vec<Pos>> {
        // Most stops are close by, and a search costs what its square holds.
        let close = Neighbours::Eight.distance(scene.at.pos, stop).min(CLOSE) as i16 + 2;
        let way = self.search(scene, stop, close).or_else(|_| self.short_path(scene, stop)).ok()?;
        let before_last = way.iter().rev().nth(1).copied().unwrap_or(scene.at.pos);
        self.may_stroll(scene, before_last, stop).then_some(way)
    }
}
