//! Reads a Tiled file ahead of the parser: refuses what is unsupported or too large, notes where things are,
//! and supplies what Tiled lets a file leave out and the parser does not.

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use quick_xml::events::Event;

use super::tag::{Patch, Tag, patched};
use super::{cells, properties, syntax, unsupported};
use crate::content::assets::loader::{self, AssetLoader, Budget};
use crate::content::defs::Hubs;
use crate::content::limits;
use crate::xdata::{Code, Diagnostic, Location};

/// The most pixels along a side of a tile or a sheet, and the furthest cell of an infinite map.
const MAX_COORDINATE: i64 = 1 << 20;

/// Where the parts of a map are written.
pub struct SourceLocations {
    pub map: Location,
    /// By their ids in Tiled.
    pub layers: BTreeMap<u32, Location>,
    pub objects: BTreeMap<u32, Location>,
    /// Where each other file is first named.
    pub files: BTreeMap<PathBuf, Location>,
}

pub struct TmxValidator<'a, 's> {
    data: &'a Hubs,
    asset_loader: &'a mut AssetLoader<'s>,
    found: &'a mut Vec<Diagnostic>,
    pub locations: SourceLocations,
    /// Why a file was kept from the parser.
    pub fault: Option<Diagnostic>,
    pub checksum: crc32fast::Hasher,
    /// The cells of a finite map; `None` before its first tag, and 0 for an infinite one.
    area: Option<i64>,
    /// Edits to the file being read.
    patches: Vec<Patch>,
    /// The size of the image of the tileset being read, unless it is a collection of images.
    sheet_size: Option<[i64; 2]>,
    cells: Budget,
    tags: Budget,
    objects: Budget,
    tilesets: Budget,
    tiles: Budget,
}

impl<'a, 's> TmxValidator<'a, 's> {
    /// `at` is where the map is named.
    pub fn new(
        data: &'a Hubs,
        asset_loader: &'a mut AssetLoader<'s>,
        found: &'a mut Vec<Diagnostic>,
        at: &Location,
    ) -> Self {
        let (layers, objects, files) = Default::default();
        Self {
            data,
            asset_loader,
            found,
            locations: SourceLocations { map: at.clone(), layers, objects, files },
            fault: None,
            checksum: crc32fast::Hasher::new(),
            area: None,
            patches: Vec::new(),
            sheet_size: None,
            cells: Budget::new(limits::MAP_CELLS, "cells in the layers of one map"),
            tags: Budget::new(limits::MAP_TAGS, "XML elements in a map and its tilesets"),
            objects: Budget::new(limits::MAP_THINGS as u64, "objects in one map"),
            tilesets: Budget::new(limits::TILESETS, "tilesets in one map"),
            tiles: Budget::new(limits::TILES, "tiles in the tilesets of one map"),
        }
    }

    /// The text of the map, or of a tileset or template that it names, if it is safe to parse.
    pub fn file(&mut self, path: &Path) -> Result<String, Diagnostic> {
        let named_at = self.locations.files.get(path).unwrap_or(&self.locations.map).clone();
        let bytes = self.asset_loader.read(path, &named_at)?;
        self.checksum.update(&bytes);
        let file = Location::of_bytes(path, bytes, &named_at);
        let (text, is_map) = (&file.file.text, self.area.is_none());
        if text.trim_start().starts_with('{') {
            return Err(unsupported(file.clone(), "Tiled's JSON files", "save it as .tmx, .tsx or .tx"));
        }
        let (mut reader, mut open, mut is_empty) =
            (quick_xml::Reader::from_str(text), Vec::<Tag>::new(), true);
        reader.config_mut().expand_empty_elements = true;
        loop {
            let start = reader.buffer_position() as usize;
            let event = reader.read_event();
            let end = reader.buffer_position() as usize;
            let at = Location { file: file.file.clone(), range: start.min(text.len())..end.min(text.len()) };
            match event.map_err(|error| syntax(at.clone(), error))? {
                Event::Start(tag) => {
                    let tag = Tag::new(&tag, at)?;
                    if open.is_empty() && (!std::mem::take(&mut is_empty) || (tag.name == "map") != is_map) {
                        return Err(syntax(tag.at, format!("a Tiled file cannot have <{}> here", tag.name)));
                    }
                    self.element(&tag, &open, &text[end..])?;
                    open.push(tag);
                }
                Event::End(_) => {
                    if let Some(tileset) = open.pop().filter(|tag| tag.name == "tileset") {
                        self.count_tiles(&tileset)?;
                    }
                }
                // Old versions of Tiled name a DTD, which nothing needs.
                Event::DocType(dtd) if dtd.contains('[') => return Err(unsupported(at, "DTDs", "delete it")),
                Event::Eof if is_empty || !open.is_empty() => {
                    return Err(Diagnostic::new(
                        Code::Truncated,
                        at,
                        "the file ends in the middle",
                        "save it again",
                    ));
                }
                Event::Eof => {
                    let text = patched(text, std::mem::take(&mut self.patches));
                    // Tiled writes a colour that is not set in a way that the parser refuses.
                    return Ok(text.replace(r#" type="color" value="""#, r#" value="""#));
                }
                _ => {}
            }
        }
    }

    /// `open` holds the enclosing tags, and `rest` is the text after this one.
    fn element(&mut self, tag: &Tag, open: &[Tag], rest: &str) -> Result<(), Diagnostic> {
        let at = || tag.at.clone();
        self.tags.spend(1, at)?;
        self.asset_loader.cells.spend(limits::TAG_CELLS, at)?;
        Budget::new(crate::xdata::limits::NESTING as u64, "elements inside one another")
            .spend(open.len() as u64, at)?;
        refuse_unsupported(tag)?;
        let parent = open.last().map_or("", |parent| &parent.name);
        match (tag.name.as_str(), parent) {
            ("map", "") => self.map(tag),
            // Each object that uses a template gets a copy of it.
            ("template", "") => {
                Budget::new(limits::TEMPLATE_BYTES, "bytes in a template").spend(rest.len() as u64, at)
            }
            // The parser counts a template's tiles from 1, as Tiled does, whatever the file says.
            ("tileset", "template") => tag.number("firstgid", 1..=1).and_then(|_| self.tileset(tag)),
            ("tileset", "" | "map") => self.tileset(tag),
            ("image", "tileset") => self.image(tag).map(|size| self.sheet_size = Some(size)),
            ("image", "tile") => self.image(tag).map(drop),
            ("layer" | "group" | "objectgroup", "map" | "group") => {
                self.locations.layers.insert(tag.number("id", 0..=u32::MAX.into())? as u32, at());
                Ok(())
            }
            ("objectgroup", "tile") => Ok(()),
            ("object", "objectgroup" | "template") => self.object(tag, open),
            ("data", "layer") if self.area == Some(0) => Ok(()),
            ("data", "layer") => self.cells_of(tag, &open[open.len() - 1], rest, tag.at.range.end),
            ("chunk", "data") if self.area == Some(0) => {
                self.cells_of(&open[open.len() - 1], tag, rest, tag.at.range.end)
            }
            ("property", "properties") => properties::check(self.data, tag, open, self.found),
            (
                "map" | "template" | "tileset" | "image" | "layer" | "group" | "objectgroup" | "object"
                | "data" | "chunk",
                _,
            ) => Err(syntax(at(), format!("<{}> cannot be inside <{parent}>", tag.name))),
            _ => Ok(()),
        }
    }

    fn map(&mut self, tag: &Tag) -> Result<(), Diagnostic> {
        self.locations.map = tag.at.clone();
        for side in ["tilewidth", "tileheight"] {
            tag.number(side, 1..=MAX_COORDINATE)?;
        }
        self.area = Some(if tag.get("infinite") == Some("1") { 0 } else { tag.size()?.iter().product() });
        Ok(())
    }

    fn tileset(&mut self, tag: &Tag) -> Result<(), Diagnostic> {
        self.note_file(tag, "source");
        for (name, least) in
            [("tilewidth", 1), ("tileheight", 1), ("spacing", 0), ("margin", 0), ("columns", 0)]
        {
            tag.number(name, least..=MAX_COORDINATE)?;
        }
        self.tilesets.spend(tag.get("firstgid").is_some().into(), || tag.at.clone())
    }

    /// An image's size in pixels, from its file if the tag does not give it.
    fn image(&mut self, tag: &Tag) -> Result<[i64; 2], Diagnostic> {
        let size = [tag.number("width", 1..=MAX_COORDINATE)?, tag.number("height", 1..=MAX_COORDINATE)?];
        self.note_file(tag, "source");
        if tag.get("width").is_some() && tag.get("height").is_some() {
            return Ok(size);
        }
        let path = AssetLoader::path(tag.get("source").unwrap_or_default(), &tag.at);
        let clear = tag.get("trans").and_then(|color| color.parse::<tiled::Color>().ok());
        let sheet = self.asset_loader.sheet(&path, clear.map(|it| [it.red, it.green, it.blue]), &tag.at)?;
        self.patches
            .push(tag.with([("width", sheet.width.to_string()), ("height", sheet.height.to_string())]));
        Ok([sheet.width, sheet.height].map(i64::from))
    }

    /// At a tileset's end. Old versions of Tiled write no `tilecount` or `columns`, which follow from the image.
    fn count_tiles(&mut self, tag: &Tag) -> Result<(), Diagnostic> {
        let sheet_size = self.sheet_size.take();
        if tag.get("source").is_some() && tag.get("tilecount").is_none() {
            // It only names a tileset file, which is counted when it is read.
            return Ok(());
        }
        let mut fitting = [0; 2];
        for (axis, side) in ["tilewidth", "tileheight"].into_iter().enumerate() {
            if tag.get(side).is_none() && tag.get("source").is_none() {
                return Err(syntax(tag.at.clone(), format!("this tileset has no `{side}`")));
            }
            let (margin, spacing) =
                (tag.number("margin", 0..=MAX_COORDINATE)?, tag.number("spacing", 0..=MAX_COORDINATE)?);
            let room = sheet_size.map_or(0, |size| (size[axis] - margin + spacing).max(0));
            fitting[axis] = room / (tag.number(side, 1..=MAX_COORDINATE)? + spacing);
        }
        let given_or = |name, computed| match tag.get(name) {
            Some(_) => tag.number(name, 0..=u32::MAX.into()),
            None => Ok(computed),
        };
        let columns = given_or("columns", fitting[0])?;
        let tiles = given_or("tilecount", columns * fitting[1])? as u64;
        self.tiles.spend(tiles, || tag.at.clone())?;
        self.asset_loader.cells.spend(tiles * limits::TAG_CELLS, || tag.at.clone())?;
        if tag.get("source").is_none() && (tag.get("columns").is_none() || tag.get("tilecount").is_none()) {
            self.patches.push(tag.with([("columns", columns.to_string()), ("tilecount", tiles.to_string())]));
        }
        Ok(())
    }

    fn object(&mut self, tag: &Tag, open: &[Tag]) -> Result<(), Diagnostic> {
        self.patches.extend(tag.get("gid").and_then(cells::cleared_id).map(|gid| tag.with([("gid", gid)])));
        let is_placed = open[0].name == "map" && open.iter().all(|tag| tag.name != "tileset");
        if is_placed {
            self.objects.spend(1, || tag.at.clone())?;
            self.locations.objects.insert(tag.number("id", 0..=u32::MAX.into())? as u32, tag.at.clone());
            self.note_file(tag, "template");
        } else if tag.get("template").is_some() {
            // A template could otherwise name itself, and be read for ever.
            return Err(unsupported(
                tag.at.clone(),
                "templates inside templates and tilesets",
                "detach the object",
            ));
        }
        Ok(())
    }

    fn note_file(&mut self, tag: &Tag, attribute: &str) {
        if let Some(name) = tag.get(attribute) {
            self.locations.files.entry(AssetLoader::path(name, &tag.at)).or_insert_with(|| tag.at.clone());
        }
    }

    /// The tiles at the start of `rest`, encoded as `data` says, of a layer or a chunk. `start` is where `rest`
    /// starts in the file.
    fn cells_of(&mut self, data: &Tag, whole: &Tag, rest: &str, start: usize) -> Result<(), Diagnostic> {
        let [width, height] = whole.size()?;
        // The parser keeps an infinite layer in whole squares of 16×16.
        let squares = |name, side: i64| {
            whole
                .number(name, -MAX_COORDINATE..=MAX_COORDINATE)
                .map(|at| (at + side - 1).div_euclid(16) - at.div_euclid(16) + 1)
        };
        let held = if whole.name == "chunk" {
            squares("x", width)? * squares("y", height)? * 256
        } else {
            width * height
        };
        self.cells.spend(held as u64, || whole.at.clone())?;
        self.asset_loader.cells.spend(held as u64, || whole.at.clone())?;
        let cleared = cells::check(data, &whole.at, rest, (width * height) as usize)?;
        self.patches.extend(cleared.map(|cleared| (start..start + cells::text(rest).len(), cleared)));
        Ok(())
    }
}

fn refuse_unsupported(tag: &Tag) -> Result<(), Diagnostic> {
    let moves = |name| tag.get(name).is_some_and(|factor| factor.parse() != Ok(1.0));
    let white = tiled::Color { alpha: 255, red: 255, green: 255, blue: 255 };
    let (what, help) = match tag.name.as_str() {
        "map" if tag.differs_from("orientation", "orthogonal") => {
            (format!("{} maps", tag.get("orientation").unwrap_or_default()), "make the map orthogonal")
        }
        "imagelayer" => {
            ("image layers".into(), "add the picture to a tileset, and place it as a tile object")
        }
        "text" => ("text objects".into(), "place an NPC, such as a sign, that says the words"),
        "image" if tag.get("source").is_none() => ("embedded images".into(), "name a PNG file"),
        "tileset" if tag.differs_from("fillmode", "stretch") => {
            ("fill modes other than stretch".into(), "use stretch")
        }
        _ if moves("parallaxx") || moves("parallaxy") => {
            ("parallax layers".into(), "set the parallax factor to 1")
        }
        _ if tag.get("tintcolor").is_some_and(|tint| tint.parse() != Ok(white)) => {
            ("tinted layers".into(), "unset the tint colour")
        }
        "layer" | "group" | "objectgroup" if tag.differs_from("mode", "normal") => {
            ("blend modes".into(), "set the layer's mode to normal")
        }
        _ => return Ok(()),
    };
    Err(unsupported(tag.at.clone(), &what, help))
}

impl tiled::ResourceReader for &mut TmxValidator<'_, '_> {
    type Resource = Cursor<String>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Cursor<String>> {
        self.file(&loader::normalize(path)).map(Cursor::new).map_err(|fault| {
            self.fault = Some(fault);
            io::ErrorKind::InvalidData.into()
        })
    }
}
