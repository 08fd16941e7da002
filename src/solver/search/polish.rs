//! Improving a route: each move in turn is left out, or put off until it is needed.

use super::prices::Prices;
use crate::rules::Action;
use crate::solver::space::{Move, Solver, State};

/// About the most moves that polishing one route may replay.
const MAX_WORK: usize = 400_000;

/// The improved moves, and what the hero is worth after them.
pub fn polish(solver: &Solver, start: &State, moves: Vec<Move>, prices: &Prices) -> (i128, Vec<Move>) {
    let mut trial = Simulation { solver, prices, state: start.clone(), made: Vec::new() };
    let Some(mut value) = trial.replay(start, &moves, None) else { return (i128::MIN, moves) };
    let mut moves = std::mem::take(&mut trial.made);
    let mut before = vec![start.clone()];
    for &next in &moves[..moves.len() - 1] {
        let mut state = before[before.len() - 1].clone();
        _ = solver.advance(&mut state, next);
        before.push(state);
    }
    // From the end, so that the states before each move stay true.
    let earliest = moves.len().saturating_sub(MAX_WORK.isqrt());
    for at in (earliest..moves.len() - 1).rev() {
        for held in [None, Some(moves[at])] {
            let better = trial.replay(&before[at], &moves[at + 1..], held).filter(|&other| other > value);
            if let Some(better) = better {
                value = better;
                moves.truncate(at);
                moves.append(&mut trial.made);
                break;
            }
        }
    }
    (value, moves)
}

/// Whether a move is a step onto a cell that is by now within reach.
pub fn is_done(solver: &Solver, state: &State, next: Move) -> bool {
    let Action::Move(dir) = next.action else { return false };
    let node = solver.graph.node(next.from.at(next.from.pos.step(dir)));
    !state.is_isolated && node.is_some_and(|node| state.reach.contains(node))
}

struct Simulation<'a> {
    solver: &'a Solver<'a>,
    prices: &'a Prices,
    state: State,
    made: Vec<Move>,
}

impl Simulation<'_> {
    /// Plays those of `moves` that can be played. `held` goes before the first that cannot, or before the last.
    fn replay(&mut self, from: &State, moves: &[Move], mut held: Option<Move>) -> Option<i128> {
        self.state.clone_from(from);
        self.made.clear();
        for (index, &next) in moves.iter().enumerate() {
            let is_last = index + 1 == moves.len();
            let is_waiting = (is_last && held.is_some()) || !self.play(next);
            if let Some(held) = held.take_if(|_| is_waiting) {
                // Needed at once, so the route is as it was.
                (index > 0 && self.play(held)).then_some(())?;
                self.play(next);
            }
        }
        self.state.world.is_through().then(|| self.prices.value(&self.state.world.hero))
    }

    fn play(&mut self, next: Move) -> bool {
        if is_done(self.solver, &self.state, next) {
            return true;
        }
        self.solver.advance(&mut self.state, next).inspect(|()| self.made.push(next)).is_ok()
    }
}
