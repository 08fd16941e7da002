//! Choosing among equally good cells, in a way that varies but is the same on every machine.

use super::Pos;

/// Orders equally good cells. It uses no random generator, so the previewed path is the one that is walked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TieBreaker {
    pub seed: u64,
    pub turn: u64,
}

impl TieBreaker {
    pub fn rank(self, pos: Pos) -> u64 {
        split_mix(
            split_mix(self.seed ^ split_mix(self.turn))
                ^ (u64::from(pos.x as u16) << 16 | u64::from(pos.y as u16)),
        )
    }

    pub fn next_turn(self) -> Self {
        Self { turn: self.turn.wrapping_add(1), ..self }
    }
}

/// SplitMix64's output function. It is written out here because replays need it never to change.
pub fn split_mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
