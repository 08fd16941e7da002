//! A bot that plays a new profile through the whole game, to measure its pace.
//!
//! It sends only the [`Command`]s that a player can, to a session in memory, and pays for each in play time.

mod climb;
mod errands;
mod player;

use std::sync::Arc;

use serde::Serialize;

pub use player::{CampaignError, Pace};

use crate::content::{Data, Lock, OfferData, Stat, TowerData};
use crate::game::{Command, Medal};
use crate::xdata::Id;
use player::Player;

/// How well the bot plays a tower.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    /// Never looks ahead, and gives up when stuck.
    Careful,
    /// Plays carefully. When stuck it restarts the segment, thinks, and takes the solver's route.
    #[default]
    Steady,
    /// Takes the solver's route at once.
    Expert,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Plan {
    /// It decides the seed of every run.
    pub seed: u32,
    pub skill: Skill,
    pub pace: Pace,
    /// The minutes of play after which the bot stops for the night, as soon as it is home.
    pub sitting: Option<u32>,
    /// The hours of play after which it stops for good.
    pub most_hours: u32,
}

impl Default for Plan {
    fn default() -> Self {
        Self { seed: 0, skill: Skill::default(), pace: Pace::default(), sitting: None, most_hours: 40 }
    }
}

/// One run, and the visit to the village after it.
#[derive(Clone, Debug, Serialize)]
pub struct Outing {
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
    pub runs: Vec<Outing>,
    pub achievements: usize,
    /// Every command sent. `sporetool play` plays it to the same end.
    #[serde(skip)]
    pub script: Vec<Command>,
}

/// The most runs, for data in which they take no time.
const MAX_RUNS: usize = 1000;

impl Campaign {
    pub fn play(data: &Arc<Data>, plan: Plan) -> Result<Self, CampaignError> {
        let mut player = Player::new(data.clone(), plan)?;
        let mut runs: Vec<Outing> = Vec::new();
        while let Some(tower) = player.next_tower(&runs).and_then(|tower| data.get(tower)) {
            if player.seconds() >= u64::from(plan.most_hours) * 3600 || runs.len() == MAX_RUNS {
                break;
            }
            player.prepare(tower, runs.last().map_or(0, |run| run.mogu))?;
            runs.last_mut().into_iter().for_each(|run| run.bought.append(&mut player.bought));
            player.bought.clear();
            player.climb(tower, u64::from(plan.seed) * MAX_RUNS as u64 + runs.len() as u64)?;
            runs.extend(player.come_home(tower)?);
        }
        let towers = data.towers_in_order().into_iter().map(|tower| Milestones {
            tower: tower.id,
            opened: player.opened.get(&tower.id).copied(),
            won: runs.iter().find(|run| run.tower == tower.id && run.end == "won").map(|run| run.ended_at),
        });
        Ok(Self {
            plan,
            finished: player.is_done(&runs),
            seconds: player.seconds(),
            towers: towers.collect(),
            achievements: player.game().profile().home.achievements.len(),
            script: player.script,
            runs,
        })
    }

    /// When the last tower opened.
    pub fn earned_all(&self) -> Option<u64> {
        self.towers.iter().try_fold(0, |latest, tower| Some(tower.opened?.max(latest)))
    }
}

impl Player {
    /// Whether a tower still calls: it was never entered, or it must be won and is not.
    fn is_owed(&self, tower: &TowerData, runs: &[Outing]) -> bool {
        let (data, best) = (self.game().data(), self.game().profile().best.get(&tower.id));
        let asks =
            |lock: &Lock| lock.tower == tower.id || lock.need.iter().any(|need| need.tower == Some(tower.id));
        let must_win = tower.top().is_some() && data.locks().iter().any(asks);
        runs.iter().all(|run| run.tower != tower.id) || must_win && best.is_none_or(|best| best.wins == 0)
    }

    fn is_done(&self, runs: &[Outing]) -> bool {
        !self.game().data().towers.iter().any(|tower| self.is_owed(tower, runs))
    }

    /// The first open tower that still calls, or else the one that has paid best for its time.
    fn next_tower(&self, runs: &[Outing]) -> Option<Id<TowerData>> {
        let game = self.game();
        let mut open = game.data().towers_in_order();
        open.retain(|tower| game.lock(tower.id).is_none());
        let rate = |tower: &&&TowerData| {
            let own = runs.iter().filter(|run| run.tower == tower.id);
            let (mogu, seconds) =
                own.fold((0, 1), |(mogu, seconds), run| (mogu + i128::from(run.mogu), seconds + run.seconds));
            mogu * 3600 / i128::from(seconds)
        };
        let farm = || open.iter().filter(|tower| tower.varies(game.data())).max_by_key(rate);
        let next = open.iter().find(|tower| self.is_owed(tower, runs)).or_else(farm);
        next.filter(|_| !self.is_done(runs)).map(|tower| tower.id)
    }

    /// Notes the run that has just ended, and spends its pay.
    fn come_home(&mut self, tower: &TowerData) -> Result<Option<Outing>, CampaignError> {
        let (profile, data) = (self.game().profile().clone(), self.game().data().clone());
        let Some(result) = profile.last_run else { return Ok(None) };
        self.improve(tower)?;
        let hero = self.game().profile().hero(&data);
        Ok(Some(Outing {
            tower: tower.id,
            seed: result.seed,
            pure: result.pure,
            end: result.end.name(),
            floor: result.floor,
            medal: result.medal.map(Medal::name),
            seconds: profile.home.trip.seconds,
            ended_at: profile.play_seconds,
            mogu: result.paid.mogu,
            stamina: profile.home.stamina.left(&data),
            gloom: profile.home.gloom,
            bought: std::mem::take(&mut self.bought),
            patk: hero[Stat::Patk],
            pdef: hero[Stat::Pdef],
        }))
    }
}
