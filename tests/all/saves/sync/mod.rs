//! Two machines and one storage: who has moved on, and that no game is ever dropped.

mod ancestry;
#[cfg(target_os = "linux")]
mod debian_servers;
mod requests;
mod webdav;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::{Strategy, any, prop_assert_eq, prop_oneof, proptest};
use proptest::sample::{Index, select};
use sporespire::file::SaveLoadFile;
use sporespire::save::sync::{Conflict, Remote, Side, SyncError, exchange, receive, resolve};
use sporespire::save::{Folder, SaveError, SaveLoadGame, SaveStore, Slot, Storage};

use super::disk::Simulated;
use super::{KEY, after, holds, store_on};
use crate::support::cases;

pub struct Server(pub Arc<Simulated>);

impl Server {
    pub fn new() -> Self {
        Self(Arc::default())
    }

    pub fn storage(&self) -> Folder {
        Folder { files: SaveLoadFile::on(self.0.clone()), path: "/dav".into() }
    }

    pub fn sync(&self, save_store: &SaveStore) -> Result<Vec<Conflict>, SaveError> {
        let offers = exchange(save_store, &self.storage())?.offers;
        Ok(offers.into_iter().filter_map(|offer| receive(save_store, offer).unwrap()).collect())
    }

    #[track_caller]
    pub fn agrees_with(&self, stores: &[&SaveStore]) {
        for save_store in stores {
            assert_eq!(self.sync(save_store).unwrap(), []);
        }
    }
}

pub fn machine() -> SaveStore {
    store_on(&Arc::default(), Some(KEY))
}

/// Games are told apart by their mogu.
pub fn game(mogu: i64) -> SaveLoadGame {
    let mut save = SaveLoadGame::default();
    save.state.profile.purse.mogu = mogu;
    save
}

pub fn play(save_store: &SaveStore, mogu: i64) {
    save_store.write(Slot::Auto, &game(mogu)).unwrap();
}

/// The games in the autosave and the manual slots, leaving out slot 0.
pub fn games(save_store: &SaveStore) -> Vec<i64> {
    let slots = save_store.slots().unwrap().into_iter().filter(|&slot| slot != Slot::REPLACED);
    slots.map(|slot| save_store.examine(slot).unwrap().unwrap().save.summary().mogu).collect()
}

/// A server and two machines that all hold game 1.
pub fn synced_machines() -> (Server, SaveStore, SaveStore) {
    let (server, home, away) = (Server::new(), machine(), machine());
    play(&home, 1);
    play(&away, 0);
    server.agrees_with(&[&away, &home, &away]);
    (server, home, away)
}

#[test]
fn a_game_follows_the_player_and_time_alone_is_not_progress() {
    let (server, home, away) = synced_machines();
    let mut idle = game(1);
    (idle.state.profile.play_seconds, idle.saved_at) = (500, 9);
    home.write(Slot::Auto, &idle).unwrap();
    play(&away, 2);
    away.write(Slot::Manual(4), &game(3)).unwrap();
    server.agrees_with(&[&home, &away, &home]);
    assert_eq!((games(&home), server.0.files().len()), (vec![2, 3], 2));
    assert_eq!(home.examine(Slot::REPLACED).unwrap().unwrap().save, idle);
}

#[test]
fn when_both_have_moved_on_both_games_are_kept_whichever_is_chosen() {
    for (side, expected) in [(Side::Ours, [3, 2]), (Side::Theirs, [2, 3])] {
        let (server, home, away) = synced_machines();
        play(&home, 2);
        play(&away, 3);
        server.agrees_with(&[&home]);
        let held = server.0.files();
        let [conflict] = &server.sync(&away).unwrap()[..] else { panic!() };
        assert_eq!((conflict.ours.mogu, conflict.offer.theirs.summary().mogu), (3, 2));
        assert_eq!((games(&away), server.0.files()), (vec![3], held));
        assert_eq!(resolve(&away, &conflict.offer, side).unwrap(), Slot::Manual(1));
        server.agrees_with(&[&away, &home]);
        assert_eq!([games(&home), games(&away)], [expected; 2]);
    }
}

#[test]
fn two_machines_that_send_at_the_same_moment_overwrite_nothing() {
    let (server, home, away) = synced_machines();
    play(&home, 2);
    play(&away, 3);
    let unseen = Server(server.0.copy());
    server.agrees_with(&[&home]);
    unseen.agrees_with(&[&away]);
    for (path, bytes) in unseen.0.files().iter() {
        server.storage().files.write(path, bytes).unwrap();
    }
    assert_eq!([&home, &away].map(|save_store| server.sync(save_store).unwrap().len()), [1, 1]);
}

#[test]
fn a_sync_that_breaks_off_at_any_step_causes_no_conflict_with_itself() {
    for step in 0..18 {
        let (server, home, away) = synced_machines();
        play(&home, 2);
        let first = server.0.state().steps + step;
        server.0.state().failing = first..usize::MAX;
        assert!(server.sync(&home).is_ok() || step < 17);
        server.0.state().failing = 0..0;
        play(&home, 3);
        server.agrees_with(&[&home, &away]);
        assert_eq!(games(&away), [3]);
    }
}

#[test]
fn a_damaged_file_on_either_side_replaces_nothing_and_is_repaired() {
    let (server, home, away) = synced_machines();
    play(&home, 2);
    server.agrees_with(&[&home]);
    let storage = server.storage();
    storage.write(&storage.list().unwrap()[0], b"SPORES").unwrap();
    assert!(exchange(&away, &storage).unwrap().faults[0].is_damage());
    assert_eq!(games(&away), [1]);
    home.files().write(&home.profile.slot(Slot::Auto), b"junk").unwrap();
    home.load(Slot::Auto).unwrap();
    let conflicts = server.sync(&home).unwrap();
    for conflict in &conflicts {
        resolve(&home, &conflict.offer, Side::Ours).unwrap();
    }
    server.agrees_with(&[&home, &away]);
    assert_eq!(games(&away)[0], 2);
}

#[test]
fn a_deleted_slot_stays_deleted_and_a_lost_profile_comes_back() {
    let (server, home, _) = synced_machines();
    home.write(Slot::Manual(1), &game(5)).unwrap();
    server.agrees_with(&[&home]);
    home.delete(Slot::Manual(1)).unwrap();
    home.delete(Slot::Auto).unwrap();
    let fresh = machine();
    server.agrees_with(&[&home, &fresh]);
    assert_eq!([games(&home), games(&fresh)], [vec![1], vec![1, 5]]);
}

#[test]
fn encryption_reaches_the_server_and_the_other_machine() {
    let (server, home, away, keyless) =
        (Server::new(), machine(), machine(), store_on(&Arc::default(), None));
    let is_plain = || server.0.files().values().any(|bytes| holds(bytes, "t-heart"));
    home.write(Slot::Auto, &after("enter test 1")).unwrap();
    server.agrees_with(&[&home]);
    assert!(is_plain());
    home.set_encryption(true).unwrap();
    server.agrees_with(&[&home, &away, &away]);
    assert!(!is_plain() && away.is_encrypted());
    play(&keyless, 9);
    let held = server.0.files();
    assert!(matches!(server.sync(&keyless), Err(SaveError::NoKey { .. })));
    assert_eq!((server.0.files(), games(&keyless)), (held, vec![9]));
}

#[derive(Clone, Debug)]
enum Step {
    /// The server is emptied, or restored from one of its backups.
    RestoreServer(Index),
    Play {
        machine: usize,
    },
    /// The server fails after this many of its disk's operations. Conflicts go to `side`.
    Sync {
        machine: usize,
        fails_after: usize,
        side: Side,
    },
}

fn step() -> impl Strategy<Value = Step> {
    let sync = (0..3_usize, 0..60_usize, select(&[Side::Ours, Side::Theirs]));
    prop_oneof![
        1 => any::<Index>().prop_map(Step::RestoreServer),
        3 => (0..3_usize).prop_map(|machine| Step::Play { machine }),
        6 => sync.prop_map(|(machine, fails_after, side)| Step::Sync { machine, fails_after, side }),
    ]
}

/// Each game's flags are those of the game that it went on from, and one more.
#[test]
fn however_three_machines_play_and_sync_no_progress_is_dropped() {
    let flags = |save_store: &SaveStore, slot| {
        save_store.examine(slot).unwrap().map(|found| found.save.state.profile.flags)
    };
    let sync = |server: &Server, save_store: &SaveStore, side| {
        for conflict in server.sync(save_store).unwrap_or_default() {
            resolve(save_store, &conflict.offer, side).unwrap();
        }
    };
    proptest!(cases(30), |(steps in vec(step(), 1..60))| {
        let (mut server, mut backups) = (Server::new(), vec![Arc::<Simulated>::default()]);
        let (machines, mut played) = ([(); 3].map(|()| machine()), 0);
        for step in steps {
            match step {
                Step::RestoreServer(backup) => {
                    backups.push(server.0.copy());
                    server = Server(backup.get(&backups).copy());
                }
                Step::Play { machine } => {
                    let mut save = game(1);
                    save.state.profile.flags = flags(&machines[machine], Slot::Auto).unwrap_or_default();
                    save.state.profile.flags.insert(format!("{played}").into());
                    machines[machine].write(Slot::Auto, &save).unwrap();
                    played += 1;
                }
                Step::Sync { machine, fails_after, side } => {
                    let first = server.0.state().steps + fails_after;
                    server.0.state().failing = first..usize::MAX;
                    sync(&server, &machines[machine], side);
                }
            }
        }
        server.0.state().failing = 0..0;
        for save_store in machines.iter().cycle().take(30) {
            sync(&server, save_store, Side::Theirs);
        }
        for save_store in &machines {
            let slots = save_store.slots().unwrap().into_iter().filter(|&slot| slot != Slot::REPLACED);
            let kept: BTreeSet<_> = slots.flat_map(|slot| flags(save_store, slot).unwrap()).collect();
            prop_assert_eq!(kept.len(), played);
            prop_assert_eq!(flags(save_store, Slot::Auto), flags(&machines[0], Slot::Auto));
        }
    });
}

/// Reading an address contacts nobody.
#[test]
fn an_address_is_tidied_or_refused_before_it_is_used() {
    let read = |address, user| Remote::new(address, user).map(|remote| (remote.address, remote.user));
    let tidy = Ok(("https://dav.invalid/%E5%AD%98%20x".to_owned(), Some("me@mail.invalid".to_owned())));
    assert_eq!(read(" HTTPS://dav.invalid/存 x/\n", Some(" me@mail.invalid ")), tidy);
    assert_eq!(read("https://me%40mail.invalid@dav.invalid/%E5%AD%98%20x", None), tidy);
    assert_eq!(read("https://me:secret@dav.invalid/", None), Err(SyncError::PasswordInAddress));
    assert_eq!(read("http://dav.invalid/", Some("me")), Err(SyncError::Insecure));
    for bad in [
        "dav.invalid/x",
        "ftp://dav.invalid",
        "https://",
        "https://me:se/cret@dav.invalid",
        "https://dav.invalid/?a",
        "",
    ] {
        assert_eq!(read(bad, None), Err(SyncError::BadAddress), "{bad}");
    }
    assert!(Path::new(&read(".", None).unwrap().0).is_absolute());
}
