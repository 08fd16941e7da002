//! Stamina, which returns with the wall clock.

use crate::content::Data;

/// It stores the points spent, so that a new profile is full, and a full one does not change with the clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamina {
    pub spent: i64,
    /// When the next point began to return, in seconds since 1970.
    pub since: Option<u64>,
}

impl Stamina {
    /// `None` if the data has no stamina.
    pub fn left(self, data: &Data) -> Option<i64> {
        Some((data.stamina()?.most - self.spent).max(0))
    }

    /// The seconds from `now` until it is full.
    pub fn full_in(self, data: &Data, now: u64) -> u64 {
        let all = data
            .stamina()
            .map_or(0, |rules| self.spent.min(rules.most).unsigned_abs() * u64::from(rules.seconds));
        all.saturating_sub(self.since.map_or(0, |since| now.saturating_sub(since)))
    }

    /// Takes up to `points`, and says how many.
    pub(in crate::game) fn spend(&mut self, data: &Data, points: i64) -> i64 {
        let taken = points.min(self.left(data).unwrap_or(0));
        self.spent += taken;
        taken
    }

    /// Gives back up to `points`, and says how many.
    pub(in crate::game) fn restore(&mut self, data: &Data, points: i64) -> i64 {
        let Some(rules) = data.stamina().filter(|_| points > 0) else { return 0 };
        let missing = self.spent.min(rules.most);
        self.spent = (missing - points).max(0);
        self.since = self.since.filter(|_| self.spent > 0);
        missing - self.spent
    }

    /// Regains the points that are due by `now`. If the clock has been set back, the count goes on from its new
    /// reading.
    pub(in crate::game) fn regenerate(&mut self, data: &Data, now: u64) {
        let Some(rules) = data.stamina().filter(|_| self.spent > 0) else { return };
        let (since, each) = (self.since.map_or(now, |since| since.min(now)), u64::from(rules.seconds));
        let points = (now - since) / each;
        self.since = Some(since + points * each);
        self.restore(data, points.try_into().unwrap_or(i64::MAX));
    }
}
