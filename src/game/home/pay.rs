//! What stamina, gloom and vault doors take from a run's pay, and what its end does to the profile.
//!
//! A seed played again pays only what it improves. So that its key cannot open a second vault, the account
//! counts the keys found, and each door of the seed is charged to the purse the first time it is banked.

use std::collections::BTreeSet;

use super::{Home, HomeDenial};
use crate::content::{AchievementData, Data, ItemData, Tally, TowerData};
use crate::game::life::ledger_key;
use crate::game::{Account, Haul, Profile, Run, RunEnd};
use crate::grid::Pos;
use crate::rules::{Level, Role, WorldState, percent};
use crate::xdata::Id;

/// Where a door stands in its tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Door {
    pub floor: u32,
    pub pos: Pos,
}

/// What the run under way, or else the last one, has meant for the village.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trip {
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
    pub doors: Vec<(Door, Id<ItemData>)>,
    /// The keys charged for doors.
    pub keys: Haul,
    pub achieved: Vec<Id<AchievementData>>,
    pub unlocked: Vec<Id<TowerData>>,
}

impl Trip {
    /// What reached the purse of what an account has paid.
    pub(in crate::game) fn net(&self, paid: &Haul) -> Haul {
        let mogu = self.lost_to_tiredness.saturating_add(self.lost_to_gloom);
        paid.zip(&Haul { mogu, ..self.keys.clone() }, i64::saturating_sub)
    }
}

/// The open doors of a segment that take a permanent key.
fn open_vaults(level: &Level, world: &WorldState) -> impl Iterator<Item = (Door, Id<ItemData>)> {
    vaults(level, gone(level, world))
}

/// Those of some entities that are doors which take a permanent key, each with its key.
fn vaults(
    level: &Level,
    entities: impl Iterator<Item = usize>,
) -> impl Iterator<Item = (Door, Id<ItemData>)> {
    entities.filter_map(|entity| {
        let (&Role::Door(key), place) = (level.role(entity), level.entity(entity).place) else { return None };
        let door = Door { floor: level.layout.number(place.floor), pos: place.pos };
        level.data.get(key).filter(|key| key.lasts()).map(|key| (door, key.id))
    })
}

fn gone(level: &Level, world: &WorldState) -> impl Iterator<Item = usize> {
    (0..level.layout.entities.len())
        .filter(|&entity| !world.present.contains(entity) && !level.entity(entity).hidden)
}

/// Has an account count the keys spent on doors as still held. Gives the keys due for those not in `paid` yet.
fn charge(account: &mut Account, doors: &[(Door, Id<ItemData>)], paid: &mut BTreeSet<Door>) -> Haul {
    let mut due = Haul::default();
    for &(door, key) in doors {
        let one = Haul::of(key, 1);
        account.brought = account.brought.zip(&one, i64::saturating_sub);
        if paid.insert(door) {
            due.credit(&one);
        }
    }
    due
}

impl Run {
    /// Refuses a door whose key was found again on a seed that has paid it out, unless the purse can stand in.
    pub(super) fn vet_keys(
        &self,
        level: &Level,
        profile: &Profile,
        next: &WorldState,
    ) -> Result<(), HomeDenial> {
        if self.practice || self.account.earlier.items.is_empty() {
            return Ok(());
        }
        let (data, before) =
            (&level.data, open_vaults(level, self.history.current()).collect::<BTreeSet<_>>());
        let opened = open_vaults(level, next).find(|door| !before.contains(door));
        let (Some((_, key)), Some(tower)) = (opened, self.tower()) else { return Ok(()) };
        let doors: Vec<_> = profile.home.trip.doors.iter().copied().chain(open_vaults(level, next)).collect();
        let mut paid =
            profile.home.vaults.get(&ledger_key(data, tower, self.seed)).cloned().unwrap_or_default();
        let mut account = self.account.clone();
        let due = charge(&mut account, &doors, &mut paid).count(key);
        account.bank(data, &next.hero, 0);
        let gained = account.paid().count(key).saturating_sub(self.account.paid().count(key));
        let is_covered = due == 0 || profile.purse.count(key).saturating_add(gained) >= due;
        if is_covered { Ok(()) } else { Err(HomeDenial::KeyUsed(key)) }
    }

    /// Notes what was done in a segment that is being left for good.
    pub(in crate::game) fn leave_behind(&self, level: &Level, home: &mut Home, last: &WorldState) {
        if self.practice {
            return;
        }
        home.trip.doors.extend(open_vaults(level, last));
        for entity in gone(level, last) {
            if let Role::Monster(foe) = level.role(entity) {
                home.note_beaten(&level.data, foe.id);
            }
        }
    }

    /// After a defeat: gives back the keys of the doors that an earlier run paid for. Other keys stay spent.
    pub(in crate::game) fn refund_paid_doors(&mut self, data: &Data, home: &mut Home) {
        let mut doors = std::mem::take(&mut home.trip.doors);
        let key = self.tower().map(|tower| ledger_key(data, tower, self.seed));
        if let Some(paid) = key.and_then(|key| home.vaults.get_mut(&key)) {
            doors.retain(|(door, _)| paid.contains(door));
            charge(&mut self.account, &doors, paid);
        }
    }

    /// Keeps a vault door paid for when an edit has moved it: the nearest unpaid one on its floor takes its place.
    pub(in crate::game) fn follow_moved_doors(&self, level: &Level, home: &mut Home) {
        let (data, layout) = (&level.data, &level.layout);
        let Some(tower) = self.tower().and_then(|tower| data.get(tower)).filter(|_| !layout.cloud) else {
            return;
        };
        let Some(paid) = home.vaults.get_mut(&ledger_key(data, tower.id, self.seed)) else { return };
        let doors: BTreeSet<_> = vaults(level, 0..layout.entities.len()).map(|(door, _)| door).collect();
        // A door in a cloud shop has the number of the floor below the shop.
        let shop = tower.cloud.and_then(|cloud| data.get(cloud));
        let may_be_in_shop = |door: &Door| {
            let mark = shop.and_then(|shop| shop.rows.0.get(door.pos));
            door.floor == layout.number(layout.last()) && mark.is_some_and(|mark| !".#".contains(*mark))
        };
        let is_gone = |door: &&Door| layout.index(door.floor).is_some() && !may_be_in_shop(door);
        for old in paid.difference(&doors).filter(is_gone).copied().collect::<Vec<_>>() {
            let unpaid = doors.difference(paid).filter(|door| door.floor == old.floor);
            if let Some(&new) = unpaid.min_by_key(|door| door.pos.distance(old.pos)) {
                paid.remove(&old);
                paid.insert(new);
            }
        }
    }

    /// Banks with `change`, for some new floors, and gives what the profile gained.
    pub(in crate::game) fn pay(
        &mut self,
        data: &Data,
        profile: &mut Profile,
        floors: u32,
        change: impl FnOnce(&mut Account),
    ) -> Haul {
        let (home, mut keys) = (&mut profile.home, Haul::default());
        let doors = std::mem::take(&mut home.trip.doors);
        if let Some(tower) = self.tower().filter(|_| !doors.is_empty()) {
            let paid = home.vaults.entry(ledger_key(data, tower, self.seed)).or_default();
            keys = charge(&mut self.account, &doors, paid);
        }
        let before = self.account.earned.mogu;
        let gained = self.settle(data, profile, change);
        if self.practice {
            return gained;
        }
        let home = &mut profile.home;
        let mogu = home.levy(data, gained.mogu, self.account.earned.mogu - before, floors);
        home.add(Tally::Floors, floors.into());
        home.add(Tally::Vaults, keys.items.values().sum());
        home.add(Tally::MoguEarned, gained.mogu - mogu);
        home.trip.keys.credit(&keys);
        let withheld = Haul { mogu, ..keys };
        profile.purse.credit(&Haul::default().zip(&withheld, i64::saturating_sub));
        gained.zip(&withheld, i64::saturating_sub)
    }

    /// What the end of a run does to gloom and to the records. A win lifts gloom before it is paid.
    pub(in crate::game) fn come_home(&self, data: &Data, profile: &mut Profile, end: RunEnd) {
        let (has_won, home) = (profile.best.values().any(|best| best.wins > 0), &mut profile.home);
        home.trip.seconds = profile.play_seconds.saturating_sub(home.trip.began);
        if self.practice {
            return;
        }
        // Stepping into a cave and out again is no run.
        if end != RunEnd::Left || self.cleared(self.history.current()) > 0 {
            home.taken.clear();
        }
        if matches!(end, RunEnd::Lost | RunEnd::GaveUp) {
            home.add(Tally::Defeats, 1);
        }
        if let Some(tower) = self.tower().filter(|_| end == RunEnd::Won && home.trip.seconds > 0) {
            let fastest = home.fastest.entry(tower).or_insert(u64::MAX);
            *fastest = home.trip.seconds.min(*fastest);
        }
        let Some(rules) = data.gloom() else { return };
        let room = (rules.most - home.gloom).max(0);
        home.trip.gloom = match end {
            RunEnd::Won => -rules.win.min(home.gloom),
            RunEnd::Lost if has_won => rules.death.min(room),
            RunEnd::GaveUp if has_won => rules.give_up.min(room),
            _ => 0,
        };
        home.gloom += home.trip.gloom;
    }
}

impl Home {
    /// Lifts up to this much gloom, and says how much.
    pub(super) fn cheer(&mut self, by: i64) -> i64 {
        let lifted = by.min(self.gloom);
        self.gloom -= lifted;
        lifted
    }

    /// The percentage that gloom takes off a reward.
    pub fn gloom_share(&self, data: &Data) -> i64 {
        data.gloom().map_or(0, |rules| self.gloom.min(rules.most))
    }

    pub(super) fn gloom_takes(&self, data: &Data, mogu: i64) -> i64 {
        percent(mogu, self.gloom_share(data))
    }

    /// Spends stamina on a payment, and gives the mogu that tiredness and gloom take from it.
    /// A seed played again pays only part of what was `earned`, and costs only that part of the stamina.
    fn levy(&mut self, data: &Data, mogu: i64, earned: i64, floors: u32) -> i64 {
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
            self.trip.stamina = self.trip.stamina.saturating_add(spent);
            percent(share(mogu, cost - spent, cost), 100 - rules.tired_pay)
        });
        let gloomy = self.gloom_takes(data, mogu - tired);
        self.trip.lost_to_tiredness = self.trip.lost_to_tiredness.saturating_add(tired);
        self.trip.lost_to_gloom = self.trip.lost_to_gloom.saturating_add(gloomy);
        tired + gloomy
    }
}
