//! The permanent record `home`: equipment, stamina, gloom, records and achievements.

use super::convert::{id, name};
use crate::content::Tally;
use crate::game::{self, Encounter, GearBag, Piece, PieceId, Stamina};
use crate::save::format::SaveLoadBinary;
use crate::save::format::wire::{self, Home, Name, VaultDoor};
use crate::xdata::Id;

fn names<'a, T: 'a>(ids: impl IntoIterator<Item = &'a Id<T>>) -> Vec<Name> {
    ids.into_iter().copied().map(name).collect()
}

fn ids<T, C: FromIterator<Id<T>>>(names: Vec<Name>) -> C {
    names.into_iter().map(id).collect()
}

impl From<&game::VaultDoor> for VaultDoor {
    fn from(door: &game::VaultDoor) -> Self {
        (door.floor, door.pos.into())
    }
}

impl From<VaultDoor> for game::VaultDoor {
    fn from((floor, pos): VaultDoor) -> Self {
        Self { floor, pos: pos.into() }
    }
}

impl SaveLoadBinary for game::Home {
    type Template = Home;
    type Context = ();

    fn save_binary(&self) -> Home {
        let vaults = self.vaults.iter();
        Home {
            gear: self
                .gear
                .kinds()
                .map(|(item, ids)| (name(item), ids.iter().map(|id| id.0).collect()))
                .collect(),
            worn: self.gear.worn_in_order().iter().map(|piece| piece.id.0).collect(),
            issued: self.gear.issued(),
            skin: self.skin.map(name),
            stamina_spent: self.stamina.spent,
            stamina_since: self.stamina.since,
            gloom: self.gloom,
            counts: self.counts.iter().map(|(tally, &count)| (tally.name().into(), count)).collect(),
            achievements: names(&self.achievements),
            opened: names(&self.opened),
            fastest: self.fastest.iter().map(|(&tower, &seconds)| (name(tower), seconds)).collect(),
            vaults: vaults
                .map(|(&(tower, seed), doors)| (name(tower), seed, doors.iter().map(Into::into).collect()))
                .collect(),
            taken: names(&self.taken),
            grass_steps: self.grass_steps,
            find: self.encounter.map(|find| match find {
                Encounter::Monster(monster) => wire::Encounter::Monster(name(monster)),
                Encounter::Forage(item) => wire::Encounter::Forage(name(item)),
            }),
            trip: save_trip(&self.run_stats),
        }
    }

    fn load_binary(home: Home, (): ()) -> Option<Self> {
        let pieces = home.gear.into_iter().flat_map(|(item, ids)| {
            let item = id(item);
            ids.into_iter().map(move |id| Piece { id: PieceId(id), item })
        });
        let worn: Vec<_> = home.worn.into_iter().map(PieceId).collect();
        let count = |(tally, count): (Name, i64)| {
            (count >= 0).then_some((*Tally::ALL.iter().find(|known| known.name() == tally)?, count))
        };
        let vault = |(tower, seed, doors): (Name, u64, Vec<VaultDoor>)| {
            ((id(tower), seed), doors.into_iter().map(Into::into).collect())
        };
        if home.stamina_spent < 0 || home.gloom < 0 {
            return None;
        }
        Some(Self {
            gear: GearBag::from_parts(pieces.collect(), &worn, home.issued)?,
            skin: home.skin.map(id),
            stamina: Stamina { spent: home.stamina_spent, since: home.stamina_since },
            gloom: home.gloom,
            counts: home.counts.into_iter().map(count).collect::<Option<_>>()?,
            achievements: ids(home.achievements),
            opened: ids(home.opened),
            fastest: home.fastest.into_iter().map(|(tower, seconds)| (id(tower), seconds)).collect(),
            vaults: home.vaults.into_iter().map(vault).collect(),
            taken: ids(home.taken),
            grass_steps: home.grass_steps,
            encounter: home.find.map(|find| match find {
                wire::Encounter::Monster(monster) => Encounter::Monster(id(monster)),
                wire::Encounter::Forage(item) => Encounter::Forage(id(item)),
            }),
            run_stats: load_trip(home.trip),
        })
    }
}

fn save_trip(trip: &game::RunStats) -> wire::RunStats {
    let game::RunStats { began, seconds, stamina, lost_to_tiredness, lost_to_gloom, gloom, .. } = *trip;
    let doors = trip.doors.iter().map(|(door, key)| (door.into(), name(*key))).collect();
    let (keys, achieved, unlocked) = ((&trip.keys).into(), names(&trip.achieved), names(&trip.unlocked));
    wire::RunStats {
        began,
        seconds,
        stamina,
        lost_to_tiredness,
        lost_to_gloom,
        gloom,
        doors,
        keys,
        achieved,
        unlocked,
    }
}

fn load_trip(trip: wire::RunStats) -> game::RunStats {
    let wire::RunStats { began, seconds, stamina, lost_to_tiredness, lost_to_gloom, gloom, .. } = trip;
    let doors = trip.doors.into_iter().map(|(door, key)| (door.into(), id(key))).collect();
    let (keys, achieved, unlocked) = (trip.keys.into(), ids(trip.achieved), ids(trip.unlocked));
    game::RunStats {
        began,
        seconds,
        stamina,
        lost_to_tiredness,
        lost_to_gloom,
        gloom,
        doors,
        keys,
        achieved,
        unlocked,
    }
}
