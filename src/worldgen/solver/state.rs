//! A state of the search, and how a move changes it.

use std::hash::{BuildHasher, Hash, Hasher};

use super::Solver;
use super::graph::NodeIx;
use crate::rules::{Action, Bits, Footing, Place, Progress, Refusal, Role};
use crate::xdata::defs::{Moment, Stat};

/// One real action, taken from a cell that the hero can reach for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Place,
    pub action: Action,
}

#[derive(Default)]
pub struct State {
    pub now: Progress,
    /// Nodes among which the hero moves with nothing happening.
    pub(super) reach: Bits,
    /// Nodes beside the reach.
    pub(super) frontier: Bits,
    /// The hero stands where coming back is not free, so the reach is that cell alone.
    pub(super) perched: bool,
    /// If kept, every move made, the free ones too.
    pub(super) log: Option<Vec<Move>>,
    /// Nodes waiting to be spread from.
    pending: Vec<NodeIx>,
    /// What was present before the move in hand.
    earlier: Bits,
}

impl Clone for State {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        self.now.clone_from(&source.now);
        self.reach.clone_from(&source.reach);
        self.frontier.clone_from(&source.frontier);
        self.perched = source.perched;
    }
}

impl State {
    /// Equal for states that differ only in HP and in where the hero stands within the reach.
    pub(super) fn key(&self) -> u64 {
        let Self { now, reach, perched, .. } = self;
        let mut hasher = foldhash::quality::FixedState::default().build_hasher();
        now.present.words().iter().chain(reach.words()).for_each(|&word| hasher.write_u64(word));
        Stat::ALL[1..].iter().for_each(|&stat| hasher.write_i64(now.hero[stat]));
        now.hero.bag.iter().for_each(|held| held.hash(&mut hasher));
        now.hero.flags().for_each(|flag| flag.hash(&mut hasher));
        now.hero.purchases().for_each(|bought| bought.hash(&mut hasher));
        (&now.notes, now.asking, perched.then_some(now.at)).hash(&mut hasher);
        hasher.finish()
    }

    /// Whether more has happened since an earlier state than steps and the loss of HP.
    pub(super) fn has_changed_since(&self, earlier: &Self) -> bool {
        let (now, then) = (&self.now, &earlier.now);
        now.present != then.present
            || now.notes != then.notes
            || now.hero[Stat::Hp] > then.hero[Stat::Hp]
            || Stat::ALL[1..].iter().any(|&stat| now.hero[stat] != then.hero[stat])
            || now.hero.bag != then.hero.bag
            || now.hero.flags().ne(then.hero.flags())
            || now.hero.purchases().ne(then.hero.purchases())
    }
}

impl Solver<'_> {
    /// The state that a search starts from: everything free is taken.
    pub fn open(&self, from: &Progress) -> State {
        self.open_with(from, None)
    }

    pub(super) fn open_with(&self, from: &Progress, log: Option<Vec<Move>>) -> State {
        let nodes = Bits::new(self.graph.nodes.len());
        let mut state =
            State { now: from.clone(), reach: nodes.clone(), frontier: nodes, log, ..State::default() };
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
        if !(is_reached || next.from == state.now.at) {
            return Err(Refusal::NoPath);
        }
        let (is_scripted, floated) =
            (self.graph.opens || self.graph.closes, state.now.hero[Stat::Levitate] > 0);
        if is_scripted {
            state.earlier.clone_from(&state.now.present);
        }
        let stirred = self.stirrings(&state.now);
        self.act(state, next)?;
        let is_local = match next.action {
            Action::Move(dir) => [next.from, next.from.at(next.from.pos.step(dir))].contains(&state.now.at),
            Action::Buy(_) | Action::Use(_, None) | Action::Cast(_, None) | Action::Choose(_) => {
                next.from == state.now.at
            }
            _ => false,
        };
        let has_landed = floated && state.now.hero[Stat::Levitate] == 0;
        self.settle(state, is_local && !has_landed && !(is_scripted && self.is_reshaped(state)), stirred);
        Ok(())
    }

    /// Whether a trigger has changed the floors, or its answer may, so that the old reach no longer holds.
    fn is_reshaped(&self, State { now, earlier, .. }: &State) -> bool {
        let is_expected = |thing| match self.stage.role(thing) {
            _ if now.present.contains(thing) => false,
            Role::Gate | Role::Item { one_of: true, .. } => true,
            role => role.stands() && self.stage.thing(thing).place == now.at,
        };
        self.graph.closes && now.asking.is_some() || !now.present.differences(earlier).all(is_expected)
    }

    fn act(&self, state: &mut State, next: Move) -> Result<(), Refusal> {
        let stood = std::mem::replace(&mut state.now.at, next.from);
        self.stage.act(&mut state.now, next.action, None).inspect_err(|_| state.now.at = stood)?;
        state.log.iter_mut().for_each(|log| log.push(next));
        Ok(())
    }

    /// Works out the reach from where the hero stands. With `adjoins`, the old reach still holds beside it.
    /// `stirred` is [`Self::stirrings`] as of the old frontier.
    fn settle(&self, state: &mut State, adjoins: bool, stirred: Option<(u32, bool)>) {
        if state.now.outcome.is_some() {
            return;
        }
        let at = state.now.at;
        let footing = self.stage.footing(&state.now, at);
        let node = self.graph.node(at);
        // An open question must be answered before the hero wanders off after items.
        let perched = node.is_none() || !matches!(footing, Footing::Clear | Footing::Link { free: true, .. });
        if state.now.asking.is_some()
            && adjoins
            && !perched
            && node.is_some_and(|node| state.reach.contains(node))
        {
            return;
        }
        let perched = perched || state.now.asking.is_some();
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
        self.join(state, node, footing);
        self.spread(state);
        if stirred.is_some() && stirred == self.stirrings(&state.now) {
            return;
        }
        while let Some((node, footing)) = self.newly_open(state) {
            self.join(state, node, footing);
            self.spread(state);
        }
    }

    /// Changes whenever a cell may have opened from afar. With triggers about there is no telling.
    fn stirrings(&self, now: &Progress) -> Option<(u32, bool)> {
        Some((self.graph.stirrers.as_ref()?.shared(&now.present), now.hero[Stat::Levitate] > 0))
    }

    /// A frontier node that something elsewhere has opened.
    fn newly_open(&self, state: &mut State) -> Option<(NodeIx, Footing)> {
        let mut after = 0;
        while let Some(node) = state.frontier.first_shared(&self.graph.reactive, after) {
            let footing = self.stage.footing(&state.now, self.graph.nodes[node].place);
            match footing {
                Footing::Clear | Footing::Link { free: true, .. } => return Some((node, footing)),
                Footing::Pickup(_) if self.graph.nodes[node].is_gift => {
                    self.act(state, self.entry(state, node)?).ok()?;
                    return Some((node, Footing::Clear));
                }
                _ => after = node + 1,
            }
        }
        None
    }

    fn join(&self, state: &mut State, node: NodeIx, footing: Footing) {
        let far = if let Footing::Link { to, .. } = footing { self.graph.node(to) } else { None };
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
                match if node.is_region { Footing::Clear } else { self.stage.footing(&state.now, node.place) }
                {
                    open @ (Footing::Clear | Footing::Link { free: true, .. }) => {
                        self.join(state, edge.to, open)
                    }
                    Footing::Pickup(_)
                        if node.is_gift
                            && self
                                .act(state, Move { from: edge.from, action: Action::Move(edge.dir) })
                                .is_ok() =>
                    {
                        self.join(state, edge.to, Footing::Clear);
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
            state.now.outcome.is_none() && state.now.asking.is_none() && state.now.hero[Stat::Curse] == 0
        };
        while is_ready(state) && !self.extras.has_extras() {
            let free = state.frontier.iter().find(|&node| self.is_free_fight(state, node));
            let Some(next) = free.and_then(|node| self.entry(state, node)) else { break };
            if self.make(state, next).is_err() {
                break;
            }
        }
    }

    fn is_free_fight(&self, state: &State, node: NodeIx) -> bool {
        let (stage, now, place) = (self.stage, &state.now, self.graph.nodes[node].place);
        let things = stage.things_ever_at(place);
        let thing = things.start;
        things.len() == 1
            && now.present.contains(thing)
            && stage.foe(now, thing).is_some_and(|foe| {
                foe.fight(&now.hero).is_some_and(|fight| fight.damage == 0)
                    && foe.statuses().next().is_none()
                    && stage
                        .data
                        .get(foe.id)
                        .is_some_and(|monster| !monster.is_final && monster.give.is_empty())
            })
            && now.hero[Stat::Focus] == 0
            && !stage.is_covered(place)
            && !stage.may_change(now, place.floor, Moment::Defeat, &[stage.thing(thing).mark])
    }
}
