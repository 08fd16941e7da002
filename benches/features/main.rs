//! Each feature, through the interface that people call: `sporetool`, the screens, and the library at ten times
//! the usual size. It needs GNU time, and opens no window. The cave and the maps have benchmarks of their own.

#[path = "../common/mod.rs"]
mod common;

mod commands;
mod screens;
mod sizes;

use std::time::Instant;

use common::Result;

/// The median milliseconds of some work.
fn millis<T>(times: usize, mut work: impl FnMut(usize) -> Result<T>) -> Result<f64> {
    let mut taken = Vec::new();
    for time in 0..times {
        let start = Instant::now();
        std::hint::black_box(work(time)?);
        taken.push(start.elapsed().as_secs_f64() * 1e3);
    }
    Ok(*taken.select_nth_unstable_by(times / 2, f64::total_cmp).1)
}

fn main() -> Result<()> {
    commands::run()?;
    screens::run()?;
    sizes::run()
}
