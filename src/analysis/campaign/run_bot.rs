//! How the bot plays a run.

use super::plan::Skill;
use super::timed_session::{CampaignError, TimedSession};
use super::village_bot::VillageBot;
use crate::analysis::cave_bot;
use crate::content::{Stat, TowerData};
use crate::game::{Command, Entry, Run};
use crate::rules::{self, Action, Hero, Level, Role};
use crate::solver::{Bot, Effort, replay, solve};

/// In a tower with no top, the bot goes home from the first cloud shop at or above this floor.
const HIGH_ENOUGH: u32 = 50;

/// The most commands in one cave run.
const MAX_CAVE_COMMANDS: usize = 100_000;

/// Plays runs.
pub struct RunBot<'a> {
    pub session: &'a mut TimedSession,
}

impl RunBot<'_> {
    /// Plays one run to its end, as par if par is the stronger hero.
    pub fn play(&mut self, tower: &TowerData, seed: u64) -> Result<(), CampaignError> {
        let strength = |hero: Hero| hero[Stat::Patk].saturating_add(hero[Stat::Pdef]);
        let pure = strength(self.session.game().entering_hero(tower, true))
            > strength(self.session.game().entering_hero(tower, false));
        VillageBot { session: self.session }
            .walk_to(|role| matches!(*role, Role::Tower(door) if door == tower.id))?;
        self.session.send(Command::Enter(Entry { tower: tower.id, seed: Some(seed), pure, hero: None }))?;
        while let Some(run) = self.session.game().run().cloned() {
            let has_gone_on = match run.layout.cloud {
                _ if run.is_cave() => self.play_cave()?,
                true => self.shop_in_cloud(tower, &run)?,
                false => self.play_segment(&run)?,
            };
            if !has_gone_on {
                self.session.send(Command::Leave)?;
            }
        }
        Ok(())
    }

    /// Plays a cave to the end of the run, and says whether it got there.
    fn play_cave(&mut self) -> Result<bool, CampaignError> {
        for _ in 0..MAX_CAVE_COMMANDS {
            if self.session.game().run().is_none() {
                return Ok(true);
            }
            self.session.send(cave_bot::next(self.session.game()))?;
        }
        Ok(self.session.game().run().is_none())
    }

    /// Plays a segment, and says whether it got through.
    fn play_segment(&mut self, run: &Run) -> Result<bool, CampaignError> {
        let (level, start) = (self.session.game().level().clone(), self.session.game().world().clone());
        if self.session.plan.skill != Skill::Expert {
            let played = Bot::Careful.play(&level, &start);
            self.follow(&played.route)?;
            if played.failure.is_none() || self.session.plan.skill == Skill::Careful {
                return Ok(played.failure.is_none());
            }
            self.session.send(Command::Restart)?;
            self.session.pass_time(self.session.plan.pace.rethink)?;
        }
        let pars = || replay(&level, &start, &run.prove(&level).ok()?.route);
        let Some(proof) = solve(&level, &start, Effort::Quick).ok().or_else(pars) else { return Ok(false) };
        self.follow(&proof.route).map(|()| true)
    }

    /// Shops, and climbs on unless the outlook is bad, as the cloud shop's own verdict would say.
    fn shop_in_cloud(&mut self, tower: &TowerData, run: &Run) -> Result<bool, CampaignError> {
        let (level, ahead) =
            (self.session.game().level().clone(), run.next_segment(self.session.game().data()));
        let played = Bot::Careful.play(&level, self.session.game().world());
        let is_winnable = |ahead: Level| {
            let start = rules::begin(&ahead, played.end.hero.clone(), None);
            solve(&ahead, &start, Effort::Quick).is_ok()
                || Bot::Careful.play(&ahead, &start).failure.is_none()
        };
        let is_high_enough = tower.top().is_none() && run.floor() >= HIGH_ENOUGH;
        let goes_on = played.failure.is_none() && !is_high_enough && ahead.is_some_and(is_winnable);
        if goes_on {
            self.follow(&played.route)?;
        }
        Ok(goes_on)
    }

    fn follow(&mut self, route: &[Action]) -> Result<(), CampaignError> {
        route.iter().try_for_each(|&action| self.session.send(action).map(drop))
    }
}
