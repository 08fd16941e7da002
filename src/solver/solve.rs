//! Searching wider and wider for a route, and proving the one that is found.

use super::failure::SearchFailure;
use super::route::Proof;
use super::search::{Beam, Evaluator, Width, failure_at, polish, prove_for};
use super::space::{Move, SearchFeatures, Solver};
use crate::rules::{Level, WorldState};

/// How hard to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// One narrow search, with no skills or tools: a few milliseconds a segment.
    Quick,
    /// Wider and wider, and then with skills and tools, until a route is found.
    Thorough,
    /// As `Thorough`, and then a search of about this many states for a better route.
    Best(u32),
}

/// The states that the widest search may try.
pub(crate) const MOST_WORK: u32 = 1_000_000;

/// The beam of a quick search.
const NARROW: Width = Width::Fixed(2);
/// The states that each further search of a thorough one may try.
const WIDER: [u32; 2] = [40_000, 600_000];

/// A route from a state to the end of its segment.
pub fn solve(level: &Level, from: &WorldState, effort: Effort) -> Result<Proof, SearchFailure> {
    solve_before(level, from, effort, None)
}

/// As [`solve`], but what the hero ends with is priced by the segment `ahead`.
pub fn solve_before(
    level: &Level,
    from: &WorldState,
    effort: Effort,
    ahead: Option<&Level>,
) -> Result<Proof, SearchFailure> {
    solve_as_if(level, from, from, effort, ahead)
}

/// Searches from `from`, and writes the commands for a hero who is `actual`, a free walk away.
pub(super) fn solve_as_if(
    level: &Level,
    actual: &WorldState,
    from: &WorldState,
    effort: Effort,
    ahead: Option<&Level>,
) -> Result<Proof, SearchFailure> {
    if from.is_through() {
        return Ok(Proof { route: Vec::new(), end: from.clone() });
    }
    let attempt = |solver: Solver| {
        let moves = search(&solver, from, effort, ahead)?;
        prove_for(&solver, actual, from, &moves).ok_or_else(|| failure_at(&solver, &solver.open(from), false))
    };
    let failure = match attempt(Solver::new(level, from)) {
        Ok(proof) => return Ok(proof),
        Err(failure) => failure,
    };
    let features = SearchFeatures::new(level, from);
    let is_full_search = effort != Effort::Quick && features.needs_full_search();
    let searched_all = match is_full_search.then(|| attempt(Solver::with_features(level, from, features))) {
        Some(Ok(proof)) => return Ok(proof),
        Some(Err(again)) => again.searched_all,
        None => failure.searched_all,
    };
    Err(SearchFailure { impossible: searched_all && features.is_exhaustive(is_full_search), ..failure })
}

/// The best moves found, ending with the one that wins.
pub fn search(
    solver: &Solver,
    from: &WorldState,
    effort: Effort,
    ahead: Option<&Level>,
) -> Result<Vec<Move>, SearchFailure> {
    let start = solver.open(from);
    let evaluator = Evaluator::new(solver.level, &start.world, ahead);
    let run = |width| {
        let moves = Beam::new(solver, &evaluator, width).run(&start)?;
        Ok(polish(solver, &start, moves, &evaluator.at_end))
    };
    let mut found: Result<_, SearchFailure> = run(NARROW);
    for work in WIDER.into_iter().filter(|_| effort != Effort::Quick) {
        found = match found {
            Err(failure) if !failure.searched_all => {
                run(Width::Work(work)).map_err(|later| failure.then(later))
            }
            settled => settled,
        };
    }
    if let Effort::Best(work) = effort {
        found = match (found, run(Width::Work(work))) {
            (Ok(first), Ok(second)) => Ok(if second.0 > first.0 { second } else { first }),
            (Err(first), second) => second.map_err(|_| first),
            (first, Err(_)) => first,
        };
        // Before a fixed tower is called unproven, it gets the search that `sporetool solve` would give it.
        if found.as_ref().is_err_and(|failure| !failure.searched_all) && work < MOST_WORK {
            found = found.or_else(|first| run(Width::Work(MOST_WORK)).map_err(|_| first));
        }
    }
    found.map(|(_, moves)| moves)
}
