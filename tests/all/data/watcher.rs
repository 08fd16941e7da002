//! The watcher notices every way of saving, and nothing else.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use sporespire::check;
use sporespire::xdata::{GetData, Sources, Watcher};

use crate::support::{Ran, Sandbox};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Watched {
    sandbox: Sandbox,
    /// After each reload: the rat's HP, or `None` if there is no rat or the data is broken.
    seen: Receiver<Option<i64>>,
    _watcher: Watcher,
}

fn rat(hp: i64) -> String {
    format!(r#"<data><monster id="t-rat" hp="{hp}"/></data>"#)
}

impl Watched {
    fn new() -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("mod/a.xml", rat(1));
        Self::with_mod(sandbox, "mod")
    }

    fn with_mod(sandbox: Sandbox, path: &str) -> Self {
        let sources = Sources { data: None, mods: vec![sandbox.path(path)] };
        Self::start(sandbox, sources)
    }

    fn start(sandbox: Sandbox, sources: Sources) -> Self {
        let (sender, seen) = mpsc::channel();
        let reload =
            move |sources: &Sources| check::quick(sources).data?.monsters.get_int("t-rat", "hp").ok();
        let watcher =
            Watcher::start(&sources.clone(), move || sender.send(reload(&sources)).unwrap_or_default());
        Self { sandbox, seen, _watcher: watcher.unwrap() }
    }

    #[track_caller]
    fn comes_to(&self, hp: Option<i64>) {
        while self.seen.recv_timeout(PATIENCE).unwrap() != hp {}
    }

    /// Writes a rat to a file twice. The second is seen only if the file is being watched.
    #[track_caller]
    fn follows(&self, file: &str, hp: i64) {
        for hp in [hp, hp + 1] {
            self.sandbox.write(file, rat(hp));
            self.comes_to(Some(hp));
        }
    }

    fn rename(&self, from: &str, to: &str) {
        fs::rename(self.sandbox.path(from), self.sandbox.path(to)).unwrap();
    }
}

#[test]
fn every_way_of_saving_works_twice() {
    let watched = Watched::new();
    let sandbox = &watched.sandbox;
    for hp in [10, 20] {
        sandbox.write("mod/a.xml", rat(hp));
        watched.comes_to(Some(hp));
        sandbox.write("mod/.a.xml.tmp", rat(hp + 1));
        watched.rename("mod/.a.xml.tmp", "mod/a.xml");
        watched.comes_to(Some(hp + 1));
        watched.rename("mod/a.xml", "mod/a.xml~");
        sandbox.write("mod/a.xml", rat(hp + 2));
        watched.comes_to(Some(hp + 2));
        fs::remove_file(sandbox.path("mod/a.xml")).unwrap();
        watched.comes_to(None);
        sandbox.write("mod/a.xml", rat(hp + 3));
        watched.comes_to(Some(hp + 3));
        sandbox.write("mod/a.xml", "<data><mon");
        watched.comes_to(None);
    }
}

#[test]
fn new_folders_and_a_replaced_root_are_followed() {
    let watched = Watched::new();
    let sandbox = &watched.sandbox;
    fs::remove_file(sandbox.path("mod/a.xml")).unwrap();
    for hp in [2, 3] {
        sandbox.write("mod/new/deep/b.xml", rat(hp));
        watched.comes_to(Some(hp));
    }
    watched.rename("mod/new", "outside");
    watched.comes_to(None);
    fs::remove_dir_all(sandbox.path("mod")).unwrap();
    watched.rename("outside", "mod");
    watched.comes_to(Some(3));
    sandbox.write("mod/deep/b.xml", rat(4));
    watched.comes_to(Some(4));
}

#[test]
fn reading_and_swap_files_bring_no_reload() {
    let watched = Watched::new();
    for name in ["mod/.a.xml.swp", "mod/a.xml~", "mod/notes.md", "beside.xml"] {
        watched.sandbox.write(name, "x");
    }
    watched.sandbox.read("mod/a.xml");
    assert!(watched.seen.recv_timeout(Duration::from_millis(200)).is_err());
}

#[test]
fn a_mod_is_followed_when_a_folder_above_it_is_made_again() {
    let sandbox = Sandbox::new();
    sandbox.write("build/mods/mod/a.xml", rat(1));
    let watched = Watched::with_mod(sandbox, "build/mods/mod");
    fs::remove_dir_all(watched.sandbox.path("build")).unwrap();
    watched.comes_to(None);
    watched.follows("build/mods/mod/a.xml", 10);
    watched.rename("build", "old-build");
    watched.follows("build/mods/mod/a.xml", 20);
}

/// Makes or repoints a link in one step, as `ln -sfn` does.
#[cfg(unix)]
fn link(sandbox: &Sandbox, name: &str, target: &str) {
    std::os::unix::fs::symlink(sandbox.path(target), sandbox.path("new-link")).unwrap();
    fs::rename(sandbox.path("new-link"), sandbox.path(name)).unwrap();
}

#[cfg(unix)]
#[test]
fn a_repointed_link_to_a_mod_or_on_the_way_to_it_is_followed() {
    for (source, linked) in [("current", "/mod"), ("current/mod", ""), ("current", "/mod/a.xml")] {
        let sandbox = Sandbox::new();
        sandbox.write("one/mod/a.xml", rat(1));
        sandbox.write("two/mod/a.xml", rat(2));
        let suffix = if linked.ends_with(".xml") { ".xml" } else { "" };
        let name = format!("current{suffix}");
        link(&sandbox, &name, &format!("one{linked}"));
        let watched = Watched::with_mod(sandbox, &format!("{source}{suffix}"));
        watched.follows("one/mod/a.xml", 10);
        link(&watched.sandbox, &name, &format!("two{linked}"));
        watched.comes_to(Some(2));
        watched.follows("two/mod/a.xml", 20);
    }
}

#[cfg(unix)]
#[test]
fn a_linked_file_is_watched_where_it_lies() {
    let sandbox = Sandbox::new();
    let sources = Sources { data: Some(sandbox.copy_data()), mods: Vec::new() };
    sandbox.write("elsewhere/rat.txt", rat(1));
    link(&sandbox, "data/rat.xml", "elsewhere/rat.txt");
    let watched = Watched::start(sandbox, sources);
    watched.follows("elsewhere/rat.txt", 10);
    fs::remove_dir_all(watched.sandbox.path("elsewhere")).unwrap();
    watched.comes_to(None);
    watched.follows("elsewhere/rat.txt", 20);

    // A link that is made later, to a folder that is not read by itself.
    let watched = Watched::new();
    watched.sandbox.write("mod/.real/a.xml", rat(2));
    link(&watched.sandbox, "mod/a.xml", "mod/.real/a.xml");
    watched.comes_to(Some(2));
    watched.follows("mod/.real/a.xml", 10);
}

#[test]
fn polling_sees_an_edit_that_raises_no_event() {
    let sandbox = Sandbox::new();
    // Like an edit made on another machine, one made through a hard link is not reported to the mod's folder.
    let outside = sandbox.write("outside.xml", rat(1));
    fs::create_dir(sandbox.path("mod")).unwrap();
    fs::hard_link(outside, sandbox.path("mod/a.xml")).unwrap();
    let mut command = sandbox.command(env!("CARGO_BIN_EXE_sporetool"));
    command.args(["check", "--quick", "--watch", "--format", "json", "--mod", "mod"]);
    let refused: Ran = command.env("SPORESPIRE_POLL", "often").output().unwrap().into();
    refused.exits(1).says("SPORESPIRE_POLL is `often`, and must be a number of seconds");

    let mut child = command.env("SPORESPIRE_POLL", "0.05").stdout(Stdio::piped()).spawn().unwrap();
    let (stdout, (sender, reports)) = (child.stdout.take().unwrap(), mpsc::channel());
    std::thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    let mut reports = std::iter::from_fn(|| reports.recv_timeout(PATIENCE).ok());
    let first = reports.next();
    sandbox.write("outside.xml", rat(-5));
    let has_seen_it = reports.any(|report| report.contains("out-of-range"));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!((first.as_deref(), has_seen_it), (Some("[]"), true));
}
