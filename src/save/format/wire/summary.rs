//! The two small records that describe a save: `summary` and `replay`.

use serde::{Deserialize, Serialize};

use super::common::Name;

/// What a list of slots shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// Seconds since 1970, UTC.
    pub saved_at: u64,
    pub play_seconds: u64,
    pub mogu: i64,
    pub is_in_tower: bool,
    /// The tower's id. Outside a run it is `None`, and the numbers below are 0.
    pub tower: Option<Name>,
    pub floor: u32,
    pub level: i64,
    pub in_shop: bool,
    /// The run's seed.
    pub seed: u64,
}

impl Summary {
    /// When it was saved, as in `2027-01-31 18:05`, in the local time zone.
    pub fn date(&self) -> String {
        let moment = jiff::Timestamp::from_second(self.saved_at.try_into().unwrap_or(0)).unwrap_or_default();
        jiff::tz::TimeZone::system().to_datetime(moment).strftime("%F %R").to_string()
    }
}

/// How much of which replay file leads up to this save.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplayMark {
    pub number: u32,
    pub length: u64,
    /// The CRC-32 of those bytes.
    pub checksum: u32,
    /// The fingerprint in their last `data` line.
    pub data: u64,
}
