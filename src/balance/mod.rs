//! How hard a tower is: many seeds, each played by par and by the bots.

mod report;
mod tally;

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;
pub use report::{ByPlayer, FloorRow, KeyRow, MonsterRow, Report, TemplateRow};
use tally::Tally;

use crate::rules::{Hero, Progress, Stage};
use crate::worldgen::{Bot, Climb, DraftError, Effort, Played, Segment, replay, solve_before};
use crate::xdata::defs::TowerData;
use crate::xdata::{Data, Id};

/// What to measure.
pub struct Study {
    pub tower: Id<TowerData>,
    pub seeds: Range<u64>,
    /// A player wins by clearing every segment that starts at or below this floor.
    pub floors: u32,
}

/// A tower before and after a change to the data.
pub struct Comparison {
    pub before: Report,
    /// Generated afresh, with whatever repairs the new data needs.
    pub after: Report,
    /// The new data on the floors of `before`, with nothing added.
    pub same_layouts: Report,
}

impl Study {
    /// Plays every seed on all cores, calling `done` after each.
    pub fn run(&self, data: &Arc<Data>, done: &(dyn Fn() + Sync)) -> Result<Report, DraftError> {
        let [tally] =
            self.over_seeds(done, |seed| Ok([self.play(data, seed, &self.legs(data, seed)?, false)?]))?;
        Ok(tally.report())
    }

    pub fn compare(
        &self,
        old: &Arc<Data>,
        new: &Arc<Data>,
        done: &(dyn Fn() + Sync),
    ) -> Result<Comparison, DraftError> {
        let tallies = self.over_seeds(done, |seed| {
            let (before, after) = (self.legs(old, seed)?, self.legs(new, seed)?);
            Ok([
                self.play(old, seed, &before, false)?,
                self.play(new, seed, &after, false)?,
                self.play(new, seed, &before, true)?,
            ])
        })?;
        let [before, after, same_layouts] = tallies.map(Tally::report);
        Ok(Comparison { before, after, same_layouts })
    }

    fn over_seeds<const N: usize>(
        &self,
        done: &(dyn Fn() + Sync),
        play: impl Fn(u64) -> Result<[Tally; N], DraftError> + Sync,
    ) -> Result<[Tally; N], DraftError> {
        let tallies = self.seeds.clone().into_par_iter().map(&play).inspect(|_| done());
        tallies.try_reduce(
            || std::array::from_fn(|_| Tally::default()),
            |mut sums, more| {
                sums.iter_mut().zip(more).for_each(|(sum, more)| sum.add(more));
                Ok(sums)
            },
        )
    }

    fn tower<'a>(&self, data: &'a Data) -> Result<&'a TowerData, DraftError> {
        data.get(self.tower).ok_or(DraftError::NoTower(self.tower))
    }

    fn legs(&self, data: &Arc<Data>, seed: u64) -> Result<Vec<Segment>, DraftError> {
        Climb::new(data, self.tower(data)?, seed).legs(data, self.floors).collect()
    }

    /// One seed, played by everyone. With `borrowed`, the legs were made with other data, so par must find its own way.
    fn play(
        &self,
        data: &Arc<Data>,
        seed: u64,
        legs: &[Segment],
        borrowed: bool,
    ) -> Result<Tally, DraftError> {
        let tower = self.tower(data)?;
        let stages: Vec<_> = legs.iter().map(|leg| Stage::new(data.clone(), leg.layout.clone())).collect();
        let mut tally = Tally::of_seed(seed, legs, &stages);
        let par = Hero::par(data, tower);
        let mut trained = par.clone();
        trained.set_lasting(tower.cap.given());
        let players = [
            (None, &par),
            (Some(Bot::Careful), &par),
            (Some(Bot::Greedy), &par),
            (Some(Bot::Greedy), &trained),
        ];
        for (player, (bot, hero)) in players.into_iter().enumerate() {
            let mut hero = Some(hero.clone());
            for (index, (leg, stage)) in legs.iter().zip(&stages).enumerate() {
                let Some(entering) = hero.take() else { break };
                let start = stage.begin(entering, None);
                let played = match bot {
                    Some(bot) => bot.play(stage, &start),
                    None if borrowed => par_again(stage, &start, leg, stages.get(index + 1)),
                    None => Played::of(leg.proof.clone(), &start),
                };
                tally.record(player, stage, &start, &played);
                hero = played.stuck.is_none().then_some(played.end.hero);
            }
            // A tower that ends early for want of a proof is won by nobody.
            if hero.is_some() && legs.iter().all(|leg| leg.proof.is_ok()) {
                tally.win(player);
            }
        }
        Ok(tally)
    }
}

/// Par on a layout made with other data: its old route if that comes out the same, else the best that it can find.
fn par_again(stage: &Stage, start: &Progress, leg: &Segment, next: Option<&Stage>) -> Played {
    let old = leg.proof.as_ref().ok();
    let replayed = old.and_then(|old| replay(stage, start, &old.route));
    let effort = if leg.fixed { Effort::Thorough } else { Effort::Quick };
    let found = match replayed {
        Some(again) if old.is_some_and(|old| old.end.hero == again.end.hero) => Ok(again),
        _ => solve_before(stage, start, effort, next.filter(|_| leg.layout.cloud))
            .or_else(|stuck| replayed.ok_or(stuck)),
    };
    Played::of(found, start)
}
