//! The score of a run.

use super::state::Hero;
use crate::content::{Data, Points, TowerData};

impl TowerData {
    /// What the hero's stats and items count for here.
    pub fn points<'a>(&'a self, data: &'a Data) -> &'a [Points] {
        if self.score.is_empty() { &data.game().score } else { &self.score }
    }
}

/// The points for a hero who has cleared some floors of a tower.
pub fn score(data: &Data, tower: &TowerData, hero: &Hero, floors_cleared: u32) -> i64 {
    let worth = |points: &Points| {
        let stat = points.stat.map_or(0, |stat| hero[stat]);
        stat.saturating_add(points.item.map_or(0, |item| hero.bag.count(item))).saturating_mul(points.each)
    };
    let climbed = tower.floor_points.saturating_mul(floors_cleared.into());
    tower.points(data).iter().map(worth).fold(climbed, i64::saturating_add)
}
