//! How the bot plays a run.

use super::{CampaignError, Player, Skill};
use crate::analysis::cave_bot;
use crate::content::{Stat, TowerData};
use crate::game::{Command, Entry, Run};
use crate::rules::{self, Action, Hero, Level, Role};
use crate::solver::{Bot, Effort, replay, solve};

/// In a tower with no top, the bot goes home from the first cloud shop at or above this floor.
const HIGH_ENOUGH: u32 = 50;

/// The most commands in one cave run.
const MAX_DELVE: usize = 100_000;

impl Player {
    /// Plays one run to its end, as par if par is the stronger hero.
    pub(super) fn climb(&mut self, tower: &TowerData, seed: u64) -> Result<(), CampaignError> {
        let strength = |hero: Hero| hero[Stat::Patk].saturating_add(hero[Stat::Pdef]);
        let pure = strength(self.game().entrant(tower, true)) > strength(self.game().entrant(tower, false));
        self.walk_to(|role| matches!(*role, Role::Tower(door) if door == tower.id))?;
        self.send(Command::Enter(Entry { tower: tower.id, seed: Some(seed), pure, hero: None }))?;
        while let Some(run) = self.game().run().cloned() {
            let has_gone_on = match run.layout.cloud {
                _ if run.is_cave() => self.cave_state()?,
                true => self.shop_in_cloud(tower, &run)?,
                false => self.cross(&run)?,
            };
            if !has_gone_on {
                self.send(Command::Leave)?;
            }
        }
        Ok(())
    }

    /// Plays a cave to the end of the run, and says whether it got there.
    fn cave_state(&mut self) -> Result<bool, CampaignError> {
        for _ in 0..MAX_DELVE {
            if self.game().run().is_none() {
                return Ok(true);
            }
            self.send(cave_bot::next(self.game()))?;
        }
        Ok(self.game().run().is_none())
    }

    /// Plays a segment, and says whether it got through.
    fn cross(&mut self, run: &Run) -> Result<bool, CampaignError> {
        let (level, start) = (self.game().level().clone(), self.game().world().clone());
        if self.plan.skill != Skill::Expert {
            let played = Bot::Careful.play(&level, &start);
            self.follow(&played.route)?;
            if played.failure.is_none() || self.plan.skill == Skill::Careful {
                return Ok(played.failure.is_none());
            }
            self.send(Command::Restart)?;
            self.take(self.plan.pace.rethink)?;
        }
        let pars = || replay(&level, &start, &run.prove(&level).ok()?.route);
        let Some(proof) = solve(&level, &start, Effort::Quick).ok().or_else(pars) else { return Ok(false) };
        self.follow(&proof.route).map(|()| true)
    }

    /// Shops, and climbs on unless the outlook is bad, as the cloud shop's own verdict would say.
    fn shop_in_cloud(&mut self, tower: &TowerData, run: &Run) -> Result<bool, CampaignError> {
        let (level, ahead) = (self.game().level().clone(), run.ahead(self.game().data()));
        let played = Bot::Careful.play(&level, self.game().world());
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
        route.iter().try_for_each(|&action| self.send(action).map(drop))
    }
}
