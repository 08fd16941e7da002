//! The real game, with SDL writing its sound to a file.

use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::support::Sandbox;

/// It only ends a hang.
const PATIENCE: Duration = Duration::from_secs(60);

#[test]
fn the_title_music_reaches_the_device() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(env!("CARGO_BIN_EXE_sporespire"));
    command.envs([
        ("SDL_VIDEODRIVER", "dummy"),
        ("SDL_AUDIODRIVER", "disk"),
        ("SDL_DISKAUDIOFILE", "out.raw"),
    ]);
    let mut game = command.args(["--saves", "saves"]).stderr(Stdio::null()).spawn().unwrap();
    let (start, mut peak) = (Instant::now(), 0.0);
    while peak < 0.05 && start.elapsed() < PATIENCE && game.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(50));
        let bytes = std::fs::read(sandbox.path("out.raw")).unwrap_or_default();
        peak = bytes.as_chunks().0.iter().map(|&sample| f32::from_ne_bytes(sample).abs()).fold(0.0, f32::max);
    }
    let _ = (game.kill(), game.wait());
    assert!((0.05..0.5).contains(&peak), "it peaks at {peak}");
}
