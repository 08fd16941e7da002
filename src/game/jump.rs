//! A designer's jump-in: straight onto a floor, as the par hero.

use std::sync::Arc;

use super::{Account, Ascent, Denial, Game, GameEvent, History, Options, Origin, Run, State};
use crate::rules::{Event, Hero, Place, Progress, Stage};
use crate::worldgen::{self, Climb, Leg, Segment};
use crate::xdata::{Data, GetData};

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
        let (mut told, mut events) = (Vec::new(), vec![GameEvent::Staged]);
        let (origin, layout, opening) = match to {
            JumpIn::Map => {
                let mut state = State::default();
                state.profile.away.map = Some(data.last_map()?);
                return Ok((Self::resume(data, state, options), events));
            }
            JumpIn::Template(id) => {
                let template = data.templates.get_data(id)?;
                let stage = Stage::new(data.clone(), worldgen::preview(&data, template, seed).into());
                let opening = stage.begin(Hero::new(&data), Some(&mut told));
                (Origin::Template(template.id), stage.layout, opening)
            }
            &JumpIn::Tower { ref id, floor } if data.towers.get_data(id)?.cave.is_some() => {
                let cave = data.towers.get_data(id)?;
                if let Some(top) = cave.top().or(Some(u32::MAX)).filter(|&top| !(1..=top).contains(&floor)) {
                    return Err(Denial::NoSuchFloor { tower: cave.id, floor, top });
                }
                let level = worldgen::cave_level(&data, cave.id, seed, Leg { first: floor, cloud: false })?;
                let stage = Stage::new(data.clone(), level.into());
                let opening = stage.begin(Hero::par(&data, cave), Some(&mut told));
                (Origin::Cave(cave.id), stage.layout, opening)
            }
            &JumpIn::Tower { ref id, floor } => {
                let (ascent, segment, index) = climb_to(&data, id, floor, seed)?;
                let opening =
                    arrive(&Stage::new(data.clone(), segment.layout.clone()), &segment, index, &mut told);
                events.extend(segment.proof.err().map(GameEvent::Unproven));
                (Origin::Tower(ascent.into()), segment.layout, opening)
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
fn climb_to(data: &Arc<Data>, id: &str, floor: u32, seed: u64) -> Result<(Ascent, Segment, u16), Denial> {
    let tower = data.towers.get_data(id)?;
    let top = tower.top().unwrap_or(MAX_JUMP);
    if floor > MAX_JUMP && tower.top().is_none_or(|top| floor <= top) {
        return Err(Denial::TooHigh);
    } else if !(1..=top).contains(&floor) {
        return Err(Denial::NoSuchFloor { tower: tower.id, floor, top });
    }
    let (mut climb, mut proven) = (Climb::new(data, tower, seed), true);
    loop {
        // A designer may look at floors that cannot be won, but par cannot climb past generated ones.
        let is_below = climb.next.last(data, tower) < floor;
        let make = if is_below { Ascent::playable } else { Ascent::from };
        let (ascent, segment) = make(data, climb, proven, &mut Default::default())?;
        if let Some(index) = segment.layout.index(floor) {
            return Ok((ascent, segment, index));
        }
        (climb, proven) = (ascent.after, ascent.proven);
    }
}

/// Follows par's route until it first stands on a floor. With no route there, par is simply put on it.
fn arrive(stage: &Stage, segment: &Segment, floor: u16, told: &mut Vec<Event>) -> Progress {
    let start = stage.begin(segment.start.clone(), Some(told));
    let mut now = start.clone();
    let mut route = segment.proof.iter().flat_map(|proof| &proof.route);
    while now.at.floor != floor {
        told.clear();
        if route.next().is_none_or(|&action| stage.act(&mut now, action, Some(told)).is_err()) {
            now = Progress { at: Place { floor, pos: stage.layout.floor(floor).arrival }, ..start };
            (0..=floor).for_each(|below| now.visited.insert(below.into()));
            break;
        }
    }
    // The walk to the stairs is no part of what the designer sees.
    let arrival = told.iter().rposition(|event| matches!(event, Event::Arrived { .. }));
    told.drain(..arrival.unwrap_or(0));
    now
}
