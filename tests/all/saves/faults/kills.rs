//! The real program, killed while it saves.

use std::process::Stdio;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use sporespire::save::{SaveLoadGame, Slot};

use crate::saves::{AUTO, Machine, Running};

/// Each minute is an autosave. After an odd number of them the hero has taken one step, and else none.
const ROUND: &str = "move left\ntime 60\nsave 1\nundo\ntime 60\n";

fn minutes(save: &SaveLoadGame) -> u64 {
    save.state.profile.play_seconds / 60
}

fn steps(save: &SaveLoadGame) -> u64 {
    save.state.run.as_ref().unwrap().history.cursor() as u64
}

fn kill_while_saving(times: usize) {
    let (machine, mut random) = (Machine::new(), Xoshiro256PlusPlus::seed_from_u64(7));
    machine.play("enter test 1; move left; save 1").exits(0);
    machine.sandbox.write("long.txt", format!("leave\nenter test 1\n{}", ROUND.repeat(20_000)));
    let (mut kills, mut mid_write) = (0, 0);
    while kills < times {
        let (start, deadline) = (minutes(&machine.saved(AUTO)), Instant::now() + Duration::from_secs(120));
        let mut command = machine.command("play long.txt --saves saves");
        let mut game = Running(command.stdout(Stdio::null()).spawn().unwrap());
        // Whenever it is read, the file is a whole save.
        let seen = loop {
            match minutes(&machine.saved(AUTO)) {
                seen if seen > start => break seen,
                _ => assert!(Instant::now() < deadline, "it does not save"),
            }
            std::thread::sleep(Duration::from_millis(1));
        };
        std::thread::sleep(Duration::from_micros(random.random_range(0..5000)));
        game.0.kill().unwrap();
        kills += usize::from(!game.0.wait().unwrap().success());
        let is_temporary =
            |path: &std::path::Path| path.extension().is_some_and(|extension| extension == "tmp");
        let has_temporary_files = || {
            walkdir::WalkDir::new(machine.sandbox.path("saves"))
                .into_iter()
                .flatten()
                .any(|it| is_temporary(it.path()))
        };
        mid_write += usize::from(has_temporary_files());

        // The dead game's lock is gone with it, and there is nothing to recover.
        let mut next = machine.start();
        assert!(next.notices().is_empty() && !has_temporary_files());
        let (auto, save_store) = (next.saved(), next.0.save_store().unwrap());
        assert!(minutes(&auto) >= seen);
        assert_eq!(steps(&auto), (minutes(&auto) - start) % 2);
        let slot = save_store.examine(Slot::Manual(1)).unwrap().unwrap();
        assert_eq!((steps(&slot.save), slot.recovery), (1, None));
        for backup in save_store.backups().unwrap() {
            save_store.read_backup(backup).unwrap();
        }
    }
    println!("{kills} kills, {mid_write} of them with a temporary file half done");
}

#[test]
fn a_killed_game_loses_nothing() {
    kill_while_saving(6);
}

#[test]
#[ignore = "takes minutes"]
fn a_killed_game_loses_nothing_at_length() {
    kill_while_saving(1000);
}
