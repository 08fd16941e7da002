//! The daily seed: the date in UTC, written as one number, so that everyone climbs the same tower that day.

use jiff::Timestamp;
use jiff::tz::Offset;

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
    pub(in crate::game) fn best_with(self, old: Option<Self>, clock: u64) -> Self {
        match old {
            Some(old) if old.seed == self.seed => self.max(old),
            Some(old) if Some(old.seed) == daily_seed(clock) => old,
            _ => self,
        }
    }
}

/// The day's seed, such as 20270104. A game with no clock has none.
pub fn daily_seed(clock: u64) -> Option<u64> {
    let moment = Timestamp::from_second(clock.try_into().ok()?).ok().filter(|_| clock > 0)?;
    let date = Offset::UTC.to_datetime(moment).date();
    u64::try_from(i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day()))
        .ok()
}

/// Whether a seed is today's or, for a run that went on past midnight, yesterday's.
pub fn is_daily_seed(seed: u64, clock: u64) -> bool {
    [clock, clock.saturating_sub(DAY)].map(daily_seed).contains(&Some(seed))
}
