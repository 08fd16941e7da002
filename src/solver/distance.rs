//! How far each node is from the goal, for a hero who could open and beat everything.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::features::replaced_marks;
use super::graph::Edge;
use super::{Solver, State};
use crate::content::{Ending, Step, Trigger};
use crate::rules::{Place, Refusal, Role, Walkability, WorldState};

/// An obstacle counts for this many steps of the way to the goal.
const OBSTACLE: u32 = 256;

impl Solver<'_> {
    /// Whether the hero has gone through a one-way tile or a teleport from which no way seems to lead on.
    pub(super) fn is_trapped(&self, state: &State) -> bool {
        self.graph.node(state.world.at).is_some_and(|node| self.distances[node] == u32::MAX)
    }

    /// The steps of the triggers that name a cell, and of whoever stands there.
    fn steps_at(&self, place: Place) -> impl Iterator<Item = &Step> {
        let level = self.level;
        let drawn = level.layout.floor(place.floor).marks[place.pos];
        let names = move |at: &str| {
            at.contains(drawn)
                || level.entities_ever_at(place).any(|entity| at.contains(level.entity(entity).mark))
        };
        let own = level
            .triggers(place.floor)
            .iter()
            .filter(move |trigger| trigger.at.as_deref().is_some_and(names));
        let people = level.entities_ever_at(place).filter_map(|entity| match *level.role(entity) {
            Role::Npc(npc) => level.data.get(npc),
            _ => None,
        });
        own.chain(people.flat_map(|npc| &npc.trigger)).flat_map(Trigger::all_steps)
    }

    /// Counts obstacles outwards from the goal: the way out, a final monster, a winning trigger, or failing those the top floor.
    pub(super) fn measure(&self, start: &WorldState) -> Vec<u32> {
        let (level, graph) = (self.level, &self.graph);
        let is_final = |entity| matches!(level.role(entity), Role::Monster(foe) if level.data.get(foe.id).is_some_and(|monster| monster.is_final));
        let is_goal = |place| {
            level.is_way_out(place)
                || level.entities_ever_at(place).any(is_final)
                || self.steps_at(place).any(|step| step.end == Some(Ending::Win))
        };
        let mut open: BinaryHeap<_> = (0..graph.nodes.len())
            .filter(|&node| is_goal(graph.nodes[node].place))
            .map(|node| Reverse((0_u32, node)))
            .collect();
        if open.is_empty() {
            let floor = level.layout.last();
            open.extend(
                graph
                    .node(Place { floor, pos: level.layout.floor(floor).arrival })
                    .map(|node| Reverse((0_u32, node))),
            );
        }
        let mut linked = vec![Vec::new(); graph.nodes.len()];
        for (node, near) in graph.nodes.iter().enumerate() {
            let teleports = self.steps_at(near.place).filter_map(|step| {
                let floor = step.floor.map_or(Some(near.place.floor), |number| level.layout.index(number))?;
                level.layout.find_mark(floor, step.teleport?)
            });
            let far = teleports.chain(level.link(start, near.place)).filter_map(|far| graph.node(far));
            far.for_each(|far| linked[far].push(node));
        }
        let replaced = replaced_marks(level);
        let mut counts = vec![u32::MAX; graph.nodes.len()];
        while let Some(Reverse((before, node))) = open.pop() {
            let place = graph.nodes[node].place;
            let cost = match level.walkability(start, place) {
                _ if counts[node] < u32::MAX => continue,
                Walkability::Blocked if level.is_wall(start, place) => continue,
                // Only a trigger or a gate's guards open it, so any other way is likelier.
                Walkability::Blocked => 3 * OBSTACLE,
                Walkability::Target => OBSTACLE,
                _ => 1,
            };
            counts[node] = before.saturating_add(cost).min(u32::MAX - 1);
            let leads_here = |edge: &&Edge| {
                let beside = edge.from.at(edge.from.pos.step(edge.dir));
                let may_turn =
                    |cell: Place| replaced.contains(&level.layout.floor(cell.floor).marks[cell.pos]);
                level.passage(start, beside, edge.dir.opposite()) != Err(Refusal::OneWay)
                    || may_turn(beside)
                    || may_turn(place)
            };
            let beside = graph.edges(node).iter().filter(leads_here).map(|edge| edge.to);
            open.extend(beside.chain(linked[node].iter().copied()).map(|next| Reverse((counts[node], next))));
        }
        counts
    }
}
