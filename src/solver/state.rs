//! A state of the search, and how a move changes it.

use std::hash::BuildHasher;

use fixedbitset::FixedBitSet;

use super::Solver;
use super::graph::NodeIx;
use crate::content::{Moment, Stat};
use crate::rules::{self, Action, Place, Refusal, Role, Walkability, Walker, WorldState};

/// One real action, taken from a cell that the hero can reach for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Place,
    pub action: Action,
}

#[derive(Default)]
pub struct State {
    pub world: WorldState,
    /// Nodes among which the hero moves with nothing happening.
    pub(super) reach: FixedBitSet,
    /// Nodes beside the reach.
    pub(super) frontier: FixedBitSet,
    /// The hero stands where coming back is not free, so the reach is that cell alone.
    pub(super) perched: bool,
    /// If kept, every move made, the free ones too.
    pub(super) log: Option<Vec<Move>>,
    /// Nodes waiting to be spread from.
    pending: Vec<NodeIx>,
    /// What was present before the move in hand.
    earlier: FixedBitSet,
}

impl Clone for State {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        self.world.clone_from(&source.world);
        self.reach.clone_from(&source.reach);
        self.frontier.clone_from(&source.frontier);
        self.perched = source.perched;
    }
}

impl State {
    /// Equal for states that differ only in HP and in where the hero stands within the reach.
    pub(super) fn key(&self) -> u64 {
        let Self { world, reach, perched, .. } = self;

        foldhash::quality::FixedState::default().hash_one(&(
            world.search_key(),
            world.asking,
            reach.as_slice(),
            perched.then_some(world.at),
        ))
    }

    /// Whether more has happened since an earlier state than steps and the loss of HP.
    pub(super) fn has_changed_since(&self, earlier: &Self) -> bool {
        let (world, then) = (&self.world, &earlier.world);
        world.hero[Stat::Hp] > then.hero[Stat::Hp] || world.search_key() != then.search_key()
    }
}

impl Solver<'_> {
    /// The state that a search starts from: everything free is taken.
    pub fn open(&self, from: &WorldState) -> State {
        self.open_with(from, None)
    }

    pub(super) fn open_with(&self, from: &WorldState, log: Option<Vec<Move>>) -> State {
        let nodes = FixedBitSet::with_capacity(self.graph.nodes.len());
        let mut state =
            State { world: from.clone(), reach: nodes.clone(), frontier: nodes, log, ..State::default() };
        self.settle(&mut state, false, None);
        self.sweep(&mut state);
        state
    }

    /// Makes a move and takes all that it makes free. A refused move changes nothing.
    pub fn advance(&self, state: &mut State, next: Move) -> Result<(), Refusal> {
        self.make(state, next)?;
        self.sweep(state);
        Ok(())
    }

    /// Whether a cell is bare floor within reach.
    pub fn is_open_ground(&self, state: &State, place: Place) -> bool {
        self.graph
            .node(place)
            .is_some_and(|node| self.graph.nodes[node].is_region && state.reach.contains(node))
    }

    /// Makes a move and takes the items that it lays open.
    pub(super) fn make(&self, state: &mut State, next: Move) -> Result<(), Refusal> {
        let is_reached = self.graph.node(next.from).is_some_and(|node| state.reach.contains(node));
        if !(is_reached || next.from == state.world.at) {
            return Err(Refusal::NoPath);
        }
        let (is_scripted, floated) =
            (self.graph.opens || self.graph.closes, state.world.hero[Stat::Levitate] > 0);
        if is_scripted {
            state.earlier.clone_from(&state.world.present);
        }
        let (stirred, overrides) =
            (self.stirrings(&state.world), self.graph.closes.then(|| state.world.overrides.clone()));
        self.act(state, next)?;
        let is_local = match next.action {
            Action::Move(dir) => [next.from, next.from.at(next.from.pos.step(dir))].contains(&state.world.at),
            Action::Buy(_) | Action::Use(_, None) | Action::Cast(_, None) | Action::Choose(_) => {
                next.from == state.world.at
            }
            _ => false,
        };
        let has_landed = floated && state.world.hero[Stat::Levitate] == 0;
        let has_spawned =
            overrides.is_some_and(|before| before.visitors() != state.world.overrides.visitors());
        let is_reshaped = has_spawned || is_scripted && self.is_reshaped(state);
        self.settle(state, is_local && !has_landed && !is_reshaped, stirred);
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
            || !world.present.symmetric_difference(earlier).all(is_expected)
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

    /// Works out the reach from where the hero stands. With `adjoins`, the old reach still holds beside it.
    /// `stirred` is [`Self::stirrings`] as of the old frontier.
    fn settle(&self, state: &mut State, adjoins: bool, stirred: Option<(usize, bool)>) {
        if state.world.outcome.is_some() {
            return;
        }
        let at = state.world.at;
        let walkability = Walker::new(self.level, &state.world).walkability(at);
        let node = self.graph.node(at);
        // An open question must be answered before the hero wanders off after items.
        let perched = node.is_none() || !walkability.is_free();
        if state.world.asking.is_some()
            && adjoins
            && !perched
            && node.is_some_and(|node| state.reach.contains(node))
        {
            return;
        }
        let perched = perched || state.world.asking.is_some();
        if perched || state.perched || !adjoins {
            state.reach.clear();
            state.frontier.clear();
        }
        state.perched = perched;
        let Some(node) = node else { return };
        if perched {
            state.reach.insert(node);
            return;
        }
        self.join(state, node, walkability);
        self.spread(state);
        if stirred.is_some() && stirred == self.stirrings(&state.world) {
            return;
        }
        while let Some((node, walkability)) = self.newly_open(state) {
            self.join(state, node, walkability);
            self.spread(state);
        }
    }

    /// Changes whenever a cell may have opened from afar. With triggers about there is no telling.
    fn stirrings(&self, world: &WorldState) -> Option<(usize, bool)> {
        Some((
            self.graph.stirrers.as_ref()?.intersection_count(&world.present),
            world.hero[Stat::Levitate] > 0,
        ))
    }

    /// A frontier node that something elsewhere has opened.
    fn newly_open(&self, state: &mut State) -> Option<(NodeIx, Walkability)> {
        let walker = Walker::new(self.level, &state.world);
        let (node, walkability) = state.frontier.intersection(&self.graph.reactive).find_map(|node| {
            let walkability = walker.walkability(self.graph.nodes[node].place);
            let is_gift = matches!(walkability, Walkability::Pickup(_)) && self.graph.nodes[node].is_gift;
            (is_gift || walkability.is_free()).then_some((node, walkability))
        })?;
        if walkability.is_free() {
            return Some((node, walkability));
        }
        self.act(state, self.entry(state, node)?).ok()?;
        Some((node, Walkability::Clear))
    }

    fn join(&self, state: &mut State, node: NodeIx, walkability: Walkability) {
        let far = if let Walkability::Link { to, .. } = walkability { self.graph.node(to) } else { None };
        for node in [Some(node), far].into_iter().flatten() {
            state.reach.insert(node);
            state.frontier.remove(node);
            state.pending.push(node);
        }
    }

    fn spread(&self, state: &mut State) {
        while let Some(from) = state.pending.pop() {
            self.nodes_visited.set(self.nodes_visited.get() + 1);
            for edge in self.graph.edges(from) {
                if state.reach.contains(edge.to) || state.frontier.contains(edge.to) {
                    continue;
                }
                let node = &self.graph.nodes[edge.to];
                match if node.is_region {
                    Walkability::Clear
                } else {
                    Walker::new(self.level, &state.world).walkability(node.place)
                } {
                    open @ (Walkability::Clear | Walkability::Link { free: true, .. }) => {
                        self.join(state, edge.to, open)
                    }
                    Walkability::Pickup(_)
                        if node.is_gift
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
    pub(super) fn entries(&self, state: &State, node: NodeIx) -> impl Iterator<Item = Move> {
        let from_reach = self.graph.edges(node).iter().filter(|edge| state.reach.contains(edge.to));
        from_reach.map(|edge| Move {
            from: edge.from.at(edge.from.pos.step(edge.dir)),
            action: Action::Move(edge.dir.opposite()),
        })
    }

    fn entry(&self, state: &State, node: NodeIx) -> Option<Move> {
        self.entries(state, node).next()
    }

    /// Wins every fight that costs nothing and sets nothing off.
    pub(super) fn sweep(&self, state: &mut State) {
        let is_ready = |state: &State| {
            state.world.outcome.is_none()
                && state.world.asking.is_none()
                && state.world.hero[Stat::Curse] == 0
        };
        while is_ready(state) && !self.extras.has_extras() {
            let free = state.frontier.ones().find(|&node| self.is_free_fight(state, node));
            let Some(next) = free.and_then(|node| self.entry(state, node)) else { break };
            if self.make(state, next).is_err() {
                break;
            }
        }
    }

    fn is_free_fight(&self, state: &State, node: NodeIx) -> bool {
        let (level, world, place) = (self.level, &state.world, self.graph.nodes[node].place);
        let entities = level.placed_at(place);
        let entity = entities.start;
        entities.len() == 1
            && world.present.contains(entity)
            && level.foe(world, entity).is_some_and(|foe| {
                foe.fight(&world.hero).is_some_and(|fight| fight.damage == 0)
                    && foe.statuses().next().is_none()
                    && !foe.is_final
                    && foe.loot.is_empty()
            })
            && world.hero[Stat::Focus] == 0
            && !level.is_covered(place)
            && !level.is_changeable(place)
            && !rules::may_change(level, world, place.floor, Moment::Defeat, &[level.mark(entity)])
    }
}
