//! The daily seed: the date in UTC, written as one number, so that everyone climbs the same tower that day.

use jiff::Timestamp;
use jiff::tz::Offset;

use super::{Game, Run};

const DAY: u64 = 24 * 60 * 60;

/// The best score on one day's seed. Of two, the greater is the later day's, and then the higher score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Daily {
    pub seed: u64,
    pub score: i64,
}

impl Daily {
    /// The record to keep after this run. Another day's record is replaced unless it is today's, so that
    /// a run made under a wrong clock hides nothing.
    pub(super) fn or_better(self, old: Option<Self>, clock: u64) -> Self {
        match old {
            Some(old) if old.seed == self.seed => self.max(old),
            Some(old) if Some(old.seed) == seed_at(clock) => old,
            _ => self,
        }
    }
}

/// Such as 20270104. A game with no clock has none.
fn seed_at(clock: u64) -> Option<u64> {
    let moment = Timestamp::from_second(clock.try_into().ok()?).ok().filter(|_| clock > 0)?;
    let date = Offset::UTC.to_datetime(moment).date();
    u64::try_from(i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day()))
        .ok()
}

impl Game {
    pub fn daily_seed(&self) -> Option<u64> {
        seed_at(self.options.clock)
    }
}

impl Run {
    /// Whether its score would count as the day's: it is pure and unhinted, on today's seed or, past midnight, yesterday's.
    pub fn is_daily(&self, clock: u64) -> bool {
        self.is_for_medal() && [clock, clock.saturating_sub(DAY)].map(seed_at).contains(&Some(self.seed))
    }
}
