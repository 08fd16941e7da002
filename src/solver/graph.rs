//! A segment as a graph: each stretch of bare floor is one node, and so is each cell where something can happen.

use std::ops::Range;

use super::features::{SearchFeatures, any_step, counts_entities, is_gift};
use crate::grid::{Dir, Grid};
use crate::rules::{Bits, Level, Place, Role, WorldState};

pub type NodeIx = usize;

pub struct Node {
    /// The cell, or any one cell of a region.
    pub place: Place,
    pub is_region: bool,
    /// It holds an item that is never worse for being taken at once.
    pub is_gift: bool,
    edges: Range<usize>,
}

/// Two neighbouring cells of different nodes.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: Place,
    pub dir: Dir,
    pub to: NodeIx,
}

pub struct Graph {
    pub nodes: Vec<Node>,
    edges: Vec<Edge>,
    node_of: Vec<Grid<Option<u32>>>,
    /// Nodes that can open up without the hero stepping on them.
    pub reactive: Bits,
    /// Monsters that guard a gate or strengthen or cover other cells.
    pub guards: Bits,
    /// The entities whose going can open a reactive node; `None` if triggers can too.
    pub stirrers: Option<Bits>,
    /// Some trigger can remove entities.
    pub opens: bool,
    /// Some trigger can bring entities, so a way may close behind the hero.
    pub closes: bool,
    /// Even a door or monster with nothing behind it may matter.
    pub has_no_dead_ends: bool,
}

impl Graph {
    /// With powers to use, walls are nodes too, since they can be broken.
    pub fn new(level: &Level, from: &WorldState, extras: SearchFeatures) -> Self {
        let floors = &level.layout.floors;
        let node_of = floors.iter().map(|floor| floor.marks.map(|_| None)).collect();
        let closes = any_step(level, |step| step.replace.is_some());
        let entities = level.layout.entities.len();
        let guards = Bits::of(entities, (0..entities).filter(|&entity| level.affects_others(entity)));
        let opens = any_step(level, |step| step.open.is_some());
        let stirs = |&entity: &usize| {
            guards.contains(entity) || matches!(level.role(entity), Role::Item { one_of: true, .. })
        };
        let is_scripted =
            opens || closes || (0..=level.layout.last()).any(|floor| !level.triggers(floor).is_empty());
        let stirrers = (!is_scripted).then(|| Bits::of(entities, (0..entities).filter(stirs)));
        let mut graph = Self {
            nodes: Vec::new(),
            edges: Vec::new(),
            node_of,
            reactive: Bits::default(),
            guards,
            stirrers,
            opens,
            closes,
            has_no_dead_ends: closes || extras.is_delicate || counts_entities(level),
        };
        let mut members = Vec::new();
        for (floor, plan) in (0..).zip(floors) {
            for pos in plan.marks.positions() {
                let place = Place { floor, pos };
                if graph.node(place).is_none() && (extras.has_powers || !level.is_wall(from, place)) {
                    members.push(graph.grow(level, place, extras.is_delicate));
                }
            }
        }
        members.iter().enumerate().for_each(|(node, cells)| graph.connect(node, cells));
        let reacts = |node: &Node| {
            let opens = |entity| matches!(level.role(entity), Role::Gate | Role::Item { one_of: true, .. });
            let far = level.entities_ever_at(node.place).filter_map(|entity| match *level.role(entity) {
                Role::Warp(to) => Some(to),
                _ => None,
            });
            let is_link = level.stairs(node.place).into_iter().chain(far).next().is_some();
            is_link || level.is_covered(node.place) || level.entities_ever_at(node.place).any(opens)
        };
        graph.reactive =
            Bits::of(members.len(), (0..members.len()).filter(|&node| reacts(&graph.nodes[node])));
        graph
    }

    #[inline]
    pub fn node(&self, place: Place) -> Option<NodeIx> {
        self.node_of[usize::from(place.floor)].get(place.pos).copied().flatten().map(|node| node as usize)
    }

    #[inline]
    pub fn edges(&self, node: NodeIx) -> &[Edge] {
        &self.edges[self.nodes[node].edges.clone()]
    }

    /// Makes the node that holds a cell, and gives all its cells.
    fn grow(&mut self, level: &Level, place: Place, choosy: bool) -> Vec<Place> {
        let floor = level.layout.floor(place.floor);
        let is_bare = |place: Place| {
            floor.marks.get(place.pos).is_some_and(|&mark| mark != '#')
                && place.pos != floor.arrival
                && Some(place.pos) != floor.exit
                && level.entities_ever_at(place).is_empty()
                && !level.is_covered(place)
        };
        let (node, is_region) = (Some(self.nodes.len() as u32), is_bare(place));
        let is_gift =
            !choosy && level.entities_ever_at(place).all(|entity| is_gift(level, level.role(entity)));
        self.nodes.push(Node { place, is_region, is_gift, edges: 0..0 });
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

    fn connect(&mut self, node: NodeIx, cells: &[Place]) {
        let first = self.edges.len();
        for (&from, dir) in cells.iter().flat_map(|cell| Dir::ALL.map(|dir| (cell, dir))) {
            let other = self.node(from.at(from.pos.step(dir))).filter(|&to| to != node);
            self.edges.extend(other.map(|to| Edge { from, dir, to }));
        }
        self.nodes[node].edges = first..self.edges.len();
    }
}
