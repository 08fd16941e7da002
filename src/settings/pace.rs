//! How fast animations play.

use serde::{Deserialize, Serialize};

use crate::content::Timings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    Slow,
    Normal,
    Fast,
    /// Nothing moves: every result is on the screen at once.
    None,
}

impl Pace {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::None];

    /// The data's timings at this speed. Reading time and key repeat do not change.
    pub fn of(self, time: Timings) -> Timings {
        let scaled = |length: u32| match self {
            Self::Slow => length * 3 / 2,
            Self::Normal => length,
            Self::Fast => length / 2,
            Self::None => 0,
        };
        let unless_none = |length: u32| if self == Self::None { 0 } else { length };
        Timings {
            step: scaled(time.step),
            walk: scaled(time.walk),
            fight: scaled(time.fight),
            blow: scaled(time.blow),
            explore: scaled(time.explore),
            door: scaled(time.door),
            fade: scaled(time.fade),
            burst: scaled(time.burst),
            entrance: scaled(time.entrance),
            camera: scaled(time.camera),
            float: unless_none(time.float),
            idle: unless_none(time.idle),
            read: time.read,
            tap: time.tap,
            hold: time.hold,
            repeat: time.repeat,
        }
    }
}
