//! What is made from definitions and the files that they name: each map's chart, and sprites cut from sheets.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use super::asset_loader::{self, AssetLoader};
use super::defs::{MapData, SheetCut, SpriteData};
use super::{
    Change, Code, Cutout, Data, Def, Diagnostic, Edit, Field, Id, Location, LookupError, Place, Sources,
    TileMap, tile_map, tmx,
};

#[derive(Default)]
pub struct Assets {
    tile_maps: BTreeMap<Id<MapData>, Arc<TileMap>>,
    cutouts: BTreeMap<Id<SpriteData>, Vec<Cutout>>,
    /// For each definition that names a file, by kind and id: the file, and a checksum of all that was read.
    files: BTreeMap<(&'static str, &'static str), (Location, u32)>,
}

impl Data {
    /// A map, ready to walk on and to draw.
    pub fn tile_map(&self, map: Id<MapData>) -> Option<&Arc<TileMap>> {
        self.assets.tile_maps.get(&self.get(map)?.id)
    }

    /// The first map that the last file defines or changes.
    pub fn last_map(&self) -> Result<Id<MapData>, LookupError> {
        let last = self.files().iter().next_back();
        let is_there =
            |field: &Field| last.is_some_and(|last| Arc::ptr_eq(&self.files().locate(field.span).file, last));
        let map = self.maps.table().concrete().find(|map| map.fields.iter().any(is_there));
        map.map(|map| Id::new(&map.id)).ok_or_else(|| LookupError {
            message: format!(
                "{} defines no map",
                last.map(|file| file.path.display().to_string()).unwrap_or_default()
            ),
            help: "name a Tiled .tmx file, or an .xml or .toml file with a `map` in it".into(),
        })
    }

    /// The frames of a sprite that is cut from a sheet.
    pub fn cutouts(&self, sprite: &SpriteData) -> Option<&[Cutout]> {
        sprite.sheet.as_ref().and_then(|_| self.assets.cutouts.get(&sprite.id)).map(Vec::as_slice)
    }

    /// A sprite's width and height in pixels.
    pub fn sprite_size(&self, sprite: &SpriteData) -> [i32; 2] {
        let drawn =
            || sprite.rows.as_ref().map_or([0; 2], |rows| [rows.0.width(), rows.0.height()].map(i32::from));
        let cut = self.cutouts(sprite).and_then(<[_]>::first);
        cut.map_or_else(drawn, |cut| cut.size.map(|side| side as i32))
    }

    /// The definitions whose Tiled or PNG files have been edited since `old` was loaded.
    pub(super) fn file_changes(&self, old: &Data) -> impl Iterator<Item = Change> {
        let is_edited = |key, checksum| old.assets.files.get(key).is_some_and(|&(_, old)| old != checksum);
        let edited = self.assets.files.iter().filter(move |&(key, &(_, checksum))| is_edited(key, checksum));
        edited.map(|(&(kind, id), (location, _))| Change {
            kind,
            id,
            name: None,
            edit: Edit::Field { field: "file".into(), old: None, new: None },
            location: location.clone(),
            affects_rules: false,
        })
    }

    /// `maps` are the Tiled files in the data folders.
    pub(super) fn read_assets(&mut self, sources: &Sources, maps: &[PathBuf], found: &mut Vec<Diagnostic>) {
        let mut asset_loader = AssetLoader::new(sources);
        let cut = self.sprites.iter().filter_map(|sprite| {
            let place = self.place(sprite.id);
            let is_cut = is_from_file(place, "sheet", &["rows", "frame", "swap"], found)?;
            let cut = cut(&mut asset_loader, sprite.sheet.as_ref().filter(|_| is_cut)?, place.field("sheet"));
            Some((sprite.id, cut.map_err(|fault| found.push(fault)).ok()?))
        });
        for (id, (file, frames)) in cut.collect::<Vec<_>>() {
            let checksum = frames.first().map_or(0, Cutout::checksum);
            self.assets.files.insert((SpriteData::KIND, id.as_str()), (file, checksum));
            self.assets.cutouts.insert(id, frames);
        }
        let tile_maps = self
            .maps
            .iter()
            .filter_map(|map| Some((map.id, self.read_chart(map, &mut asset_loader, found)?)));
        for (id, tile_map) in tile_maps.collect::<Vec<_>>() {
            self.assets.files.extend(tile_map.file.clone().map(|file| ((MapData::KIND, id.as_str()), file)));
            self.assets.tile_maps.insert(id, tile_map.into());
        }
        self.report_unnamed(maps, found);
    }

    fn read_chart(
        &self,
        map: &MapData,
        asset_loader: &mut AssetLoader,
        found: &mut Vec<Diagnostic>,
    ) -> Option<TileMap> {
        let place = self.place(map.id);
        let draft = match (is_from_file(place, "file", &["rows", "layer", "legend"], found)?, &map.file) {
            (true, Some(name)) => tmx::read(self, name, &place.field("file").location(), asset_loader, found),
            _ => tile_map::drawn(self, map, asset_loader),
        };
        let theme =
            map.theme.or_else(|| Some(self.games.iter().next()?.theme)).and_then(|theme| self.get(theme));
        draft.and_then(|draft| draft.finish(self, theme)).map_err(|fault| found.push(fault)).ok()
    }

    fn report_unnamed(&self, maps: &[PathBuf], found: &mut Vec<Diagnostic>) {
        let file_of = |map: &MapData| {
            Some(AssetLoader::path(map.file.as_ref()?, &self.place(map.id).field("file").location()))
        };
        let named: BTreeSet<_> =
            self.maps.iter().filter_map(file_of).map(|path| asset_loader::absolute(&path)).collect();
        let is_whole = self.maps.table().is_whole();
        for path in maps.iter().filter(|path| is_whole && !named.contains(&asset_loader::absolute(path))) {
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
}

/// Whether a definition is read from the file in `field` or `drawn` in characters. Of two mods, the later decides.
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

/// A sprite's file and its frames.
fn cut(
    asset_loader: &mut AssetLoader,
    cut: &SheetCut,
    place: Place,
) -> Result<(Location, Vec<Cutout>), Diagnostic> {
    let at = place.field("file").location();
    let path = AssetLoader::path(&cut.file, &at);
    let sheet = asset_loader.sheet(&path, None, &at)?;
    let width = cut.width.unwrap_or(sheet.width.saturating_sub(cut.x) / cut.frames);
    let size = [width, cut.height.unwrap_or(sheet.height.saturating_sub(cut.y))];
    let corner = |frame| [u64::from(cut.x) + u64::from(frame) * u64::from(width), cut.y.into()];
    let frames: Option<Vec<_>> =
        (0..cut.frames).map(|frame| Cutout::new(&sheet, corner(frame), size)).collect();
    let frames =
        frames.filter(|_| size.iter().all(|&side| side as usize <= super::MAX_SIDE)).ok_or_else(|| {
            let (wide, high, most) = (sheet.width, sheet.height, super::MAX_SIDE);
            let message =
                format!("this does not fit in its sheet of {wide}×{high}, or is over {most} pixels a side");
            Diagnostic::new(
                Code::OutOfRange,
                place.location(),
                message,
                "check `x`, `y`, `width`, `height` and `frames`",
            )
        })?;
    asset_loader.spend_pixels(u64::from(size[0] * size[1]) * u64::from(cut.frames), &at)?;
    Ok((Location::of_path(&path), frames))
}
