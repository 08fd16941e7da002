//! Damaged saves: what is recovered, what the player is told, and what is kept.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use sporespire::file::Disk;
use sporespire::save::{Damage, LoadedSave, Remedy, SaveLoadGame, Slot};
use sporespire::session::{Notice, Session, Setup};

use crate::saves::disk::Simulated;
use crate::saves::{AUTO, DATA, KEY, Machine, after, store_on, with_damaged};
use crate::support::scenario::Scenario;

const PATH: &str = "/saves/p/auto.sav";
const ENTERED: &str = "enter test 1; explore";
/// Through the first segment, so that its haul is banked.
const BANKED: &str = "enter test 1; explore; goto 4 0; goto 5 0";

/// What a file gives beside some backups, the oldest first.
fn recovered(bytes: &[u8], backups: &[&SaveLoadGame]) -> (SaveLoadGame, Remedy) {
    let disk = Arc::new(Simulated::default());
    let save_store = store_on(&disk, None);
    for backup in backups {
        save_store.write(Slot::Auto, backup).unwrap();
    }
    save_store.files().write(Path::new(PATH), bytes).unwrap();
    let LoadedSave { save, recovery } = save_store.load(Slot::Auto).unwrap().unwrap();
    let recovery = recovery.unwrap();
    assert_eq!(disk.files()[&recovery.kept.unwrap()], bytes);
    assert_eq!(save_store.load(Slot::Auto).unwrap(), Some(LoadedSave { save: save.clone(), recovery: None }));
    (save, recovery.remedy)
}

/// Each byte flipped, and each length.
fn every_damage(good: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let flipped = |at: usize| [&good[..at], &[good[at] ^ (0xff >> (at % 8))], &good[at + 1..]].concat();
    (0..good.len()).flat_map(move |at| [flipped(at), good[..at].to_vec()])
}

#[test]
fn with_its_backup_no_flipped_byte_and_no_cut_loses_anything() {
    let save = after(&format!("{BANKED}; move left"));
    for is_encrypted in [false, true] {
        let disk = Arc::new(Simulated::default());
        let save_store = store_on(&disk, Some(KEY));
        save_store.set_encryption(is_encrypted).unwrap();
        save_store.write(Slot::Auto, &save).unwrap();
        for bad in every_damage(&disk.files()[Path::new(PATH)]) {
            disk.write(Path::new(PATH), &bad).unwrap();
            let found = save_store.examine(Slot::Auto).unwrap().unwrap();
            assert!(found.recovery.is_some() && found.save.state == save.state, "{found:?}");
        }
    }
}

#[test]
fn without_a_backup_damage_gives_true_values_or_none() {
    let (save, disk) = (after(&format!("{BANKED}; move left")), Arc::new(Simulated::default()));
    let (save_store, mut outcomes) = (store_on(&disk, None), [0; 3]);
    save_store.files().write(Path::new(PATH), &[]).unwrap();
    for bad in every_damage(&save.to_bytes()) {
        disk.write(Path::new(PATH), &bad).unwrap();
        let outcome = save_store.examine(Slot::Auto).map(|found| found.unwrap());
        match outcome.map(|found| (found.recovery.unwrap().remedy, found.save.state)) {
            Ok((Remedy::Mended, state)) if state == save.state => outcomes[0] += 1,
            Ok((Remedy::Village, state)) if state.profile == save.state.profile && state.run.is_none() => {
                outcomes[1] += 1
            }
            Err(error) if error.is_damage() => outcomes[2] += 1,
            other => panic!("{other:?}"),
        }
    }
    assert!(outcomes.iter().all(|&count| count > 10), "{outcomes:?}");
}

#[test]
fn a_bad_tower_record_takes_the_run_from_the_newest_backup_and_keeps_the_clocks() {
    let (older, backup) = (after("enter test 1"), after(ENTERED));
    let save = after(&format!("{ENTERED}; goto 4 0; time 90"));
    for tag in ["tower_state", "tower_player"] {
        let (found, remedy) = recovered(&with_damaged(&save.to_bytes(), tag), &[&older, &backup]);
        assert_eq!((&found.state.profile, &found.state.run), (&save.state.profile, &backup.state.run));
        assert_eq!(remedy, Remedy::Run(backup.summary()));
    }
}

#[test]
fn a_run_from_before_a_banking_is_not_taken_so_nothing_is_paid_twice() {
    let save = after(BANKED);
    let (found, remedy) = recovered(&with_damaged(&save.to_bytes(), "tower_player"), &[&after(ENTERED)]);
    assert!(save.state.profile.purse.mogu > 0);
    assert_eq!((&found.state.profile, found.state.run, remedy), (&save.state.profile, None, Remedy::Village));
}

#[test]
fn another_run_is_not_taken_though_its_permanent_records_match() {
    let (save, other) = (after("enter test 1"), after("enter test 2"));
    assert_eq!(save.state.profile, other.state.profile);
    assert_eq!(recovered(&with_damaged(&save.to_bytes(), "tower_state"), &[&other]).1, Remedy::Village);
}

#[test]
fn a_bad_permanent_record_takes_the_newest_good_backup() {
    let (machine, good) = (Machine::new(), after(ENTERED));
    let folder = "saves/default/backups";
    machine.sandbox.write(format!("{folder}/auto.000009.sav"), after("").to_bytes());
    machine.sandbox.write(format!("{folder}/auto.000010.sav"), good.to_bytes());
    for name in [format!("{folder}/auto.000011.sav"), AUTO.into()] {
        machine.sandbox.write(name, with_damaged(&after(BANKED).to_bytes(), "player"));
    }
    let mut game = machine.start();
    assert_eq!(game.game().state(), &good.state);
    assert!(
        matches!(&game.notices()[..], [Notice::Recovered(it)] if it.remedy == Remedy::Backup(good.summary()))
    );
}

#[test]
fn a_bad_summary_or_header_loses_nothing() {
    for save in [after(""), after(ENTERED)] {
        let mut headless = save.to_bytes();
        headless[..16].fill(0);
        for bytes in [headless, with_damaged(&save.to_bytes(), "summary")] {
            let (found, remedy) = recovered(&bytes, &[]);
            assert_eq!((&found.state, remedy), (&save.state, Remedy::Mended));
        }
    }
}

#[test]
fn an_autosave_that_has_gone_comes_back() {
    let machine = Machine::new();
    machine.start().play(ENTERED);
    fs::remove_file(machine.sandbox.path(AUTO)).unwrap();
    let mut game = machine.start();
    assert!(game.game().run().is_some());
    assert!(matches!(&game.notices()[..], [Notice::Recovered(it)] if it.damage == Damage::Gone));
}

#[test]
fn the_tool_shows_damage_and_a_script_tells_of_its_recovery() {
    let machine = Machine::new();
    let played = machine.play(ENTERED).exits(0).json();
    let damaged = with_damaged(&machine.bytes(AUTO), "tower_player");
    machine.sandbox.write(AUTO, &damaged);
    machine.tool(&format!("save inspect {AUTO}")).exits(1).says("DAMAGED");
    machine.tool("save list").exits(1).says("its record `tower_player` is damaged. When it is loaded");
    assert_eq!(machine.bytes(AUTO), damaged);
    let again =
        machine.play("").exits(0).says("the run is recovered from the backup").says("kept/auto.damaged-");
    assert_eq!(again.json()["tower_player"], played["tower_player"]);
    assert_eq!(machine.files("saves/default/kept")[0].1, damaged);
    machine.tool("save list").exits(0).says(" bytes ");
}

#[test]
fn past_recovery_a_script_stops_and_a_player_starts_afresh_with_the_file_kept() {
    let machine = Machine::new();
    machine.sandbox.write(AUTO, "junk");
    machine.play("").exits(1).says("auto.sav: it is not a Sporespire save");
    assert_eq!(machine.bytes(AUTO), b"junk");
    let setup = Setup { is_attended: true, ..machine.setup() };
    let notices = Scenario(Session::with_data(DATA.clone(), setup).unwrap()).notices();
    assert!(matches!(&notices[..], [Notice::Recovered(it)] if it.remedy == Remedy::Afresh));
    assert_eq!(machine.files("saves/default/kept")[0].1, b"junk");
}

#[test]
fn saving_over_a_damaged_slot_keeps_its_file() {
    let machine = Machine::new();
    machine.sandbox.write("saves/default/slot-1.sav", "junk");
    let mut game = machine.start();
    assert!(game.0.send(&"load 1".parse().unwrap()).unwrap_err().to_string().contains("slot-1.sav"));
    game.play("enter test; save 1; leave; load 1");
    assert!(game.game().run().is_some());
    assert_eq!(machine.files("saves/default/kept")[0].1, b"junk");
}

#[test]
fn loading_one_old_slot_after_another_leaves_the_newer_game_recoverable() {
    let machine = Machine::new();
    let mut game = machine.start();
    game.play(&format!("save 1; enter test 5; save 2; leave; {BANKED}"));
    let newest = game.saved().summary();
    game.play("load 1; time 5; load 2; load 1; load 0");
    assert_eq!(game.saved().summary(), newest);

    game.play("load 1; move left; load 2; move left; load 1");
    let backups = game.0.backups().unwrap();
    let &(backup, _) =
        backups.iter().find(|(backup, it)| backup.slot == Slot::REPLACED && it.in_shop).unwrap();
    game.0.restore(backup).unwrap();
    assert_eq!(game.saved().summary(), newest);
}

#[test]
fn a_saves_folder_that_cannot_be_written_is_named() {
    let machine = Machine::new();
    machine.sandbox.write("saves", "a file in the folder's place");
    assert_eq!(
        machine.play("enter test").exits(1).says("cannot write saves/default").stderr.lines().count(),
        1
    );
}

#[test]
fn saves_need_no_home_folder() {
    let machine = Machine::new();
    machine.sandbox.write("script.txt", "enter test");
    let homeless = |words| {
        let mut command = machine.command(words);
        for variable in ["XDG_DATA_HOME", "XDG_CONFIG_HOME"] {
            command.env(variable, machine.sandbox.path("xdg"));
        }
        crate::support::Ran::from(command.env_remove("HOME").env_remove("SPORESPIRE_SAVES").output().unwrap())
    };
    homeless("play script.txt --saves xdg/sporespire/saves").exits(0);
    if cfg!(target_os = "linux") {
        homeless("save list").exits(0).says("test, floor 1");
    }
}
