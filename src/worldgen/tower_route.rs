//! The best route found through a whole tower.

use std::sync::Arc;

use super::{DraftError, Segment, TowerGenerator};
use crate::content::{Data, TowerData};
use crate::rules::{self, Action, Hero, Level, Outcome, score};
use crate::solver::{Effort, MOST_WORK, Proof, SearchFailure, solve_before};

/// A way up a tower from its door.
pub struct TowerRoute {
    /// The commands of each segment that it wins.
    pub segments: Vec<Vec<Action>>,
    /// The hero after the last of them.
    pub hero: Hero,
    /// The last floor cleared.
    pub floor: u32,
    /// It reaches the top.
    pub won: bool,
    /// What stopped it short of the floors asked for.
    pub failure: Option<SearchFailure>,
}

impl TowerRoute {
    fn new(hero: Hero) -> Self {
        Self { segments: Vec::new(), hero, floor: 0, won: false, failure: None }
    }

    fn add(&mut self, segment: &Segment, proof: Result<Proof, SearchFailure>) {
        match proof {
            Ok(Proof { route, end }) => {
                self.segments.push(route);
                self.floor = segment.layout.number(end.at.floor);
                (self.won, self.hero) = (end.outcome == Some(Outcome::Won), end.hero);
            }
            Err(failure) => self.failure = Some(failure.of_tower(self.segments.is_empty())),
        }
    }
}

/// Par's route through the segments that start at or below `floors`, or a better one on the same floors.
pub fn best_route(
    data: &Arc<Data>,
    tower: &TowerData,
    seed: u64,
    floors: u32,
) -> Result<TowerRoute, DraftError> {
    let generator = TowerGenerator::new(data, tower, seed);
    let (mut par, mut best) =
        (TowerRoute::new(generator.par.clone()), TowerRoute::new(generator.par.clone()));
    let length = tower.segment_length(data);
    let work = MOST_WORK / tower.top().map_or(floors, |top| top.min(floors)).div_ceil(length).max(1);
    let mut segments = generator.segments(data, floors).peekable();
    while let Some(segment) = segments.next().transpose()? {
        par.add(&segment, segment.proof.clone());
        if best.failure.is_none() && !best.won {
            let level_of = |segment: &Segment| Level::new(data.clone(), segment.layout.clone());
            let ahead = segments
                .peek()
                .and_then(|next| next.as_ref().ok())
                .filter(|_| segment.layout.cloud)
                .map(level_of);
            let level = level_of(&segment);
            let start = rules::begin(&level, best.hero.clone(), None);
            best.add(&segment, solve_before(&level, &start, Effort::Best(work), ahead.as_ref()));
        }
    }
    let merit = |tower_route: &TowerRoute| {
        (
            tower_route.won,
            tower_route.segments.len(),
            score(data, tower, &tower_route.hero, tower_route.floor),
        )
    };
    Ok(if merit(&best) > merit(&par) { best } else { par })
}
