//! The player's records, and what they earn: achievements, open towers and new offers.

use std::fmt;

use super::{Home, HomeDenial, HomeEvent};
use crate::content::{Data, ItemData, Keep, MonsterData, Need, Tally, TowerData};
use crate::game::reload::current;
use crate::game::{Best, Game, Medal, Profile};
use crate::xdata::Id;

/// How far the player has come with one need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub need: Need,
    pub has: i64,
}

impl Standing {
    pub fn is_met(self) -> bool {
        self.has >= self.need.least
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Need { count, tower, stat, achievement, least } = self.need;
        if let Some(achievement) = achievement {
            return write!(f, "the achievement {achievement}");
        }
        let name = count.map(Tally::name).or(stat.map(|stat| stat.name())).unwrap_or_default();
        let place = tower.map(|tower| format!(" in {tower}")).unwrap_or_default();
        write!(f, "{name}{place} {least} (now {})", self.has)
    }
}

impl Home {
    pub(super) fn add(&mut self, tally: Tally, by: i64) {
        if by > 0 {
            let count = self.counts.entry(tally).or_default();
            *count = count.saturating_add(by);
        }
    }

    pub(in crate::game) fn note_beaten(&mut self, data: &Data, monster: Id<MonsterData>) {
        self.add(Tally::Monsters, 1);
        self.add(Tally::Bosses, data.get(monster).is_some_and(|monster| monster.boss).into());
    }
}

impl Profile {
    /// One of the player's records, over all towers or in one.
    pub fn tally(&self, data: &Data, tally: Tally, tower: Option<Id<TowerData>>) -> i64 {
        let (home, tower) = (&self.home, tower.map(|tower| current(data, tower)));
        let of = |value: fn(&Best) -> i64| {
            self.best
                .iter()
                .filter(move |(id, _)| tower.is_none_or(|tower| tower == **id))
                .map(move |(_, best)| value(best))
        };
        let whole = |count: u64| i64::try_from(count).unwrap_or(i64::MAX);
        match tally {
            Tally::Minutes => whole(self.play_seconds / 60),
            Tally::Runs => whole(self.runs),
            Tally::Wins => of(|best| best.wins.into()).sum(),
            Tally::BestFloor => of(|best| best.floor.into()).max().unwrap_or(0),
            Tally::BestScore => of(|best| best.score).max().unwrap_or(0),
            Tally::Medals => of(|best| best.medal.is_some().into()).sum(),
            Tally::GoldMedals => of(|best| (best.medal == Some(Medal::Gold)).into()).sum(),
            Tally::Pieces => home.gear.count() as i64,
            Tally::Worn => home.gear.worn(data).len() as i64,
            Tally::Skins => self.owned(data, Keep::Skin).count() as i64,
            Tally::Achievements => {
                home.achievements.iter().filter(|&&id| data.get(id).is_some()).count() as i64
            }
            counted => home.counts.get(&counted).copied().unwrap_or(0),
        }
    }

    pub(super) fn owned<'a>(&self, data: &'a Data, keep: Keep) -> impl Iterator<Item = (&'a ItemData, i64)> {
        let items = self.purse.items.iter().filter_map(|(&item, &count)| Some((data.get(item)?, count)));
        items.filter(move |(item, _)| item.keep == Some(keep))
    }

    pub fn standing(&self, data: &Data, &need: &Need) -> Standing {
        let has = match (need.count, need.stat, need.achievement) {
            (Some(tally), ..) => self.tally(data, tally, need.tower),
            (_, Some(stat), _) => self.hero(data)[stat],
            (.., earned) => {
                earned.is_some_and(|id| self.home.achievements.contains(&current(data, id))).into()
            }
        };
        Standing { need, has }
    }

    /// The needs that are not met.
    pub fn lacks(&self, data: &Data, needs: &[Need]) -> Vec<Standing> {
        needs.iter().map(|need| self.standing(data, need)).filter(|standing| !standing.is_met()).collect()
    }

    pub(super) fn meets(&self, data: &Data, needs: &[Need]) -> bool {
        needs.iter().all(|need| self.standing(data, need).is_met())
    }

    /// Grants what has been earned. One achievement can lead to another.
    pub(super) fn review(&mut self, data: &Data, is_away: bool, news: &mut Vec<HomeEvent>) {
        let mut known = None;
        while known.replace(news.len()) != Some(news.len()) {
            for achievement in data.achievements.iter() {
                if !self.home.achievements.contains(&achievement.id) && self.meets(data, &achievement.need) {
                    self.home.achievements.insert(achievement.id);
                    self.purse.mogu = self.purse.mogu.saturating_add(achievement.mogu);
                    self.home.trip.achieved.extend(is_away.then_some(achievement.id));
                    news.push(HomeEvent::Achieved(achievement.id));
                }
            }
        }
        for lock in data.locks() {
            let tower = current(data, lock.tower);
            if !self.home.opened.contains(&tower) && self.meets(data, &lock.need) {
                self.home.opened.insert(tower);
                self.home.trip.unlocked.extend(is_away.then_some(tower));
                news.push(HomeEvent::Unlocked(tower));
            }
        }
    }
}

impl Game {
    /// Every need of a tower's lock, met or not, while it is shut.
    pub fn lock(&self, tower: Id<TowerData>) -> Option<Vec<Standing>> {
        let (data, profile, tower) = (self.data(), self.profile(), current(self.data(), tower));
        let lock = data.locks().iter().find(|lock| current(data, lock.tower) == tower)?;
        let is_open =
            self.options.par || profile.home.opened.contains(&tower) || profile.meets(data, &lock.need);
        (!is_open).then(|| lock.need.iter().map(|need| profile.standing(data, need)).collect())
    }

    pub(in crate::game) fn admit(&self, tower: Id<TowerData>) -> Result<(), HomeDenial> {
        let Some(mut lacks) = self.lock(tower) else { return Ok(()) };
        lacks.retain(|standing| !standing.is_met());
        Err(HomeDenial::Locked { tower, lacks })
    }
}
