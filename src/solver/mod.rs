//! Finding a route that wins a segment.
//!
//! Open ground is merged into regions ([`graph`]). A state is the real [`WorldState`] plus the regions that the
//! hero can reach for nothing ([`state`]); a move is one real step at the edge of that reach ([`moves`]). A beam
//! search ([`beam`]) keeps the states that are worth most by [`prices`], and [`polish`] drops and delays moves.
//! The result counts only once [`script`] has played it as commands. All of it is bounded by work, not time.

mod beam;
mod bots;
mod distance;
mod failure;
mod features;
mod graph;
mod hint;
mod moves;
mod polish;
mod prices;
mod route;
mod script;
mod state;

use std::cell::Cell;

use beam::{Beam, Width};
pub use bots::{Bot, Played};
pub use failure::SearchFailure;
use features::SearchFeatures;
use graph::Graph;
pub use hint::solve_for_hint;
use prices::Evaluator;
pub use route::{RouteFault, RouteProblem, follow, replay};
pub(crate) use state::{Move, State};

use crate::rules::{Action, Level, WorldState};

/// Commands that win a segment, and the state that replaying them gave.
#[derive(Clone, Debug)]
pub struct Proof {
    pub route: Vec<Action>,
    pub end: WorldState,
}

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
fn solve_as_if(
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
        let moves = solver.search(from, effort, ahead)?;
        solver.prove_for(actual, from, &moves).ok_or_else(|| solver.failure(&solver.open(from), false))
    };
    let failure = match attempt(Solver::new(level, from)) {
        Ok(proof) => return Ok(proof),
        Err(failure) => failure,
    };
    let features = SearchFeatures::new(level, from);
    let resourceful = effort != Effort::Quick && features.has_extras();
    let searched_all = match resourceful.then(|| attempt(Solver::with_extras(level, from, features))) {
        Some(Ok(proof)) => return Ok(proof),
        Some(Err(again)) => again.searched_all,
        None => failure.searched_all,
    };
    Err(SearchFailure { impossible: searched_all && features.is_covered_by(resourceful), ..failure })
}

/// A level made ready to search.
pub(crate) struct Solver<'a> {
    level: &'a Level,
    graph: Graph,
    /// What it allows for. A resourceful search uses skills and tools, and leaves items lying where taking them
    /// might do harm; a plain one does neither.
    extras: SearchFeatures,
    /// For each node, how far the goal is, in obstacles and then in nodes. `u32::MAX` if nothing leads there.
    distances: Vec<u32>,
    /// Counts towards the work done.
    nodes_visited: Cell<u64>,
}

impl<'a> Solver<'a> {
    /// A plain search.
    pub fn new(level: &'a Level, from: &WorldState) -> Self {
        Self::with_extras(level, from, SearchFeatures::default())
    }

    fn with_extras(level: &'a Level, from: &WorldState, extras: SearchFeatures) -> Self {
        let graph = Graph::new(level, from, extras);
        let solver = Self { level, graph, extras, distances: Vec::new(), nodes_visited: Cell::new(0) };
        Self { distances: solver.measure(from), ..solver }
    }

    /// Shops and repeating triggers can offer moves for ever, so no route is followed past this many.
    fn longest_route(&self) -> usize {
        3 * self.level.layout.entities.len() + 200
    }

    /// The best moves found, ending with the one that wins.
    pub fn search(
        &self,
        from: &WorldState,
        effort: Effort,
        ahead: Option<&Level>,
    ) -> Result<Vec<Move>, SearchFailure> {
        let start = self.open(from);
        let evaluator = Evaluator::new(self.level, &start.world, ahead);
        let run = |width| {
            let moves = Beam::new(self, &evaluator, width).run(&start)?;
            Ok(self.polish(&start, moves, &evaluator.at_end))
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
}
