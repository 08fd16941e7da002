//! Following a search to find how far it got, in case it fails.

use std::cmp::Reverse;

use crate::content::Stat;
use crate::rules::{Place, Refusal};
use crate::solver::failure::SearchFailure;
use crate::solver::space::{Move, NodeId, Solver, State};

/// The state that has come nearest the goal.
pub struct Furthest<'a> {
    solver: &'a Solver<'a>,
    best: (Rank, State),
}

type Rank = (Reverse<u32>, u16, i64);

impl<'a> Furthest<'a> {
    pub fn new(solver: &'a Solver<'a>, start: &State) -> Self {
        let unranked = (Reverse(u32::MAX), 0, i64::MIN);
        let mut furthest = Self { solver, best: (unranked, start.clone()) };
        furthest.consider(start);
        furthest
    }

    pub fn consider(&mut self, state: &State) {
        let nearest = self.blocker(state).map_or(u32::MAX, |node| self.solver.distances[node]);
        let rank = (Reverse(nearest), state.world.at.floor, state.world.hero[Stat::Hp]);
        if rank > self.best.0 {
            self.best.0 = rank;
            self.best.1.clone_from(state);
        }
    }

    fn blocker(&self, state: &State) -> Option<NodeId> {
        steps(self.solver, state).map(|(node, _)| node).min_by_key(|&node| self.solver.distances[node])
    }

    /// Goes straight for the goal from the best state, up to the first step that is refused.
    fn walk_towards_goal(&self) -> (State, Place, Option<Refusal>) {
        let (solver, mut state) = (self.solver, self.best.1.clone());
        let mut tried = Vec::new();
        loop {
            let steps = steps(solver, &state)
                .filter(|(node, _)| self.solver.distances[*node] < u32::MAX && !tried.contains(node));
            let Some((node, step)) = steps.min_by_key(|&(node, _)| self.solver.distances[node]) else {
                return (state.clone(), state.world.at, None);
            };
            tried.push(node);
            let place = solver.graph.nodes[node].place;
            let mut after = state.clone();
            match solver.advance(&mut after, step) {
                Ok(()) if after.world.outcome.is_none() && after.world.at != step.from => state = after,
                // It talks, or it ends the run: either way the walk stops here.
                outcome => return (state, place, outcome.err()),
            }
        }
    }

    pub fn report(self, searched_all: bool) -> SearchFailure {
        let level = self.solver.level;
        let (state, place, cause) = self.walk_towards_goal();
        SearchFailure {
            floor: level.layout.number(place.floor),
            pos: place.pos,
            blocker: level
                .entities_at(&state.world, place)
                .find(|&entity| level.role(entity).stands())
                .map(|entity| level.entity(entity).into_owned()),
            cause,
            hp: state.world.hero[Stat::Hp],
            impossible: false,
            searched_all,
            distance: self.solver.graph.node(place).map_or(u32::MAX, |node| self.solver.distances[node]),
        }
    }
}

/// A step into each node beside the reach.
fn steps<'s>(solver: &'s Solver, state: &'s State) -> impl Iterator<Item = (NodeId, Move)> + 's {
    let cell_node = solver.graph.node(state.world.at).filter(|_| state.is_isolated);
    let beside = cell_node.into_iter().flat_map(|node| solver.graph.edges(node)).map(|edge| edge.to);
    state.frontier.ones().chain(beside).filter_map(|node| Some((node, solver.entries(state, node).next()?)))
}

/// The failure of a search that has got no further than `state`.
pub fn failure_at(solver: &Solver, state: &State, searched_all: bool) -> SearchFailure {
    Furthest::new(solver, state).report(searched_all)
}
