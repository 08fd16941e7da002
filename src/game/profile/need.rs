//! The player's progress towards what a lock, an offer or an achievement needs.

use std::fmt;

use crate::content::{Need, Tally};

/// How far the player has come with one need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NeedProgress {
    pub need: Need,
    pub has: i64,
}

impl NeedProgress {
    pub fn is_met(self) -> bool {
        self.has >= self.need.least
    }
}

impl fmt::Display for NeedProgress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Need { count, tower, stat, achievement, least } = self.need;
        if let Some(achievement) = achievement {
            return write!(f, "the achievement {achievement}");
        }
        let name = count.map(Tally::name).or(stat.map(|stat| stat.name())).unwrap_or_default();
        let place = tower.map(|tower| format!(" in {tower}")).unwrap_or_default();
        write!(f, "{name}{place} {least} (now {})", self.has)
    }
}
