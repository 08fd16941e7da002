//! Whether loaded data makes sense. The game, its reload and every tool load through here.

mod art;
mod caves;
mod home;
mod items;
mod languages;
mod legends;
mod lessons;
mod maps;
mod plan;
mod proofs;
mod reach;
mod sound;
mod towers;
mod triggers;
mod unused;

use std::sync::Arc;

use rayon::prelude::*;

use crate::content::{Data, Loaded};
use crate::xdata::{Code, Diagnostic, Location, Overlay, Place, Sources};

/// Adds what it finds to the list. Definitions with faults are absent from the data, so any id may be
/// dangling and `Data::game` must not be called. Before reporting that something is absent, ask
/// `Table::is_whole`.
type Check = fn(&Data, &mut Vec<Diagnostic>);

/// Checks that can find errors. They run side by side on every load, so they must be fast.
const QUICK: &[Check] = &[
    floors,
    maps::check,
    towers::check,
    caves::check,
    items::check,
    home::check,
    art::check,
    sound::check,
    languages::check,
    lessons::check,
];

/// Checks that only find warnings. They run in turn, and see all that has been found.
const THOROUGH: &[Check] =
    &[languages::coverage, languages::glyphs, unused::check, unused::idle_fields, triggers::idle];

/// A faulty trigger takes back what has been said of its floor's reach, so the two go in turn.
fn floors(data: &Data, found: &mut Vec<Diagnostic>) {
    let plans = plan::Drawing::all(data);
    legends::check(data, &plans, found);
    triggers::check(data, &plans, found);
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
        later.iter().for_each(|check| check(data, &mut diagnostics));
        // Any other fault may be what shuts a villager's way.
        if !diagnostics.iter().any(Diagnostic::is_error) {
            diagnostics.extend(missed.into_iter().flatten());
        }
    }
    Loaded::new(data.and_then(Arc::into_inner), diagnostics)
}

fn report(
    found: &mut Vec<Diagnostic>,
    code: Code,
    at: Place,
    message: impl Into<String>,
    help: impl Into<String>,
) {
    found.push(Diagnostic::new(code, at.location(), message, help));
}

/// Reports a group that gives more than one of `fields`.
fn one_at_most(group: Place, fields: &[&str], found: &mut Vec<Diagnostic>) {
    let mut given = fields.iter().filter(|name| group.field(name).is_given());
    if let (Some(first), Some(second)) = (given.next(), given.next()) {
        let message = format!("a cell holds one thing, but this gives both `{first}` and `{second}`");
        report(found, Code::Conflict, group.field(second), message, "keep one of them");
    }
}

/// What a mod leaves unused in the game's own data is not a fault of either.
fn is_authors_own(data: &Data, at: &Location) -> bool {
    at.file.layer > 0 || data.files().iter().next_back().is_none_or(|last| last.layer == 0)
}
