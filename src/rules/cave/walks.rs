//! Walks of many turns: `goto` and `explore`. They are planned from what the hero has seen, and nothing else.

use super::monsters::MAX_ACTS;
use super::scene::CaveTurn;
use super::{CaveState, Mood, Sight, Stop};
use crate::grid::{DistanceMap, Nearest, Pos};
use crate::rules::{EntityId, Level, Refusal, Role, WorldState};

impl Level {
    /// The cells that `goto` crosses on a cave level, ending with its target, which a monster may stand on.
    /// It goes round the monsters that the hero knows of, if it can.
    pub fn cave_path(&self, world: &WorldState, target: Pos) -> Result<Vec<Pos>, Refusal> {
        let cave_state = world.cave.as_deref().ok_or(Refusal::NoPath)?;
        if *cave_state.sight.get(target).ok_or(Refusal::OffMap)? == Sight::Unknown {
            return Err(Refusal::Unseen);
        } else if target == world.at.pos {
            return Ok(Vec::new());
        } else if !self.is_ground(world, target) {
            return Err(Refusal::Blocked);
        }
        let mut distances = self.distances(world, cave_state);
        let way = [false, true].into_iter().find_map(|through_monsters| {
            for pos in cave_state.known(self).map(|creature| creature.pos) {
                distances.set_open(pos, through_monsters && self.is_safe(world, pos));
            }
            distances.fill(&target);
            Some(distances.descend(world.at.pos, cave_state.ties).collect::<Vec<_>>())
                .filter(|way| !way.is_empty())
        });
        way.ok_or(Refusal::NoPath)
    }

    /// The ground that the hero knows to be safe.
    fn distances(&self, world: &WorldState, cave_state: &CaveState) -> DistanceMap {
        let is_open = |pos| cave_state.knows(pos) && self.is_safe(world, pos);
        DistanceMap::new(cave_state.sight.width(), cave_state.sight.height(), self.cave().steps(), is_open)
    }

    /// Whether a walk may cross a cell: it is ground, with no stairs and nothing harmful.
    fn is_safe(&self, world: &WorldState, pos: Pos) -> bool {
        self.is_ground(world, pos)
            && !self.is_way_out(world.at.at(pos))
            && self.item_at(world, pos).is_none_or(|item| self.is_harmless(&world.hero, item))
    }

    pub fn item_at(&self, world: &WorldState, pos: Pos) -> Option<EntityId> {
        self.entities_at(world, world.at.at(pos))
            .find(|&entity| matches!(self.role(entity), Role::Item { .. }))
    }
}

impl CaveTurn<'_> {
    /// Follows a path. The first step is taken whatever the danger, so that one can fight and run by clicking.
    pub fn travel(&mut self, path: &[Pos]) -> Option<Stop> {
        let (&target, way) = path.split_last()?;
        let is_attack =
            self.taken[target] && self.cave_state.known(self.turn.level).any(|known| known.pos == target);
        for &pos in way {
            let stop = self.obstacle(pos).or_else(|| self.advance(pos).map(Stop::Sighted));
            if self.is_over() {
                return None;
            } else if let Some(stop) = stop.or_else(|| self.threat()) {
                return Some(stop);
            }
        }
        self.obstacle(target)
            .filter(|_| !is_attack && !way.is_empty())
            .or_else(|| self.advance(target).map(Stop::Sighted))
    }

    /// Walks towards the nearest item or edge of the known. That distance falls with every step until something
    /// is learnt or taken, so it cannot go to and fro.
    pub fn explore(&mut self, most: u32) -> Option<Stop> {
        let level = self.turn.level;
        let mut distances = level.distances(self.turn.world, self.cave_state);
        for _ in 0..most {
            if let Some(stop) = self.threat() {
                return Some(stop);
            }
            let mut ways = [false, true].into_iter();
            let Some(pos) = ways.find_map(|through_sleepers| self.lead(&mut distances, through_sleepers))
            else {
                return Some(Stop::Done);
            };
            let takes = level.item_at(self.turn.world, pos).is_some();
            if let Some(stop) = self.obstacle(pos).or_else(|| self.advance(pos).map(Stop::Sighted)) {
                return Some(stop);
            }
            // What an item would do can depend on the hero, whom the last one has changed.
            let world = &*self.turn.world;
            let items = level
                .entities_on(world, 0)
                .take_while(|_| takes)
                .map(|entity| level.entity(entity).place.pos);
            for pos in self.view.iter().copied().chain(items.filter(|&pos| self.cave_state.knows(pos))) {
                distances.set_open(pos, level.is_safe(world, pos));
            }
        }
        None
    }

    /// The first step towards whatever is nearest to take or to look at.
    fn lead(&self, distances: &mut DistanceMap, through_sleepers: bool) -> Option<Pos> {
        let (level, world, cave_state, steps) =
            (self.turn.level, &*self.turn.world, &*self.cave_state, self.cave.steps());
        let sleepers =
            || cave_state.known(level).filter(|known| known.mood == Mood::Asleep).map(|known| known.pos);
        sleepers().filter(|_| !through_sleepers).for_each(|pos| distances.set_open(pos, false));
        let is_edge = |pos| steps.of(pos).any(|next| cave_state.sight.get(next) == Some(&Sight::Unknown));
        let wanted = |pos| pos != world.at.pos && (is_edge(pos) || level.item_at(world, pos).is_some());
        let step =
            distances.find(&Nearest { from: &[world.at.pos], wanted }, cave_state.ties).and_then(|goal| {
                let back = std::iter::once(goal).chain(distances.descend(goal, cave_state.ties));
                back.take_while(|&pos| pos != world.at.pos).last()
            });
        sleepers().for_each(|pos| distances.set_open(pos, level.is_safe(world, pos)));
        step
    }

    fn obstacle(&self, pos: Pos) -> Option<Stop> {
        let (foe, _) = self.turn.level.kind(self.cave_state.creatures[self.occupant(pos)?].entity)?;
        Some(Stop::InTheWay(foe.id))
    }

    /// A monster in view that is coming for the hero, or that could strike after one more step.
    fn threat(&mut self) -> Option<Stop> {
        let level = self.turn.level;
        (0..self.cave_state.creatures.len()).find_map(|index| {
            let creature = self.cave_state.creatures[index];
            let (foe, habit) = (creature.is_alert() && self.cave_state.sees(creature.pos))
                .then(|| level.kind(creature.entity))??;
            let range = if creature.is_fleeing(foe, habit) { 0 } else { u32::from(self.cave.sight) * 2 };
            let steps = self.pursuit().distance(creature.pos)?;
            (steps <= range.max(MAX_ACTS as u32 + 1)).then_some(Stop::Near(foe.id))
        })
    }
}
