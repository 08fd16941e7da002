//! Routes for hints. Each hint is searched for afresh, and following them must still lead to the top.

use std::cell::Cell;
use std::sync::Arc;

use super::{Effort, Proof, Stuck, solve, solve_as_if};
use crate::rules::{Footing, Progress, Stage};
use crate::worldgen::replay;
use crate::xdata::defs::Stat;

/// How many of the latest states are searched for a circle that the hero has walked.
const RECENT: usize = 256;

/// A route from `now`. `past` holds the states that led there, the oldest first.
pub fn solve_for_hint(stage: &Stage, past: &[Arc<Progress>], now: &Progress) -> Result<Proof, Stuck> {
    let recent: Vec<_> =
        past[past.len().saturating_sub(RECENT)..].iter().map(Arc::as_ref).chain([now]).collect();
    // Two searches can each send the hero to where the other began. So once the hero has come round in a circle,
    // the route from its start is kept to.
    let start = start_of_circle(&recent).filter(|&start| start != now);
    match start.and_then(|start| rest_of(stage, start, solve_in_reach(stage, start).ok()?, now)) {
        Some(proof) => Ok(proof),
        None => solve_in_reach(stage, now).map(|proof| without_laps(stage, now, proof)),
    }
}

/// Leaves out the start of a route if it only comes back to `now` with a hero who is no worse, and the rest wins
/// without it. A trigger that pays again and again would otherwise keep the hints going round it.
fn without_laps(stage: &Stage, now: &Progress, proof: Proof) -> Proof {
    let (mut state, mut laps) = (now.clone(), Vec::new());
    for (count, &action) in (1..).zip(&proof.route) {
        _ = stage.act(&mut state, action, None);
        let is_no_worse = state.hero.bag == now.hero.bag
            && state.hero.remembers_as(&now.hero)
            && Stat::ALL.iter().all(|&stat| state.hero[stat] >= now.hero[stat]);
        if state.at == now.at
            && is_no_worse
            && state == (Progress { hero: state.hero.clone(), ..now.clone() })
        {
            laps.push(count);
        }
    }
    laps.into_iter().rev().find_map(|taken| replay(stage, now, &proof.route[taken..])).unwrap_or(proof)
}

/// Of the latest run of states that had all been seen before, the one that was seen first.
fn start_of_circle<'a>(states: &[&'a Progress]) -> Option<&'a Progress> {
    let seen_before = |at: usize| states[..at].iter().position(|&earlier| earlier == states[at]);
    let repeats =
        (0..states.len()).rev().map(seen_before).skip_while(Option::is_none).map_while(|first| first);
    repeats.min().map(|first| states[first])
}

/// What is left of a route from `start` after the last time that it passes through `now`.
fn rest_of(stage: &Stage, start: &Progress, mut proof: Proof, now: &Progress) -> Option<Proof> {
    let (mut state, mut taken) = (start.clone(), (start == now).then_some(0));
    for (count, &action) in (1..).zip(&proof.route) {
        stage.act(&mut state, action, None).ok()?;
        taken = (state == *now).then_some(count).or(taken);
    }
    proof.route.drain(..taken?);
    Some(proof)
}

/// A route that heads for the same things wherever the hero stands among the cells that are free to walk.
fn solve_in_reach(stage: &Stage, from: &Progress) -> Result<Proof, Stuck> {
    let first = Cell::new(from.at);
    let is_free = matches!(stage.footing(from, from.at), Footing::Clear | Footing::Link { free: true, .. });
    if is_free && from.asking.is_none() {
        stage.journey(from, |place| {
            first.set(first.get().min(place));
            false
        });
    }
    solve_as_if(stage, from, &Progress { at: first.get(), ..from.clone() }, Effort::Thorough, None).or_else(
        |stuck| {
            if first.get() == from.at || stuck.impossible {
                Err(stuck)
            } else {
                solve(stage, from, Effort::Thorough)
            }
        },
    )
}
