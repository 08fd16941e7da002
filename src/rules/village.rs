//! Villagers who walk their rounds on a map: a step each second, along the ways that the hero could take.

use super::hero::Hero;
use super::level::{Level, Mode, Round};
use super::walking::{Pathfinder, Walker};
use super::world::{EntityId, Override, WorldState};
use crate::content::{DEFAULT_PAUSE, TileMap};
use crate::grid::{Neighbours, Pos};

/// Up to how many cells away a stop is looked for in a small square first.
const CLOSE: u32 = 16;

/// The rounds of a map's villagers.
pub fn rounds(level: &Level) -> &[Round] {
    match &level.mode {
        Mode::Village(map) => map.rounds.get_or_init(|| plan_rounds(level, &map.tile_map)),
        Mode::Tower | Mode::Cave(_) => &[],
    }
}

/// Each villager who has a round, and its cell now.
pub fn villagers(level: &Level, world: &WorldState) -> impl Iterator<Item = (EntityId, Pos)> {
    let present = rounds(level).iter().filter(|round| world.is_present(round.villager));
    present.map(|round| (round.villager, level.place_of(world, round.villager).pos))
}

/// Moves the villagers on by some seconds; with none, it only puts each where its round has brought it. One waits
/// while the hero is beside it or its way is shut. They pass through one another, so none can hold up another.
pub fn move_villagers(level: &Level, world: &mut WorldState, seconds: u32) {
    let rounds = rounds(level);
    let scene = without(world.clone(), rounds.iter().map(|round| round.villager));
    let mut moves = Vec::new();
    for &Round { villager, ref cells, .. } in rounds.iter().filter(|round| world.is_present(round.villager)) {
        let (length, mut step) = (cells.len(), world.overrides.round_step(villager) as usize % cells.len());
        // Nothing else changes meanwhile, so one whole lap is like any number.
        for _ in 0..(seconds as usize).min(length + seconds as usize % length) {
            let (from, to) = (cells[step], cells[(step + 1) % length]);
            if from.distance(world.at.pos) <= 1 || !may_step(level, &scene, from, to) {
                break;
            }
            step = (step + 1) % length;
        }
        moves.push(Override::Position(villager, world.at.at(cells[step])));
        if step as u32 != world.overrides.round_step(villager) && seconds > 0 {
            moves.push(Override::RoundStep(villager, step as u32));
        }
    }
    world.overrides = world.overrides.iter().chain(moves).collect();
}

fn without(mut world: WorldState, villagers: impl IntoIterator<Item = EntityId>) -> WorldState {
    for villager in villagers {
        world.present.remove(villager);
    }
    let present = &world.present;
    world.overrides.retain(|one| !matches!(one, Override::Position(entity, _) if !present.contains(entity)));
    world
}

fn may_step(level: &Level, scene: &WorldState, from: Pos, to: Pos) -> bool {
    let walker = Walker::new(level, scene);
    let is_open = |to| walker.walkability(to).can_be_crossed();
    from.dir_to(to).is_none_or(|dir| walker.passage(scene.at.at(from), dir).is_ok_and(is_open))
}

fn plan_rounds(level: &Level, map: &TileMap) -> Vec<Round> {
    let entities = &level.layout.entities;
    let has_round = |&entity: &EntityId| {
        let is_on_top = level.placed_at(entities[entity].place).end == entity + 1;
        level.role(entity).npc().is_some() && map.rounds.contains_key(&entities[entity].mark) && is_on_top
    };
    let villagers: Vec<_> = (0..entities.len()).filter(has_round).collect();
    let mut scene = without(WorldState::new(&level.layout, Hero::default()), villagers.iter().copied());
    let mut rounds = Vec::new();
    for villager in villagers {
        let (home, mark) = (entities[villager].place.pos, entities[villager].mark);
        let legend = map.legend.iter().rfind(|legend| legend.char == mark);
        let pause = legend.and_then(|legend| legend.pause).unwrap_or(DEFAULT_PAUSE) as usize;
        let mut round = Round { villager, cells: vec![home], missed: None };
        scene.at.pos = home;
        for &stop in map.rounds[&mark].iter().chain([&home]) {
            match way_to(level, &scene, stop) {
                Some(way) => round.cells.extend(way.into_iter().chain(std::iter::repeat_n(stop, pause))),
                None => _ = round.missed.get_or_insert(stop),
            }
            scene.at.pos = round.cells[round.cells.len() - 1];
        }
        // It has come back to the cell that it starts on, unless a one-way tile has kept it out.
        round.cells.truncate(if scene.at.pos == home { round.cells.len().max(2) - 1 } else { 1 });
        rounds.push(round);
    }
    rounds
}

fn way_to(level: &Level, scene: &WorldState, stop: Pos) -> Option<Vec<Pos>> {
    // Most stops are close by, and a search costs what its square holds.
    let close = Neighbours::Eight.distance(scene.at.pos, stop).min(CLOSE) as i16 + 2;
    let paths = Pathfinder::new(level, scene);
    let way = paths.search(stop, close).or_else(|_| paths.short_path(stop)).ok()?;
    let before_last = way.iter().rev().nth(1).copied().unwrap_or(scene.at.pos);
    may_step(level, scene, before_last, stop).then_some(way)
}
