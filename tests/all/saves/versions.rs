//! Newer saves and older records.

use std::fs;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sporespire::save::{
    Container, Damage, DataTemplate, Record, SaveError, SaveLoadGame, Slot, Upgrade, upgrade,
};

use super::disk::Simulated;
use super::{AUTO, Machine, after, store_on, with_damaged};

/// A record that only these tests know, in its three versions.
#[derive(Serialize, Deserialize)]
struct PetV1(u8);

#[derive(Serialize, Deserialize)]
struct PetV2(String, u8);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Pet {
    months: u32,
    name: String,
}

impl From<PetV1> for PetV2 {
    fn from(PetV1(years): PetV1) -> Self {
        Self("Soot".into(), years)
    }
}

impl From<PetV2> for Pet {
    fn from(PetV2(name, years): PetV2) -> Self {
        Self { months: u32::from(years) * 12, name }
    }
}

impl DataTemplate for Pet {
    const TAG: &'static str = "pet";
    const UPGRADES: &'static [Upgrade] = &[upgrade::<PetV1, PetV2>(), upgrade::<PetV2, Pet>()];
}

#[test]
fn an_older_record_is_upgraded_a_version_at_a_time_and_its_file_is_kept() {
    let load = |version, payload: &[u8]| {
        let records = vec![Record { tag: "pet".into(), version, payload: payload.into(), intact: true }];
        let (disk, bytes) =
            (Arc::new(Simulated::default()), Container { records, ..Container::default() }.to_bytes());
        let save_store = store_on(&disk, None);
        save_store.files().write(&save_store.profile.slot(Slot::Auto), &bytes).unwrap();
        let pet = save_store.load_as(Slot::Auto, Container::require::<Pet>);
        save_store.write(Slot::Auto, &SaveLoadGame::default()).unwrap();
        (pet, disk.files().iter().any(|(path, kept)| path.starts_with("/saves/p/kept") && *kept == bytes))
    };
    for (version, payload, name) in
        [(1, &b"\x02"[..], "Soot"), (2, b"\x03Ash\x02", "Ash"), (3, b"\x18\x03Ash", "Ash")]
    {
        let (pet, is_kept) = load(version, payload);
        assert_eq!((pet.unwrap(), is_kept), (Pet { months: 24, name: name.into() }, version < Pet::VERSION));
    }
    assert!(load(1, b"\x02\x02").0.unwrap_err().is_damage());
    assert!(matches!(load(4, b"").0, Err(SaveError::Unreadable { damage: Damage::Newer(_), .. })));
}

#[test]
fn a_newer_save_is_refused_untouched_though_there_are_backups() {
    let good = after("enter test 1").to_records();
    let (mut later, mut more, mut framed) = (good.clone(), good.clone(), good.to_bytes());
    later.records[1].version += 1;
    more.records.push(Record { tag: "pet".into(), ..good.records[0].clone() });
    framed[8] += 1;
    let checksum = crc32fast::hash(&framed[..12]);
    framed[12..16].copy_from_slice(&checksum.to_le_bytes());
    let machine = Machine::new();
    machine.start().play("enter test 1");
    for bytes in [later.to_bytes(), with_damaged(&more.to_bytes(), "tower_state"), more.to_bytes(), framed] {
        machine.sandbox.write(AUTO, &bytes);
        let before = machine.files("saves");
        machine.play("leave").exits(1).says("a newer version of the game");
        assert_eq!(machine.files("saves"), before);
    }
    fs::rename(machine.sandbox.path(AUTO), machine.sandbox.path("saves/default/slot-1.sav")).unwrap();
    machine.play("save 1").exits(1).says("a newer version of the game");
}
