//! Checks that loaded data makes sense. The game, its reload and every tool load through here.

mod floors;
mod home;
mod items;
mod places;
mod presentation;
mod proofs;
mod report;
mod triggers;
mod unused;

use std::sync::Arc;

use rayon::prelude::*;

use floors::legends;
use floors::map_view::MapView;
use places::{caves, maps, towers};
use presentation::{languages, lessons, sound, sprites};

use crate::content::{Data, Loaded};
use crate::xdata::{Diagnostic, Overlay, Sources};

/// Adds what it finds to the list. Definitions with faults are absent from the data, so any id may be
/// dangling and `Data::game` must not be called. Before reporting that something is absent, ask
/// `Table::is_whole`.
type Check = fn(&Data, &mut Vec<Diagnostic>);

/// Checks that can find errors. They run side by side on every load, so they must be fast.
const QUICK: &[Check] = &[
    floors_and_triggers,
    maps::check,
    towers::check,
    caves::check,
    items::check,
    home::check,
    sprites::check,
    sound::check,
    languages::check,
    lessons::check,
];

/// Checks that only find warnings. They run in turn, and see all that has been found.
const THOROUGH: &[Check] = &[
    languages::coverage,
    languages::glyphs,
    unused::check,
    unused::ineffective_fields,
    triggers::check_dead_code,
];

/// A faulty trigger withdraws the reachability errors of its floor, so these two checks must run in this order.
fn floors_and_triggers(data: &Data, found: &mut Vec<Diagnostic>) {
    let views = MapView::all(data);
    legends::check(data, &views, found);
    triggers::check(data, &views, found);
}

/// Loads and looks for errors. Data that passes can be played.
pub fn quick(sources: &Sources) -> Loaded {
    quick_with(sources, &Overlay::default())
}

/// [`quick`], with texts in memory standing in for files.
pub fn quick_with(sources: &Sources, overlay: &Overlay) -> Loaded {
    let mut loaded = run(sources, overlay, &[]);
    loaded.diagnostics.retain(Diagnostic::is_error);
    loaded
}

/// Every error and warning that can be found without playing.
pub fn thorough(sources: &Sources, overlay: &Overlay) -> Loaded {
    run(sources, overlay, THOROUGH)
}

/// Everything: errors, warnings and the proofs that towers can be won.
pub fn full(sources: &Sources, overlay: &Overlay) -> Loaded {
    let Loaded { data, mut diagnostics } = thorough(sources, overlay);
    // Only data with no errors gets this far, so the proofs may trust every id.
    let data = data.map(Arc::new).inspect(|data| proofs::check(data, &mut diagnostics));
    Loaded::new(data.and_then(Arc::into_inner), diagnostics)
}

fn run(sources: &Sources, overlay: &Overlay, later: &[Check]) -> Loaded {
    // Within the pool, the loader's many small parallel steps cost no switch of threads.
    let (data, mut diagnostics) = rayon::scope(|_| crate::content::load_leniently(sources, overlay));
    let (data, is_linked) = (data.map(Arc::new), !diagnostics.iter().any(Diagnostic::is_error));
    if let Some(data) = &data {
        let quick = QUICK.par_iter().with_max_len(1).flat_map_iter(|check| {
            let mut found = Vec::new();
            check(data, &mut found);
            found
        });
        let ((), missed) =
            rayon::join(|| diagnostics.par_extend(quick), || is_linked.then(|| maps::rounds(data)));
        for check in later.iter() {
            check(data, &mut diagnostics);
        }
        // Any other error may be the reason why a villager's route is blocked.
        if !diagnostics.iter().any(Diagnostic::is_error) {
            diagnostics.extend(missed.into_iter().flatten());
        }
    }
    Loaded::new(data.and_then(Arc::into_inner), diagnostics)
}
