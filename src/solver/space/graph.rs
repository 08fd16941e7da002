//! A segment as a graph: each stretch of bare floor is one node, and so is each cell where something can happen.

use std::ops::Range;

use fixedbitset::FixedBitSet;

use super::features::{SearchFeatures, counts_entities, is_safe_pickup, trigger_accesses};
use crate::grid::{Dir, Grid};
use crate::rules::{EntityId, Level, Place, Role, WorldState};

pub type NodeId = usize;

/// The set of the numbers below `size` that pass a test.
fn set_of(size: usize, test: impl Fn(&usize) -> bool) -> FixedBitSet {
    let mut set = FixedBitSet::with_capacity(size);
    set.extend((0..size).filter(test));
    set
}

pub struct Node {
    /// The cell, or any one cell of a region.
    pub place: Place,
    pub is_region: bool,
    /// It holds an item that is never worse for being taken at once.
    pub is_safe_pickup: bool,
    /// A monster, door or the like that the layout puts on it. While that is there, the node is closed.
    pub obstacle: Option<EntityId>,
    edges: Range<usize>,
}

/// Two neighbouring cells of different nodes.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: Place,
    pub dir: Dir,
    pub to: NodeId,
}

pub struct Graph {
    pub nodes: Vec<Node>,
    edges: Vec<Edge>,
    node_of: Vec<Grid<Option<u32>>>,
    /// Nodes that can open up without the hero stepping on them.
    pub remotely_opened: FixedBitSet,
    /// Monsters that guard a gate or strengthen or cover other cells.
    pub guards: FixedBitSet,
    /// The entities whose going can open a reactive node; `None` if triggers can too.
    pub remote_openers: Option<FixedBitSet>,
    /// Some trigger can remove entities.
    pub opens: bool,
    /// Some trigger can bring entities, so a way may close behind the hero.
    pub closes: bool,
    /// Even a door or monster with nothing behind it may matter.
    pub has_no_dead_ends: bool,
}

impl Graph {
    /// With powers to use, walls are nodes too, since they can be broken.
    pub fn new(level: &Level, from: &WorldState, features: SearchFeatures) -> Self {
        let floors = &level.layout.floors;
        let node_of = floors.iter().map(|floor| floor.marks.map(|_| None)).collect();
        let closes = trigger_accesses(level).any(|access| access.replaces.is_some());
        let entities = level.layout.entities.len();
        let guards = set_of(entities, |&entity| level.affects_others(entity));
        let opens = trigger_accesses(level).any(|access| !access.clears.is_empty());
        let opens_from_afar = |&entity: &usize| {
            guards.contains(entity) || matches!(level.role(entity), Role::Item { one_of: true, .. })
        };
        let is_scripted =
            opens || closes || (0..=level.layout.last()).any(|floor| !level.triggers(floor).is_empty());
        let remote_openers = (!is_scripted).then(|| set_of(entities, opens_from_afar));
        let mut graph = Self {
            nodes: Vec::new(),
            edges: Vec::new(),
            node_of,
            remotely_opened: FixedBitSet::default(),
            guards,
            remote_openers,
            opens,
            closes,
            has_no_dead_ends: closes || features.order_matters || counts_entities(level),
        };
        let mut members = Vec::new();
        for (floor, plan) in (0..).zip(floors) {
            for pos in plan.marks.positions() {
                let place = Place { floor, pos };
                if graph.node(place).is_none() && (features.has_powers || !level.is_wall(from, place)) {
                    members.push(graph.grow(level, from, place, features.order_matters));
                }
            }
        }
        for (node, cells) in members.iter().enumerate() {
            graph.connect(node, cells);
        }
        let may_open_remotely = |node: &Node| {
            let opens = |entity| matches!(level.role(entity), Role::Gate | Role::Item { one_of: true, .. });
            let far = level.possible_at(node.place).filter_map(|entity| match *level.role(entity) {
                Role::Warp(to) => Some(to),
                _ => None,
            });
            let is_link = level.layout.stairs(node.place).into_iter().chain(far).next().is_some();
            is_link || level.is_covered(node.place) || level.possible_at(node.place).any(opens)
        };
        graph.remotely_opened = set_of(members.len(), |&node| may_open_remotely(&graph.nodes[node]));
        graph
    }

    #[inline]
    pub fn node(&self, place: Place) -> Option<NodeId> {
        self.node_of[usize::from(place.floor)].get(place.pos).copied().flatten().map(|node| node as usize)
    }

    #[inline]
    pub fn edges(&self, node: NodeId) -> &[Edge] {
        &self.edges[self.nodes[node].edges.clone()]
    }

    /// Makes the node that holds a cell, and gives all its cells.
    fn grow(&mut self, level: &Level, from: &WorldState, place: Place, order_matters: bool) -> Vec<Place> {
        let floor = level.layout.floor(place.floor);
        let is_bare = |place: Place| {
            floor.marks.get(place.pos).is_some_and(|&mark| mark != '#')
                && place.pos != floor.arrival
                && Some(place.pos) != floor.exit
                && level.placed_at(place).is_empty()
                && from.overrides.visitors_at(place).is_empty()
                && from.overrides.terrain(place).is_none()
                && !level.is_changeable(place)
                && !level.is_covered(place)
        };
        let (node, is_region) = (Some(self.nodes.len() as u32), is_bare(place));
        let is_safe_pickup = !order_matters
            && level.possible_at(place).all(|entity| is_safe_pickup(level, level.role(entity)));
        let obstacle = level.placed_at(place).rfind(|&entity| level.role(entity).stops_a_walk());
        self.nodes.push(Node { place, is_region, is_safe_pickup, obstacle, edges: 0..0 });
        let grid = &mut self.node_of[usize::from(place.floor)];
        grid[place.pos] = node;
        let (mut cells, mut done) = (vec![place], 0);
        while let Some(&cell) = cells.get(done).filter(|_| is_region) {
            for next in Dir::ALL.map(|dir| cell.at(cell.pos.step(dir))) {
                if is_bare(next) && grid[next.pos].is_none() {
                    grid[next.pos] = node;
                    cells.push(next);
                }
            }
            done += 1;
        }
        cells
    }

    fn connect(&mut self, node: NodeId, cells: &[Place]) {
        let first = self.edges.len();
        for (&from, dir) in cells.iter().flat_map(|cell| Dir::ALL.map(|dir| (cell, dir))) {
            let other = self.node(from.at(from.pos.step(dir))).filter(|&to| to != node);
            self.edges.extend(other.map(|to| Edge { from, dir, to }));
        }
        self.nodes[node].edges = first..self.edges.len();
    }
}
