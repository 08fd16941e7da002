//! Comparing games with their clocks aside, as recovery and sync do.

use super::SaveLoadGame;
use crate::game::State;

impl State {
    /// A number that stays the same until the player does something.
    pub fn fingerprint(&self) -> u64 {
        let mut state = Self { profile: self.profile.without_clocks(), run: self.run.clone() };
        if let Some(run) = &mut state.run {
            (run.triggers, run.account.temporary) = Default::default();
        }
        digest(&SaveLoadGame { state, ..SaveLoadGame::default() }.to_bytes())
    }
}

/// The first 64 bits of SHA-256.
pub(super) fn digest(bytes: &[u8]) -> u64 {
    let hash = ring::digest::digest(&ring::digest::SHA256, bytes);
    hash.as_ref().first_chunk().copied().map_or(0, u64::from_be_bytes)
}
