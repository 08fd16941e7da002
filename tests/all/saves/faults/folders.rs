//! Folders as players really have them: read-only, absent, copied by hand; and pipes in the place of files.

use std::fs;
use std::io;
use std::path::Path;
use std::sync::Arc;

use sporespire::file::{Disk, RealDisk, SaveLoadFile};
use sporespire::save::SaveError;
use sporespire::session::{Notice, SendError, Session, Setup, Store};
use sporespire::ui::App;

use crate::saves::{AUTO, DATA, Machine, with_damaged};
use crate::support::Ran;
use crate::support::player::Player;
use crate::support::scenario::Scenario;

/// The real disk, mounted read-only. Permissions would not stop a test that runs as root.
struct ReadOnly;

fn refuse() -> io::Result<()> {
    Err(io::ErrorKind::ReadOnlyFilesystem.into())
}

impl Disk for ReadOnly {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        RealDisk.read(path, limit)
    }
    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }
    fn list(&self, path: &Path) -> io::Result<Vec<String>> {
        RealDisk.list(path)
    }
    fn write(&self, _: &Path, _: &[u8]) -> io::Result<()> {
        refuse()
    }
    fn sync_file(&self, _: &Path) -> io::Result<()> {
        refuse()
    }
    fn sync_folder(&self, _: &Path) -> io::Result<()> {
        refuse()
    }
    fn rename(&self, _: &Path, _: &Path) -> io::Result<()> {
        refuse()
    }
    fn remove(&self, _: &Path) -> io::Result<()> {
        refuse()
    }
    fn create_folder(&self, _: &Path) -> io::Result<()> {
        refuse()
    }
}

fn read_only(machine: &Machine) -> Setup {
    Setup { files: SaveLoadFile::on(Arc::new(ReadOnly)), is_attended: true, ..machine.setup() }
}

#[test]
fn a_read_only_profile_is_played_and_loaded_from_but_never_called_saved() {
    let machine = Machine::new();
    machine.start().play("enter test 1; save 1; goto 4 0");
    let before = machine.files("saves");
    let mut game = Scenario::open(DATA.clone(), read_only(&machine));
    assert_eq!(game.hp(), 90);
    assert!(game.0.read_only().unwrap().contains("read-only"));

    game.play("leave; load 1");
    assert_eq!(game.hp(), 100);
    game.play("load 0");
    assert!(game.game().run().is_none());
    let refused = game.0.send(&"save 2".parse().unwrap());
    assert!(matches!(refused, Err(SendError::Save(SaveError::ReadOnly(_)))));
    assert!(game.0.delete(1).is_err() && game.0.set_encryption(true).is_err());
    game.0.new_game().unwrap();
    game.play("load 2");
    assert_eq!(game.profile().runs, 1);
    assert!(!game.notices().iter().any(|it| matches!(it, Notice::Saved(_) | Notice::WriteFailed(_))));
    game.0.close().unwrap();
    assert_eq!(machine.files("saves"), before);
}

#[test]
fn a_damaged_save_in_a_read_only_profile_is_recovered_in_memory() {
    let machine = Machine::new();
    machine.start().play("enter test 1; goto 4 0");
    machine.sandbox.write(AUTO, with_damaged(&machine.bytes(AUTO), "player"));
    assert_eq!(Scenario::open(DATA.clone(), read_only(&machine)).hp(), 90);
}

#[test]
fn the_window_says_that_nothing_is_saved_for_as_long_as_it_is_open() {
    let machine = Machine::new();
    // The lock cannot be made.
    fs::create_dir_all(machine.sandbox.path("saves/default/lock")).unwrap();
    for (store, why) in [(machine.setup().store, "cannot write"), (Store::NoHome, "no home folder")] {
        let script = Setup { store, ..Setup::default() };
        assert!(Session::with_data(DATA.clone(), script.clone()).err().unwrap().to_string().contains(why));
        let session = Session::with_data(DATA.clone(), Setup { is_attended: true, ..script }).unwrap();
        let mut player = Player { app: App::new(session, "en").unwrap() };
        player.wait(10).sees(why).keys("return").script("enter test 1").wait(120_000).sees("Not saving");
        assert!(player.keys("escape").wait(1000).does_not_see("Save and quit").click("Quit").app.has_quit());
    }
}

#[test]
fn a_profile_folder_copied_by_hand_opens_under_the_name_that_it_is_listed_by() {
    let machine = Machine::new();
    machine.start().play("enter test 1");
    machine.sandbox.write("saves/default (copy)/auto.sav", machine.bytes(AUTO));
    let mut game = machine.start();
    game.play("leave");
    game.0.switch_profile("default (copy)").unwrap();
    assert!(game.game().run().is_some());
    assert_eq!(game.0.profiles().unwrap().len(), 2);
}

#[test]
fn a_profile_that_cannot_be_read_hides_no_other_from_the_list() {
    let machine = Machine::new();
    machine.start().play("enter test 1");
    machine.sandbox.write("saves/alice/profile.toml", "encrypt = maybe");
    machine.tool("save list").exits(1).says("profile.toml: line 1").says("test, floor 1");
}

#[test]
fn a_misspelt_profile_is_not_made() {
    let machine = Machine::new();
    for command in ["sync", "sync --off", "encrypt"] {
        machine.tool(&format!("save {command} --profile typo")).exits(1).says("there is no profile");
    }
    assert!(!machine.sandbox.path("saves").exists());
}

#[test]
fn watching_ends_with_its_reader() {
    let (machine, (reader, writer)) = (Machine::new(), io::pipe().unwrap());
    drop(reader);
    Ran::from(machine.command("check --quick --watch").stdout(writer).output().unwrap()).exits(0);
}

#[cfg(unix)]
#[test]
fn a_pipe_is_written_to_and_not_replaced() {
    let machine = Machine::new();
    let pipe = machine.sandbox.path("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = std::thread::spawn({
        let pipe = pipe.clone();
        move || fs::read(pipe).unwrap()
    });
    SaveLoadFile::default().write(&pipe, b"page").unwrap();
    assert!(!pipe.is_file());
    assert_eq!(reader.join().unwrap(), b"page");
}
