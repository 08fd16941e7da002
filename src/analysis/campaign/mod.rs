//! A bot that plays a new profile through the whole game, to measure its pace.
//!
//! It sends only the [`Command`]s that a player can, to a session in memory, and pays for each in play time.

mod plan;
mod run_bot;
mod timed_session;
mod village_bot;

use std::sync::Arc;

use serde::Serialize;

pub use plan::{Pace, Plan, Skill};
pub use timed_session::CampaignError;

use crate::content::{Data, Lock, OfferData, Stat, TowerData};
use crate::game::{Command, Medal};
use crate::xdata::Id;
use run_bot::RunBot;
use timed_session::TimedSession;
use village_bot::VillageBot;

/// One run, and the visit to the village after it.
#[derive(Clone, Debug, Serialize)]
pub struct RunSummary {
    pub tower: Id<TowerData>,
    pub seed: u64,
    pub pure: bool,
    pub end: &'static str,
    pub floor: u32,
    pub medal: Option<&'static str>,
    /// The seconds of play that it took.
    pub seconds: u64,
    /// The profile's play time as it ended.
    pub ended_at: u64,
    pub mogu: i64,
    /// As it ended.
    pub stamina: Option<i64>,
    pub gloom: i64,
    pub bought: Vec<Id<OfferData>>,
    /// The hero's, after the shopping.
    pub patk: i64,
    pub pdef: i64,
}

/// When a tower opened and was first won, in seconds of play.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Milestones {
    pub tower: Id<TowerData>,
    pub opened: Option<u64>,
    pub won: Option<u64>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Campaign {
    pub plan: Plan,
    /// Every tower was opened and entered, and every locked one with a top was won.
    pub finished: bool,
    pub seconds: u64,
    /// In the order in which they open.
    pub towers: Vec<Milestones>,
    pub runs: Vec<RunSummary>,
    pub achievements: usize,
    /// Every command sent. `sporetool play` plays it to the same end.
    #[serde(skip)]
    pub script: Vec<Command>,
}

/// The most runs, for data in which they take no time.
const MAX_RUNS: usize = 1000;

impl Campaign {
    pub fn play(data: &Arc<Data>, plan: Plan) -> Result<Self, CampaignError> {
        let mut session = TimedSession::new(data.clone(), plan)?;
        let mut runs: Vec<RunSummary> = Vec::new();
        while let Some(tower) = next_tower(&session, &runs).and_then(|tower| data.get(tower)) {
            if session.seconds() >= u64::from(plan.most_hours) * 3600 || runs.len() == MAX_RUNS {
                break;
            }
            VillageBot { session: &mut session }.prepare(tower, runs.last().map_or(0, |run| run.mogu))?;
            if let Some(run) = runs.last_mut() {
                run.bought.append(&mut session.bought);
            }
            session.bought.clear();
            RunBot { session: &mut session }
                .play(tower, u64::from(plan.seed) * MAX_RUNS as u64 + runs.len() as u64)?;
            runs.extend(finish_run(&mut session, tower)?);
        }
        let towers = data.towers_in_order().into_iter().map(|tower| Milestones {
            tower: tower.id,
            opened: session.opened.get(&tower.id).copied(),
            won: runs.iter().find(|run| run.tower == tower.id && run.end == "won").map(|run| run.ended_at),
        });
        Ok(Self {
            plan,
            finished: is_done(&session, &runs),
            seconds: session.seconds(),
            towers: towers.collect(),
            achievements: session.game().profile().home.achievements.len(),
            script: session.script,
            runs,
        })
    }

    /// When the last tower opened.
    pub fn earned_all(&self) -> Option<u64> {
        self.towers.iter().try_fold(0, |latest, tower| Some(tower.opened?.max(latest)))
    }
}

/// Whether a tower is still to be played: it was never entered, or it must be won and is not.
fn is_unfinished(session: &TimedSession, tower: &TowerData, runs: &[RunSummary]) -> bool {
    let (data, best) = (session.game().data(), session.game().profile().best.get(&tower.id));
    let asks =
        |lock: &Lock| lock.tower == tower.id || lock.need.iter().any(|need| need.tower == Some(tower.id));
    let must_win = tower.top().is_some() && data.locks().iter().any(asks);
    runs.iter().all(|run| run.tower != tower.id) || must_win && best.is_none_or(|best| best.wins == 0)
}

fn is_done(session: &TimedSession, runs: &[RunSummary]) -> bool {
    !session.game().data().towers.iter().any(|tower| is_unfinished(session, tower, runs))
}

/// The first open tower that is still to be played, or else the one that has paid best for its time.
fn next_tower(session: &TimedSession, runs: &[RunSummary]) -> Option<Id<TowerData>> {
    let game = session.game();
    let mut open = game.data().towers_in_order();
    open.retain(|tower| game.lock(tower.id).is_none());
    let rate = |tower: &&&TowerData| {
        let own = runs.iter().filter(|run| run.tower == tower.id);
        let (mogu, seconds) =
            own.fold((0, 1), |(mogu, seconds), run| (mogu + i128::from(run.mogu), seconds + run.seconds));
        mogu * 3600 / i128::from(seconds)
    };
    let farm = || open.iter().filter(|tower| tower.varies(game.data())).max_by_key(rate);
    let next = open.iter().find(|tower| is_unfinished(session, tower, runs)).or_else(farm);
    next.filter(|_| !is_done(session, runs)).map(|tower| tower.id)
}

/// Notes the run that has just ended, and spends its pay.
fn finish_run(session: &mut TimedSession, tower: &TowerData) -> Result<Option<RunSummary>, CampaignError> {
    let (profile, data) = (session.game().profile().clone(), session.game().data().clone());
    let Some(result) = profile.last_run else { return Ok(None) };
    VillageBot { session }.improve(tower)?;
    let hero = session.game().profile().hero(&data);
    Ok(Some(RunSummary {
        tower: tower.id,
        seed: result.seed,
        pure: result.pure,
        end: result.end.name(),
        floor: result.floor,
        medal: result.medal.map(Medal::name),
        seconds: profile.home.run_stats.seconds,
        ended_at: profile.play_seconds,
        mogu: result.paid.mogu,
        stamina: profile.home.stamina.left(&data),
        gloom: profile.home.gloom,
        bought: std::mem::take(&mut session.bought),
        patk: hero[Stat::Patk],
        pdef: hero[Stat::Pdef],
    }))
}
