//! One action under way on a cave level: the maps that its turns share, the hero's eyes, and the passing of a turn.

use super::{CaveEvent, CaveState, CaveView, Mood, Sight};
use crate::content::{CaveData, MonsterData};
use crate::grid::{DistanceMap, Grid, Pos, Walls};
use crate::rules::turn::Turn;
use crate::rules::{Event, Level, Role};
use crate::xdata::Id;

pub(super) struct CaveTurn<'a> {
    pub turn: Turn<'a>,
    pub cave_state: &'a mut CaveState,
    pub cave: &'a CaveData,
    walls: Walls,
    /// The cells that monsters stand on.
    pub taken: Grid<bool>,
    /// The cells in view.
    pub view: Vec<Pos>,
    /// Whether each creature was in view as the turn began.
    was_seen: Vec<bool>,
    /// Steps to the hero.
    pub pursuit: LazyDistances,
    /// The same, round the monsters that are not going to make way.
    pub flank: LazyDistances,
    /// Steps to safety.
    pub refuge: LazyDistances,
}

/// A map of the ground that is filled only on the turns that need it.
#[derive(Clone)]
pub(super) struct LazyDistances {
    pub map: DistanceMap,
    pub is_filled: bool,
}

/// A level as it was dug, made once and copied for each action.
#[derive(Clone)]
pub(in crate::rules) struct StaticTerrain {
    walls: Walls,
    map: DistanceMap,
}

impl StaticTerrain {
    fn new(level: &Level, cave: &CaveData) -> Self {
        let cells = &level.floor_index(0).cells;
        Self {
            walls: Walls::new(cells.width(), cells.height(), |pos| cells[pos].wall),
            map: DistanceMap::new(cells.width(), cells.height(), cave.steps(), |pos| !cells[pos].wall),
        }
    }
}

impl<'a> CaveTurn<'a> {
    pub fn new(turn: Turn<'a>, cave_state: &'a mut CaveState, cave: &'a CaveData) -> Self {
        let (level, world) = (turn.level, &*turn.world);
        let StaticTerrain { mut walls, mut map } =
            level.static_terrain.get_or_init(|| StaticTerrain::new(level, cave)).clone();
        for place in world.notes.iter().flat_map(|notes| &notes.dug) {
            walls.set(place.pos, false);
            map.set_open(place.pos, true);
        }
        for pos in level.entities_on(world, 0).map(|entity| level.entity(entity).place.pos) {
            map.set_open(pos, level.is_ground(world, pos));
        }
        let mut taken = cave_state.sight.map(|_| false);
        for creature in cave_state.creatures.iter().filter(|creature| level.kind(creature.entity).is_some()) {
            taken[creature.pos] = true;
        }
        let view =
            cave_state.sight.iter().filter(|&(_, &sight)| sight == Sight::Seen).map(|(pos, _)| pos).collect();
        let pursuit = LazyDistances { map, is_filled: false };
        let (flank, refuge) = (pursuit.clone(), pursuit.clone());
        Self { turn, cave_state, cave, walls, taken, view, was_seen: Vec::new(), pursuit, flank, refuge }
    }

    pub fn hero_at(&self) -> Pos {
        self.turn.world.at.pos
    }

    pub fn emit(&mut self, event: CaveEvent) {
        self.turn.emit(|| Event::Cave(event));
    }

    /// How many events there have been.
    pub fn told(&self) -> usize {
        self.turn.events.as_ref().map_or(0, |events| events.len())
    }

    /// The index of the monster on a cell.
    pub fn occupant(&self, pos: Pos) -> Option<usize> {
        self.taken[pos].then(|| self.cave_state.creature_at(self.turn.level, pos))?
    }

    pub fn is_over(&self) -> bool {
        self.turn.world.outcome.is_some()
    }

    pub fn arrive(&mut self) {
        self.look();
        self.note_sleepers();
    }

    /// Takes one turn: a blow if a monster is on the cell, and otherwise a step onto it.
    /// Gives a monster that has come into view.
    pub fn advance(&mut self, pos: Pos) -> Option<Id<MonsterData>> {
        let level = self.turn.level;
        if let Some(index) = self.occupant(pos) {
            self.strike(index);
            return self.pass(self.told());
        }
        let (told, from) = (self.told(), self.turn.world.at);
        let to = from.at(pos);
        self.turn.world.at = to;
        self.turn.emit(|| Event::Stepped { from, to });
        for entity in level.entities_ever_at(to) {
            if self.turn.world.present.contains(entity) && matches!(level.role(entity), Role::Item { .. }) {
                self.turn.clear(entity, None);
            }
        }
        self.turn.take_stairs();
        self.pass(told)
    }

    /// Lets the monsters answer what the hero has done, and gives one that has come into view.
    /// The new view goes among the events at `told`.
    pub fn pass(&mut self, told: usize) -> Option<Id<MonsterData>> {
        if self.is_over() {
            return None;
        }
        self.was_seen.clear();
        self.was_seen
            .extend(self.cave_state.creatures.iter().map(|creature| self.cave_state.sees(creature.pos)));
        self.look();
        [&mut self.pursuit, &mut self.flank, &mut self.refuge]
            .into_iter()
            .for_each(|lazy| lazy.is_filled = false);
        for index in 0..self.cave_state.creatures.len() {
            self.monster_turn(index, self.was_seen[index]);
        }
        self.cave_state.ties = self.cave_state.ties.next_turn();
        self.note_sleepers();
        let (level, cave_state) = (self.turn.level, &*self.cave_state);
        if let Some(events) = &mut self.turn.events {
            let seen = CaveView { cells: self.view.clone(), creatures: cave_state.known(level).collect() };
            events.insert(told, Event::Cave(CaveEvent::Seen(seen.into())));
        }
        // A sleeper that is remembered is no news.
        let mut creatures = cave_state.creatures.iter().zip(&self.was_seen);
        creatures.find_map(|(creature, &was_seen)| {
            (!was_seen && cave_state.sees(creature.pos)).then(|| Some(level.kind(creature.entity)?.0.id))?
        })
    }

    fn look(&mut self) {
        let (eye, sight, view) = (self.turn.world.at.pos, &mut self.cave_state.sight, &mut self.view);
        view.drain(..).for_each(|pos| sight[pos] = Sight::Remembered);
        self.walls.field_of_view(eye, self.cave.sight, |pos| {
            if std::mem::replace(&mut sight[pos], Sight::Seen) != Sight::Seen {
                view.push(pos);
            }
        });
    }

    /// Remembers the sleepers in view, and forgets those that are seen to have left.
    fn note_sleepers(&mut self) {
        let CaveState { sight, creatures, .. } = &mut *self.cave_state;
        for (index, creature) in creatures.iter_mut().enumerate() {
            if sight[creature.pos] == Sight::Seen {
                let before = std::mem::replace(
                    &mut creature.spotted,
                    (creature.mood == Mood::Asleep).then_some(creature.pos),
                );
                if let Some(was_seen) = self.was_seen.get_mut(index) {
                    *was_seen |= before.is_some() && before == creature.spotted;
                }
            } else {
                creature.spotted.take_if(|&mut pos| sight[pos] == Sight::Seen);
            }
        }
    }
}
