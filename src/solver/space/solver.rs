//! A level made ready to search, and how a move changes a state of the search.

use std::cell::Cell;

use fixedbitset::FixedBitSet;

use super::distance::distances_to_goal;
use super::features::SearchFeatures;
use super::graph::{Graph, NodeId};
use super::state::{Move, State};
use crate::content::{Moment, Stat};
use crate::rules::{self, Action, Level, Place, Refusal, Role, Walkability, Walker, WorldState};

/// A level made ready to search.
pub struct Solver<'a> {
    pub level: &'a Level,
    pub graph: Graph,
    /// What it allows for. A resourceful search uses skills and tools, and leaves items lying where taking them
    /// might do harm; a plain one does neither.
    pub features: SearchFeatures,
    /// For each node, how far the goal is, in obstacles and then in nodes. `u32::MAX` if nothing leads there.
    pub distances: Vec<u32>,
    /// Counts towards the work done.
    pub nodes_visited: Cell<u64>,
}

impl<'a> Solver<'a> {
    /// A plain search.
    pub fn new(level: &'a Level, from: &WorldState) -> Self {
        Self::with_features(level, from, SearchFeatures::default())
    }

    pub fn with_features(level: &'a Level, from: &WorldState, features: SearchFeatures) -> Self {
        let graph = Graph::new(level, from, features);
        Self {
            distances: distances_to_goal(level, &graph, from),
            level,
            graph,
            features,
            nodes_visited: Cell::new(0),
        }
    }

    /// Shops and repeating triggers can offer moves for ever, so no route is followed past this many.
    pub fn longest_route(&self) -> usize {
        3 * self.level.layout.entities.len() + 200
    }

    /// Whether the hero has gone through a one-way tile or a teleport from which no way seems to lead on.
    pub fn is_trapped(&self, state: &State) -> bool {
        self.graph.node(state.world.at).is_some_and(|node| self.distances[node] == u32::MAX)
    }

    /// The state that a search starts from: everything free is taken.
    pub fn open(&self, from: &WorldState) -> State {
        self.open_with(from, None)
    }

    pub fn open_with(&self, from: &WorldState, log: Option<Vec<Move>>) -> State {
        let nodes = FixedBitSet::with_capacity(self.graph.nodes.len());
        let mut state =
            State { world: from.clone(), reach: nodes.clone(), frontier: nodes, log, ..State::default() };
        self.update_reach(&mut state, false, None);
        self.take_free_fights(&mut state);
        state
    }

    /// Makes a move and takes all that it makes free. A refused move changes nothing.
    pub fn advance(&self, state: &mut State, next: Move) -> Result<(), Refusal> {
        self.make(state, next)?;
        self.take_free_fights(state);
        Ok(())
    }

    /// Whether a cell is bare floor within reach.
    pub fn is_open_ground(&self, state: &State, place: Place) -> bool {
        self.graph
            .node(place)
            .is_some_and(|node| self.graph.nodes[node].is_region && state.reach.contains(node))
    }

    /// Makes a move and takes the items that it lays open.
    pub fn make(&self, state: &mut State, next: Move) -> Result<(), Refusal> {
        let is_reached = self.graph.node(next.from).is_some_and(|node| state.reach.contains(node));
        if !(is_reached || next.from == state.world.at) {
            return Err(Refusal::NoPath);
        }
        let (is_scripted, floated) =
            (self.graph.opens || self.graph.closes, state.world.hero[Stat::Levitate] > 0);
        if is_scripted {
            state.earlier.clone_from(&state.world.present);
        }
        let (remote_before, overrides) =
            (self.remote_state(&state.world), self.graph.closes.then(|| state.world.overrides.clone()));
        self.act(state, next)?;
        let is_local = match next.action {
            Action::Move(dir) => [next.from, next.from.at(next.from.pos.step(dir))].contains(&state.world.at),
            Action::Buy(_) | Action::Use(_, None) | Action::Cast(_, None) | Action::Choose(_) => {
                next.from == state.world.at
            }
            Action::Goto(_) | Action::Floor(_) | Action::Use(_, Some(_)) | Action::Cast(_, Some(_)) => false,
        };
        let has_landed = floated && state.world.hero[Stat::Levitate] == 0;
        let has_spawned =
            overrides.is_some_and(|before| before.visitors() != state.world.overrides.visitors());
        let is_reshaped = has_spawned || is_scripted && self.is_reshaped(state);
        self.update_reach(state, is_local && !has_landed && !is_reshaped, remote_before);
        Ok(())
    }

    /// Whether a trigger has changed the floors, or its answer may, so that the old reach no longer holds.
    fn is_reshaped(&self, State { world, earlier, .. }: &State) -> bool {
        let is_expected = |entity| match self.level.role(entity) {
            _ if world.present.contains(entity) => false,
            Role::Gate | Role::Item { one_of: true, .. } => true,
            role => role.stands() && self.level.entity(entity).place == world.at,
        };
        self.graph.closes && world.asking.is_some()
            || !rules::bit_differences(&world.present, earlier).all(is_expected)
    }

    fn act(&self, state: &mut State, next: Move) -> Result<(), Refusal> {
        let stood = std::mem::replace(&mut state.world.at, next.from);
        rules::act(self.level, &mut state.world, next.action, None)
            .inspect_err(|_| state.world.at = stood)?;
        if let Some(log) = &mut state.log {
            log.push(next);
        }
        Ok(())
    }

    /// Works out the reach from where the hero stands. With `keeps_old_reach`, the old reach is added to.
    /// `remote_before` is [`Self::remote_state`] as of the old frontier.
    fn update_reach(&self, state: &mut State, keeps_old_reach: bool, remote_before: Option<(usize, bool)>) {
        if state.world.outcome.is_some() {
            return;
        }
        let at = state.world.at;
        let walkability = Walker::new(self.level, &state.world).walkability(at);
        let node = self.graph.node(at);
        // An open question must be answered before the hero wanders off after items.
        let is_isolated = node.is_none() || !walkability.is_free();
        if state.world.asking.is_some()
            && keeps_old_reach
            && !is_isolated
            && node.is_some_and(|node| state.reach.contains(node))
        {
            return;
        }
        let is_isolated = is_isolated || state.world.asking.is_some();
        if is_isolated || state.is_isolated || !keeps_old_reach {
            state.reach.clear();
            state.frontier.clear();
        }
        state.is_isolated = is_isolated;
        let Some(node) = node else { return };
        if is_isolated {
            state.reach.insert(node);
            return;
        }
        self.join(state, node, walkability);
        self.flood(state);
        if remote_before.is_some() && remote_before == self.remote_state(&state.world) {
            return;
        }
        while let Some((node, walkability)) = self.newly_open(state) {
            self.join(state, node, walkability);
            self.flood(state);
        }
    }

    /// Changes whenever a cell may have opened from afar. With triggers about there is no telling.
    fn remote_state(&self, world: &WorldState) -> Option<(usize, bool)> {
        Some((
            self.graph.remote_openers.as_ref()?.intersection_count(&world.present),
            world.hero[Stat::Levitate] > 0,
        ))
    }

    /// A frontier node that something elsewhere has opened.
    fn newly_open(&self, state: &mut State) -> Option<(NodeId, Walkability)> {
        let walker = Walker::new(self.level, &state.world);
        let (node, walkability) =
            state.frontier.intersection(&self.graph.remotely_opened).find_map(|node| {
                let walkability = walker.walkability(self.graph.nodes[node].place);
                let is_safe_pickup =
                    matches!(walkability, Walkability::Pickup(_)) && self.graph.nodes[node].is_safe_pickup;
                (is_safe_pickup || walkability.is_free()).then_some((node, walkability))
            })?;
        if walkability.is_free() {
            return Some((node, walkability));
        }
        self.act(state, self.entry(state, node)?).ok()?;
        Some((node, Walkability::Clear))
    }

    fn join(&self, state: &mut State, node: NodeId, walkability: Walkability) {
        let far = if let Walkability::Link { to, .. } = walkability { self.graph.node(to) } else { None };
        for node in [Some(node), far].into_iter().flatten() {
            state.reach.insert(node);
            state.frontier.remove(node);
            state.pending.push(node);
        }
    }

    fn flood(&self, state: &mut State) {
        while let Some(from) = state.pending.pop() {
            self.nodes_visited.set(self.nodes_visited.get() + 1);
            for edge in self.graph.edges(from) {
                if state.reach.contains(edge.to) || state.frontier.contains(edge.to) {
                    continue;
                }
                let (node, world) = (&self.graph.nodes[edge.to], &state.world);
                let is_there = |entity| world.present.contains(entity) && !world.overrides.has_moved();
                let walkability = if node.is_region {
                    Walkability::Clear
                } else if node.obstacle.is_some_and(is_there) {
                    Walkability::Target
                } else {
                    Walker::new(self.level, world).walkability(node.place)
                };
                match walkability {
                    open @ (Walkability::Clear | Walkability::Link { free: true, .. }) => {
                        self.join(state, edge.to, open)
                    }
                    Walkability::Pickup(_)
                        if node.is_safe_pickup
                            && self
                                .act(state, Move { from: edge.from, action: Action::Move(edge.dir) })
                                .is_ok() =>
                    {
                        self.join(state, edge.to, Walkability::Clear);
                    }
                    _ => state.frontier.insert(edge.to),
                }
            }
        }
    }

    /// The steps from the reach into a frontier node.
    pub fn entries(&self, state: &State, node: NodeId) -> impl Iterator<Item = Move> {
        let from_reach = self.graph.edges(node).iter().filter(|edge| state.reach.contains(edge.to));
        from_reach.map(|edge| Move {
            from: edge.from.at(edge.from.pos.step(edge.dir)),
            action: Action::Move(edge.dir.opposite()),
        })
    }

    fn entry(&self, state: &State, node: NodeId) -> Option<Move> {
        self.entries(state, node).next()
    }

    /// Wins every fight that costs nothing and sets nothing off.
    pub fn take_free_fights(&self, state: &mut State) {
        let is_ready = |state: &State| {
            state.world.outcome.is_none()
                && state.world.asking.is_none()
                && state.world.hero[Stat::Curse] == 0
        };
        while is_ready(state) && !self.features.needs_full_search() {
            let free = state.frontier.ones().find(|&node| self.is_free_fight(state, node));
            let Some(next) = free.and_then(|node| self.entry(state, node)) else { break };
            if self.make(state, next).is_err() {
                break;
            }
        }
    }

    fn is_free_fight(&self, state: &State, node: NodeId) -> bool {
        let (level, world, place) = (self.level, &state.world, self.graph.nodes[node].place);
        let entities = level.placed_at(place);
        let entity = entities.start;
        entities.len() == 1
            && world.present.contains(entity)
            && level.fight(world, entity).is_some_and(|fight| fight.damage == 0)
            && level
                .role(entity)
                .foe()
                .is_some_and(|foe| !foe.is_final && foe.loot.is_empty() && foe.statuses().next().is_none())
            && world.hero[Stat::Focus] == 0
            && !level.is_covered(place)
            && !level.is_changeable(place)
            && !rules::may_change(level, world, place.floor, Moment::Defeat, &[level.mark(entity)])
    }
}
