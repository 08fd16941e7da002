//! What tests share: data from texts in memory, and programs started in a sandbox.

pub mod faults;
pub mod player;
pub mod puzzle;
pub mod scenario;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;
use sporespire::check;
use sporespire::content::{Data, shipped_files};
use sporespire::xdata::{Overlay, Sources};
use tempfile::TempDir;

/// The shipped data with a mod of `(file name, text)` pairs over it. Panics with any errors.
pub fn data_with(files: &[(&str, &str)]) -> Data {
    check::quick_with(&Sources::default(), &Overlay::of(files)).into_result().unwrap()
}

/// The shipped data with some XML definitions over it.
pub fn data_xml(definitions: &str) -> Data {
    data_with(&[("test.xml", &format!("<data>{definitions}</data>"))])
}

/// A temporary folder that is the working directory and HOME of the programs started in it.
pub struct Sandbox {
    folder: TempDir,
}

/// How a program ended.
#[derive(Debug)]
pub struct Ran {
    /// `None` if a signal killed it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self { folder: tempfile::Builder::new().prefix("sporespire").tempdir().unwrap() }
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes a file, making its folders.
    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    pub fn read(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Copies the shipped data to `data` in the sandbox.
    pub fn copy_data(&self) -> PathBuf {
        for (path, bytes) in shipped_files() {
            self.write(Path::new("data").join(path), bytes);
        }
        self.path("data")
    }

    /// A program that sees none of the developer's data, saves or settings.
    /// Pass `env!("CARGO_BIN_EXE_sporespire")` for the game.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        for (name, _) in std::env::vars_os() {
            let text = name.to_string_lossy();
            if text.starts_with("SPORESPIRE_") || text.starts_with("XDG_") || text.starts_with("CLICOLOR") {
                command.env_remove(&name);
            }
        }
        command.current_dir(self.folder.path()).env("HOME", self.path("home")).env("LC_ALL", "C");
        command
    }

    pub fn sporetool(&self, args: &[&str]) -> Ran {
        self.sporetool_fed(args, "")
    }

    /// Runs `sporetool` with `input` on its standard input.
    pub fn sporetool_fed(&self, args: &[&str], input: &str) -> Ran {
        let mut command = self.command(env!("CARGO_BIN_EXE_sporetool"));
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
        // It may exit without reading.
        std::thread::spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap().into()
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self { code: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that either stream holds `words`.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        let said = self.stdout.contains(words) || self.stderr.contains(words);
        assert!(said, "expected {words:?} in:\n{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error} in {self:#?}"))
    }
}

/// Settings for a property test that tries the same `count` cases on every run, and writes no file.
pub fn cases(count: u32) -> ProptestConfig {
    ProptestConfig {
        cases: count,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
