//! Hints: whether the segment can still be won, the next step, and the outlook from a cloud shop.

use std::sync::Arc;

use super::job::Job;
use crate::content::Stat;
use crate::game::Game;
use crate::rules::{Action, Level, WorldState};
use crate::session::notice::Notice;
use crate::solver::{Proof, SearchFailure, replay};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    Thinking,
    /// A route was found and replayed.
    Winnable {
        /// Its first step, if a hint was taken.
        next: Option<Action>,
        /// The HP that it ends with.
        hp: i64,
    },
    /// Only if `impossible` is set is it certain that there is none.
    NoRoute(SearchFailure),
}

#[derive(Default)]
pub struct HintSolver {
    pub advice: Option<Advice>,
    pub outlook: Option<Advice>,
    /// In a cloud shop, the segment above.
    pub ahead: Option<Level>,
    /// The level and the state that the three fields above describe.
    subject: Option<(Arc<Level>, WorldState)>,
    with_step: bool,
    /// The last route found. Keeping to it stops hints from changing their mind at every step.
    route: Vec<Action>,
    /// The hero has not moved since `route` was found.
    is_route_fresh: bool,
    search: Job<Result<Proof, SearchFailure>>,
    outlook_search: Job<Option<Result<Proof, SearchFailure>>>,
    ahead_job: Job<Option<Level>>,
}

impl HintSolver {
    /// Drops what no longer holds, and in a cloud shop looks ahead.
    pub fn refresh(&mut self, game: &Game) {
        let known = self.subject.as_ref().filter(|(level, _)| Arc::ptr_eq(level, game.level()));
        if known.is_some_and(|(_, world)| world == game.world()) {
            return;
        }
        let is_same_hero = known.is_some_and(|(_, world)| world.hero == game.world().hero);
        if known.is_none() {
            self.ahead = None;
            self.ahead_job.cancel();
            if let Some(run) = game.run().filter(|run| run.layout.cloud) {
                let (run, data) = (run.clone(), game.data().clone());
                self.ahead_job.request(move || run.next_segment(&data));
            }
        }
        self.subject = Some((game.level().clone(), game.world().clone()));
        (self.advice, self.with_step, self.is_route_fresh) = (None, false, false);
        self.search.cancel();
        match game.run().filter(|run| run.layout.cloud && run.allows_undo_and_hints()) {
            Some(_) if is_same_hero => {}
            Some(run) => {
                let (run, data) = (run.clone(), game.data().clone());
                self.outlook = Some(Advice::Thinking);
                self.outlook_search.request(move || run.solve_next_segment(&data));
            }
            None => {
                self.outlook = None;
                self.outlook_search.cancel();
            }
        }
    }

    /// A verdict or a hint that was on show is worked out again under the new data.
    pub fn follow_reload(&mut self, game: &Game) {
        let asked = self.advice.as_ref().map(|_| self.with_step);
        self.refresh(game);
        if let Some(with_step) = asked {
            self.ask(game, with_step);
        }
    }

    pub fn ask(&mut self, game: &Game, with_step: bool) {
        self.with_step |= with_step;
        let Some(run) = game
            .run()
            .filter(|run| self.advice != Some(Advice::Thinking) && run.allows_undo_and_hints())
            .cloned()
        else {
            return;
        };
        let (level, world, route) = (game.level().clone(), game.world().clone(), self.route.clone());
        let past = run.history.states()[..run.history.cursor()].to_vec();
        let skips = if self.is_route_fresh { 0..=0 } else { 0..=1 };
        self.advice = Some(Advice::Thinking);
        self.search.request(move || {
            let kept = skips.rev().find_map(|taken| replay(&level, &world, route.get(taken..)?));
            kept.map_or_else(|| crate::solver::solve_for_hint(&level, &past, &world), Ok).or_else(|failure| {
                // The search can miss a route that the generator or the tower's author knows.
                let par_route = run.prove(&level).map(|proof| proof.route).unwrap_or_default();
                (0..par_route.len())
                    .rev()
                    .find_map(|taken| replay(&level, &world, &par_route[taken..]))
                    .ok_or(failure)
            })
        });
    }

    pub fn collect(&mut self, wait: bool, notices: &mut Vec<Notice>) {
        if let Some(found) = self.search.poll(wait) {
            self.route = found.as_ref().map(|proof| proof.route.clone()).unwrap_or_default();
            (self.advice, self.is_route_fresh) = (Some(Advice::of(found, self.with_step)), true);
            notices.push(Notice::Advised);
        }
        if let Some(ahead) = self.ahead_job.poll(wait) {
            self.ahead = ahead;
        }
        if let Some(found) = self.outlook_search.poll(wait) {
            self.outlook = found.map(|found| Advice::of(found, false));
        }
    }
}

impl Advice {
    fn of(found: Result<Proof, SearchFailure>, with_step: bool) -> Self {
        found.map_or_else(Self::NoRoute, |Proof { route, end }| Self::Winnable {
            next: route.first().copied().filter(|_| with_step),
            hp: end.hero[Stat::Hp],
        })
    }
}
