//! The kinds of place that have a screen of their own.

use crate::rules::{Level, Mode};

/// A level's [`Mode`], but with a cave's camps told apart from a tower's floors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// A tower's floor or its cloud shop.
    Tower,
    /// A level of a cave, with fog and monsters that move.
    CaveLevel,
    /// A camp between a cave's levels. It is played by a tower's rules, on the cave's screen.
    CaveCamp,
    /// The village or another map.
    Village,
}

impl Location {
    pub fn of(level: &Level) -> Self {
        let tower = || level.data.get(level.layout.tower?);
        match level.mode {
            Mode::Tower if tower().is_some_and(|tower| tower.cave.is_some()) => Self::CaveCamp,
            Mode::Tower => Self::Tower,
            Mode::Cave(_) => Self::CaveLevel,
            Mode::Village(_) => Self::Village,
        }
    }
}
