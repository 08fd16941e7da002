//! Saves that cannot be lost: crashes, damage, versions, JSON, encryption, sync and their screens.

pub mod bytes;
mod disk;
pub mod edited_data;
pub mod profiles;

mod continuity;
mod encryption;
mod faults;
mod formats;
mod json;
mod long_scripts;
mod mods;
mod screens;
mod sync;
mod versions;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Child;
use std::sync::{Arc, LazyLock};

use sporespire::content::Data;
use sporespire::file::SaveLoadFile;
use sporespire::save::{Container, Keyring, ProfileFolder, SaveLoadGame, SaveStore, Secrets};
use sporespire::session::{Session, Setup, Store};
use sporespire::ui::App;

use crate::support::player::Player;
use crate::support::scenario::{Scenario, data, two_segments};
use crate::support::{Ran, Sandbox};
use disk::Simulated;

/// As long as a key file's, so that it is not stretched.
const KEY: &str = "00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff";
const OTHER_KEY: &str = "ff112233445566778899aabbccddeeff00112233445566778899aabbccddeeff";
const AUTO: &str = "saves/default/auto.sav";

fn xml() -> String {
    two_segments("chp@a>", "c@a>")
}

static DATA: LazyLock<Arc<Data>> = LazyLock::new(|| data(&xml()));

/// A new player's save after some commands.
fn after(commands: &str) -> SaveLoadGame {
    let mut game = Scenario::open(DATA.clone(), Setup::default());
    game.play(commands);
    SaveLoadGame { saved_at: 1_800_000_000, ..game.saved() }
}

/// The profile on a simulated disk.
fn store_on(disk: &Arc<Simulated>, key: Option<&str>) -> SaveStore {
    let keyring = Keyring::new(Secrets { key: key.map(String::from), ..Secrets::default() });
    let profile = ProfileFolder::new(Path::new("/saves"), "p").unwrap();
    SaveStore::open(profile, SaveLoadFile::on(disk.clone()), keyring).unwrap()
}

/// The bytes with a bit flipped in one record's payload.
fn with_damaged(bytes: &[u8], tag: &str) -> Vec<u8> {
    let records = Container::read(bytes).records;
    let before = records.iter().take_while(|record| record.tag.trim_start_matches("sealed:") != tag);
    let start = 16 + before.map(|record| record.tag.len() + record.payload.len() + 11).sum::<usize>();
    let mut bytes = bytes.to_vec();
    let at = start + 1 + usize::from(bytes[start]) + 6;
    bytes[at] ^= 1;
    bytes
}

/// A player's computer: a home folder, saves, and the test's tower as a mod.
struct Machine {
    sandbox: Sandbox,
    env: Vec<(&'static str, String)>,
}

impl Machine {
    fn new() -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("mod/test.xml", xml());
        Self { sandbox, env: Vec::new() }
    }

    fn with(mut self, variable: &'static str, value: &str) -> Self {
        self.env.push((variable, value.into()));
        self
    }

    fn command(&self, words: &str) -> std::process::Command {
        let mut command = self.sandbox.command(env!("CARGO_BIN_EXE_sporetool"));
        command.args(["--mod", "mod"]).args(words.split(' ')).envs(self.env.iter().cloned());
        command.env("SPORESPIRE_SAVES", "saves");
        command
    }

    fn tool(&self, words: &str) -> Ran {
        self.command(words).output().unwrap().into()
    }

    /// `sporetool play` on the profile, with commands parted by `;`.
    fn play(&self, commands: &str) -> Ran {
        self.sandbox.write("script.txt", commands.replace(';', "\n"));
        self.tool("play script.txt --saves saves")
    }

    fn setup(&self) -> Setup {
        let store = Store::Profile { saves: self.sandbox.path("saves"), name: "default".into() };
        let secrets =
            Secrets { folder: Some(self.sandbox.path("home/.config/sporespire")), ..Secrets::default() };
        Setup { store, secrets, ..Setup::default() }
    }

    fn start(&self) -> Scenario {
        Scenario(Session::with_data(DATA.clone(), self.setup()).unwrap())
    }

    /// The game as a player at the window has it.
    fn window(&self) -> Player {
        let session = Session::with_data(DATA.clone(), Setup { is_attended: true, ..self.setup() }).unwrap();
        Player { app: App::new(session, "en").unwrap() }
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.sandbox.path(name)).unwrap()
    }

    fn saved(&self, name: &str) -> SaveLoadGame {
        SaveLoadGame::from_bytes(&self.bytes(name)).unwrap()
    }

    /// Every file under a folder, with its bytes.
    fn files(&self, folder: &str) -> Vec<(PathBuf, Vec<u8>)> {
        let entries =
            walkdir::WalkDir::new(self.sandbox.path(folder)).sort_by_file_name().into_iter().flatten();
        entries.filter_map(|entry| Some((entry.path().into(), fs::read(entry.path()).ok()?))).collect()
    }
}

fn holds(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|window| window == text.as_bytes())
}

/// A process that ends with the test, however the test ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}
