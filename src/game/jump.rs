//! A designer's jump-in: straight onto a floor, as the par hero.

use std::sync::Arc;

use super::{Account, Denial, Game, GameEvent, History, Options, Origin, ParProgress, Run, State};
use crate::content::Data;
use crate::rules::{self, Event, Hero, Level, Place, WorldState};
use crate::worldgen::{self, Segment, SegmentId, TowerGenerator};
use crate::xdata::GetData;

/// The highest floor to jump to, since par has to climb there first.
pub const MAX_JUMP: u32 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JumpIn {
    /// A floor of a tower, as par first comes to it.
    Tower { id: String, floor: u32 },
    /// One template by itself, as a new hero.
    Template(String),
    /// The map that the last file of the data defines or changes, as a new player.
    Map,
}

impl Game {
    /// A game that begins inside a run, and what happened on arriving there.
    pub fn jump_in(data: Arc<Data>, to: &JumpIn, options: Options) -> Result<(Self, Vec<GameEvent>), Denial> {
        let seed = options.seed.unwrap_or_default();
        let (mut told, mut events) = (Vec::new(), vec![GameEvent::LevelChanged]);
        let (origin, layout, opening) = match to {
            JumpIn::Map => {
                let mut state = State::default();
                state.profile.away.map = Some(data.last_map()?);
                return Ok((Self::resume(data, state, options), events));
            }
            JumpIn::Template(id) => {
                let template = data.templates.get_data(id)?;
                let level = Level::new(data.clone(), worldgen::preview(&data, template, seed).into());
                let opening = rules::begin(&level, Hero::new(&data), Some(&mut told));
                (Origin::Template(template.id), level.layout, opening)
            }
            &JumpIn::Tower { ref id, floor } if data.towers.get_data(id)?.cave.is_some() => {
                let cave = data.towers.get_data(id)?;
                if let Some(top) = cave.top().or(Some(u32::MAX)).filter(|&top| !(1..=top).contains(&floor)) {
                    return Err(Denial::NoSuchFloor { tower: cave.id, floor, top });
                }
                let cave_layout =
                    worldgen::cave_level(&data, cave.id, seed, SegmentId { first: floor, cloud: false })?;
                let level = Level::new(data.clone(), cave_layout.into());
                let opening = rules::begin(&level, Hero::par(&data, cave), Some(&mut told));
                (Origin::Cave(cave.id), level.layout, opening)
            }
            &JumpIn::Tower { ref id, floor } => {
                let (par_progress, segment, index) = climb_to(&data, id, floor, seed)?;
                let opening =
                    arrive(&Level::new(data.clone(), segment.layout.clone()), &segment, index, &mut told);
                events.extend(segment.proof.err().map(GameEvent::Unproven));
                (Origin::Tower(par_progress.into()), segment.layout, opening)
            }
        };
        events.extend(told.into_iter().map(GameEvent::Rule));
        let (history, (account, triggers)) = (History::new(opening), <(Account, _)>::default());
        let run = Run {
            origin,
            seed,
            pure: true,
            hinted: false,
            practice: true,
            layout,
            history,
            account,
            triggers,
        };
        Ok((Self::resume(data, State { run: Some(run), ..State::default() }, options), events))
    }
}

/// The segment that holds a floor, and the floor's index in it.
fn climb_to(
    data: &Arc<Data>,
    id: &str,
    floor: u32,
    seed: u64,
) -> Result<(ParProgress, Segment, u16), Denial> {
    let tower = data.towers.get_data(id)?;
    let top = tower.top().unwrap_or(MAX_JUMP);
    if floor > MAX_JUMP && tower.top().is_none_or(|top| floor <= top) {
        return Err(Denial::TooHigh);
    } else if !(1..=top).contains(&floor) {
        return Err(Denial::NoSuchFloor { tower: tower.id, floor, top });
    }
    let (mut generator, mut proven) = (TowerGenerator::new(data, tower, seed), true);
    loop {
        // A designer may look at floors that cannot be won, but par cannot climb past generated ones.
        let is_below = generator.next.last(data, tower) < floor;
        let make = if is_below { ParProgress::playable } else { ParProgress::from };
        let (par_progress, segment) = make(data, generator, proven, &mut Default::default())?;
        if let Some(index) = segment.layout.index(floor) {
            return Ok((par_progress, segment, index));
        }
        (generator, proven) = (par_progress.after, par_progress.proven);
    }
}

/// Follows par's route until it first stands on a floor. With no route there, par is simply put on it.
fn arrive(level: &Level, segment: &Segment, floor: u16, told: &mut Vec<Event>) -> WorldState {
    let start = rules::begin(level, segment.start.clone(), Some(told));
    let mut world = start.clone();
    let mut route = segment.proof.iter().flat_map(|proof| &proof.route);
    while world.at.floor != floor {
        told.clear();
        if route.next().is_none_or(|&action| rules::act(level, &mut world, action, Some(told)).is_err()) {
            world = WorldState { at: Place { floor, pos: level.layout.floor(floor).arrival }, ..start };
            (0..=floor).for_each(|below| world.visited.insert(below.into()));
            break;
        }
    }
    // The walk to the stairs is no part of what the designer sees.
    let arrival = told.iter().rposition(|event| matches!(event, Event::Arrived { .. }));
    told.drain(..arrival.unwrap_or(0));
    world
}
