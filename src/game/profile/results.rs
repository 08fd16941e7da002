//! How runs ended, and the best results in each tower.

use super::daily::Daily;
use super::haul::Haul;
use crate::content::{GameData, TowerData};
use crate::xdata::Id;

/// The records of one tower.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Best {
    pub score: i64,
    pub floor: u32,
    pub wins: u32,
    pub medal: Option<Medal>,
    /// Of the last day whose seed was played.
    pub daily: Option<Daily>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunEnd {
    Won,
    /// The hero went home from a cloud shop, with the whole haul.
    Left,
    GaveUp,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunResult {
    /// `None` for a template played by itself.
    pub tower: Option<Id<TowerData>>,
    pub seed: u64,
    pub end: RunEnd,
    /// The floor where it ended.
    pub floor: u32,
    /// The hero's HP as the run ended.
    pub hp: i64,
    pub score: i64,
    /// Par's score at the end of the same segment, if par has a route.
    pub par_score: Option<i64>,
    pub pure: bool,
    /// A next-step hint was taken.
    pub hinted: bool,
    pub medal: Option<Medal>,
    /// What the profile gained over the whole run.
    pub paid: Haul,
    /// The mogu that was not banked.
    pub lost_mogu: i64,
}

impl Medal {
    /// The medal for a pure win with no hints.
    pub(in crate::game) fn earned(game: &GameData, score: i64, par: Option<i64>) -> Self {
        let reaches =
            |share| par.is_some_and(|par| i128::from(score) * 100 >= i128::from(par) * i128::from(share));
        let grades = [(game.gold_medal, Self::Gold), (game.silver_medal, Self::Silver)];
        grades.into_iter().find(|&(share, _)| reaches(share)).map_or(Self::Bronze, |(_, medal)| medal)
    }

    /// The spelling in JSON and in text keys.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
        }
    }
}

impl RunEnd {
    /// The spelling in JSON and in text keys.
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Left => "left",
            Self::GaveUp => "gave-up",
            Self::Lost => "lost",
        }
    }
}

impl Best {
    pub(in crate::game) fn merge(&mut self, other: Self) {
        self.score = self.score.max(other.score);
        self.floor = self.floor.max(other.floor);
        self.wins = self.wins.saturating_add(other.wins);
        self.medal = self.medal.max(other.medal);
        self.daily = self.daily.max(other.daily);
    }
}
