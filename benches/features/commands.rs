//! Each small `sporetool` command, from starting the process to its end.

use std::fs;

use crate::common::{Cost, Result, race};

pub fn run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    fs::create_dir(folder.path().join("mod"))?;
    fs::write(folder.path().join("mod/a.xml"), r#"<data><monster id="slime" hp="40"/></data>"#)?;
    fs::write(folder.path().join("village.txt"), "wait")?;
    fs::write(folder.path().join("tower.txt"), "enter moss 1\nexplore")?;
    println!("{:50} {:>7} {:>7} {:>4}", "sporetool", "ms", "CPU ms", "MB");
    for line in [
        "--version",
        "get monster slime",
        "fight slime",
        "set monster slime hp 41 --mod mod",
        "schema schemas",
        "play village.txt",
        "play tower.txt",
        "play village.txt --saves saves",
        "save list --saves saves",
        "save inspect saves/default/auto.sav",
        "save export saves/default/auto.sav",
        "check --quick",
        "check",
        "solve moss --seed 1",
    ] {
        let command: Vec<_> = [env!("CARGO_BIN_EXE_sporetool")].into_iter().chain(line.split(' ')).collect();
        let [Cost { seconds, cpu_seconds, megabytes }] = race(folder.path(), [&command], 0)?;
        println!("  {line:48} {:7.1} {:7.0} {megabytes:4.0}", seconds * 1e3, cpu_seconds * 1e3);
    }
    Ok(())
}
