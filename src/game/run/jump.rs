//! A designer's jump-in: straight onto a floor, as the par hero.

use std::sync::Arc;

use super::origin::{Origin, ParProgress};
use super::state::Run;
use crate::content::Data;
use crate::game::command::MAX_JUMP;
use crate::game::event::{Denial, GameEvent};
use crate::rules::{Event, Hero, Layout, Level, Place, WorldState};
use crate::worldgen::{Segment, SegmentId, TowerGenerator};
use crate::xdata::GetData;
use crate::{rules, worldgen};

/// A run of one template by itself, as a new hero.
pub fn into_template(
    data: &Arc<Data>,
    id: &str,
    seed: u64,
    events: &mut Vec<GameEvent>,
) -> Result<Run, Denial> {
    let template = data.templates.get_data(id)?;
    let (level, mut rule_events) =
        (Level::new(data.clone(), worldgen::preview(data, template, seed).into()), Vec::new());
    let opening = rules::begin(&level, Hero::new(data), Some(&mut rule_events));
    events.extend(rule_events.into_iter().map(GameEvent::Rule));
    Ok(practice_run(Origin::Template(template.id), seed, level.layout, opening))
}

/// A run that begins on a floor of a tower or a level of a cave.
pub fn into_tower(
    data: &Arc<Data>,
    id: &str,
    floor: u32,
    seed: u64,
    events: &mut Vec<GameEvent>,
) -> Result<Run, Denial> {
    let (tower, mut rule_events) = (data.towers.get_data(id)?, Vec::new());
    let run = if tower.cave.is_some() {
        let top = tower.top().unwrap_or(u32::MAX);
        if !(1..=top).contains(&floor) {
            return Err(Denial::NoSuchFloor { tower: tower.id, floor, top });
        }
        let layout = worldgen::cave_level(data, tower.id, seed, SegmentId { first: floor, cloud: false })?;
        let level = Level::new(data.clone(), layout.into());
        let opening = rules::begin(&level, Hero::par(data, tower), Some(&mut rule_events));
        practice_run(Origin::Cave(tower.id), seed, level.layout, opening)
    } else {
        let (par_progress, segment, index) = climb_to(data, id, floor, seed)?;
        let opening =
            arrive(&Level::new(data.clone(), segment.layout.clone()), &segment, index, &mut rule_events);
        events.extend(segment.proof.err().map(GameEvent::Unproven));
        practice_run(Origin::Tower(par_progress.into()), seed, segment.layout, opening)
    };
    events.extend(rule_events.into_iter().map(GameEvent::Rule));
    Ok(run)
}

fn practice_run(origin: Origin, seed: u64, layout: Arc<Layout>, opening: WorldState) -> Run {
    Run { pure: true, practice: true, ..Run::new(origin, seed, layout, opening) }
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
        let make = if is_below { ParProgress::playable } else { ParProgress::generate };
        let (par_progress, segment) = make(data, generator, proven, &mut Default::default())?;
        if let Some(index) = segment.layout.index(floor) {
            return Ok((par_progress, segment, index));
        }
        (generator, proven) = (par_progress.after, par_progress.proven);
    }
}

/// Follows par's route until it first stands on a floor. With no route there, par is simply put on it.
fn arrive(level: &Level, segment: &Segment, floor: u16, rule_events: &mut Vec<Event>) -> WorldState {
    let start = rules::begin(level, segment.start.clone(), Some(rule_events));
    let mut world = start.clone();
    let mut route = segment.proof.iter().flat_map(|proof| &proof.route);
    while world.at.floor != floor {
        rule_events.clear();
        if route
            .next()
            .is_none_or(|&action| rules::act(level, &mut world, action, Some(rule_events)).is_err())
        {
            world = WorldState { at: Place { floor, pos: level.layout.floor(floor).arrival }, ..start };
            world.visited.extend(0..=usize::from(floor));
            break;
        }
    }
    // The walk to the stairs is no part of what the designer sees.
    let arrival = rule_events.iter().rposition(|event| matches!(event, Event::Arrived { .. }));
    rule_events.drain(..arrival.unwrap_or(0));
    world
}
