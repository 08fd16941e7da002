//! Maps from the Tiled editor. The `tiled` crate parses them, but it trusts its input and reports no places,
//! so each file is surveyed before it is handed over.

mod cells;
mod layers;
mod objects;
mod properties;
mod shapes;
mod tag;
mod validator;

use std::io::{self, Cursor};
use std::path::Path;

use super::loader::{self, AssetLoader};
use super::map_builder::Draft;
use crate::content::defs::Hubs;
use crate::xdata::{Code, Diagnostic, Location, Rgb};
use layers::Importer;
use validator::TmxValidator;

/// Reads the map that `name` means at `at`. Warnings go to `found`.
pub(super) fn read(
    data: &Hubs,
    name: &str,
    at: &Location,
    asset_loader: &mut AssetLoader,
    found: &mut Vec<Diagnostic>,
) -> Result<Draft, Diagnostic> {
    let path = AssetLoader::path(name, at);
    let mut survey = TmxValidator::new(data, asset_loader, found, at);
    let parsed = tiled::Loader::with_reader(&mut survey).load_tmx_map(&path);
    let map = parsed.map_err(|error| {
        survey.fault.take().unwrap_or_else(|| {
            let help = "open the file in Tiled and save it again";
            Diagnostic::new(
                Code::Syntax,
                survey.places.map.clone(),
                format!("this map cannot be read: {error}"),
                help,
            )
        })
    })?;
    let TmxValidator { places, checksum, .. } = survey;
    let tile = data.interfaces.iter().next().map_or(1, |look| look.tile.unsigned_abs().into());
    let mut importer = Importer::new(&map, &places, asset_loader, checksum, tile)?;
    importer.add_layers()?;
    importer.add_objects()?;
    let Importer { mut draft, checksum, .. } = importer;
    draft.tile_map.backdrop = map.background_color.map(|color| Rgb([color.red, color.green, color.blue]));
    draft.tile_map.file = Some((places.map.clone(), checksum.finalize()));
    Ok(draft)
}

impl tiled::ResourceReader for &mut TmxValidator<'_, '_> {
    type Resource = Cursor<String>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Cursor<String>> {
        self.file(&loader::tidy(path)).map(Cursor::new).map_err(|fault| {
            self.fault = Some(fault);
            io::ErrorKind::InvalidData.into()
        })
    }
}

fn unsupported(at: Location, what: &str, help: &str) -> Diagnostic {
    Diagnostic::new(Code::Unsupported, at, format!("{what} are not supported"), help)
}

fn syntax(at: Location, why: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::new(Code::Syntax, at, why.to_string(), "open the file in Tiled and save it again")
}
