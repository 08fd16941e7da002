//! Seeded monkeys. One sends commands through every phase of the game, and one presses keys and clicks.

mod audit;
mod commands;
mod edits;
mod inputs;

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use rayon::prelude::*;
use sporespire::game::{Command, Game, Options};
use sporespire::session::{Session, Setup};

use audit::Audit;
use commands::RandomCommands;

/// How many commands were carried out in each phase, and how often each rarer thing happened.
type Seen = BTreeMap<&'static str, u64>;

fn phase(game: &Game) -> &'static str {
    match game.run() {
        None => "village",
        Some(run) if run.is_cave() => "cave",
        Some(run) if run.layout.cloud => "cloud shop",
        Some(_) => "tower",
    }
}

/// Plays one profile.
fn play_profile(seed: u64, commands: u64, reload_every: u32) -> Seen {
    let mut random = Random::seed_from_u64(seed);
    let setup = Setup { options: Options { par: seed % 4 == 3, ..Options::default() }, ..Setup::default() };
    let mut session = Session::with_data(Arc::new(edits::mildly(&mut random)), setup).unwrap();
    let (mut random_commands, mut audit, mut seen) =
        (RandomCommands::new(seed), Audit::default(), Seen::new());
    for number in 0..commands {
        let before = session.game().clone();
        if random.random_ratio(1, reload_every) {
            session.reload(edits::wildly(before.data(), &mut random));
            let outcome = if session.data_errors().is_empty() { "reloaded" } else { "broken data" };
            *seen.entry(outcome).or_default() += 1;
            audit.reload(&before, session.game()).unwrap_or_else(|fault| panic!("{seed}/{number}: {fault}"));
            continue;
        }
        let command = random_commands.next(&before);
        let events = session.send(&command).ok();
        let verdict = audit.command(&before, &command, events.as_deref(), session.game());
        let verdict =
            verdict.and_then(|()| if number % 64 == 0 { audit::saves(session.game()) } else { Ok(()) });
        verdict.unwrap_or_else(|fault| panic!("{seed}/{number}: `{command}`: {fault}\n{events:?}"));
        let what = match command {
            _ if events.is_none() => "refused",
            Command::Load(_) => "loaded",
            Command::Undo => "undone",
            _ => phase(&before),
        };
        *seen.entry(what).or_default() += 1;
        drop(session.notices());
    }
    seen
}

fn play_profiles(seeds: std::ops::Range<u64>, commands: u64, reload_every: u32) -> Seen {
    seeds.into_par_iter().map(|seed| play_profile(seed, commands, reload_every)).reduce(
        Seen::new,
        |mut all, more| {
            for (what, count) in more {
                *all.entry(what).or_default() += count;
            }
            all
        },
    )
}

#[track_caller]
fn assert_thorough(seen: &Seen) {
    for what in ["village", "tower", "cloud shop", "cave", "refused", "loaded", "undone", "reloaded"] {
        assert!(seen.contains_key(what), "never {what}: {seen:?}");
    }
}

#[test]
fn random_commands_lose_and_duplicate_nothing() {
    assert_thorough(&play_profiles(0..4, 6_000, 1_500));
}

/// Run it alone, since it reads the memory of the whole process. `MONKEY_SEED` moves it to other seeds.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "ten million commands"]
fn random_commands_at_length() {
    let megabytes = || {
        let pages = std::fs::read_to_string("/proc/self/statm").unwrap();
        pages.split(' ').nth(1).unwrap().parse::<u64>().unwrap() / 256
    };
    let (first, mut used) =
        (std::env::var("MONKEY_SEED").map_or(0, |seed| seed.parse().unwrap()), Vec::new());
    for tenth in (0..10).map(|tenth| first + 10 * tenth) {
        let seen = play_profiles(tenth..tenth + 10, 100_000, 5_000);
        assert_thorough(&seen);
        used.push(megabytes());
        println!("{} MB after {seen:?}", used[used.len() - 1]);
    }
    assert!(used[9] <= 2 * used[1], "memory grows: {used:?}");
}
