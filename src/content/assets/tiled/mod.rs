//! Imports maps from the Tiled editor. The `tiled` crate parses them, but it trusts its input and reports no locations,
//! so each file is validated first.

mod cells;
mod layers;
mod objects;
mod properties;
mod shapes;
mod tag;
mod validator;

use super::loader::AssetLoader;
use super::map_builder::MapBuilder;
use crate::content::defs::Hubs;
use crate::xdata::{Code, Diagnostic, Location, Rgb};
use layers::Importer;
use validator::TmxValidator;

/// Reads the file `name`, which is named at `at`. Warnings go to `found`.
pub(super) fn read(
    data: &Hubs,
    name: &str,
    at: &Location,
    asset_loader: &mut AssetLoader,
    found: &mut Vec<Diagnostic>,
) -> Result<MapBuilder, Diagnostic> {
    let path = AssetLoader::path(name, at);
    let mut validator = TmxValidator::new(data, asset_loader, found, at);
    let parsed = tiled::Loader::with_reader(&mut validator).load_tmx_map(&path);
    let map = parsed.map_err(|error| {
        validator.fault.take().unwrap_or_else(|| {
            let help = "open the file in Tiled and save it again";
            Diagnostic::new(
                Code::Syntax,
                validator.locations.map.clone(),
                format!("this map cannot be read: {error}"),
                help,
            )
        })
    })?;
    let TmxValidator { locations, checksum, .. } = validator;
    let tile = data.interfaces.iter().next().map_or(1, |interface| interface.tile.unsigned_abs().into());
    let mut importer = Importer::new(&map, &locations, asset_loader, checksum, tile)?;
    importer.add_layers()?;
    objects::add_objects(&mut importer)?;
    let Importer { mut builder, checksum, .. } = importer;
    builder.tile_map.backdrop = map.background_color.map(|color| Rgb([color.red, color.green, color.blue]));
    builder.tile_map.file = Some((locations.map.clone(), checksum.finalize()));
    Ok(builder)
}

fn unsupported(at: Location, what: &str, help: &str) -> Diagnostic {
    Diagnostic::new(Code::Unsupported, at, format!("{what} are not supported"), help)
}

fn syntax(at: Location, why: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::new(Code::Syntax, at, why.to_string(), "open the file in Tiled and save it again")
}
