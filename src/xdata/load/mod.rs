//! The one loader: read, fit to shapes, lay mods over the data, inherit, link, and type.

mod doubts;
mod fit;
mod inherit;
mod layers;
mod lineage;
mod link;
mod merge;
mod modes;
mod parts;
mod remedies;
pub(super) mod scalar;
pub(super) mod typed;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use rayon::prelude::*;

use super::defs::{ActorData, GameData, MapData, PaletteData, ThemeData};
use super::diagnostic::{Code, Diagnostic, Report, tidy};
use super::shape::kinds;
use super::source::{self, Files, Location, Overlay, Sources};
use super::table::Table;
use super::{Data, Def};
use layers::Layers;

/// The result of loading.
pub struct Loaded {
    /// `None` if any diagnostic is an error.
    pub data: Option<Data>,
    /// Errors first, then in the order of the files.
    pub diagnostics: Vec<Diagnostic>,
}

impl Loaded {
    /// Keeps `data` only if nothing is wrong with it.
    pub fn new(data: Option<Data>, mut diagnostics: Vec<Diagnostic>) -> Self {
        tidy(&mut diagnostics);
        Self { data: data.filter(|_| !diagnostics.iter().any(Diagnostic::is_error)), diagnostics }
    }

    /// The data, or else why there is none.
    pub fn into_result(self) -> Result<Data, DataError> {
        self.data.ok_or(DataError(self.diagnostics))
    }
}

/// Data that cannot be played. It displays every fault with its source line.
#[derive(thiserror::Error)]
#[error("{}", super::render(.0, false).trim_end())]
pub struct DataError(pub Vec<Diagnostic>);

impl std::fmt::Debug for DataError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "\n{self}")
    }
}

/// Reads, merges and links. Programs call `check::quick`, which also checks that the data makes sense.
pub fn load(sources: &Sources) -> Loaded {
    let (data, diagnostics) = load_leniently(sources, &Overlay::default());
    Loaded::new(data, diagnostics)
}

/// Every definition that is sound, even if others are not, so that checks can go on and report
/// everything in one run. Beside an error, any id may be dangling and `Data::game` may panic.
pub(crate) fn load_leniently(sources: &Sources, overlay: &Overlay) -> (Option<Data>, Vec<Diagnostic>) {
    // The shapes take milliseconds to derive, the first time.
    let (gathered, _) = rayon::join(|| source::gather(sources, overlay), kinds);
    let files = Arc::new(gathered.files);
    let mut report = Report { diagnostics: gathered.diagnostics, ..Report::new(&files) };
    let mut layers = Layers::new(parts::read_all(&files), &mut report);
    if let Some(layer) = gathered.first_loss {
        layers.doubts.lose(layer, None);
    }
    let folder = sources.data.as_deref().unwrap_or(Path::new(source::SHIPPED_FOLDER));
    let mut data = if is_whole_game(&layers, folder, &mut report) {
        assemble(layers, &files, folder, &mut report)
    } else {
        None
    };
    data.iter_mut().for_each(|data| data.read_assets(sources, &gathered.maps, &mut report.diagnostics));
    (data, report.diagnostics)
}

/// A mod checked on its own would give a flood of unknown ids, so it gets one message instead.
fn is_whole_game(layers: &Layers, folder: &Path, report: &mut Report) -> bool {
    const BASICS: [&str; 5] =
        [GameData::KIND, ActorData::KIND, MapData::KIND, ThemeData::KIND, PaletteData::KIND];
    let defined =
        |kind: &str| layers.kinds.iter().any(|drafts| drafts.kind.name == kind && !drafts.drafts.is_empty());
    let lacking: Vec<_> =
        BASICS.into_iter().filter(|kind| !defined(kind) && !layers.doubts.mentions(kind)).collect();
    if lacking.len() * 2 < BASICS.len() {
        return true;
    }
    if report.files.iter().any(|file| file.layer == 0) {
        let (path, lacking) = (folder.display(), super::listing(lacking, BASICS.len()));
        let message = format!("{path} looks like a mod, not a whole game: it defines none of {lacking}");
        let help = format!("lay it over the game's data with `--mod {path}`");
        report.diagnostics.push(Diagnostic::new(Code::NotData, Location::of_path(folder), message, help));
    }
    false
}

fn assemble(mut layers: Layers, files: &Arc<Files>, folder: &Path, report: &mut Report) -> Option<Data> {
    layers.finish(report);
    let (mut tables, mut removed, size) = (Vec::new(), Vec::new(), AtomicUsize::new(0));
    for mut drafts in layers.kinds {
        modes::apply(&mut drafts, &layers.doubts, report);
        let mut entries = inherit::resolve(&mut drafts, &layers.doubts, &size, report).ok()?;
        let kind = drafts.kind;
        removed.push(std::mem::take(&mut drafts.removed));
        rayon::join(|| drop(drafts), || entries.par_sort_by_key(|entry| entry.id.as_str()));
        let whole = !layers.doubts.may_hide_any(kind.name) && entries.iter().all(|entry| !entry.broken);
        tables.push(Table {
            kind,
            files: files.clone(),
            index: link::index(kind.name, &entries, report),
            entries,
            whole,
        });
    }
    link::check(&tables, &removed, &layers.doubts, report);
    tables
        .iter()
        .filter(|table| table.kind.name == GameData::KIND)
        .for_each(|games| one_game(games, folder, report));
    Data::from_tables(tables, report)
}

fn one_game(games: &Table, folder: &Path, report: &mut Report) {
    let id = GameData::DEFAULT_ID.unwrap_or_default();
    for other in games.entries.iter().filter(|game| game.id != id && !game.is_abstract) {
        report.add(
            Code::Conflict,
            other.span,
            format!("there is one `game`, and its id is `{id}`"),
            "leave the id out",
        );
    }
    if games.is_whole() && games.concrete().next().is_none() {
        let help = "restore game.toml; `sporetool new DIR --full` writes a copy of it";
        let fault = Diagnostic::new(
            Code::MissingDefinition,
            Location::of_path(folder),
            "nothing defines `game`",
            help,
        );
        report.diagnostics.push(fault);
    }
}
