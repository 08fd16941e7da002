//! The wall clock, which enters the game as a command.

use std::time::SystemTime;

use super::Session;
use crate::game::Command;

impl Session {
    /// Tells the game the time, after some seconds of play. A profile in memory has a clock that only play moves.
    pub(super) fn wind_clock(&mut self, played: u32) {
        let options = self.game.options();
        let now = match options.scratch {
            true => options.clock.saturating_add(played.into()),
            false => SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs(),
        };
        self.set_clock(now);
    }

    pub(super) fn set_clock(&mut self, now: u64) {
        self.game.apply(&Command::Clock(now)).expect("the clock is never refused");
    }
}
