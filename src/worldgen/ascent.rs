//! The best route found through a whole tower.

use std::sync::Arc;

use super::solver::{MOST_WORK, solve_before};
use super::{Climb, DraftError, Effort, Proof, Segment, Stuck};
use crate::rules::{Action, Hero, Outcome, Stage, score};
use crate::xdata::Data;
use crate::xdata::defs::TowerData;

/// A way up a tower from its door.
pub struct Ascent {
    /// The commands of each leg that it wins.
    pub legs: Vec<Vec<Action>>,
    /// The hero after the last of them.
    pub hero: Hero,
    /// The last floor cleared.
    pub floor: u32,
    /// It reaches the top.
    pub won: bool,
    /// What stopped it short of the floors asked for.
    pub stuck: Option<Stuck>,
}

impl Ascent {
    fn new(hero: Hero) -> Self {
        Self { legs: Vec::new(), hero, floor: 0, won: false, stuck: None }
    }

    fn add(&mut self, segment: &Segment, proof: Result<Proof, Stuck>) {
        match proof {
            Ok(Proof { route, end }) => {
                self.legs.push(route);
                self.floor = segment.layout.number(end.at.floor);
                (self.won, self.hero) = (end.outcome == Some(Outcome::Won), end.hero);
            }
            Err(stuck) => self.stuck = Some(stuck.of_tower(self.legs.is_empty())),
        }
    }
}

/// Par's route through the segments that start at or below `floors`, or a better one on the same floors.
pub fn best_ascent(
    data: &Arc<Data>,
    tower: &TowerData,
    seed: u64,
    floors: u32,
) -> Result<Ascent, DraftError> {
    let climb = Climb::new(data, tower, seed);
    let (mut par, mut best) = (Ascent::new(climb.par.clone()), Ascent::new(climb.par.clone()));
    let length = tower.segment_length(data);
    let work = MOST_WORK / tower.top().map_or(floors, |top| top.min(floors)).div_ceil(length).max(1);
    let mut legs = climb.legs(data, floors).peekable();
    while let Some(segment) = legs.next().transpose()? {
        par.add(&segment, segment.proof.clone());
        if best.stuck.is_none() && !best.won {
            let stage_of = |segment: &Segment| Stage::new(data.clone(), segment.layout.clone());
            let ahead = legs
                .peek()
                .and_then(|next| next.as_ref().ok())
                .filter(|_| segment.layout.cloud)
                .map(stage_of);
            let stage = stage_of(&segment);
            let start = stage.begin(best.hero.clone(), None);
            best.add(&segment, solve_before(&stage, &start, Effort::Best(work), ahead.as_ref()));
        }
    }
    let merit =
        |ascent: &Ascent| (ascent.won, ascent.legs.len(), score(data, tower, &ascent.hero, ascent.floor));
    Ok(if merit(&best) > merit(&par) { best } else { par })
}
