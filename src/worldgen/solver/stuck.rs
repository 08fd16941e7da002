//! Saying how far a failed search got and what stopped it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;

use super::graph::{Edge, NodeIx};
use super::{Move, Solver, State};
use crate::grid::Pos;
use crate::rules::{Footing, Place, Refusal, Role, Thing, What};
use crate::xdata::defs::{Ending, Stat, Step, Trigger};

/// An obstacle counts for this many steps of the way to the goal.
const OBSTACLE: u32 = 256;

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
    /// For each node, how far the goal is, in obstacles and then in nodes.
    obstacles: Vec<u32>,
    best: (Rank, State),
}

type Rank = (Reverse<u32>, u16, i64);

impl<'a> Furthest<'a> {
    pub fn new(solver: &'a Solver<'a>, start: &State) -> Self {
        let unranked = (Reverse(u32::MAX), 0, i64::MIN);
        let mut furthest =
            Self { solver, obstacles: solver.obstacles(start), best: (unranked, start.clone()) };
        furthest.consider(start);
        furthest
    }

    pub fn consider(&mut self, state: &State) {
        let nearest = self.blocker(state).map_or(u32::MAX, |node| self.obstacles[node]);
        let rank = (Reverse(nearest), state.now.at.floor, state.now.hero[Stat::Hp]);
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
        let stage = self.solver.stage;
        let (state, place, cause) = self.press_on();
        Stuck {
            floor: stage.layout.number(place.floor),
            pos: place.pos,
            blocker: stage
                .things_at(&state.now, place)
                .find(|&thing| stage.role(thing).stands())
                .map(|thing| stage.thing(thing).clone()),
            cause,
            hp: state.now.hero[Stat::Hp],
            impossible: false,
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

    /// The steps of the triggers that name a cell, and of whoever stands there.
    fn steps_at(&self, place: Place) -> impl Iterator<Item = &Step> {
        let stage = self.stage;
        let drawn = stage.layout.floor(place.floor).marks[place.pos];
        let names = move |at: &str| {
            at.contains(drawn)
                || stage.things_ever_at(place).any(|thing| at.contains(stage.thing(thing).mark))
        };
        let own = stage
            .triggers(place.floor)
            .iter()
            .filter(move |trigger| trigger.at.as_deref().is_some_and(names));
        let people = stage.things_ever_at(place).filter_map(|thing| match *stage.role(thing) {
            Role::Npc(npc) => stage.data.get(npc),
            _ => None,
        });
        own.chain(people.flat_map(|npc| &npc.trigger)).flat_map(Trigger::all_steps)
    }

    /// Counts obstacles outwards from the goal: the way out, a final monster, a winning trigger, or failing those the top floor.
    fn obstacles(&self, start: &State) -> Vec<u32> {
        let (stage, graph) = (self.stage, &self.graph);
        let is_final = |thing| matches!(stage.role(thing), Role::Monster(foe) if stage.data.get(foe.id).is_some_and(|monster| monster.is_final));
        let is_goal = |place| {
            stage.is_way_out(place)
                || stage.things_ever_at(place).any(is_final)
                || self.steps_at(place).any(|step| step.end == Some(Ending::Win))
        };
        let mut open: BinaryHeap<_> = (0..graph.nodes.len())
            .filter(|&node| is_goal(graph.nodes[node].place))
            .map(|node| Reverse((0_u32, node)))
            .collect();
        if open.is_empty() {
            let floor = stage.layout.last();
            open.extend(
                graph
                    .node(Place { floor, pos: stage.layout.floor(floor).arrival })
                    .map(|node| Reverse((0_u32, node))),
            );
        }
        let mut linked = vec![Vec::new(); graph.nodes.len()];
        for (node, near) in graph.nodes.iter().enumerate() {
            let teleports = self.steps_at(near.place).filter_map(|step| {
                let floor = step.floor.map_or(Some(near.place.floor), |number| stage.layout.index(number))?;
                stage.layout.find_mark(floor, step.teleport?)
            });
            let far = teleports.chain(stage.link(&start.now, near.place)).filter_map(|far| graph.node(far));
            far.for_each(|far| linked[far].push(node));
        }
        let mut counts = vec![u32::MAX; graph.nodes.len()];
        while let Some(Reverse((before, node))) = open.pop() {
            let place = graph.nodes[node].place;
            let cost = match stage.footing(&start.now, place) {
                _ if counts[node] < u32::MAX => continue,
                Footing::Blocked if stage.is_wall(&start.now, place) => continue,
                // Only a trigger or a gate's guards open it, so any other way is likelier.
                Footing::Blocked => 3 * OBSTACLE,
                Footing::Target => OBSTACLE,
                _ => 1,
            };
            counts[node] = before.saturating_add(cost).min(u32::MAX - 1);
            let leads_here = |edge: &&Edge| {
                let beside = edge.from.at(edge.from.pos.step(edge.dir));
                stage.passage(&start.now, beside, edge.dir.opposite()) != Err(Refusal::OneWay)
            };
            let beside = graph.edges(node).iter().filter(leads_here).map(|edge| edge.to);
            open.extend(beside.chain(linked[node].iter().copied()).map(|next| Reverse((counts[node], next))));
        }
        counts
    }
}
