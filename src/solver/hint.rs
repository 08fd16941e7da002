//! Routes for hints. Each hint is searched for afresh, and following them must still lead to the top.

use std::cell::Cell;
use std::sync::Arc;

use super::failure::SearchFailure;
use super::route::{Proof, replay};
use super::solve::{Effort, solve, solve_as_if};
use crate::content::Stat;
use crate::rules::{self, Level, Pathfinder, Walkability, Walker, WorldState};

/// How many of the latest states are searched for a circle that the hero has walked.
const RECENT: usize = 256;

/// A route from `now`. `past` holds the states that led there, the oldest first.
pub fn solve_for_hint(
    level: &Level,
    past: &[Arc<WorldState>],
    world: &WorldState,
) -> Result<Proof, SearchFailure> {
    let recent: Vec<_> =
        past[past.len().saturating_sub(RECENT)..].iter().map(Arc::as_ref).chain([world]).collect();
    // Two searches can each send the hero to where the other began. So once the hero has come round in a circle,
    // the route from its start is kept to.
    let start = start_of_circle(&recent).filter(|&start| start != world);
    match start.and_then(|start| rest_of(level, start, solve_in_reach(level, start).ok()?, world)) {
        Some(proof) => Ok(proof),
        None => solve_in_reach(level, world).map(|proof| without_laps(level, world, proof)),
    }
}

/// Leaves out the start of a route if it only comes back to `now` with a hero who is no worse, and the rest wins
/// without it. A trigger that pays again and again would otherwise keep the hints going round it.
fn without_laps(level: &Level, world: &WorldState, proof: Proof) -> Proof {
    let (mut state, mut laps) = (world.clone(), Vec::new());
    for (count, &action) in (1..).zip(&proof.route) {
        _ = rules::act(level, &mut state, action, None);
        let is_no_worse = state.hero.bag == world.hero.bag
            && state.hero.has_counters_of(&world.hero)
            && Stat::ALL.iter().all(|&stat| state.hero[stat] >= world.hero[stat]);
        if state.at == world.at
            && is_no_worse
            && state == (WorldState { hero: state.hero.clone(), ..world.clone() })
        {
            laps.push(count);
        }
    }
    laps.into_iter().rev().find_map(|taken| replay(level, world, &proof.route[taken..])).unwrap_or(proof)
}

/// Of the latest run of states that had all been seen before, the one that was seen first.
fn start_of_circle<'a>(states: &[&'a WorldState]) -> Option<&'a WorldState> {
    let seen_before = |at: usize| states[..at].iter().position(|&earlier| earlier == states[at]);
    let repeats =
        (0..states.len()).rev().map(seen_before).skip_while(Option::is_none).map_while(|first| first);
    repeats.min().map(|first| states[first])
}

/// What is left of a route from `start` after the last time that it passes through `now`.
fn rest_of(level: &Level, start: &WorldState, mut proof: Proof, world: &WorldState) -> Option<Proof> {
    let (mut state, mut taken) = (start.clone(), (start == world).then_some(0));
    for (count, &action) in (1..).zip(&proof.route) {
        rules::act(level, &mut state, action, None).ok()?;
        taken = (state == *world).then_some(count).or(taken);
    }
    proof.route.drain(..taken?);
    Some(proof)
}

/// A route that heads for the same things wherever the hero stands among the cells that are free to walk.
fn solve_in_reach(level: &Level, from: &WorldState) -> Result<Proof, SearchFailure> {
    let first = Cell::new(from.at);
    let is_free = matches!(
        Walker::new(level, from).walkability(from.at),
        Walkability::Clear | Walkability::Link { free: true, .. }
    );
    if is_free && from.asking.is_none() {
        Pathfinder::new(level, from).journey(|place| {
            first.set(first.get().min(place));
            false
        });
    }
    solve_as_if(level, from, &WorldState { at: first.get(), ..from.clone() }, Effort::Thorough, None).or_else(
        |failure| {
            if first.get() == from.at || failure.impossible {
                Err(failure)
            } else {
                solve(level, from, Effort::Thorough)
            }
        },
    )
}
