//! Saying how far a failed search got and what stopped it.

use std::cmp::Reverse;
use std::fmt;

use super::graph::NodeIx;
use super::{Move, Solver, State};
use crate::content::Stat;
use crate::grid::Pos;
use crate::rules::{Entity, EntityKind, Place, Refusal};

/// The end of a search that found no route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchFailure {
    /// The floor, by its number, and the cell where the way on is blocked.
    pub floor: u32,
    pub pos: Pos,
    /// What stands there.
    pub blocker: Option<Entity>,
    /// Why the hero who got furthest cannot pass. `None` if nothing in sight leads on.
    pub cause: Option<Refusal>,
    /// That hero's HP.
    pub hp: i64,
    /// No route exists. If false, the search only gave up.
    pub impossible: bool,
    /// A wider search would try nothing new.
    pub(super) searched_all: bool,
    /// How far it was from the goal, to compare with other searches of the segment.
    pub(super) distance: u32,
}

impl fmt::Display for SearchFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { floor, pos: Pos { x, y }, hp, .. } = self;
        let verdict = if self.impossible {
            "no route exists"
        } else {
            "the search gave up, so a route may still exist"
        };
        let obstacle = self.obstacle();
        write!(
            f,
            "{verdict}; the best try reached floor {floor} with {hp} HP and stopped at {x} {y}: {obstacle}"
        )
    }
}

impl SearchFailure {
    /// The outcome of a later search, but told from whichever of the two got further.
    pub(super) fn then(self, later: Self) -> Self {
        let searched_all = later.searched_all;
        Self { searched_all, ..if self.distance < later.distance { self } else { later } }
    }

    /// The verdict on a whole tower. Above the first segment only one way of arriving was searched, and another
    /// might bring the key or the flag that is missing.
    pub fn of_tower(self, is_first_segment: bool) -> Self {
        Self { impossible: self.impossible && is_first_segment, ..self }
    }

    /// What blocks the way, in words.
    pub fn obstacle(&self) -> String {
        match (self.cause, self.blocker.as_ref().map(|entity| &entity.kind)) {
            (None | Some(Refusal::Blocked), Some(EntityKind::Npc(npc))) => {
                format!("`{npc}` does not step aside")
            }
            (None | Some(Refusal::Blocked), Some(EntityKind::Shop(shop))) => {
                format!("the shop `{shop}` is in the way")
            }
            (Some(Refusal::Blocked), Some(EntityKind::Tile(tile))) => {
                format!("no trigger opened this `{tile}`")
            }
            (Some(cause), _) => cause.to_string(),
            (None, _) => "nothing that the hero can do there leads on".into(),
        }
    }
}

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

    fn blocker(&self, state: &State) -> Option<NodeIx> {
        self.solver.steps(state).map(|(node, _)| node).min_by_key(|&node| self.solver.distances[node])
    }

    /// Goes straight for the goal from the best state, up to the first step that is refused.
    fn press_on(&self) -> (State, Place, Option<Refusal>) {
        let (solver, mut state) = (self.solver, self.best.1.clone());
        let mut tried = Vec::new();
        loop {
            let steps = solver
                .steps(&state)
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
        let (state, place, cause) = self.press_on();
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

impl Solver<'_> {
    /// A step into each node beside the reach.
    fn steps<'s>(&'s self, state: &'s State) -> impl Iterator<Item = (NodeIx, Move)> + 's {
        let perch = self.graph.node(state.world.at).filter(|_| state.perched);
        let beside = perch.into_iter().flat_map(|node| self.graph.edges(node)).map(|edge| edge.to);
        state.frontier.ones().chain(beside).filter_map(|node| Some((node, self.entries(state, node).next()?)))
    }

    pub(super) fn failure(&self, state: &State, searched_all: bool) -> SearchFailure {
        Furthest::new(self, state).report(searched_all)
    }
}
