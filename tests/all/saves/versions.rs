//! Newer saves, older records, and the fixtures of format 1.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sporespire::game::{Game, Options};
use sporespire::save::{
    Container, Damage, DataTemplate, RECORDS, Record, SaveError, SaveLoadGame, Slot, Upgrade, upgrade,
};
use sporespire::session::{export, import};

use super::continuity::{PLACES, played};
use super::disk::Simulated;
use super::{AUTO, Machine, after, shelf_on, with_damaged};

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
    const UPGRADES: &'static [Upgrade] = &[upgrade::<PetV1, PetV2>, upgrade::<PetV2, Pet>];
}

#[test]
fn an_older_record_comes_up_a_version_at_a_time_and_its_file_is_kept() {
    let load = |version, payload: &[u8]| {
        let records = vec![Record { tag: "pet".into(), version, payload: payload.into(), intact: true }];
        let (disk, bytes) =
            (Arc::new(Simulated::default()), Container { records, ..Container::default() }.to_bytes());
        let save_store = shelf_on(&disk, None);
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

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1").join(name)
}

#[test]
fn a_save_made_today_in_each_place_comes_back_from_its_json() {
    let data = Arc::new(crate::support::data_xml(""));
    for save in PLACES.map(|name| played(&data, name)) {
        assert_eq!(SaveLoadGame::from_json(&save.to_json()), Ok(save));
    }
}

/// The records by their fields' names, and then the state that they load as. It owes nothing to the data.
fn meaning(save: &SaveLoadGame) -> String {
    let records: String = save.to_json().iter().map(|(tag, record)| format!("{tag}: {record}\n")).collect();
    let (profile, run) = (&save.state.profile, save.state.run.as_ref());
    let world = run.map(|run| run.history.current());
    let loaded = serde_json::json!({
        "seed of the next run": profile.next_seed(),
        "mogu": profile.purse.mogu,
        "items": profile.purse.items,
        "training": profile.training,
        "gloom": profile.home.gloom,
        "stamina spent": profile.home.stamina.spent,
        "worn": profile.home.gear.put_on().iter().map(|piece| piece.item).collect::<Vec<_>>(),
        "tower": run.map(|run| (run.tower(), run.seed, run.floor(), run.account.earned.mogu)),
        "hero": world.map(|world| sporespire::session::hero_json(&world.hero)),
        "at": world.map(|world| world.at).or(profile.village.at).map(|at| (at.floor, at.pos.x, at.pos.y)),
        "things left": world.map(|world| world.present.count()),
    });
    format!("{records}{loaded:#}\n")
}

/// Format 1 is released, so these files never change.
#[test]
fn the_fixtures_of_format_1_keep_their_bytes_and_their_meaning() {
    let (data, mut tags) = (Arc::new(crate::support::data_xml("")), Vec::new());
    for name in PLACES {
        let bytes = fs::read(fixture(&format!("{name}.sav"))).unwrap();
        let save = SaveLoadGame::from_bytes(&bytes)
            .unwrap_or_else(|damage| panic!("{name}: {damage}; see docs/saves.md"));
        assert!(save.to_bytes() == bytes, "{name} is written differently; see docs/saves.md");
        let expected = fs::read_to_string(fixture(&format!("{name}.txt"))).unwrap().replace('\r', "");
        assert!(meaning(&save) == expected, "{name} means something else; see docs/saves.md");

        let mut game = Game::resume(data.clone(), save.state.clone(), Options::default());
        assert_eq!(import(&export(&save, &game), &data).as_ref(), Ok(&save));
        let onward = if game.run().is_some() { "leave" } else { "enter moss" };
        game.apply(&onward.parse().unwrap()).unwrap();
        tags.extend(Container::read(&bytes).records.into_iter().map(|record| record.tag));
    }
    let lacking = RECORDS.iter().map(|kind| kind.tag).filter(|&kind| !tags.iter().any(|tag| tag == kind));
    assert_eq!(lacking.collect::<Vec<_>>(), ["map_ids", "run_ids"], "only these came after format 1");
}
