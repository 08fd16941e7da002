//! Two simple players, for measuring how hard a tower is. Both try to win, and neither looks ahead.
//!
//! Both take whatever is free at once, refuse fatal fights, drink what helps, and spend their gold.

use std::collections::HashSet;

use super::failure::SearchFailure;
use super::route::Proof;
use super::search::{failure_at, write_commands};
use super::space::{Move, Solver, State, leads_nowhere, list_moves};
use crate::content::Stat;
use crate::rules::{Action, Hero, Level, Outcome, Pathfinder, Walker, WorldState};

/// The most moves that bring nothing new before a bot counts as stuck.
const MAX_REPEATS: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Takes the nearest entity that it can survive.
    Greedy,
    /// Takes what lays a gem open first, else the cheapest fight that leads anywhere. Once the way out is
    /// open, it stays only for what pays at once.
    Careful,
}

/// How a bot fared in a segment.
#[derive(Clone, Debug)]
pub struct BotResult {
    /// Its commands, which have been played through the real rules.
    pub route: Vec<Action>,
    pub end: WorldState,
    /// What stopped it, unless it got through.
    pub failure: Option<SearchFailure>,
}

impl BotResult {
    /// A search's result as a way of playing: with no route, the hero stays at the start.
    pub fn of(solved: Result<Proof, SearchFailure>, start: &WorldState) -> Self {
        match solved {
            Ok(Proof { route, end }) => Self { route, end, failure: None },
            Err(failure) => Self { route: Vec::new(), end: start.clone(), failure: Some(failure) },
        }
    }
}

/// A move that can be made, and what it comes to.
struct Candidate {
    next: Move,
    /// The HP that the step itself costs.
    cost: i64,
    after: State,
    is_repeat: bool,
}

impl Bot {
    pub fn play(self, level: &Level, from: &WorldState) -> BotResult {
        let solver = Solver::new(level, from);
        let mut state = solver.open_with(from, Some(Vec::new()));
        let (mut seen, mut repeats) = (HashSet::from([state.key()]), 0);
        for _ in 0..solver.longest_route() {
            let mut candidates = candidates(&solver, &state, &seen);
            if candidates.iter().any(|candidate| !candidate.is_repeat) || repeats == MAX_REPEATS {
                candidates.retain(|candidate| !candidate.is_repeat);
            }
            let Some(chosen) = self.choose(&solver, &state, &candidates) else { break };
            repeats += u32::from(chosen.is_repeat);
            _ = solver.advance(&mut state, chosen.next);
            seen.extend([chosen.after.key(), state.key()]);
        }
        let log = state.log.take().unwrap_or_default();
        let proof = write_commands(&solver, from, &log);
        let (route, end) = proof.map_or((Vec::new(), from.clone()), |proof| (proof.route, proof.end));
        BotResult { route, failure: (!end.is_through()).then(|| failure_at(&solver, &state, false)), end }
    }

    fn choose<'a>(
        self,
        solver: &Solver,
        state: &State,
        candidates: &'a [Candidate],
    ) -> Option<&'a Candidate> {
        let hero = &state.world.hero;
        let (steps, others): (Vec<_>, Vec<_>) = candidates
            .iter()
            .partition(|candidate| matches!(candidate.next.action, Action::Move(_) | Action::Goto(_)));
        // Of what is for sale, attack and defence in turn.
        let bought = |candidate: &&Candidate| match candidate.next.action {
            Action::Buy(offer) => {
                (strength(&candidate.after.world.hero) <= strength(hero), hero.bought(offer))
            }
            _ => (false, -1),
        };
        let is_wanted = |candidate: &&Candidate| match candidate.next.action {
            Action::Buy(_) => {
                solver.level.layout.cloud
                    || candidate.cost == 0 && steps.is_empty()
                    || strength(&candidate.after.world.hero) > strength(hero)
            }
            Action::Use(..) => candidate.cost == 0 && candidate.after.world.hero[Stat::Mp] == hero[Stat::Mp],
            _ => true,
        };
        if let Some(free) = others.into_iter().filter(is_wanted).min_by_key(bought) {
            return Some(free);
        }
        let (exits, mut steps): (Vec<_>, Vec<_>) =
            steps.into_iter().partition(|step| step.after.world.outcome.is_some());
        let exit = exits.first().copied();
        if self == Self::Greedy {
            let is_free = |step: &&Candidate| step.cost == 0;
            steps.extend(exit.filter(|_| !steps.iter().any(is_free)));
            let end = Pathfinder::new(solver.level, &state.world)
                .journey(|place| steps.iter().any(|step| step.next.from == place));
            let nearest = end.and_then(|journey| steps.iter().find(|step| step.next.from == journey.end));
            return nearest.or(steps.first()).copied();
        }
        let has_gem = |step: &Candidate| {
            step.after.world.hero[Stat::Level] == hero[Stat::Level]
                && strength(&step.after.world.hero) > strength(hero)
        };
        // A gem is not worth most of the hero's HP, nor a few times the usual fight.
        let mut costs: Vec<_> = steps.iter().map(|step| step.cost).collect();
        costs.sort_unstable();
        let fair = (hero[Stat::Hp] / 4).min(
            costs.get(costs.len() / 2).map_or(0, |usual| usual.saturating_mul(2)).max(hero[Stat::Hp] / 10),
        );
        let is_good_gem = |step: &Candidate| has_gem(step) && step.cost <= fair;
        let pays = |step: &Candidate| {
            is_good_gem(step)
                || step.after.world.hero[Stat::Hp] >= hero[Stat::Hp]
                    && step.after.world.hero.bag.iter().count() >= hero.bag.iter().count()
        };
        steps.retain(|step| !leads_nowhere(solver, state, step.next) && (exit.is_none() || pays(step)));
        steps.into_iter().min_by_key(|step| (!is_good_gem(step), step.cost)).or(exit)
    }
}

fn strength(hero: &Hero) -> i64 {
    [Stat::Patk, Stat::Matk, Stat::Pdef, Stat::Mdef, Stat::Shield]
        .map(|stat| hero[stat])
        .into_iter()
        .fold(0, i64::saturating_add)
}

fn candidates(solver: &Solver, state: &State, seen: &HashSet<u64>) -> Vec<Candidate> {
    let mut moves = Vec::new();
    list_moves(solver, state, &mut moves);
    let candidate = |next: Move| {
        let mut after = state.clone();
        solver.make(&mut after, next).ok().filter(|()| after.world.outcome != Some(Outcome::Lost))?;
        let cost = cost(solver, state, next);
        Some(Candidate {
            next,
            cost,
            is_repeat: after.world.outcome.is_none() && seen.contains(&after.key()),
            after,
        })
    };
    moves.into_iter().filter(|_| state.world.outcome.is_none()).filter_map(candidate).collect()
}

/// The HP that the number on a cell says a step costs.
fn cost(solver: &Solver, state: &State, next: Move) -> i64 {
    let Action::Move(dir) = next.action else { return 0 };
    let (level, world, place) = (solver.level, &state.world, next.from.at(next.from.pos.step(dir)));
    let fight =
        level.entities_at(world, place).find_map(|entity| level.foe(world, entity)?.fight(&world.hero));
    fight
        .map_or(0, |fight| fight.damage)
        .saturating_add(Walker::new(level, world).harm(place, world.hero[Stat::Hp]))
}
