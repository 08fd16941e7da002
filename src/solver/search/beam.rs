//! The beam search: move by move, only the states worth most go on.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;

use foldhash::fast::FixedState;

use super::furthest::Furthest;
use super::prices::{Evaluator, Prices};
use crate::content::Stat;
use crate::rules::{Action, Outcome, Role, Walkability, Walker};
use crate::solver::failure::SearchFailure;
use crate::solver::space::{
    Move, Solver, State, leads_nowhere, list_moves, new_moves, only_clears_a_cell, progress_bonus,
};

/// The widest that a beam gets, which bounds its memory.
const MAX_WIDTH: usize = 30_000;
/// How many steps over rough ground, or answers, count as one move.
const MAX_CHAIN: usize = 5;
/// Prices are renewed every this many moves.
const REPRICE: usize = 8;
/// Once a route is known, the search stops after this many moves that do not better it.
const PATIENCE: usize = 14;
/// Visiting this many nodes is about as much work as trying one state.
const NODES_PER_STATE: u64 = 10;
/// Even the narrowest beam gives up once the states tried beyond its allowance, times the segment's entities, pass this.
const MAX_WORK: u64 = 3_000_000_000;

#[derive(Clone, Copy)]
pub enum Width {
    Fixed(usize),
    /// As wide as about this many tried states allow.
    Work(u32),
}

/// A state kept in the beam, and where its moves end in the trail.
#[derive(Default)]
struct BeamEntry {
    state: State,
    back_links: Option<u32>,
}

/// A state that was tried. It is made again if it is kept.
struct Successor {
    value: i128,
    key: u64,
    parent: usize,
    chain: Range<usize>,
}

pub struct Beam<'a> {
    solver: &'a Solver<'a>,
    evaluator: &'a Evaluator<'a>,
    width: Width,
    prices: Prices,
    /// Every kept move, with the one before it.
    back_links: Vec<(Option<u32>, Move)>,
    /// The most HP with which each state has been kept.
    kept: HashMap<u64, i64, FixedState>,
    successors: Vec<Successor>,
    successor_at: HashMap<u64, usize, FixedState>,
    chains: Vec<Move>,
    /// One state to work in for each link of a chain.
    scratch: Vec<(State, Vec<Move>)>,
    best: Option<(i128, Option<u32>, Vec<Move>)>,
    tried: u64,
    /// No state was dropped for want of room.
    complete: bool,
    /// A step that gains nothing is tried only together with the steps that it opens.
    merges_steps: bool,
}

impl<'a> Beam<'a> {
    pub fn new(solver: &'a Solver<'a>, evaluator: &'a Evaluator<'a>, width: Width) -> Self {
        Self {
            solver,
            evaluator,
            width,
            prices: Prices::default(),
            back_links: Vec::new(),
            kept: HashMap::default(),
            successors: Vec::new(),
            successor_at: HashMap::default(),
            chains: Vec::new(),
            scratch: (0..=MAX_CHAIN).map(|_| Default::default()).collect(),
            best: None,
            tried: 0,
            complete: true,
            merges_steps: matches!(width, Width::Fixed(_)),
        }
    }

    pub fn run(mut self, start: &State) -> Result<Vec<Move>, SearchFailure> {
        let mut beam = vec![BeamEntry { state: start.clone(), back_links: None }];
        self.solver.nodes_visited.set(0);
        let (mut spare, mut idle) = (Vec::new(), 0);
        let mut furthest = Furthest::new(self.solver, start);
        self.kept.insert(self.key(start), start.world.hero[Stat::Hp]);
        for depth in 0..self.solver.longest_route() {
            if depth % REPRICE == 0 {
                self.prices = self
                    .evaluator
                    .prices_under_way(&beam[0].state.world, matches!(self.width, Width::Fixed(_)));
            }
            let (known, before) = (self.best.as_ref().map(|best| best.0), self.tried);
            for (index, parent) in beam.iter().enumerate() {
                self.expand(parent, index, &parent.state, None, &mut Vec::new());
            }
            self.tried += self.solver.nodes_visited.take() / NODES_PER_STATE;
            idle =
                if known.is_some() && known == self.best.as_ref().map(|best| best.0) { idle + 1 } else { 0 };
            if self.successors.is_empty() || idle >= PATIENCE {
                return self.finish(furthest);
            }
            if self.is_out_of_work() {
                break;
            }
            let width = self.next_width(&beam[0].state, (self.tried - before).div_ceil(beam.len() as u64));
            self.select(width, &beam, &mut spare);
            std::mem::swap(&mut beam, &mut spare);
            if self.best.is_none() {
                for entry in beam.iter() {
                    furthest.consider(&entry.state);
                }
            }
        }
        self.complete = false;
        self.finish(furthest)
    }

    fn is_out_of_work(&self) -> bool {
        let allowance = if let Width::Work(work) = self.width { work.into() } else { 0 };
        self.tried.saturating_sub(allowance) * self.solver.level.layout.entities.len() as u64 > MAX_WORK
    }

    fn finish(mut self, furthest: Furthest) -> Result<Vec<Move>, SearchFailure> {
        let Some((_, last, ending)) = self.best.take() else { return Err(furthest.report(self.complete)) };
        let back = std::iter::successors(last, |&link| self.back_links[link as usize].0);
        let mut moves: Vec<_> = back.map(|link| self.back_links[link as usize].1).collect();
        moves.reverse();
        moves.extend(ending);
        Ok(moves)
    }

    /// How many states the next step keeps, if each has `branching` moves.
    fn next_width(&self, best_state: &State, branching: u64) -> usize {
        let work = match self.width {
            Width::Fixed(width) => return width,
            Width::Work(work) => u64::from(work).saturating_sub(self.tried),
        };
        let is_paid = |&entity: &usize| {
            matches!(self.solver.level.role(entity), Role::Monster(_) | Role::Door(_) | Role::Npc(_))
        };
        let moves_left = best_state.world.entities().filter(is_paid).count() as u64 * 2 / 3 + 2;
        ((work / moves_left / branching.max(1)) as usize).clamp(1, MAX_WIDTH)
    }

    /// Tries each move from a state that `chain` has led to from a parent.
    fn expand(
        &mut self,
        parent: &BeamEntry,
        index: usize,
        from: &State,
        before: Option<&State>,
        chain: &mut Vec<Move>,
    ) {
        let solver = self.solver;
        let (mut next, mut moves) = std::mem::take(&mut self.scratch[chain.len()]);
        moves.clear();
        match before {
            Some(before) => new_moves(solver, from, before, &mut moves),
            None => list_moves(solver, from, &mut moves),
        }
        let is_answering = !chain.is_empty() && from.world.asking.is_some();
        for &one in &moves {
            if is_answering && !matches!(one.action, Action::Choose(_)) || self.is_pointless(from, one, chain)
            {
                continue;
            }
            self.tried += 1;
            next.clone_from(from);
            if solver.make(&mut next, one).is_err() {
                continue;
            }
            let (is_asked, is_live) = (next.world.asking.is_some(), next.world.outcome.is_none());
            let is_changed = (is_asked || next.is_isolated) && self.is_changed(from, &next);
            let is_idle = is_live && next.is_isolated && !is_changed;
            if is_idle && !is_asked && chain.iter().chain([&one]).any(|made| made.from == next.world.at) {
                continue;
            }
            chain.push(one);
            let goes_on = is_idle || is_asked;
            if goes_on && chain.len() <= MAX_CHAIN {
                self.expand(parent, index, &next, None, chain);
            }
            if !goes_on
                && chain.len() <= MAX_CHAIN
                && self.merges_steps
                && only_clears_a_cell(solver, from, one, &next)
            {
                self.expand(parent, index, &next, Some(from), chain);
                if self.prices.value(&next.world.hero) <= self.prices.value(&from.world.hero) {
                    chain.pop();
                    self.complete = false;
                    continue;
                }
            }
            if !goes_on || chain.len() > MAX_CHAIN || is_asked && (is_changed || next.is_isolated) {
                self.add_successor(&next, parent, index, chain);
            }
            chain.pop();
        }
        self.scratch[chain.len()] = (next, moves);
    }

    /// Of two states with one key, only the one with more HP is kept.
    fn key(&self, state: &State) -> u64 {
        let hp = if self.solver.features.hp_can_hurt { state.world.hero[Stat::Hp] } else { 0 };
        state.key().wrapping_add_signed(hp)
    }

    fn is_changed(&self, from: &State, next: &State) -> bool {
        next.has_changed_since(from)
            || self.solver.features.hp_can_hurt && next.world.hero[Stat::Hp] != from.world.hero[Stat::Hp]
    }

    /// Stepping back along the chain, or paying for nothing but rewards that are worth less.
    fn is_pointless(&mut self, from: &State, one: Move, chain: &[Move]) -> bool {
        let Action::Move(dir) = one.action else { return false };
        let (level, world, place) = (self.solver.level, &from.world, one.from.at(one.from.pos.step(dir)));
        if chain.iter().any(|earlier| earlier.from == place)
            && Walker::new(level, world).walkability(place) == Walkability::Clear
        {
            return true;
        }
        if !leads_nowhere(self.solver, from, one) {
            return false;
        }
        let Some(foe) = level.foe(world, level.placed_at(place).start) else { return true };
        let Some(fight) = foe.fight(&world.hero) else { return true };
        // Any stat can be a currency, so only a fight that changes none but HP is sure to be useless.
        // Where a status is one, `SearchFeatures` has ruled out dead ends.
        let pays_otherwise = foe.mogu > 0;
        if matches!(self.width, Width::Work(_)) {
            return foe.gold == 0 && foe.exp == 0 && !pays_otherwise;
        }
        let (gold, exp) = foe.reward(&world.hero);
        let is_loss = self.prices.of(&[(Stat::Gold, gold), (Stat::Exp, exp), (Stat::Hp, -fight.damage)]) <= 0;
        self.complete &= !is_loss || gold == 0 && exp == 0 && !pays_otherwise;
        is_loss
    }

    fn add_successor(&mut self, state: &State, parent: &BeamEntry, index: usize, chain: &[Move]) {
        let hero = &state.world.hero;
        if let Some(outcome) = state.world.outcome {
            let value = self.evaluator.at_end.value(hero);
            if outcome != Outcome::Lost && self.best.as_ref().is_none_or(|best| value > best.0) {
                self.best = Some((value, parent.back_links, chain.to_vec()));
            }
            return;
        }
        let (key, value) = (
            self.key(state),
            self.prices.value(hero) + self.prices.fight * progress_bonus(self.solver, state),
        );
        let slot = self.successor_at.entry(key);
        if matches!(&slot, Entry::Occupied(twin) if self.successors[*twin.get()].value >= value)
            || self.kept.get(&key).is_some_and(|&hp| hp >= hero[Stat::Hp])
        {
            return;
        }
        let successor = Successor {
            value,
            key,
            parent: index,
            chain: self.chains.len()..self.chains.len() + chain.len(),
        };
        self.chains.extend(chain);
        match slot {
            Entry::Occupied(twin) => self.successors[*twin.get()] = successor,
            Entry::Vacant(slot) => {
                slot.insert(self.successors.len());
                self.successors.push(successor);
            }
        }
    }

    /// Makes the best children into the next beam, best first.
    fn select(&mut self, width: usize, parents: &[BeamEntry], next: &mut Vec<BeamEntry>) {
        let rank = |successor: &Successor| (std::cmp::Reverse(successor.value), successor.chain.start);
        if self.successors.len() > width {
            self.successors.select_nth_unstable_by_key(width, rank);
            self.successors.truncate(width);
            self.complete = false;
        }
        self.successors.sort_unstable_by_key(rank);
        next.resize_with(self.successors.len(), BeamEntry::default);
        for (successor, entry) in self.successors.drain(..).zip(next) {
            let parent = &parents[successor.parent];
            entry.state.clone_from(&parent.state);
            entry.back_links = parent.back_links;
            for &one in &self.chains[successor.chain] {
                // It was allowed when it was tried, from this same state.
                _ = self.solver.make(&mut entry.state, one);
                self.back_links.push((entry.back_links, one));
                entry.back_links = Some(self.back_links.len() as u32 - 1);
            }
            self.kept.insert(successor.key, entry.state.world.hero[Stat::Hp]);
            self.solver.take_free_fights(&mut entry.state);
        }
        self.successor_at.clear();
        self.chains.clear();
    }
}
