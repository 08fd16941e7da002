//! How long towers take to generate and prove, and how well the solver does beside an exhaustive search.
//! Run it with `cargo bench --bench towers`; add `-- --all` to prove 10,000 seeds of each tower.

#[path = "../tests/all/support/puzzle.rs"]
mod puzzle;

use std::error::Error;
use std::sync::Arc;
use std::time::Instant;

use puzzle::Puzzle;
use rayon::prelude::*;
use sporespire::check;
use sporespire::content::{Data, Stat};
use sporespire::worldgen::{TowerGenerator, best_route};
use sporespire::xdata::{GetData, Overlay, Sources};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Seeds that no test or tuning used.
const FIRST_SEED: u64 = 5_000_000;

fn main() -> Result<()> {
    let is_all = std::env::args().any(|arg| arg == "--all");
    let data = Arc::new(check::quick(&Sources::default()).into_result()?);
    println!("Generating and proving one segment, in ms:");
    for tower in ["moss", "ember", "rime"] {
        let times = generator(&data, tower, if is_all { 10_000 } else { 300 }, 30)?;
        spread(tower, times.iter().map(|&(_, time)| time));
    }
    let times = generator(&data, "endless", if is_all { 200 } else { 20 }, 1000)?;
    for floors in [1..=100, 901..=1000] {
        let band = times.iter().filter(|(floor, _)| floors.contains(floor));
        spread(&format!("endless {floors:?}"), band.map(|&(_, time)| time));
    }
    small_puzzles()?;
    public_puzzles()?;
    let (loaded, time) = timed(|| check::full(&Sources::default(), &Overlay::default()));
    println!("A full check of the shipped data: {time:.0} ms, {} findings", loaded.diagnostics.len());
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64() * 1000.0)
}

fn spread(name: &str, times: impl Iterator<Item = f64>) {
    let mut times: Vec<_> = times.collect();
    times.sort_by(f64::total_cmp);
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!("  {name}: median {:.1}, 99th percentile {:.1}, worst {:.1}", at(50), at(99), at(100));
}

/// The first floor and the time of every segment of some seeds.
fn generator(data: &Arc<Data>, tower: &str, seeds: u64, floors: u32) -> Result<Vec<(u32, f64)>> {
    let tower = data.towers.get_data(tower)?;
    let one = |seed| {
        let mut segments = TowerGenerator::new(data, tower, seed).segments(data, floors);
        let (mut times, mut is_proven) = (Vec::new(), true);
        while let (Some(segment), time) = timed(|| segments.next()) {
            is_proven &= segment.as_ref().is_ok_and(|segment| segment.proof.is_ok());
            times.extend(
                segment
                    .ok()
                    .filter(|segment| !segment.layout.cloud)
                    .map(|segment| (segment.layout.first, time)),
            );
        }
        (times, (!is_proven).then_some(seed))
    };
    let (times, failed): (Vec<_>, Vec<_>) = (FIRST_SEED..FIRST_SEED + seeds).into_par_iter().map(one).unzip();
    let failed: Vec<_> = failed.into_iter().flatten().collect();
    println!(
        "  {}: {} of {seeds} seeds proven to floor {floors} {failed:?}",
        tower.id,
        seeds - failed.len() as u64
    );
    Ok(times.concat())
}

/// The HP of the best route found, and the time that took.
fn solve(data: Data, tower: &str) -> Result<(Option<i64>, f64)> {
    let data = Arc::new(data);
    let tower = data.towers.get_data(tower)?;
    let (par_progress, time) = timed(|| best_route(&data, tower, 0, 1));
    Ok((
        Some(par_progress?)
            .filter(|par_progress| par_progress.won)
            .map(|par_progress| par_progress.hero[Stat::Hp]),
        time,
    ))
}

fn small_puzzles() -> Result<()> {
    const PUZZLES: u64 = 100;
    let (mut agreed, mut ours, mut plain) = (0, 0.0, 0.0);
    for seed in FIRST_SEED..FIRST_SEED + PUZZLES {
        let puzzle = Puzzle::new(seed, 25);
        let data = check::quick_with(&Sources::default(), &Overlay::of(&[("puzzle.xml", &puzzle.xml())]));
        let ((found, time), (optimum, plain_time)) =
            (solve(data.into_result()?, "puzzle")?, timed(|| puzzle.optimum()));
        (agreed, ours, plain) = (agreed + u32::from(found == optimum), ours + time, plain + plain_time);
    }
    println!("Puzzles of 25 fights and doors: the optimum on {agreed} of {PUZZLES}");
    println!(
        "  {ours:.0} ms in all; an exhaustive search takes {plain:.0} ms, {:.1} times that",
        plain / ours
    );
    Ok(())
}

fn public_puzzles() -> Result<()> {
    let folder = std::path::PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/puzzles"));
    for tower in ["puzzle-easy", "puzzle-hard"].into_iter().filter(|_| folder.is_dir()) {
        let (hp, time) =
            solve(check::quick(&Sources { data: None, mods: vec![folder.clone()] }).into_result()?, tower)?;
        println!("{tower}: {} HP in {time:.0} ms", hp.unwrap_or(0));
    }
    Ok(())
}
