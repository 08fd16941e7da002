//! How the shipped cave treats a plain, careful player. `--nocapture` prints the table that it is tuned by.

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use sporespire::analysis::cave_bot;
use sporespire::check;
use sporespire::content::{Data, Stat};
use sporespire::game::{Game, Options, RunEnd, RunResult};
use sporespire::session::report;
use sporespire::xdata::Sources;

/// One level that the bot went right through.
#[derive(Clone, Copy, Default)]
struct Level {
    damage: i64,
    turns: i64,
    hp: i64,
    level: i64,
}

fn run(data: &Arc<Data>, entry: &str) -> (RunResult, Vec<Level>) {
    let mut game = Game::new(data.clone(), 0, Options { scratch: true, ..Options::default() });
    game.apply(&entry.parse().unwrap()).unwrap();
    let (mut levels, mut level) = (Vec::new(), Level::default());
    for _ in 0..5000 {
        let Some(depth) = game.run().map(|run| run.layout.first) else {
            return (game.profile().last_run.clone().unwrap(), levels);
        };
        let before = game.world().clone();
        game.apply(&cave_bot::next(&game)).unwrap();
        let (Some(cave_state), Some(run), hero) = (before.cave, game.run(), &game.world().hero) else {
            continue;
        };
        level.damage += (before.hero[Stat::Hp] - hero[Stat::Hp]).max(0);
        if run.layout.cloud || run.layout.first > depth {
            levels.push(Level {
                turns: cave_state.ties.turn as i64,
                hp: hero[Stat::Hp],
                level: hero[Stat::Level],
                ..level
            });
            level = Level::default();
        }
    }
    panic!(
        "`{entry}` goes on for ever, with `{}` at {}",
        cave_bot::next(&game),
        report(&game)["tower_state"]
    );
}

/// The results, and the mean damage at each depth that at least half of the runs got through.
fn study(seeds: u64, hero: &str) -> (Vec<RunResult>, Vec<i64>) {
    // From the files and not the binary, so that tuning needs no build.
    let sources =
        Sources { data: Some(Path::new(env!("CARGO_MANIFEST_DIR")).join("data")), mods: Vec::new() };
    let data = Arc::new(check::quick(&sources).into_result().unwrap());
    let (results, levels): (Vec<_>, Vec<_>) =
        (0..seeds).into_par_iter().map(|seed| run(&data, &format!("enter cave {seed} {hero}"))).unzip();
    let ended = |end| results.iter().filter(|result| result.end == end).count();
    let mogu = results.iter().map(|result| result.paid.mogu).sum::<i64>() / seeds as i64;
    let [won, left, died] = [RunEnd::Won, RunEnd::Left, RunEnd::Lost].map(ended);
    println!(
        "{seeds} runs {hero}: {won} won, {left} left, {died} died, {mogu} mogu each\ndepth through damage turns    HP level"
    );
    let mut damage = Vec::new();
    for depth in 0..levels.iter().map(Vec::len).max().unwrap() {
        let through: Vec<_> = levels.iter().filter_map(|run| run.get(depth)).collect();
        let mean =
            |of: fn(&Level) -> i64| through.iter().map(|level| of(level)).sum::<i64>() / through.len() as i64;
        let [lost, turns, hp, level] =
            [mean(|it| it.damage), mean(|it| it.turns), mean(|it| it.hp), mean(|it| it.level)];
        println!("{:5} {:7} {lost:6} {turns:5} {hp:5} {level:5}", depth + 1, through.len());
        damage.extend((through.len() as u64 * 2 >= seeds).then_some(lost));
    }
    (results, damage)
}

fn assert_gentle(seeds: u64) {
    let (results, damage) = study(seeds, "");
    assert!(results.iter().all(|result| result.floor >= 3 && result.paid.mogu > 0), "a new hero can go in");
    assert!(
        results.iter().filter(|result| result.end == RunEnd::Won).count() * 4 < results.len(),
        "and has cause to turn back"
    );
    assert!(damage.windows(2).all(|pair| pair[1] < pair[0] * 7 / 4), "no depth is a wall: {damage:?}");
    assert!(damage[damage.len() - 1] > damage[0], "deeper is dearer: {damage:?}");
}

/// Close to the most that the cave lets in.
const VETERAN: &str = "as hp=1800,max-hp=1800,mp=40,max-mp=40,patk=20,pdef=16,mdef=4,spd=12,level=1";

#[test]
fn a_new_hero_gets_some_way_down_and_a_veteran_to_the_bottom() {
    assert_gentle(8);
    assert!(study(2, VETERAN).0.iter().any(|result| result.end == RunEnd::Won));
}

#[test]
#[ignore = "takes a minute"]
fn the_cave_is_well_paced_at_length() {
    study(60, "as hp=1300,max-hp=1300,mp=30,max-mp=30,patk=14,pdef=13,spd=10,level=1");
    let wins = study(60, VETERAN).0.iter().filter(|result| result.end == RunEnd::Won).count();
    assert_gentle(100);
    assert!(wins > 30);
}
