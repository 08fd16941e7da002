//! Comparing games with their clocks aside, as recovery and sync do.

use super::SaveLoadGame;
use crate::game::{Profile, State};

impl Profile {
    /// The profile without what time, or merely opening it, changes.
    pub(super) fn timeless(&self) -> Self {
        let mut profile = Self { play_seconds: 0, ..self.clone() };
        profile.home.stamina = Default::default();
        for map in profile.away.changes.values_mut().chain([&mut profile.village]) {
            map.forget_rounds();
            (map.entities, map.triggers) = Default::default();
        }
        profile
    }
}

impl State {
    /// A number that stays the same until the player does something.
    pub fn fingerprint(&self) -> u64 {
        let mut state = Self { profile: self.profile.timeless(), run: self.run.clone() };
        if let Some(run) = &mut state.run {
            (run.triggers, run.account.temporary) = Default::default();
        }
        digest(&SaveLoadGame { state, ..SaveLoadGame::default() }.to_bytes())
    }

    /// Whether the player has done nothing but walk about.
    pub fn is_new(&self) -> bool {
        let mut profile = Profile { seed: 0, ..self.profile.timeless() };
        profile.village.at = None;
        profile == Profile::default()
    }
}

/// The first 64 bits of SHA-256.
pub(super) fn digest(bytes: &[u8]) -> u64 {
    let hash = ring::digest::digest(&ring::digest::SHA256, bytes);
    hash.as_ref().first_chunk().copied().map_or(0, u64::from_be_bytes)
}
