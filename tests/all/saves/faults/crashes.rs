//! On a simulated disk, each operation fails in turn and the power is cut at every step.

use std::path::Path;
use std::sync::Arc;

use sporespire::file::{Disk, SaveLoadFile};
use sporespire::save::{Container, LoadedSave, SaveError, SaveLoadGame, SaveStore, Slot};
use sporespire::settings::SettingsFile;

use crate::saves::disk::Simulated;
use crate::saves::{KEY, after, store_on, with_damaged};

type Work<'a> = &'a dyn Fn(&SaveStore) -> Result<(), SaveError>;

fn old() -> SaveLoadGame {
    after("enter test 1; goto 2 0")
}

fn new() -> SaveLoadGame {
    after("enter test 1; goto 2 0; goto 4 0")
}

/// A profile whose backups are full, so that the next save drops one.
fn well_used() -> Arc<Simulated> {
    let (disk, old) = (Arc::new(Simulated::default()), old());
    for _ in 0..6 {
        store_on(&disk, None).write(Slot::Auto, &old).unwrap();
    }
    disk
}

fn found(disk: &Arc<Simulated>, slot: Slot) -> Option<LoadedSave> {
    store_on(&disk.copy(), Some(KEY)).examine(slot).unwrap()
}

fn sound(save: &SaveLoadGame) -> Option<LoadedSave> {
    Some(LoadedSave { save: save.clone(), recovery: None })
}

/// Does some work with one operation failing, and then with all from that one on, as when the disk fills or
/// the power goes. `check` sees each disk that could result, and whether the work said it was done.
fn interrupt(start: &Arc<Simulated>, work: Work, mut check: impl FnMut(&Arc<Simulated>, bool)) {
    let attempt = |failing| {
        let disk = start.copy();
        let save_store = store_on(&disk, Some(KEY));
        disk.state().steps = 0;
        disk.state().failing = failing;
        (work(&save_store).is_ok(), disk, save_store)
    };
    let steps = attempt(0..0).1.state().steps;
    for failing in (0..=steps).flat_map(|step| [step..step + 1, step..usize::MAX]) {
        let (is_done, disk, save_store) = attempt(failing.clone());
        assert!(is_done || failing.start < steps);
        for found in disk.after_power_cut().iter().chain([&disk.copy()]) {
            check(found, is_done);
        }
        disk.state().failing = 0..0;
        work(&save_store).unwrap();
        check(&disk.copy(), true);
    }
}

#[test]
fn the_old_or_the_new_save_always_loads_and_a_finished_one_is_never_lost() {
    let (old, new) = (old(), new());
    interrupt(&well_used(), &|save_store| save_store.write(Slot::Auto, &new), |disk, is_done| {
        let found = found(disk, Slot::Auto);
        assert!(found == sound(&new) || !is_done && found == sound(&old), "{found:?}");
    });
}

#[test]
fn the_first_save_of_a_profile_is_whole_or_absent() {
    let new = new();
    interrupt(&Arc::default(), &|save_store| save_store.write(Slot::Auto, &new), |disk, is_done| {
        let found = found(disk, Slot::Auto);
        assert!(found == sound(&new) || !is_done && found.is_none(), "{found:?}");
    });
}

#[test]
fn backups_rotate_only_after_success() {
    let (start, new) = (well_used(), new());
    let before = store_on(&start, None).backups().unwrap();
    interrupt(&start, &|save_store| save_store.write(Slot::Auto, &new), |disk, _| {
        let save_store = store_on(disk, None);
        let backups = save_store.backups().unwrap();
        let saves: Vec<_> = backups.iter().map(|&backup| save_store.read_backup(backup).unwrap()).collect();
        assert!(backups.len() >= before.len());
        assert!(
            backups.contains(&before[0]) || saves.contains(&new) && found(disk, Slot::Auto) == sound(&new)
        );
    });
}

/// The other tests here mean something only if the simulation can lose a save.
#[test]
fn without_its_syncs_the_writer_would_leave_zeros() {
    let disk = well_used();
    disk.state().skips_syncs = true;
    store_on(&disk, None).write(Slot::Auto, &new()).unwrap();
    let is_zeros = |disk: &Arc<Simulated>| disk.files()[Path::new("/saves/p/auto.sav")].starts_with(&[0; 50]);
    assert!(disk.after_power_cut().iter().any(is_zeros));
}

#[test]
fn a_game_that_is_being_replaced_is_always_somewhere() {
    let (old, new) = (old(), new());
    interrupt(&well_used(), &|save_store| save_store.replace(Slot::Auto, &new), |disk, is_done| {
        let [auto, replaced] = [Slot::Auto, Slot::REPLACED].map(|slot| found(disk, slot));
        assert!(auto == sound(&new) && replaced == sound(&old) || !is_done && auto == sound(&old));
    });
}

#[test]
fn an_interrupted_recovery_loses_neither_the_game_nor_the_damaged_file() {
    let (disk, old) = (well_used(), old());
    let damaged = with_damaged(&old.to_bytes(), "tower_player");
    SaveLoadFile::on(disk.clone()).write(Path::new("/saves/p/auto.sav"), &damaged).unwrap();
    interrupt(&disk, &|save_store| save_store.load(Slot::Auto).map(drop), |disk, _| {
        assert_eq!(found(disk, Slot::Auto).unwrap().save, old);
        assert!(disk.files().values().any(|bytes| *bytes == damaged));
    });
}

#[test]
fn interrupted_encryption_loses_nothing_and_is_finished_at_the_next_start() {
    let (disk, old) = (Arc::new(Simulated::default()), old());
    store_on(&disk, None).write(Slot::Auto, &old).unwrap();
    interrupt(&disk, &|save_store| save_store.set_encryption(true), |disk, is_done| {
        assert_eq!(found(disk, Slot::Auto), sound(&old));
        let save_store = store_on(disk, Some(KEY));
        save_store.tidy().unwrap();
        assert!(save_store.is_encrypted() || !is_done);
        for (path, bytes) in disk.files().iter().filter(|(path, _)| !path.ends_with("profile.toml")) {
            assert_eq!(Container::read(bytes).is_encrypted(), save_store.is_encrypted(), "{path:?}");
        }
    });
}

#[test]
fn a_deleted_slot_is_whole_or_gone() {
    let (disk, old, slot) = (Arc::new(Simulated::default()), old(), Slot::Manual(1));
    for _ in 0..2 {
        store_on(&disk, None).write(slot, &old).unwrap();
    }
    interrupt(&disk, &|save_store| save_store.delete(slot), |disk, is_done| {
        let found = found(disk, slot);
        assert!(found.is_none() || !is_done && found == sound(&old));
    });
}

#[test]
fn the_settings_survive_the_same_faults() {
    let open =
        |disk: &Arc<Simulated>| SettingsFile::open(Path::new("/saves"), SaveLoadFile::on(disk.clone()));
    let set = |settings: &mut SettingsFile, language: &str| {
        settings.change(|settings| settings.language = Some(language.into()));
        settings.flush().is_ok()
    };
    let start = Arc::new(Simulated::default());
    assert!(set(&mut open(&start), "old") && start.exists(Path::new("/saves/settings.toml")));
    for step in 0..12 {
        let disk = start.copy();
        let mut settings = open(&disk);
        let first = disk.state().steps + step;
        disk.state().failing = first..usize::MAX;
        let is_done = set(&mut settings, "new");
        assert!(is_done || step < 11);
        for found in disk.after_power_cut() {
            let language = open(&found).get().language.clone().unwrap();
            assert!(language == "new" || !is_done && language == "old");
        }
    }
}
