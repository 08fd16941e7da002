//! A tally as rates and means, ready to print.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::tally::{CAREFUL, Count, PAR, PLAYERS, Tally};
use crate::content::{FloorTemplateData, ItemData, MonsterData};
use crate::xdata::Id;

/// One figure for each player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct ByPlayer<T> {
    pub par: T,
    pub careful: T,
    pub greedy: T,
    /// Greedy, with training at the tower's cap.
    pub trained_greedy: T,
}

impl<T> ByPlayer<T> {
    fn from_fn(figure: impl FnMut(usize) -> T) -> Self {
        let [par, careful, greedy, trained_greedy]: [T; PLAYERS] = std::array::from_fn(figure);
        Self { par, careful, greedy, trained_greedy }
    }

    pub fn map<U>(self, change: impl FnMut(T) -> U) -> ByPlayer<U> {
        let [par, careful, greedy, trained_greedy] = self.named().map(|(_, figure)| figure).map(change);
        ByPlayer { par, careful, greedy, trained_greedy }
    }

    pub fn named(self) -> [(&'static str, T); PLAYERS] {
        [
            ("par", self.par),
            ("careful", self.careful),
            ("greedy", self.greedy),
            ("trained greedy", self.trained_greedy),
        ]
    }
}

/// Rates run from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub seeds: u64,
    /// How many seeds were generated with a proof of every segment.
    pub proven: u64,
    pub win_rate: ByPlayer<f64>,
    /// The share of segments that needed supplies.
    pub repair_rate: f64,
    /// The share of segments whose first draft was thrown away.
    pub redraft_rate: f64,
    /// The supplies added, per seed.
    pub supplies: BTreeMap<Id<ItemData>, f64>,
    /// The first few seeds with no proof, and what stopped par.
    pub unproven: BTreeMap<u64, String>,
    pub floors: Vec<FloorRow>,
    pub keys: Vec<KeyRow>,
    /// The deadliest first.
    pub monsters: Vec<MonsterRow>,
    /// The deadliest first.
    pub templates: Vec<TemplateRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct FloorRow {
    pub floor: u32,
    /// The share of seeds on which each player gets here.
    pub reached: ByPlayer<f64>,
    /// Their mean HP on first arriving.
    pub hp: ByPlayer<Option<f64>>,
}

/// Means per seed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct KeyRow {
    pub key: Id<ItemData>,
    /// On the floors and in chests.
    pub laid: f64,
    pub doors: f64,
    pub spent_by_par: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MonsterRow {
    pub monster: Id<MonsterData>,
    /// How many runs, of all players, ended in front of it.
    pub stops: u64,
    /// The mean damage of a fight.
    pub par_damage: Option<f64>,
    pub careful_damage: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TemplateRow {
    pub template: Id<FloorTemplateData>,
    /// How many runs, of all players, ended on it.
    pub stops: u64,
    /// The mean HP that careful loses on it.
    pub careful_damage: Option<f64>,
}

impl Tally {
    pub(super) fn report(self) -> Report {
        let (seeds, segments) = (self.get(Count::Seeds).times, self.get(Count::Segments).times);
        let share = |count, of: u64| self.get(count).total as f64 / of.max(1) as f64;
        let mean =
            |count| Some(self.get(count).times).filter(|&times| times > 0).map(|times| share(count, times));
        let deadliness = |stops: u64, damage: Option<f64>| Reverse((stops, damage.unwrap_or(0.0) as i128));

        let floors =
            self.subjects(|count| if let Count::Arrival { floor, .. } = count { Some(floor) } else { None });
        let floors = floors.map(|floor| FloorRow {
            floor,
            reached: ByPlayer::from_fn(|player| {
                self.get(Count::Arrival { floor, player }).times as f64 / seeds as f64
            }),
            hp: ByPlayer::from_fn(|player| mean(Count::Arrival { floor, player })),
        });
        let keys =
            self.subjects(|count| if let Count::Doors(key) = count { Some(key) } else { None }).map(|key| {
                KeyRow {
                    key,
                    laid: share(Count::KeysLaid(key), seeds),
                    doors: share(Count::Doors(key), seeds),
                    spent_by_par: share(Count::KeysSpent { key, player: PAR }, seeds),
                }
            });
        let monsters = self.subjects(|count| match count {
            Count::Fights { monster, .. } | Count::StoppedBy(monster) => Some(monster),
            _ => None,
        });
        let mut monsters = Vec::from_iter(monsters.map(|monster| MonsterRow {
            monster,
            stops: self.get(Count::StoppedBy(monster)).times,
            par_damage: mean(Count::Fights { monster, player: PAR }),
            careful_damage: mean(Count::Fights { monster, player: CAREFUL }),
        }));
        monsters.sort_by_key(|row| deadliness(row.stops, row.careful_damage));
        let templates = self.subjects(|count| match count {
            Count::Visits(template) | Count::StoppedOn(template) => Some(template),
            _ => None,
        });
        let mut templates = Vec::from_iter(templates.map(|template| TemplateRow {
            template,
            stops: self.get(Count::StoppedOn(template)).times,
            careful_damage: mean(Count::Visits(template)),
        }));
        templates.sort_by_key(|row| deadliness(row.stops, row.careful_damage));
        let supplies =
            self.subjects(|count| if let Count::Supplied(item) = count { Some(item) } else { None });
        Report {
            seeds,
            proven: self.get(Count::Proven).times,
            win_rate: ByPlayer::from_fn(|player| share(Count::Wins { player }, seeds)),
            repair_rate: share(Count::Repaired, segments),
            redraft_rate: share(Count::Redrafted, segments),
            supplies: supplies.map(|item| (item, share(Count::Supplied(item), seeds))).collect(),
            unproven: self.unproven.clone(),
            floors: floors.collect(),
            keys: keys.collect(),
            monsters,
            templates,
        }
    }

    /// The distinct floors, keys or monsters that were counted, in order.
    fn subjects<T: Ord>(&self, subject: impl Fn(Count) -> Option<T>) -> impl Iterator<Item = T> {
        self.sums.keys().copied().filter_map(subject).collect::<BTreeSet<_>>().into_iter()
    }
}
