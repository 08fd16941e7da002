//! How hard a tower is: many seeds, each played by par and by the bots.

mod report;
mod tally;

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;
pub use report::{ByPlayer, FloorRow, KeyRow, MonsterRow, Report, TemplateRow};
use tally::Tally;

use crate::content::{Data, TowerData};
use crate::rules::{self, Hero, Level, WorldState};
use crate::solver::{Bot, BotResult, Effort, replay, solve_before};
use crate::worldgen::{DraftError, Segment, TowerGenerator};
use crate::xdata::Id;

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
            self.over_seeds(done, |seed| Ok([self.play(data, seed, &self.segments(data, seed)?, false)?]))?;
        Ok(tally.report())
    }

    pub fn compare(
        &self,
        old: &Arc<Data>,
        new: &Arc<Data>,
        done: &(dyn Fn() + Sync),
    ) -> Result<Comparison, DraftError> {
        let tallies = self.over_seeds(done, |seed| {
            let (before, after) = (self.segments(old, seed)?, self.segments(new, seed)?);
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
                for (sum, more) in sums.iter_mut().zip(more) {
                    sum.add(more);
                }
                Ok(sums)
            },
        )
    }

    fn tower<'a>(&self, data: &'a Data) -> Result<&'a TowerData, DraftError> {
        data.get(self.tower).ok_or(DraftError::NoTower(self.tower))
    }

    fn segments(&self, data: &Arc<Data>, seed: u64) -> Result<Vec<Segment>, DraftError> {
        TowerGenerator::new(data, self.tower(data)?, seed).segments(data, self.floors).collect()
    }

    /// One seed, played by everyone. With `borrowed`, the segments were made with other data, so par must find its own way.
    fn play(
        &self,
        data: &Arc<Data>,
        seed: u64,
        segments: &[Segment],
        is_from_other_data: bool,
    ) -> Result<Tally, DraftError> {
        let tower = self.tower(data)?;
        let levels: Vec<_> =
            segments.iter().map(|segment| Level::new(data.clone(), segment.layout.clone())).collect();
        let mut tally = Tally::of_seed(seed, segments, &levels);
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
            for (index, (segment, level)) in segments.iter().zip(&levels).enumerate() {
                let Some(entering) = hero.take() else { break };
                let start = rules::begin(level, entering, None);
                let played = match bot {
                    Some(bot) => bot.play(level, &start),
                    None if is_from_other_data => par_again(level, &start, segment, levels.get(index + 1)),
                    None => BotResult::of(segment.proof.clone(), &start),
                };
                tally.record(player, level, &start, &played);
                hero = played.failure.is_none().then_some(played.end.hero);
            }
            // A tower that ends early for want of a proof is won by nobody.
            if hero.is_some() && segments.iter().all(|segment| segment.proof.is_ok()) {
                tally.win(player);
            }
        }
        Ok(tally)
    }
}

/// Par on a layout made with other data: its old route if that comes out the same, else the best that it can find.
fn par_again(level: &Level, start: &WorldState, segment: &Segment, next: Option<&Level>) -> BotResult {
    let old = segment.proof.as_ref().ok();
    let replayed = old.and_then(|old| replay(level, start, &old.route));
    let effort = if segment.fixed { Effort::Thorough } else { Effort::Quick };
    let found = match replayed {
        Some(again) if old.is_some_and(|old| old.end.hero == again.end.hero) => Ok(again),
        _ => solve_before(level, start, effort, next.filter(|_| segment.layout.cloud))
            .or_else(|failure| replayed.ok_or(failure)),
    };
    BotResult::of(found, start)
}
