//! Counts that add up over seeds.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use crate::content::{FloorTemplateData, Give, HeroEffect, ItemData, MonsterData, Stat};
use crate::rules::{self, Event, FloorSource, Hero, Level, Refusal, Role, Scale, WorldState};
use crate::solver::BotResult;
use crate::worldgen::Segment;
use crate::xdata::Id;

/// Par, careful, greedy, and greedy with training at the tower's cap.
pub const PLAYERS: usize = 4;
pub const PAR: usize = 0;
pub const CAREFUL: usize = 1;
/// How many unproven seeds are kept by number.
const MAX_NAMED: usize = 20;

/// One thing that is counted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Count {
    Seeds,
    Proven,
    Segments,
    Repaired,
    Redrafted,
    Wins {
        player: usize,
    },
    Supplied(Id<ItemData>),
    /// The HP on first reaching a floor.
    Arrival {
        floor: u32,
        player: usize,
    },
    KeysLaid(Id<ItemData>),
    Doors(Id<ItemData>),
    KeysSpent {
        key: Id<ItemData>,
        player: usize,
    },
    /// The damage of fights.
    Fights {
        monster: Id<MonsterData>,
        player: usize,
    },
    StoppedBy(Id<MonsterData>),
    /// The HP that careful loses on each floor that it reaches.
    Visits(Id<FloorTemplateData>),
    StoppedOn(Id<FloorTemplateData>),
}

/// How often something happened, and its amounts added up.
#[derive(Clone, Copy, Default)]
pub struct Sum {
    pub times: u64,
    pub total: i128,
}

impl AddAssign for Sum {
    fn add_assign(&mut self, more: Self) {
        self.times += more.times;
        self.total += more.total;
    }
}

#[derive(Default)]
pub struct Tally {
    pub sums: BTreeMap<Count, Sum>,
    /// The lowest seeds with no proof, and why.
    pub unproven: BTreeMap<u64, String>,
}

impl Tally {
    /// What a seed's segments hold, before anyone plays them.
    pub fn of_seed(seed: u64, segments: &[Segment], levels: &[Level]) -> Self {
        let mut tally = Self::default();
        tally.count_one(Count::Seeds, 1);
        match segments.iter().find_map(|segment| segment.proof.as_ref().err()) {
            Some(failure) => tally.unproven.extend([(seed, failure.to_string())]),
            None => tally.count_one(Count::Proven, 1),
        }
        let mut loot = Hero::default();
        for (segment, level) in segments.iter().zip(levels).filter(|(segment, _)| !segment.layout.cloud) {
            tally.count_one(Count::Segments, 1);
            tally.count_one(Count::Repaired, (!segment.repairs.is_empty()).into());
            tally.count_one(Count::Redrafted, (segment.drafts > 1).into());
            for repair in segment.repairs.iter() {
                tally.count_one(Count::Supplied(repair.item), 1);
            }
            for role in level.roles() {
                match *role {
                    Role::Door(key) => tally.count_one(Count::Doors(key), 1),
                    Role::Item { item, .. } => {
                        loot.apply(&level.data, HeroEffect::Give(Give { item, count: 1 }), Scale::NONE)
                    }
                    _ => {}
                }
            }
        }
        for (item, count) in loot.bag.iter() {
            tally.count_one(Count::KeysLaid(item), count);
        }
        tally
    }

    pub fn win(&mut self, player: usize) {
        self.count_one(Count::Wins { player }, 1);
    }

    /// Replays one player's way through a segment and counts what happens.
    pub fn record(&mut self, player: usize, level: &Level, start: &WorldState, played: &BotResult) {
        let layout = &level.layout;
        if layout.cloud {
            return;
        }
        let (mut world, mut events) = (start.clone(), Vec::new());
        let mut lost = BTreeMap::from([(0, 0_i64)]);
        self.count_one(Count::Arrival { floor: layout.first, player }, world.hero[Stat::Hp]);
        for &action in &played.route {
            let floor = world.at.floor;
            _ = rules::act(level, &mut world, action, Some(&mut events));
            for event in events.drain(..) {
                let damage = match event {
                    Event::Fought { fight, .. } => fight.damage,
                    Event::Hurt { damage, .. } => damage,
                    _ => 0,
                };
                lost.entry(floor).and_modify(|lost| *lost = lost.saturating_add(damage)).or_insert(damage);
                match event {
                    Event::Arrived { floor, first_time: true } => {
                        self.count_one(Count::Arrival { floor, player }, world.hero[Stat::Hp])
                    }
                    Event::Fought { monster, .. } => {
                        self.count_one(Count::Fights { monster, player }, damage)
                    }
                    Event::Spent { item, count } => {
                        self.count_one(Count::KeysSpent { key: item, player }, count)
                    }
                    _ => {}
                }
            }
        }
        let template =
            |floor| if let FloorSource::Template(id) = layout.floor(floor).source { Some(id) } else { None };
        let visits = lost.into_iter().filter_map(|(floor, lost)| Some((template(floor)?, lost)));
        for (template, lost) in visits.filter(|_| player == CAREFUL) {
            self.count_one(Count::Visits(template), lost);
        }
        if let Some(failure) = &played.failure {
            if let Some(id) = layout.index(failure.floor).and_then(template) {
                self.count_one(Count::StoppedOn(id), 1);
            }
            if let Some(Refusal::Unbeatable(monster) | Refusal::Fatal { monster, .. }) = failure.cause {
                self.count_one(Count::StoppedBy(monster), 1);
            }
        }
    }

    pub fn add(&mut self, more: Self) {
        for (count, sum) in more.sums {
            *self.sums.entry(count).or_default() += sum;
        }
        self.unproven.extend(more.unproven);
        while self.unproven.len() > MAX_NAMED {
            self.unproven.pop_last();
        }
    }

    pub fn get(&self, count: Count) -> Sum {
        self.sums.get(&count).copied().unwrap_or_default()
    }

    fn count_one(&mut self, count: Count, amount: i64) {
        *self.sums.entry(count).or_default() += Sum { times: 1, total: amount.into() };
    }
}
