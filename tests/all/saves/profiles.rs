//! A session on a disk: when it saves, its slots, its lock, failing writes and its replays.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use sporespire::content::Data;
use sporespire::file::{Disk, RealDisk, SaveLoadFile};
use sporespire::game::State;
use sporespire::save::{ProfileFolder, SaveLoadGame, Slot};
use sporespire::session::{Notice, Script, Session, Setup};

use crate::support::Sandbox;
use crate::support::scenario::{Scenario, data, loaded, on_disk, two_segments, world};

struct Home {
    sandbox: Sandbox,
    data: Arc<Data>,
}

impl Home {
    fn new() -> Self {
        Self::with(&two_segments("chp@a>", "c@a>"))
    }

    fn with(xml: &str) -> Self {
        Self { sandbox: Sandbox::new(), data: data(xml) }
    }

    fn setup(&self) -> Setup {
        on_disk(&self.sandbox.path("saves"))
    }

    fn start(&self) -> Scenario {
        Scenario::open(self.data.clone(), self.setup())
    }

    fn file(&self, name: &str) -> PathBuf {
        self.sandbox.path("saves/default").join(name)
    }

    /// What the autosave holds once the writes under way are done.
    fn autosave(&self, game: &mut Scenario) -> State {
        game.0.wait_for_background();
        SaveLoadGame::from_bytes(&fs::read(self.file("auto.sav")).unwrap()).unwrap().state
    }

    /// A new player in memory who has played a replay.
    fn replayed(&self, path: &Path) -> Scenario {
        let mut viewer = Scenario::open(self.data.clone(), Setup::default());
        viewer.0.run(&Script::read(path).unwrap()).unwrap();
        viewer
    }
}

#[test]
fn quitting_in_a_tower_resumes_on_the_same_cell_with_undo_and_restart() {
    let home = Home::new();
    home.start().play("enter test 1; goto 2 0; goto 4 0");
    let mut game = home.start();
    assert!(game.0.is_resumed());
    assert_eq!((game.floor_text().as_str(), game.hp(), game.profile().runs), ("ch..@>", 90, 1));
    game.play("undo");
    assert_eq!(game.floor_text(), "ch@.a>");
    game.play("restart");
    assert_eq!(game.floor_text(), "chp@a>");
}

#[test]
fn entering_a_new_floor_leaving_and_buying_save_at_once() {
    let home = Home::with(&world(&["@c>", "@>"], "", ""));
    let mut game = home.start();
    for commands in ["enter test", "goto 2 0", "move right", "buy t-drill", "enter test", "leave"] {
        game.play(commands);
        assert_eq!(&home.autosave(&mut game), game.game().state(), "{commands}");
    }
}

#[test]
fn other_changes_are_saved_each_minute_and_an_idle_game_is_not() {
    let home = Home::new();
    let mut game = home.start();
    game.play("enter test; move left");
    game.0.tick(Duration::from_millis(59_500));
    assert_ne!(home.autosave(&mut game).run, game.game().state().run);
    game.0.tick(Duration::from_millis(500));
    assert_eq!(&home.autosave(&mut game), game.game().state());
    game.0.tick(Duration::from_secs(600));
    assert_eq!(home.autosave(&mut game).profile.play_seconds, 60);
    game.0.close().unwrap();
    assert_eq!(home.autosave(&mut game).profile.play_seconds, 660);
}

#[test]
fn loading_keeps_the_game_that_it_replaces_in_slot_0() {
    let home = Home::new();
    let mut game = home.start();
    game.play("enter test; save 2; goto 4 0; load 2");
    assert_eq!(game.hp(), 100);
    assert_eq!(game.0.send(&"load 5".parse().unwrap()).unwrap_err().to_string(), "slot 5 is empty");
    game.play("load 0");
    assert_eq!(game.hp(), 90);
    let slots: Vec<_> =
        game.0.slots().unwrap().into_iter().map(|(slot, held)| (slot, held.unwrap().floor)).collect();
    assert_eq!(slots, [(Slot::Auto, 1), (Slot::Manual(0), 1), (Slot::Manual(2), 1)]);
}

#[test]
fn a_new_game_keeps_the_old_one_in_a_free_slot() {
    let home = Home::new();
    let mut game = home.start();
    game.play("save 1; enter test; goto 4 0");
    game.0.new_game().unwrap();
    assert!(game.notices().iter().any(|notice| matches!(notice, Notice::KeptAside(Slot::Manual(2)))));
    assert_eq!(home.autosave(&mut game).profile.runs, 0);
    game.play("load 2");
    assert_eq!(game.hp(), 90);
}

#[test]
fn a_profile_serves_one_game_at_a_time() {
    let home = Home::new();
    let _first = home.start();
    let error = Session::with_data(home.data.clone(), home.setup()).err().unwrap();
    assert!(error.to_string().contains("profile `default` is in use"));
}

#[test]
fn any_name_stays_inside_the_saves_folder() {
    let sandbox = Sandbox::new();
    let saves = sandbox.path("saves");
    let mut names = ["../x", "..", ".", "/x", "a\\b", "小蘑菇", "a b", "100%", "%2E", "NUL", "a\0b"];
    for name in names {
        let folder = ProfileFolder::new(&saves, name).unwrap();
        folder.lock().unwrap();
        assert_eq!(folder.slot(Slot::Auto).ancestors().nth(2), Some(&*saves), "{name}");
    }
    names.sort();
    assert_eq!(
        ProfileFolder::all(&saves).unwrap().iter().map(|folder| &folder.name).collect::<Vec<_>>(),
        names
    );
    assert!(ProfileFolder::new(&saves, "").is_err() && ProfileFolder::new(&saves, &"x".repeat(41)).is_err());
}

/// The real disk, which can be made to run out of room.
#[derive(Default)]
struct Filling(AtomicBool);

impl Disk for Filling {
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.0.load(Ordering::SeqCst) {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            RealDisk.write(path, bytes)
        }
    }
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        RealDisk.read(path, limit)
    }
    fn sync_file(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }
    fn sync_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }
    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }
    fn create_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir(path)
    }
    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }
    fn list(&self, path: &Path) -> io::Result<Vec<String>> {
        RealDisk.list(path)
    }
}

#[test]
fn a_failed_save_is_reported_and_tried_again() {
    let (home, disk) = (Home::new(), Arc::new(Filling::default()));
    let mut game =
        Scenario::open(home.data.clone(), Setup { files: SaveLoadFile::on(disk.clone()), ..home.setup() });
    game.play("enter test");
    game.notices();
    disk.0.store(true, Ordering::SeqCst);
    game.play("leave; save 1");
    let notices = game.notices();
    assert!(!notices.is_empty() && notices.iter().all(|notice| matches!(notice, Notice::WriteFailed(_))));
    assert!(game.0.close().is_err() && game.0.new_game().is_err());
    assert!(home.autosave(&mut game).run.is_some());

    disk.0.store(false, Ordering::SeqCst);
    assert!(game.notices().iter().any(|notice| matches!(notice, Notice::Saved(Slot::Manual(1)))));
    assert_eq!(&home.autosave(&mut game), game.game().state());
}

#[test]
fn a_trained_heros_run_replays_exactly_though_it_was_quit_and_continued() {
    let home = Home::new();
    home.start()
        .play("enter test 1; explore; goto 4 0; goto 5 0; leave; buy t-drill; enter test; goto 4 0; undo");
    let mut game = home.start();
    game.play("redo; explore; goto 5 0; goto 2 0; explore; goto 2 0; goto 3 0");
    game.0.close().unwrap();
    let path = game.0.replay_path().unwrap();
    assert_eq!(path, home.file("replays/run-0002.txt"));
    let mut viewer = home.replayed(&path);
    assert_eq!(viewer.result(), game.result());
    assert!(viewer.notices().is_empty());

    let before = (game.profile().purse.clone(), game.profile().best.clone());
    game.0.run(&Script::read(&path).unwrap()).unwrap();
    assert_eq!((game.profile().purse.clone(), game.profile().best.clone()), before);
}

#[test]
fn loading_an_earlier_slot_branches_the_replay() {
    let home = Home::new();
    let mut game = home.start();
    game.play(
        "enter test 1; goto 2 0; save 1; goto 4 0; load 1; goto 0 0; save 2; load 0; leave; load 2; leave",
    );
    game.0.close().unwrap();
    let hp = [1, 2].map(|run| home.replayed(&home.file(&format!("replays/run-000{run}.txt"))).result().hp);
    assert_eq!(hp, [90, 120]);
}

#[test]
fn a_replay_says_when_it_was_made_with_other_data() {
    let home = Home::new();
    let mut game = home.start();
    game.play("enter test 1");
    game.0.reload(loaded(&two_segments("chp@a>", "c@a>").replace(r#"hp="30""#, r#"hp="40""#)));
    game.play("goto 4 0; leave");
    game.0.close().unwrap();
    assert!(matches!(home.replayed(&game.0.replay_path().unwrap()).notices()[..], [Notice::OtherData]));
}

#[test]
fn a_run_goes_on_when_its_replay_is_gone() {
    let home = Home::new();
    home.start().play("enter test 1");
    fs::remove_dir_all(home.file("replays")).unwrap();
    let mut game = home.start();
    assert!(matches!(game.notices()[..], [Notice::ReplayLost]));
    game.play("leave");
    assert_eq!(game.0.replay_path(), None);
}
