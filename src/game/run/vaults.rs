//! Doors that take a permanent key.
//!
//! A seed that is played again pays only what it improves. So that its key cannot open a second vault, the run's
//! earnings count the keys found, and each door of the seed is charged to the purse the first time it is banked.

use std::collections::BTreeSet;

use super::earnings::Earnings;
use super::state::Run;
use crate::content::{Data, ItemData, TowerData};
use crate::game::event::HomeDenial;
use crate::game::profile::{Haul, Home, Profile, VaultDoor};
use crate::rules::{Level, Role, WorldState};
use crate::xdata::Id;

/// A tower that is the same on every seed has one entry in the ledger, so a new seed does not pay for it again.
pub fn ledger_key(data: &Data, tower: Id<TowerData>, seed: u64) -> (Id<TowerData>, u64) {
    (tower, if data.get(tower).is_none_or(|tower| tower.varies(data)) { seed } else { 0 })
}

/// The open doors of a segment that take a permanent key.
pub fn open_vaults(level: &Level, world: &WorldState) -> impl Iterator<Item = (VaultDoor, Id<ItemData>)> {
    vaults(level, removed_entities(level, world))
}

/// Those of some entities that are doors which take a permanent key, each with its key.
fn vaults(
    level: &Level,
    entities: impl Iterator<Item = usize>,
) -> impl Iterator<Item = (VaultDoor, Id<ItemData>)> {
    entities.filter_map(|entity| {
        let (&Role::Door(key), place) = (level.role(entity), level.entity(entity).place) else { return None };
        let door = VaultDoor { floor: level.layout.number(place.floor), pos: place.pos };
        level.data.get(key).filter(|key| key.lasts()).map(|key| (door, key.id))
    })
}

/// The entities that the hero has taken, opened or beaten.
pub fn removed_entities(level: &Level, world: &WorldState) -> impl Iterator<Item = usize> {
    (0..level.layout.entities.len())
        .filter(|&entity| !world.present.contains(entity) && !level.entity(entity).hidden)
}

/// Makes the earnings count the keys spent on doors as still held. Returns the keys due for the doors not yet in
/// `paid`.
pub fn charge(
    earnings: &mut Earnings,
    doors: &[(VaultDoor, Id<ItemData>)],
    paid: &mut BTreeSet<VaultDoor>,
) -> Haul {
    let mut due = Haul::default();
    for &(door, key) in doors {
        let one = Haul::of(key, 1);
        earnings.brought = earnings.brought.zip(&one, i64::saturating_sub);
        if paid.insert(door) {
            due.credit(&one);
        }
    }
    due
}

/// Refuses to open a door with a key that an earlier run of this seed has already banked, unless the purse has
/// one to pay with.
pub fn check_keys(run: &Run, level: &Level, profile: &Profile, next: &WorldState) -> Result<(), HomeDenial> {
    if run.practice || run.earnings.earlier.items.is_empty() {
        return Ok(());
    }
    let (data, before) = (&level.data, open_vaults(level, run.history.current()).collect::<BTreeSet<_>>());
    let opened = open_vaults(level, next).find(|door| !before.contains(door));
    let (Some((_, key)), Some(tower)) = (opened, run.tower()) else { return Ok(()) };
    let doors: Vec<_> =
        profile.home.run_stats.doors.iter().copied().chain(open_vaults(level, next)).collect();
    let mut paid = profile.home.vaults.get(&ledger_key(data, tower, run.seed)).cloned().unwrap_or_default();
    let mut earnings = run.earnings.clone();
    let due = charge(&mut earnings, &doors, &mut paid).count(key);
    earnings.bank(data, &next.hero, 0);
    let gained = earnings.paid().count(key).saturating_sub(run.earnings.paid().count(key));
    let is_covered = due == 0 || profile.purse.count(key).saturating_add(gained) >= due;
    if is_covered { Ok(()) } else { Err(HomeDenial::KeyUsed(key)) }
}

/// After a defeat: gives back the keys of the doors that an earlier run paid for. Other keys stay spent.
pub fn refund_paid_doors(run: &mut Run, data: &Data, home: &mut Home) {
    let mut doors = std::mem::take(&mut home.run_stats.doors);
    let key = run.tower().map(|tower| ledger_key(data, tower, run.seed));
    if let Some(paid) = key.and_then(|key| home.vaults.get_mut(&key)) {
        doors.retain(|(door, _)| paid.contains(door));
        charge(&mut run.earnings, &doors, paid);
    }
}

/// Keeps a vault door paid for when an edit has moved it: the nearest unpaid one on its floor takes its place.
pub fn follow_moved_doors(run: &Run, level: &Level, home: &mut Home) {
    let (data, layout) = (&level.data, &level.layout);
    let Some(tower) = run.tower().and_then(|tower| data.get(tower)).filter(|_| !layout.cloud) else {
        return;
    };
    let Some(paid) = home.vaults.get_mut(&ledger_key(data, tower.id, run.seed)) else { return };
    let doors: BTreeSet<_> = vaults(level, 0..layout.entities.len()).map(|(door, _)| door).collect();
    // A door in a cloud shop has the number of the floor below the shop.
    let shop = tower.cloud.and_then(|cloud| data.get(cloud));
    let may_be_in_shop = |door: &VaultDoor| {
        let mark = shop.and_then(|shop| shop.rows.0.get(door.pos));
        door.floor == layout.number(layout.last()) && mark.is_some_and(|mark| !".#".contains(*mark))
    };
    let is_gone = |door: &&VaultDoor| layout.index(door.floor).is_some() && !may_be_in_shop(door);
    for old in paid.difference(&doors).filter(is_gone).copied().collect::<Vec<_>>() {
        let unpaid = doors.difference(paid).filter(|door| door.floor == old.floor);
        if let Some(&new) = unpaid.min_by_key(|door| door.pos.distance(old.pos)) {
            paid.remove(&old);
            paid.insert(new);
        }
    }
}
