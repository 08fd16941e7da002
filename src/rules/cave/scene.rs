//! One deed under way on a cave level: the maps that its turns share, the hero's eyes, and the passing of a turn.

use super::{CaveEvent, Delve, Glimpse, Mood, Sight};
use crate::grid::{DistanceMap, Grid, Pos, Walls};
use crate::rules::turn::Turn;
use crate::rules::{Event, Role, Stage};
use crate::xdata::Id;
use crate::xdata::defs::{CaveData, MonsterData};

pub(super) struct Scene<'a> {
    pub turn: Turn<'a>,
    pub delve: &'a mut Delve,
    pub cave: &'a CaveData,
    walls: Walls,
    /// The cells that monsters stand on.
    pub taken: Grid<bool>,
    /// The cells in view.
    pub view: Vec<Pos>,
    /// Whether each creature was in view as the turn began.
    was_seen: Vec<bool>,
    /// Steps to the hero.
    pub pursuit: Lazy,
    /// The same, round the monsters that are not going to make way.
    pub flank: Lazy,
    /// Steps to safety.
    pub refuge: Lazy,
}

/// A map of the ground that is filled only on the turns that need it.
#[derive(Clone)]
pub(super) struct Lazy {
    pub map: DistanceMap,
    pub is_filled: bool,
}

/// A level as it was dug, made once and copied for each deed.
#[derive(Clone)]
pub(in crate::rules) struct Bedrock {
    walls: Walls,
    map: DistanceMap,
}

impl Bedrock {
    fn new(stage: &Stage, cave: &CaveData) -> Self {
        let cells = &stage.level(0).cells;
        Self {
            walls: Walls::new(cells.width(), cells.height(), |pos| cells[pos].wall),
            map: DistanceMap::new(cells.width(), cells.height(), cave.steps(), |pos| !cells[pos].wall),
        }
    }
}

impl<'a> Scene<'a> {
    pub fn new(turn: Turn<'a>, delve: &'a mut Delve, cave: &'a CaveData) -> Self {
        let (stage, now) = (turn.stage, &*turn.now);
        let Bedrock { mut walls, mut map } = stage.bedrock.get_or_init(|| Bedrock::new(stage, cave)).clone();
        for place in now.notes.iter().flat_map(|notes| &notes.dug) {
            walls.set(place.pos, false);
            map.set_open(place.pos, true);
        }
        for pos in stage.things_on(now, 0).map(|thing| stage.thing(thing).place.pos) {
            map.set_open(pos, stage.is_ground(now, pos));
        }
        let mut taken = delve.sight.map(|_| false);
        for creature in delve.creatures.iter().filter(|creature| stage.kind(creature.thing).is_some()) {
            taken[creature.pos] = true;
        }
        let view =
            delve.sight.iter().filter(|&(_, &sight)| sight == Sight::Seen).map(|(pos, _)| pos).collect();
        let pursuit = Lazy { map, is_filled: false };
        let (flank, refuge) = (pursuit.clone(), pursuit.clone());
        Self { turn, delve, cave, walls, taken, view, was_seen: Vec::new(), pursuit, flank, refuge }
    }

    pub fn hero_at(&self) -> Pos {
        self.turn.now.at.pos
    }

    pub fn tell(&mut self, event: CaveEvent) {
        self.turn.tell(|| Event::Cave(event));
    }

    /// How many events there have been.
    pub fn told(&self) -> usize {
        self.turn.events.as_ref().map_or(0, |events| events.len())
    }

    /// The index of the monster on a cell.
    pub fn occupant(&self, pos: Pos) -> Option<usize> {
        self.taken[pos].then(|| self.delve.creature_at(self.turn.stage, pos))?
    }

    pub fn is_over(&self) -> bool {
        self.turn.now.outcome.is_some()
    }

    pub fn arrive(&mut self) {
        self.look();
        self.note_sleepers();
    }

    /// Takes one turn: a blow if a monster is on the cell, and otherwise a step onto it.
    /// Gives a monster that has come into view.
    pub fn advance(&mut self, pos: Pos) -> Option<Id<MonsterData>> {
        let stage = self.turn.stage;
        if let Some(index) = self.occupant(pos) {
            self.strike(index);
            return self.pass(self.told());
        }
        let (told, from) = (self.told(), self.turn.now.at);
        let to = from.at(pos);
        self.turn.now.at = to;
        self.turn.tell(|| Event::Stepped { from, to });
        for thing in stage.things_ever_at(to) {
            if self.turn.now.present.contains(thing) && matches!(stage.role(thing), Role::Item { .. }) {
                self.turn.clear(thing, None);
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
        self.was_seen.extend(self.delve.creatures.iter().map(|creature| self.delve.sees(creature.pos)));
        self.look();
        [&mut self.pursuit, &mut self.flank, &mut self.refuge]
            .into_iter()
            .for_each(|lazy| lazy.is_filled = false);
        for index in 0..self.delve.creatures.len() {
            self.monster_turn(index, self.was_seen[index]);
        }
        self.delve.ties = self.delve.ties.next_turn();
        self.note_sleepers();
        let (stage, delve) = (self.turn.stage, &*self.delve);
        if let Some(events) = &mut self.turn.events {
            let glimpse = Glimpse { cells: self.view.clone(), creatures: delve.known(stage).collect() };
            events.insert(told, Event::Cave(CaveEvent::Seen(glimpse.into())));
        }
        // A sleeper that is remembered is no news.
        let mut creatures = delve.creatures.iter().zip(&self.was_seen);
        creatures.find_map(|(creature, &was_seen)| {
            (!was_seen && delve.sees(creature.pos)).then(|| Some(stage.kind(creature.thing)?.0.id))?
        })
    }

    fn look(&mut self) {
        let (eye, sight, view) = (self.turn.now.at.pos, &mut self.delve.sight, &mut self.view);
        view.drain(..).for_each(|pos| sight[pos] = Sight::Remembered);
        self.walls.field_of_view(eye, self.cave.sight, |pos| {
            if std::mem::replace(&mut sight[pos], Sight::Seen) != Sight::Seen {
                view.push(pos);
            }
        });
    }

    /// Remembers the sleepers in view, and forgets those that are seen to have left.
    fn note_sleepers(&mut self) {
        let Delve { sight, creatures, .. } = &mut *self.delve;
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
