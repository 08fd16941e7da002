//! What the player's records earn: achievements and unlocked towers.

use crate::content::{Data, TowerData};
use crate::game::event::{HomeDenial, HomeEvent};
use crate::game::identity::current_id;
use crate::game::profile::{NeedProgress, Profile};
use crate::xdata::Id;

/// Grants what has been earned. One achievement can lead to another.
pub fn grant_earned(data: &Data, profile: &mut Profile, is_from_run: bool, home_events: &mut Vec<HomeEvent>) {
    let mut count_before = None;
    while count_before.replace(home_events.len()) != Some(home_events.len()) {
        for achievement in data.achievements.iter() {
            if !profile.home.achievements.contains(&achievement.id) && profile.meets(data, &achievement.need)
            {
                profile.home.achievements.insert(achievement.id);
                profile.purse.mogu = profile.purse.mogu.saturating_add(achievement.mogu);
                profile.home.run_stats.achieved.extend(is_from_run.then_some(achievement.id));
                home_events.push(HomeEvent::Achieved(achievement.id));
            }
        }
    }
    for lock in data.locks() {
        let tower = current_id(data, lock.tower);
        if !profile.home.opened.contains(&tower) && profile.meets(data, &lock.need) {
            profile.home.opened.insert(tower);
            profile.home.run_stats.unlocked.extend(is_from_run.then_some(tower));
            home_events.push(HomeEvent::Unlocked(tower));
        }
    }
}

/// Every need of a tower's lock, met or not, while it is shut.
pub fn lock(data: &Data, profile: &Profile, tower: Id<TowerData>) -> Option<Vec<NeedProgress>> {
    let tower = current_id(data, tower);
    let lock = data.locks().iter().find(|lock| current_id(data, lock.tower) == tower)?;
    let is_open = profile.home.opened.contains(&tower) || profile.meets(data, &lock.need);
    (!is_open).then(|| lock.need.iter().map(|need| profile.progress(data, need)).collect())
}

pub fn check_unlocked(data: &Data, profile: &Profile, tower: Id<TowerData>) -> Result<(), HomeDenial> {
    let Some(mut lacks) = lock(data, profile, tower) else { return Ok(()) };
    lacks.retain(|standing| !standing.is_met());
    Err(HomeDenial::Locked { tower, lacks })
}
