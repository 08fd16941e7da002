//! The watcher notices every way of saving, and nothing else.

use std::fs;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use sporespire::check;
use sporespire::xdata::{GetData, Sources, Watcher};

use crate::support::Sandbox;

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
        let sources = Sources { data: None, mods: vec![sandbox.path("mod")] };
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
