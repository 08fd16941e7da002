//! Each comparison with a peer, side by side in one run. A line that starts with a name and ends in
//! `x` gives our speed-up; indented lines are its details.
//!
//! `cargo bench --bench peers` runs them all, and `cargo bench --bench peers -- fov save` those named.

#[path = "../common/mod.rs"]
mod common;

mod check;
#[cfg(feature = "window")]
mod frame;
mod grids;
mod save;

use common::Result;

/// Each prints the lines whose names start with its own.
type Comparison = (&'static str, fn() -> Result<()>);

const COMPARISONS: &[Comparison] = &[
    ("check", check::run),
    ("save", save::run),
    ("distance-4", grids::four),
    ("distance-8", grids::eight),
    ("fov", grids::sight),
    #[cfg(feature = "window")]
    ("frame", frame::run),
];

fn main() -> Result<()> {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in COMPARISONS {
        if wanted.is_empty() || wanted.iter().any(|word| word.starts_with(name) || name.starts_with(word)) {
            run()?;
        }
    }
    Ok(())
}
