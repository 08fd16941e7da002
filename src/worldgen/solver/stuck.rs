//! Saying how far a failed search got and what stopped it.

use std::collections::VecDeque;
use std::fmt;

use super::graph::NodeIx;
use super::{Move, Solver, State, moves};
use crate::grid::Pos;
use crate::rules::{Footing, Place, Refusal, Role, Thing, What};
use crate::xdata::defs::{Keep, Stat};

/// The end of a search that found no route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stuck {
    /// The floor, by its number, and the cell where the way on is blocked.
    pub floor: u32,
    pub pos: Pos,
    /// What stands there.
    pub blocker: Option<Thing>,
    /// Why the hero who got furthest cannot pass. `None` if nothing in sight leads on.
    pub cause: Option<Refusal>,
    /// That hero's HP.
    pub hp: i64,
    /// No route exists. If false, the search only gave up.
    pub impossible: bool,
    /// A wider search would try nothing new.
    pub(super) searched_all: bool,
}

impl fmt::Display for Stuck {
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

impl Stuck {
    /// What blocks the way, in words.
    pub fn obstacle(&self) -> String {
        match (self.cause, self.blocker.as_ref().map(|thing| &thing.what)) {
            (None | Some(Refusal::Blocked), Some(What::Npc(npc))) => format!("`{npc}` does not step aside"),
            (None | Some(Refusal::Blocked), Some(What::Shop(shop))) => {
                format!("the shop `{shop}` is in the way")
            }
            (Some(Refusal::Blocked), Some(What::Tile(tile))) => format!("no trigger opened this `{tile}`"),
            (Some(cause), _) => cause.to_string(),
            (None, _) => "nothing that the hero can do there leads on".into(),
        }
    }
}

/// The state that has come nearest the goal.
pub struct Furthest<'a> {
    solver: &'a Solver<'a>,
    /// For each node, the fewest obstacles between it and the goal, itself included.
    obstacles: Vec<u32>,
    best: (Rank, State),
    start: State,
}

type Rank = (std::cmp::Reverse<u32>, u16, i64);

impl<'a> Furthest<'a> {
    pub fn new(solver: &'a Solver<'a>, start: &State) -> Self {
        let unranked = (std::cmp::Reverse(u32::MAX), 0, i64::MIN);
        let mut furthest = Self {
            solver,
            obstacles: solver.obstacles(start),
            best: (unranked, start.clone()),
            start: start.clone(),
        };
        furthest.consider(start);
        furthest
    }

    pub fn consider(&mut self, state: &State) {
        let nearest = self.blocker(state).map_or(u32::MAX, |node| self.obstacles[node]);
        let rank = (std::cmp::Reverse(nearest), state.now.at.floor, state.now.hero[Stat::Hp]);
        if rank > self.best.0 {
            self.best.0 = rank;
            self.best.1.clone_from(state);
        }
    }

    fn blocker(&self, state: &State) -> Option<NodeIx> {
        self.solver.steps(state).map(|(node, _)| node).min_by_key(|&node| self.obstacles[node])
    }

    /// Goes straight for the goal from the best state, up to the first step that is refused.
    fn press_on(&self) -> (State, Place, Option<Refusal>) {
        let (solver, mut state) = (self.solver, self.best.1.clone());
        let mut tried = Vec::new();
        loop {
            let steps = solver
                .steps(&state)
                .filter(|(node, _)| self.obstacles[*node] < u32::MAX && !tried.contains(node));
            let Some((node, step)) = steps.min_by_key(|&(node, _)| self.obstacles[node]) else {
                return (state.clone(), state.now.at, None);
            };
            tried.push(node);
            let place = solver.graph.nodes[node].place;
            let mut after = state.clone();
            match solver.advance(&mut after, step) {
                Ok(()) if after.now.outcome.is_none() && after.now.at != step.from => state = after,
                // It talks, or it ends the run: either way the walk stops here.
                outcome => return (state, place, outcome.err()),
            }
        }
    }

    pub fn report(self, searched_all: bool) -> Stuck {
        let (solver, stage) = (self.solver, self.solver.stage);
        let (state, place, cause) = self.press_on();
        let is_purple = |thing| match *stage.role(thing) {
            Role::Door(key) => {
                stage.data.get(key).is_some_and(|key| key.keep == Some(Keep::Permanent))
                    && self.start.now.hero.bag.count(key) > 0
            }
            _ => false,
        };
        let tried_everything =
            !moves::has_extras(stage, &self.start.now) && !state.now.present.iter().any(is_purple);
        Stuck {
            floor: stage.layout.number(place.floor),
            pos: place.pos,
            blocker: stage
                .things_at(&state.now, place)
                .find(|&thing| stage.role(thing).stands())
                .map(|thing| stage.thing(thing).clone()),
            cause,
            hp: state.now.hero[Stat::Hp],
            impossible: searched_all && tried_everything,
            searched_all,
        }
    }
}

impl Solver<'_> {
    /// A step into each node beside the reach.
    fn steps<'s>(&'s self, state: &'s State) -> impl Iterator<Item = (NodeIx, Move)> + 's {
        let perch = self.graph.node(state.now.at).filter(|_| state.perched);
        let beside = perch.into_iter().flat_map(|node| self.graph.edges(node)).map(|edge| edge.to);
        state.frontier.iter().chain(beside).filter_map(|node| Some((node, self.entries(state, node).next()?)))
    }

    pub(super) fn stuck(&self, state: &State, searched_all: bool) -> Stuck {
        Furthest::new(self, state).report(searched_all)
    }

    /// Counts obstacles outwards from the goal: the way out, a final monster, or failing those the top floor.
    fn obstacles(&self, start: &State) -> Vec<u32> {
        let (stage, graph) = (self.stage, &self.graph);
        let is_final = |thing| matches!(stage.role(thing), Role::Monster(foe) if stage.data.get(foe.id).is_some_and(|monster| monster.is_final));
        let is_goal = |place| stage.is_way_out(place) || stage.things_ever_at(place).any(is_final);
        let mut open: VecDeque<_> = (0..graph.nodes.len())
            .filter(|&node| is_goal(graph.nodes[node].place))
            .map(|node| (node, 0))
            .collect();
        if open.is_empty() {
            let floor = stage.layout.last();
            open.extend(
                graph.node(Place { floor, pos: stage.layout.floor(floor).arrival }).map(|node| (node, 0)),
            );
        }
        let mut linked = vec![Vec::new(); graph.nodes.len()];
        for (node, far) in graph
            .nodes
            .iter()
            .enumerate()
            .filter_map(|(node, near)| Some((node, graph.node(stage.link(&start.now, near.place)?)?)))
        {
            linked[far].push(node);
        }
        let mut counts = vec![u32::MAX; graph.nodes.len()];
        while let Some((node, before)) = open.pop_front() {
            let place = graph.nodes[node].place;
            let count = before
                + match stage.footing(&start.now, place) {
                    Footing::Blocked if stage.is_wall(&start.now, place) => continue,
                    // Only a trigger or a gate's guards open it, so any other way is likelier.
                    Footing::Blocked => 3,
                    Footing::Target => 1,
                    _ => 0,
                };
            if count < counts[node] {
                counts[node] = count;
                open.extend(
                    graph
                        .edges(node)
                        .iter()
                        .map(|edge| edge.to)
                        .chain(linked[node].iter().copied())
                        .map(|next| (next, count)),
                );
            }
        }
        counts
    }
}
