//! What is built from the definitions and the files that they name: tile maps, and sprites cut from sheets.

mod ascii_map;
mod loader;
mod map_builder;
mod sprites;
mod tile_map;
mod tiled;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use loader::AssetLoader;
pub use loader::Cutout;
use sprites::SpriteFrames;
pub use tile_map::{CellGraphic, GraphicIndex, LayerHeight, Pose, TileMap, TiledGraphic};

use super::defs::{Hubs, MapData, SpriteData};
use crate::xdata::{Change, Code, DefKind, Diagnostic, Edit, Id, Location, Place, Sources};

#[derive(Default)]
pub struct Assets {
    pub tile_maps: BTreeMap<Id<MapData>, Arc<TileMap>>,
    pub sprites: SpriteFrames,
    /// For each definition that names a file, by kind and id: the file, and a checksum of all that was read.
    files: BTreeMap<(&'static str, &'static str), (Location, u32)>,
}

impl Assets {
    /// The definitions whose Tiled or PNG files have been edited since `old` was loaded.
    pub fn file_changes(&self, old: &Self) -> impl Iterator<Item = Change> {
        let is_edited = |key, checksum| old.files.get(key).is_some_and(|&(_, old)| old != checksum);
        let edited = self.files.iter().filter(move |&(key, &(_, checksum))| is_edited(key, checksum));
        edited.map(|(&(kind, id), (location, _))| Change {
            kind,
            id,
            name: None,
            edit: Edit::Field { field: "file".into(), old: None, new: None },
            location: location.clone(),
            affects_rules: false,
        })
    }

    /// `maps` are the Tiled files in the data folders. Errors and warnings go to `found`.
    pub fn read(data: &Hubs, sources: &Sources, maps: &[PathBuf], found: &mut Vec<Diagnostic>) -> Self {
        let (mut assets, mut asset_loader) = (Self::default(), AssetLoader::new(sources));
        for sprite in data.sprites.iter() {
            let place = data.place(sprite.id);
            let is_cut = is_from_file(place, "sheet", &["rows", "frame", "swap"], found) == Some(true);
            let Some(sheet) = sprite.sheet.as_ref().filter(|_| is_cut) else { continue };
            match sprites::cut(&mut asset_loader, sheet, place.field("sheet")) {
                Ok((file, frames)) => {
                    let checksum = frames.first().map_or(0, Cutout::checksum);
                    assets.files.insert((SpriteData::KIND, sprite.id.as_str()), (file, checksum));
                    assets.sprites.insert(sprite.id, frames);
                }
                Err(fault) => found.push(fault),
            }
        }
        for map in data.maps.iter() {
            if let Some(tile_map) = read_map(data, &assets.sprites, map, &mut asset_loader, found) {
                assets
                    .files
                    .extend(tile_map.file.clone().map(|file| ((MapData::KIND, map.id.as_str()), file)));
                assets.tile_maps.insert(map.id, tile_map.into());
            }
        }
        report_unused_tiled_files(data, maps, found);
        assets
    }
}

fn read_map(
    data: &Hubs,
    sprites: &SpriteFrames,
    map: &MapData,
    asset_loader: &mut AssetLoader,
    found: &mut Vec<Diagnostic>,
) -> Option<TileMap> {
    let place = data.place(map.id);
    let builder = match (is_from_file(place, "file", &["rows", "layer", "legend"], found)?, &map.file) {
        (true, Some(name)) => tiled::read(data, name, &place.field("file").location(), asset_loader, found),
        _ => ascii_map::read(data, map, asset_loader),
    };
    let theme = map.theme.or_else(|| Some(data.games.iter().next()?.theme)).and_then(|theme| data.get(theme));
    builder.and_then(|builder| builder.finish(data, sprites, theme)).map_err(|fault| found.push(fault)).ok()
}

fn report_unused_tiled_files(data: &Hubs, maps: &[PathBuf], found: &mut Vec<Diagnostic>) {
    let file_of = |map: &MapData| {
        Some(AssetLoader::path(map.file.as_ref()?, &data.place(map.id).field("file").location()))
    };
    let named: BTreeSet<_> =
        data.maps.iter().filter_map(file_of).map(|path| loader::absolute(&path)).collect();
    let is_whole = data.maps.table().is_whole();
    for path in maps.iter().filter(|path| is_whole && !named.contains(&loader::absolute(path))) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let help = format!("beside it, write <map id=\"…\" file=\"{name}\"/> in an .xml file");
        found.push(Diagnostic::new(
            Code::Unused,
            Location::of_path(path),
            format!("no map names {name}"),
            help,
        ));
    }
}

/// Whether a definition is read from the file in `field`, or uses the fields in `drawn`. If two mods disagree, the
/// later one decides. `None` if it has neither or both, which is reported.
fn is_from_file(place: Place, field: &str, drawn: &[&str], found: &mut Vec<Diagnostic>) -> Option<bool> {
    let layer =
        |name: &str| Some(place.field(name)).filter(|at| at.is_given()).map(|at| at.location().file.layer);
    let (code, at, message) = match (place.field(field).is_given(), place.field(drawn[0]).is_given()) {
        (false, true) => return Some(false),
        (false, false) => (Code::MissingField, place, format!("this has neither `rows` nor `{field}`")),
        (true, _) if layer(drawn[0]) > layer(field) => return Some(false),
        (true, _) => match drawn.iter().find(|name| layer(name) >= layer(field)) {
            None => return Some(true),
            Some(name) => {
                (Code::Conflict, place.field(name), format!("`{name}` cannot be used with `{field}`"))
            }
        },
    };
    found.push(Diagnostic::new(code, at.location(), message, format!("give either `rows` or `{field}`")));
    None
}
