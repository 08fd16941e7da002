//! The part of a profile that belongs to the village.

use std::collections::{BTreeMap, BTreeSet};

use super::gear::GearBag;
use super::haul::Haul;
use super::stamina::Stamina;
use crate::content::{AchievementData, Data, Def, ItemData, MonsterData, OfferData, Tally, TowerData};
use crate::game::identity::{current_id, rekey};
use crate::grid::Pos;
use crate::rules::percent;
use crate::xdata::Id;

/// Equipment, stamina, gloom, records and achievements. Food and skins are counted in the purse.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Home {
    pub gear: GearBag,
    /// The skin being worn.
    pub skin: Option<Id<ItemData>>,
    pub stamina: Stamina,
    pub gloom: i64,
    /// The records that cannot be read from the rest of the profile.
    pub counts: BTreeMap<Tally, i64>,
    pub achievements: BTreeSet<Id<AchievementData>>,
    /// The towers whose locks have opened.
    pub opened: BTreeSet<Id<TowerData>>,
    /// The seconds of play in each tower's fastest win.
    pub fastest: BTreeMap<Id<TowerData>, u64>,
    /// The doors of each seed that a permanent key has paid for.
    pub vaults: BTreeMap<(Id<TowerData>, u64), BTreeSet<VaultDoor>>,
    /// The `once` offers that were taken since the last run.
    pub taken: BTreeSet<Id<OfferData>>,
    /// With the profile's seed, it decides what the next step in tall grass finds.
    pub grass_steps: u64,
    /// The encounter that waits for `fight`, `forage` or `flee`.
    pub encounter: Option<Encounter>,
    pub run_stats: RunStats,
}

/// What the hero has met in the tall grass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encounter {
    Monster(Id<MonsterData>),
    Forage(Id<ItemData>),
}

impl Encounter {
    /// The stamina that fighting or picking it costs.
    pub fn cost(self, data: &Data) -> i64 {
        data.meadow().map_or(0, |meadow| match self {
            Self::Monster(_) => meadow.fight_stamina,
            Self::Forage(_) => meadow.forage_stamina,
        })
    }
}

/// Where a door stands in its tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct VaultDoor {
    pub floor: u32,
    pub pos: Pos,
}

/// The time, costs and unlocks of the current run, or else of the last one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RunStats {
    /// The profile's play time as it began.
    pub began: u64,
    /// How long it took, once it is over.
    pub seconds: u64,
    /// The stamina that banking took.
    pub stamina: i64,
    /// The mogu that was not paid for lack of stamina.
    pub lost_to_tiredness: i64,
    pub lost_to_gloom: i64,
    /// How its end changed the gloom.
    pub gloom: i64,
    /// The vault doors in the segments left behind since the last banking, each with its key.
    pub doors: Vec<(VaultDoor, Id<ItemData>)>,
    /// The keys charged for doors.
    pub keys: Haul,
    pub achieved: Vec<Id<AchievementData>>,
    pub unlocked: Vec<Id<TowerData>>,
}

impl RunStats {
    /// What reached the purse: the pay, less the penalties and the keys charged for doors.
    pub(in crate::game) fn net(&self, paid: &Haul) -> Haul {
        let mogu = self.lost_to_tiredness.saturating_add(self.lost_to_gloom);
        paid.zip(&Haul { mogu, ..self.keys.clone() }, i64::saturating_sub)
    }
}

impl Home {
    pub(in crate::game) fn add_to_record(&mut self, tally: Tally, by: i64) {
        if by > 0 {
            let count = self.counts.entry(tally).or_default();
            *count = count.saturating_add(by);
        }
    }

    pub(in crate::game) fn count_kill(&mut self, data: &Data, monster: Id<MonsterData>) {
        self.add_to_record(Tally::Monsters, 1);
        self.add_to_record(Tally::Bosses, data.get(monster).is_some_and(|monster| monster.boss).into());
    }

    /// Lifts up to this much gloom, and says how much.
    pub(in crate::game) fn lift_gloom(&mut self, by: i64) -> i64 {
        let lifted = by.min(self.gloom);
        self.gloom -= lifted;
        lifted
    }

    /// The percentage that gloom takes off a reward.
    pub fn gloom_share(&self, data: &Data) -> i64 {
        data.gloom().map_or(0, |rules| self.gloom.min(rules.most))
    }

    pub(in crate::game) fn gloom_penalty(&self, data: &Data, mogu: i64) -> i64 {
        percent(mogu, self.gloom_share(data))
    }

    /// Spends stamina on a payment, and gives the mogu that tiredness and gloom take from it.
    /// A seed played again pays only part of what was `earned`, and costs only that part of the stamina.
    pub(in crate::game) fn deduct_penalties(
        &mut self,
        data: &Data,
        mogu: i64,
        earned: i64,
        floors: u32,
    ) -> i64 {
        if mogu <= 0 {
            return 0;
        }
        let share = |value: i64, part: i64, whole: i64| {
            (i128::from(value) * i128::from(part) / i128::from(whole.max(part).max(1))) as i64
        };
        let tired = data.stamina().map_or(0, |rules| {
            let full = rules.per_floor * i64::from(floors.max(1));
            let cost = share(full, mogu, earned).max(full.min(1));
            let spent = self.stamina.spend(data, cost);
            self.run_stats.stamina = self.run_stats.stamina.saturating_add(spent);
            percent(share(mogu, cost - spent, cost), 100 - rules.tired_pay)
        });
        let gloomy = self.gloom_penalty(data, mogu - tired);
        self.run_stats.lost_to_tiredness = self.run_stats.lost_to_tiredness.saturating_add(tired);
        self.run_stats.lost_to_gloom = self.run_stats.lost_to_gloom.saturating_add(gloomy);
        tired + gloomy
    }

    /// Spells every id as the data does today.
    pub(in crate::game) fn follow_renames(&mut self, data: &Data) {
        fn renamed<T: Def, C: FromIterator<Id<T>>>(data: &Data, ids: impl IntoIterator<Item = Id<T>>) -> C {
            ids.into_iter().map(|id| current_id(data, id)).collect()
        }
        use std::mem::take;
        self.gear.follow_renames(data);
        self.skin = self.skin.map(|skin| current_id(data, skin));
        self.achievements = renamed(data, take(&mut self.achievements));
        self.opened = renamed(data, take(&mut self.opened));
        self.taken = renamed(data, take(&mut self.taken));
        let least = |best: &mut u64, other: u64| *best = if *best == 0 { other } else { other.min(*best) };
        rekey(&mut self.fastest, |tower| current_id(data, tower), least);
        rekey(
            &mut self.vaults,
            |(tower, seed)| (current_id(data, tower), seed),
            |all, doors| all.extend(doors),
        );
        for door in &mut self.run_stats.doors {
            door.1 = current_id(data, door.1);
        }
    }
}
