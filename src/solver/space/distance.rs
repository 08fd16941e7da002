//! How far each node is from the goal, for a hero who could open and beat everything.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::{Edge, Graph};
use crate::content::{Access, Ending, Trigger};
use crate::rules::Level;
use crate::rules::{Place, Refusal, Role, Walkability, Walker, WorldState};

/// An obstacle counts for this many steps of the way to the goal.
const OBSTACLE: u32 = 256;

/// The effects of the triggers that name a cell, and of whoever stands there.
fn effects_at(level: &Level, place: Place) -> impl Iterator<Item = Access<'_>> {
    let drawn = level.layout.floor(place.floor).marks[place.pos];
    let names = move |at: &str| {
        at.contains(drawn) || level.possible_at(place).any(|entity| at.contains(level.mark(entity)))
    };
    let own =
        level.triggers(place.floor).iter().filter(move |trigger| trigger.at.as_deref().is_some_and(names));
    let people = level.possible_at(place).filter_map(|entity| match *level.role(entity) {
        Role::Npc(npc) => level.data.get(npc),
        _ => None,
    });
    own.chain(people.flat_map(|npc| &npc.trigger)).flat_map(Trigger::accesses)
}

/// Counts obstacles outwards from the goal: the way out, a final monster, a winning trigger, or failing those the top floor.
pub fn distances_to_goal(level: &Level, graph: &Graph, start: &WorldState) -> Vec<u32> {
    let is_final = |entity| level.role(entity).foe().is_some_and(|foe| foe.is_final);
    let is_goal = |place| {
        level.layout.is_way_out(place)
            || level.possible_at(place).any(is_final)
            || effects_at(level, place).any(|access| access.ends == Some(Ending::Win))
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
        let teleports = effects_at(level, near.place).filter_map(|access| {
            let floor = access.floor.map_or(Some(near.place.floor), |number| level.layout.index(number))?;
            level.layout.find_mark(floor, access.lands_on?)
        });
        let far = teleports.chain(level.link(start, near.place)).filter_map(|far| graph.node(far));
        for far in far {
            linked[far].push(node);
        }
    }
    let mut counts = vec![u32::MAX; graph.nodes.len()];
    while let Some(Reverse((before, node))) = open.pop() {
        let place = graph.nodes[node].place;
        let cost = match Walker::new(level, start).walkability(place) {
            _ if counts[node] < u32::MAX => continue,
            Walkability::Blocked if level.is_wall(start, place) => continue,
            // Only a trigger or a gate's guards open it, so any other way is likelier.
            Walkability::Blocked => 3 * OBSTACLE,
            Walkability::Target => OBSTACLE,
            Walkability::Clear | Walkability::Pickup(_) | Walkability::Rough | Walkability::Link { .. } => 1,
        };
        counts[node] = before.saturating_add(cost).min(u32::MAX - 1);
        let leads_here = |edge: &&Edge| {
            let beside = edge.from.at(edge.from.pos.step(edge.dir));
            Walker::new(level, start).passage(beside, edge.dir.opposite()) != Err(Refusal::OneWay)
                || level.is_changeable(beside)
                || level.is_changeable(place)
        };
        let beside = graph.edges(node).iter().filter(leads_here).map(|edge| edge.to);
        open.extend(beside.chain(linked[node].iter().copied()).map(|next| Reverse((counts[node], next))));
    }
    counts
}
