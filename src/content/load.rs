//! Loads the game's data: `xdata` makes the tables, and the hubs and assets are built from those.

use std::path::Path;
use std::sync::Arc;

use super::assets::Assets;
use super::data::Data;
use super::defs::{ActorData, GameData, Hubs, MapData, PaletteData, ThemeData};
use super::schema::{HINTS, schema};
use super::shipped::{READ_OPTIONS, SHIPPED_FOLDER};
use crate::xdata::{
    self, Code, DataError, DefKind, Diagnostic, Files, Layers, Location, Overlay, Report, Sources, Table,
};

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
        xdata::sort_and_dedup(&mut diagnostics);
        Self { data: data.filter(|_| !diagnostics.iter().any(Diagnostic::is_error)), diagnostics }
    }

    /// The data, or else why there is none.
    pub fn into_result(self) -> Result<Data, DataError> {
        self.data.ok_or(DataError(self.diagnostics))
    }
}

/// Reads, merges and links. Programs call `check::quick`, which also checks that the data makes sense.
pub fn load(sources: &Sources) -> Loaded {
    let (data, diagnostics) = load_leniently(sources, &Overlay::default());
    Loaded::new(data, diagnostics)
}

/// Returns every valid definition, even if others have errors, so that the checks can report everything in one run. If
/// there is an error, any id may refer to nothing, and `game()` may panic.
pub fn load_leniently(sources: &Sources, overlay: &Overlay) -> (Option<Data>, Vec<Diagnostic>) {
    // The schema takes milliseconds to derive, the first time.
    let (contents, schema) = rayon::join(|| xdata::read_folders(sources, overlay, &READ_OPTIONS), schema);
    let files = Arc::new(contents.files);
    let mut report = Report { diagnostics: contents.diagnostics, ..Report::new(&files) };
    let parts = xdata::parse_files(schema, &HINTS, &files);
    let layers = Layers::new(schema, parts, contents.first_loss, &mut report);
    let folder = sources.data.as_deref().unwrap_or(Path::new(SHIPPED_FOLDER));
    let data = build_hubs(layers, &files, folder, &mut report).map(|hubs| {
        let assets = Assets::read(&hubs, sources, &contents.maps, &mut report.diagnostics);
        Data::new(hubs, assets)
    });
    (data, report.diagnostics)
}

/// The text of every file that can be read, whether or not it is valid.
pub fn read_files(sources: &Sources) -> Files {
    xdata::read_folders(sources, &Overlay::default(), &READ_OPTIONS).files
}

fn build_hubs(layers: Layers, files: &Arc<Files>, folder: &Path, report: &mut Report) -> Option<Hubs> {
    if !is_whole_game(&layers, folder, report) {
        return None;
    }
    let tables = xdata::build_tables(layers, files, report)?;
    check_single_game(tables.iter().find(|table| table.kind.name == GameData::KIND)?, folder, report);
    Hubs::from_tables(tables, report)
}

/// A mod checked on its own would give a flood of unknown ids, so it gets one message instead.
fn is_whole_game(layers: &Layers, folder: &Path, report: &mut Report) -> bool {
    const BASICS: [&str; 5] =
        [GameData::KIND, ActorData::KIND, MapData::KIND, ThemeData::KIND, PaletteData::KIND];
    let lacking: Vec<_> = BASICS.into_iter().filter(|kind| !layers.may_define(kind)).collect();
    if lacking.len() * 2 < BASICS.len() {
        return true;
    }
    if report.files.iter().any(|file| file.layer == 0) {
        let (path, lacking) = (folder.display(), xdata::listing(lacking, BASICS.len()));
        let message = format!("{path} looks like a mod, not a whole game: it defines none of {lacking}");
        let help = format!("lay it over the game's data with `--mod {path}`");
        report.diagnostics.push(Diagnostic::new(Code::NotData, Location::of_path(folder), message, help));
    }
    false
}

fn check_single_game(games: &Table, folder: &Path, report: &mut Report) {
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
