//! A server or a machine that goes back in time never makes an older game replace a newer one.

use std::sync::Arc;

use sporespire::save::sync::{Side, exchange, resolve};
use sporespire::save::{SaveStore, Slot, Storage};

use super::{Server, game, games, machine, play, synced_machines};
use crate::saves::{AUTO, KEY, Machine, OTHER_KEY, store_on};

#[test]
fn a_server_restored_from_a_backup_is_brought_up_to_date() {
    let (server, home, away) = synced_machines();
    let backup = Server(server.0.copy());
    for mogu in 2..5 {
        play(&home, mogu);
        server.agrees_with(&[&home]);
    }
    backup.agrees_with(&[&away, &home, &away]);
    assert_eq!((games(&home), games(&away), backup.0.files().len()), (vec![4], vec![4], 1));
}

#[test]
fn a_stale_machine_that_fills_an_emptied_server_first_replaces_nothing() {
    let (server, home, away) = synced_machines();
    play(&home, 2);
    server.agrees_with(&[&home]);
    Server::new().agrees_with(&[&away, &home, &away]);
    assert_eq!([games(&home), games(&away)], [[2], [2]]);
}

#[test]
fn a_stale_machine_that_played_on_gets_a_conflict_on_an_emptied_server() {
    let (server, home, away) = synced_machines();
    play(&home, 2);
    server.agrees_with(&[&home]);
    play(&away, 3);
    let emptied = Server::new();
    emptied.agrees_with(&[&away]);
    assert_eq!((emptied.sync(&home).unwrap().len(), games(&home)), (1, vec![2]));
}

#[test]
fn a_stick_that_was_absent_for_one_sync_is_brought_up_to_date() {
    let (stick, home, away) = synced_machines();
    play(&home, 2);
    Server::new().agrees_with(&[&home]);
    stick.agrees_with(&[&home, &away]);
    assert_eq!([games(&home), games(&away)], [[2], [2]]);
}

#[test]
fn loading_an_earlier_game_is_progress_like_any_other() {
    let (server, home, away) = synced_machines();
    for mogu in [2, 1, 2, 1] {
        play(&home, mogu);
        server.agrees_with(&[&home, &away, &home]);
        assert_eq!([games(&home), games(&away)], [[mogu], [mogu]]);
    }
}

#[test]
fn a_damaged_journal_is_reported_and_makes_a_difference_a_conflict() {
    let fates: [fn(&mut Vec<u8>); 3] = [Vec::clear, |it| it.fill(0), |it| it.truncate(it.len() / 2)];
    for fate in fates {
        let (server, home, away) = synced_machines();
        play(&home, 2);
        for save_store in [&home, &away] {
            let path = save_store.profile.path().join("sync.json");
            let mut bytes = save_store.files().read(&path, u64::MAX).unwrap();
            fate(&mut bytes);
            save_store.files().write(&path, &bytes).unwrap();
            assert!(exchange(save_store, &server.storage()).unwrap().journal_was_damaged);
            assert!(!exchange(save_store, &server.storage()).unwrap().journal_was_damaged);
        }
        let [conflict] = &server.sync(&home).unwrap()[..] else { panic!() };
        resolve(&home, &conflict.offer, Side::Ours).unwrap();
        server.agrees_with(&[&home, &away]);
        assert_eq!(games(&away), [2, 1]);
    }
}

#[test]
fn a_game_recovered_from_an_old_backup_does_not_replace_the_servers() {
    let (server, home, _) = synced_machines();
    play(&home, 2);
    server.agrees_with(&[&home]);
    for name in ["auto.sav", "backups/auto.000002.sav"] {
        home.files().write(&home.profile.path().join(name), b"junk").unwrap();
    }
    assert_eq!(home.load(Slot::Auto).unwrap().unwrap().save, game(1));
    assert_eq!(server.sync(&home).unwrap()[0].offer.theirs, game(2));
}

#[test]
fn a_window_whose_autosave_is_lost_gets_it_back_and_sends_no_blank_game() {
    for junk in [Some("junk"), None] {
        let home = Machine::new();
        home.sandbox.write("stick/readme.txt", "");
        home.play("enter test 1").exits(0);
        home.tool("save sync stick").exits(0);
        for (path, _) in
            home.files("saves").iter().filter(|(path, _)| path.extension() == Some("sav".as_ref()))
        {
            junk.map_or_else(|| std::fs::remove_file(path), |junk| std::fs::write(path, junk)).unwrap();
        }
        home.window().screen();
        assert!(home.saved(AUTO).state.run.is_some());
    }
}

#[test]
fn the_replaced_autosave_stays_in_slot_0_however_many_slots_are_received() {
    let (server, home, away) = synced_machines();
    for mogu in [100, 200] {
        play(&home, mogu);
        for number in 1..=25 {
            home.write(Slot::Manual(number), &game(mogu + i64::from(number))).unwrap();
        }
        server.agrees_with(&[&home, &away]);
    }
    assert_eq!(away.examine(Slot::REPLACED).unwrap().unwrap().save, game(100));
    let backups: Vec<_> =
        away.backups().unwrap().into_iter().map(|it| away.read_backup(it).unwrap()).collect();
    assert!((101..=125).all(|mogu| backups.contains(&game(mogu))));
}

/// Puts game 1 on a machine and on the server as version 0.1.0 left them after a sync. The number stands for
/// a fingerprint under that version's records, which is not today's.
fn as_released(save_store: &SaveStore, server: &Server) {
    play(save_store, 1);
    let journal = r#"{"place":"/dav/","slots":{"auto":{"shared":171,"superseded":[]}}}"#;
    save_store.files().write(&save_store.profile.path().join("sync.json"), journal.as_bytes()).unwrap();
    let bytes = save_store.files().read(&save_store.profile.slot(Slot::Auto), u64::MAX).unwrap();
    server.storage().write("auto.00000000000000ab.sav", &bytes).unwrap();
}

#[test]
fn machines_and_a_server_that_the_released_version_synced_go_on_with_no_conflict() {
    let (server, home, away) = (Server::new(), machine(), machine());
    as_released(&home, &server);
    as_released(&away, &server);
    assert_eq!(exchange(&home, &server.storage()).unwrap().sent, []);
    play(&home, 2);
    server.agrees_with(&[&home, &away]);
    assert_eq!((games(&away), server.0.files().len()), (vec![2], 1));
}

#[test]
fn a_different_game_that_the_released_version_sent_is_a_conflict() {
    let (server, home) = (Server::new(), machine());
    as_released(&home, &Server::new());
    server.storage().write("auto.00000000000000cd.sav", &game(2).to_bytes()).unwrap();
    assert_eq!((server.sync(&home).unwrap().len(), games(&home)), (1, vec![1]));
}

#[test]
fn a_key_that_was_changed_under_the_released_version_reaches_the_server() {
    let (server, disk) = (Server::new(), Arc::default());
    let old = store_on(&disk, Some(KEY));
    old.set_encryption(true).unwrap();
    as_released(&old, &server);
    old.set_encryption(false).unwrap();
    let (new, away) = (store_on(&disk, Some(OTHER_KEY)), store_on(&Arc::default(), Some(OTHER_KEY)));
    new.set_encryption(true).unwrap();
    server.agrees_with(&[&new, &away]);
    assert_eq!(games(&away), [1]);
}
