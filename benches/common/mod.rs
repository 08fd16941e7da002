//! Timing a program and reading its peak memory, with GNU time.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub const RUNS: usize = 7;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// On all threads. Where it is well below `seconds`, the machine was busy.
    pub cpu_seconds: f64,
    pub megabytes: f64,
}

/// One run, which must exit with `status`.
fn measure(folder: &Path, command: &[&str], status: i32) -> Result<Cost> {
    let mut timed = Command::new("time");
    timed
        .args(["-q", "-f", "%U %S %M", "-o", "peak"])
        .args(command)
        .current_dir(folder)
        .env_remove("SPORESPIRE_DATA");
    let start = Instant::now();
    let ended = timed
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status()
        .map_err(|error| format!("GNU time: {error}"))?;
    let seconds = start.elapsed().as_secs_f64();
    if ended.code() != Some(status) {
        return Err(format!("{command:?} ended with {ended}").into());
    }
    let used: Vec<f64> =
        fs::read_to_string(folder.join("peak"))?.split_whitespace().flat_map(str::parse).collect();
    let [user, system, kilobytes] = used[..] else { return Err("`time` is not GNU time".into()) };
    Ok(Cost { seconds, cpu_seconds: user + system, megabytes: kilobytes / 1024.0 })
}

/// The median run of each command. They take turns, so that a busy spell falls on all alike.
pub fn race<const N: usize>(folder: &Path, commands: [&[&str]; N], status: i32) -> Result<[Cost; N]> {
    let mut runs = commands.map(|_| Vec::new());
    for _ in 0..RUNS {
        for (command, runs) in commands.iter().zip(&mut runs) {
            runs.push(measure(folder, command, status)?);
        }
    }
    Ok(runs.map(|mut runs| *runs.select_nth_unstable_by(RUNS / 2, |a, b| a.seconds.total_cmp(&b.seconds)).1))
}
