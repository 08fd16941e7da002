//! Walks of many turns: `goto` and `explore`. They are planned from what the hero has seen, and nothing else.

use super::blows::{MAX_ACTS, strike};
use super::creatures::{is_ground, item_at, kind, known, rules};
use super::monsters::pass_turn;
use super::turn::CaveTurn;
use crate::content::MonsterData;
use crate::grid::{DistanceMap, Nearest, Pos};
use crate::rules::command::{Event, Refusal, Stop};
use crate::rules::effects::{clear, is_harmless, take_stairs};
use crate::rules::level::Level;
use crate::rules::world::{CaveState, Mood, Sight, WorldState};
use crate::xdata::Id;

/// The cells that `goto` crosses on a cave level, ending with its target, which a monster may stand on.
/// It goes round the monsters that the hero knows of, if it can.
pub fn path(level: &Level, world: &WorldState, target: Pos) -> Result<Vec<Pos>, Refusal> {
    let state = world.cave.as_deref().ok_or(Refusal::NoPath)?;
    if *state.sight.get(target).ok_or(Refusal::OffMap)? == Sight::Unknown {
        return Err(Refusal::Unseen);
    } else if target == world.at.pos {
        return Ok(Vec::new());
    } else if !is_ground(level, world, target) {
        return Err(Refusal::Blocked);
    }
    let mut ground = known_ground(level, world, state);
    let way = [false, true].into_iter().find_map(|through_monsters| {
        for pos in known(level, world).map(|creature| creature.pos) {
            ground.set_open(pos, through_monsters && is_safe(level, world, pos));
        }
        ground.fill(&target);
        Some(ground.descend(world.at.pos, state.ties).collect::<Vec<_>>()).filter(|way| !way.is_empty())
    });
    way.ok_or(Refusal::NoPath)
}

/// The ground that the hero knows to be safe.
fn known_ground(level: &Level, world: &WorldState, state: &CaveState) -> DistanceMap {
    let is_open = |pos| state.knows(pos) && is_safe(level, world, pos);
    DistanceMap::new(state.sight.width(), state.sight.height(), rules(level).steps(), is_open)
}

/// Whether a walk may cross a cell: it is ground, with no stairs and nothing harmful.
fn is_safe(level: &Level, world: &WorldState, pos: Pos) -> bool {
    let place = world.at.at(pos);
    // Most cells never hold anything but a monster.
    let is_bare = level.placed_at(place).is_empty() && !level.is_wall(world, place);
    let is_harmless = || item_at(level, world, pos).is_none_or(|item| is_harmless(level, &world.hero, item));
    !level.layout.is_way_out(place) && (is_bare || is_ground(level, world, pos) && is_harmless())
}

/// Takes one turn: a blow if a monster is on the cell, and otherwise a step onto it.
/// Returns a monster that has come into view.
fn advance(cave: &mut CaveTurn, pos: Pos) -> Option<Id<MonsterData>> {
    if let Some(index) = cave.occupant(pos) {
        strike(cave, index);
        return pass_turn(cave, cave.turn.event_count());
    }
    let turn = &mut cave.turn;
    let (view_at, from, to) = (turn.event_count(), turn.world.at, turn.world.at.at(pos));
    turn.world.at = to;
    turn.emit(|| Event::Stepped { from, to });
    while let Some(item) = item_at(turn.level, turn.world, pos) {
        clear(turn, item, None);
    }
    take_stairs(turn);
    pass_turn(cave, view_at)
}

/// Follows a path. The first step is taken whatever the danger, so that one can fight and run by clicking.
pub fn travel(cave: &mut CaveTurn, path: &[Pos]) -> Option<Stop> {
    let (&target, way) = path.split_last()?;
    let is_attack = cave.taken[target] && cave.known().any(|known| known.pos == target);
    for &pos in way {
        let stop = obstacle(cave, pos).or_else(|| advance(cave, pos).map(Stop::Sighted));
        if cave.is_over() {
            return None;
        } else if let Some(stop) = stop.or_else(|| threat(cave)) {
            return Some(stop);
        }
    }
    obstacle(cave, target)
        .filter(|_| !is_attack && !way.is_empty())
        .or_else(|| advance(cave, target).map(Stop::Sighted))
}

/// Walks towards the nearest item or edge of what is known. That distance falls with every step until something
/// is learnt or taken, so it cannot go to and fro.
pub fn explore(cave: &mut CaveTurn, most: u32) -> Option<Stop> {
    let level = cave.turn.level;
    let mut ground = known_ground(level, cave.turn.world, &cave.state);
    for _ in 0..most {
        if let Some(stop) = threat(cave) {
            return Some(stop);
        }
        let mut ways = [false, true].into_iter();
        let Some(pos) = ways.find_map(|through_sleepers| next_step(cave, &mut ground, through_sleepers))
        else {
            return Some(Stop::Done);
        };
        let takes = item_at(level, cave.turn.world, pos).is_some();
        if let Some(stop) = obstacle(cave, pos).or_else(|| advance(cave, pos).map(Stop::Sighted)) {
            return Some(stop);
        }
        // What an item would do can depend on the hero, whom the last one has changed.
        let world = &*cave.turn.world;
        let items =
            world.present.ones().take_while(|_| takes).map(|entity| level.layout.entities[entity].place.pos);
        for pos in cave.view.iter().copied().chain(items.filter(|&pos| cave.state.knows(pos))) {
            ground.set_open(pos, is_safe(level, world, pos));
        }
    }
    None
}

/// The first step towards whatever is nearest to take or to look at.
fn next_step(cave: &CaveTurn, ground: &mut DistanceMap, through_sleepers: bool) -> Option<Pos> {
    let (level, world, state, steps) = (cave.turn.level, &*cave.turn.world, &cave.state, cave.rules.steps());
    let sleepers = || cave.known().filter(|known| known.mind.mood == Mood::Asleep).map(|known| known.pos);
    for pos in sleepers().filter(|_| !through_sleepers) {
        ground.set_open(pos, false);
    }
    let is_edge = |pos| steps.of(pos).any(|next| state.sight.get(next) == Some(&Sight::Unknown));
    let wanted = |pos| pos != world.at.pos && (is_edge(pos) || item_at(level, world, pos).is_some());
    let step = ground.find(&Nearest { from: &[world.at.pos], wanted }, state.ties).and_then(|goal| {
        let back = std::iter::once(goal).chain(ground.descend(goal, state.ties));
        back.take_while(|&pos| pos != world.at.pos).last()
    });
    for pos in sleepers() {
        ground.set_open(pos, is_safe(level, world, pos));
    }
    step
}

fn obstacle(cave: &CaveTurn, pos: Pos) -> Option<Stop> {
    let foe = cave.turn.level.role(cave.creatures[cave.occupant(pos)?].entity).foe()?;
    Some(Stop::InTheWay(foe.id))
}

/// A monster in view that is coming for the hero, or that could strike after one more step.
fn threat(cave: &mut CaveTurn) -> Option<Stop> {
    let level = cave.turn.level;
    (0..cave.creatures.len()).find_map(|index| {
        let creature = cave.creatures[index];
        let (foe, habit) = (creature.is_alert() && cave.state.sees(creature.pos))
            .then(|| kind(level, creature.entity))??;
        let range = if creature.is_fleeing(foe, habit) { 0 } else { u32::from(cave.rules.sight) * 2 };
        let steps = cave.pursuit().distance(creature.pos)?;
        (steps <= range.max(MAX_ACTS as u32 + 1)).then_some(Stop::Near(foe.id))
    })
}
