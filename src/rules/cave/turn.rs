//! One action under way on a cave level: the monsters, the hero's sight, and the distance maps that its turns share.

use std::sync::Arc;

use super::creatures::{as_known, creatures, is_ground, set_creatures};
use crate::content::CaveData;
use crate::grid::{ChaseGoal, DistanceMap, Grid, Pos, Walls};
use crate::rules::command::{CaveEvent, Event};
use crate::rules::effects::Turn;
use crate::rules::level::{CaveLevel, CaveTerrain, Level};
use crate::rules::world::{CaveState, Creature, Mood, Override, Place, Sight, Terrain, WorldState};

/// A monster loses a trail that is this many times as long as the hero's sight, and feels safe at its end.
const TRAIL: u32 = 4;

/// An action can take hundreds of turns, so it works on its own list of the monsters, which [`CaveTurn::finish`]
/// writes back to the world state.
pub struct CaveTurn<'a> {
    pub turn: Turn<'a>,
    pub state: CaveState,
    pub creatures: Vec<Creature>,
    pub rules: &'a CaveData,
    walls: Walls,
    /// The cells that monsters stand on.
    pub taken: Grid<bool>,
    /// The cells in view.
    pub view: Vec<Pos>,
    /// Whether each creature was in view as the turn began.
    pub was_seen: Vec<bool>,
    /// Steps to the hero.
    pub pursuit: LazyDistances,
    /// The same, round the monsters that are not going to make way.
    pub flank: LazyDistances,
    /// Steps to safety.
    pub refuge: LazyDistances,
}

/// A map of the ground that is filled only on the turns that need it.
#[derive(Clone)]
pub struct LazyDistances {
    pub map: DistanceMap,
    pub is_filled: bool,
}

fn terrain_as_dug(level: &Level, rules: &CaveData) -> CaveTerrain {
    let (marks, untouched) = (&level.layout.floor(0).marks, WorldState::default());
    let is_wall = |pos| level.is_wall(&untouched, Place { floor: 0, pos });
    CaveTerrain {
        walls: Walls::new(marks.width(), marks.height(), is_wall),
        ground: DistanceMap::new(marks.width(), marks.height(), rules.steps(), |pos| !is_wall(pos)),
    }
}

impl<'a> CaveTurn<'a> {
    /// `None` if the world has no cave.
    pub fn new(turn: Turn<'a>, cave: &'a CaveLevel) -> Option<Self> {
        let (level, world, rules) = (turn.level, &*turn.world, &cave.rules);
        let CaveTerrain { mut walls, ground: mut map } =
            cave.terrain.get_or_init(|| terrain_as_dug(level, rules)).clone();
        for one in world.overrides.iter() {
            if let Override::Terrain(place, terrain) = one {
                walls.set(place.pos, terrain == Terrain::Wall);
                map.set_open(place.pos, terrain == Terrain::Floor);
            }
        }
        for entity in world.present.ones().filter(|&entity| level.role(entity).foe().is_none()) {
            let pos = level.layout.entities[entity].place.pos;
            map.set_open(pos, is_ground(level, world, pos));
        }
        let creatures: Vec<_> = creatures(level, world).collect();
        let state = Arc::unwrap_or_clone(turn.world.cave.take()?);
        let mut taken = state.sight.map(|_| false);
        for creature in creatures.iter().filter(|creature| level.role(creature.entity).foe().is_some()) {
            taken[creature.pos] = true;
        }
        let view =
            state.sight.iter().filter(|&(_, &sight)| sight == Sight::Seen).map(|(pos, _)| pos).collect();
        let pursuit = LazyDistances { map, is_filled: false };
        let (flank, refuge) = (pursuit.clone(), pursuit.clone());
        Some(Self {
            turn,
            state,
            creatures,
            rules,
            walls,
            taken,
            view,
            was_seen: Vec::new(),
            pursuit,
            flank,
            refuge,
        })
    }

    pub fn finish(self) {
        self.turn.world.cave = Some(self.state.into());
        set_creatures(self.turn.level, self.turn.world, &self.creatures);
    }

    pub fn hero_at(&self) -> Pos {
        self.turn.world.at.pos
    }

    pub fn emit(&mut self, event: CaveEvent) {
        self.turn.emit(|| Event::Cave(event));
    }

    pub fn is_over(&self) -> bool {
        self.turn.world.outcome.is_some()
    }

    /// The index of the monster on a cell.
    pub fn occupant(&self, pos: Pos) -> Option<usize> {
        let is_there = |creature: &Creature| {
            creature.pos == pos && self.turn.level.role(creature.entity).foe().is_some()
        };
        self.taken[pos].then(|| self.creatures.iter().position(is_there))?
    }

    /// The monsters that the hero sees or remembers.
    pub fn known(&self) -> impl Iterator<Item = Creature> {
        self.creatures.iter().filter_map(|&creature| as_known(self.turn.level, &self.state, creature))
    }

    /// Works out what is in view from the hero's cell.
    pub fn look(&mut self) {
        let (eye, sight, view) = (self.turn.world.at.pos, &mut self.state.sight, &mut self.view);
        for pos in view.drain(..) {
            sight[pos] = Sight::Remembered;
        }
        self.walls.field_of_view(eye, self.rules.sight, |pos| {
            if std::mem::replace(&mut sight[pos], Sight::Seen) != Sight::Seen {
                view.push(pos);
            }
        });
    }

    /// Remembers the sleepers in view, and forgets those that are seen to have left.
    pub fn note_sleepers(&mut self) {
        for (index, Creature { pos, mind, .. }) in self.creatures.iter_mut().enumerate() {
            if self.state.sees(*pos) {
                let before =
                    std::mem::replace(&mut mind.spotted, (mind.mood == Mood::Asleep).then_some(*pos));
                if let Some(was_seen) = self.was_seen.get_mut(index) {
                    *was_seen |= before.is_some() && before == mind.spotted;
                }
            } else {
                mind.spotted.take_if(|&mut pos| self.state.sees(pos));
            }
        }
    }

    /// The steps from each cell to the hero, as far as a trail lasts.
    pub fn pursuit(&mut self) -> &DistanceMap {
        if !std::mem::replace(&mut self.pursuit.is_filled, true) {
            self.pursuit.map.fill(&self.chase_goal());
        }
        &self.pursuit.map
    }

    pub fn chase_goal(&self) -> ChaseGoal {
        ChaseGoal { at: self.hero_at(), within: TRAIL * u32::from(self.rules.sight) }
    }
}
