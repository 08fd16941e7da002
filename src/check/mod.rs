//! Whether loaded data makes sense. The game, its reload and every tool load through here.

use crate::xdata::{self, Data, Diagnostic, Loaded, Overlay, Sources};

/// Adds what it finds to the list. Definitions with faults are absent from the data, so any id may be
/// dangling and `Data::game` must not be called. Before reporting that something is absent, ask
/// `Table::is_whole`.
type Check = fn(&Data, &mut Vec<Diagnostic>);

/// Checks that can find errors. They run on every load, so they must be fast.
const QUICK: &[Check] = &[];

/// Checks that only find warnings.
const THOROUGH: &[Check] = &[];

/// Checks that play the game. They run only on data with no errors, so they may trust every id.
const PROOFS: &[Check] = &[];

/// Loads and looks for errors. Data that passes can be played.
pub fn quick(sources: &Sources) -> Loaded {
    quick_with(sources, &Overlay::default())
}

/// [`quick`], with texts in memory standing in for files.
pub fn quick_with(sources: &Sources, overlay: &Overlay) -> Loaded {
    let mut loaded = run(sources, overlay, &[QUICK]);
    loaded.diagnostics.retain(Diagnostic::is_error);
    loaded
}

/// Every error and warning that can be found without playing.
pub fn thorough(sources: &Sources, overlay: &Overlay) -> Loaded {
    run(sources, overlay, &[QUICK, THOROUGH])
}

/// Everything: errors, warnings and the proofs that towers can be won.
pub fn full(sources: &Sources, overlay: &Overlay) -> Loaded {
    let Loaded { data, diagnostics } = thorough(sources, overlay);
    apply(data, diagnostics, &[PROOFS])
}

fn run(sources: &Sources, overlay: &Overlay, checks: &[&[Check]]) -> Loaded {
    let (data, diagnostics) = xdata::load_leniently(sources, overlay);
    apply(data, diagnostics, checks)
}

fn apply(data: Option<Data>, mut diagnostics: Vec<Diagnostic>, checks: &[&[Check]]) -> Loaded {
    if let Some(data) = &data {
        checks.iter().copied().flatten().for_each(|check| check(data, &mut diagnostics));
    }
    Loaded::new(data, diagnostics)
}
