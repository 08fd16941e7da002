//! Reads a Tiled file ahead of the parser: refuses what is unsupported or too large, and notes where things are.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use quick_xml::events::{BytesStart, Event};

use super::{cells, properties, unsupported};
use crate::xdata::shelf::{Allowance, Shelf};
use crate::xdata::{Code, Data, Diagnostic, Location, MAX_SIDE, limits, quoted};

/// The most pixels along a side of a tile or a sheet, and the furthest cell of an infinite map.
const FAR: i64 = 1 << 20;

/// Where the parts of a map are written.
pub struct Places {
    pub map: Location,
    /// By their ids in Tiled.
    pub layers: BTreeMap<u32, Location>,
    pub objects: BTreeMap<u32, Location>,
    /// Where each other file is first named.
    pub files: BTreeMap<PathBuf, Location>,
}

pub struct Survey<'a, 's> {
    data: &'a Data,
    shelf: &'a mut Shelf<'s>,
    found: &'a mut Vec<Diagnostic>,
    pub places: Places,
    /// Why a file was kept from the parser.
    pub fault: Option<Diagnostic>,
    pub checksum: crc32fast::Hasher,
    /// The cells of a finite map; `None` before its first tag, and 0 for an infinite one.
    area: Option<i64>,
    cells: Allowance,
    tags: Allowance,
    objects: Allowance,
    tilesets: Allowance,
    tiles: Allowance,
}

/// An opening tag.
pub struct Tag {
    pub name: String,
    attributes: BTreeMap<String, String>,
    pub at: Location,
}

impl Tag {
    fn new(start: &BytesStart, at: Location) -> Result<Self, Diagnostic> {
        let mut attributes = BTreeMap::new();
        // The library's own check for repeats takes quadratic time.
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| syntax(at.clone(), error))?;
            let value =
                quick_xml::escape::unescape(&attribute.value).map_err(|error| syntax(at.clone(), error))?;
            let name: &str = attribute.key.local_name().into_inner();
            if attributes.insert(name.to_owned(), value.into_owned()).is_some() || attributes.len() > 64 {
                return Err(syntax(at, "a tag has an attribute twice, or too many"));
            }
        }
        Ok(Self { name: start.local_name().into_inner().into(), attributes, at })
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(String::as_str)
    }

    /// A whole number; if it is left out, the nearest to 0 that is allowed.
    pub fn number(&self, name: &str, range: RangeInclusive<i64>) -> Result<i64, Diagnostic> {
        let Some(text) = self.get(name) else { return Ok(0.clamp(*range.start(), *range.end())) };
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let message = format!(
                "`{name}` is {}, and must be from {} to {}",
                quoted(text),
                range.start(),
                range.end()
            );
            Diagnostic::new(Code::Limit, self.at.clone(), message, "change it in Tiled")
        })
    }

    pub fn size(&self) -> Result<[i64; 2], Diagnostic> {
        Ok([self.number("width", 1..=MAX_SIDE as i64)?, self.number("height", 1..=MAX_SIDE as i64)?])
    }

    /// Whether an attribute is given as something other than its default.
    fn alters(&self, name: &str, default: &str) -> bool {
        self.get(name).is_some_and(|value| value != default)
    }
}

pub fn syntax(at: Location, why: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::new(Code::Syntax, at, why.to_string(), "open the file in Tiled and save it again")
}

impl<'a, 's> Survey<'a, 's> {
    /// `at` is where the map is named.
    pub fn new(
        data: &'a Data,
        shelf: &'a mut Shelf<'s>,
        found: &'a mut Vec<Diagnostic>,
        at: &Location,
    ) -> Self {
        let (layers, objects, files) = Default::default();
        Self {
            data,
            shelf,
            found,
            places: Places { map: at.clone(), layers, objects, files },
            fault: None,
            checksum: crc32fast::Hasher::new(),
            area: None,
            cells: Allowance::new(limits::MAP_CELLS, "cells in the layers of one map"),
            tags: Allowance::new(limits::MAP_TAGS, "XML elements in a map and its tilesets"),
            objects: Allowance::new(limits::MAP_THINGS as u64, "objects in one map"),
            tilesets: Allowance::new(limits::TILESETS, "tilesets in one map"),
            tiles: Allowance::new(limits::TILES, "tiles in the tilesets of one map"),
        }
    }

    /// The text of the map, or of a tileset or template that it names, if it is safe to parse.
    pub fn file(&mut self, path: &Path) -> Result<String, Diagnostic> {
        let named_at = self.places.files.get(path).unwrap_or(&self.places.map).clone();
        let bytes = self.shelf.read(path, &named_at)?;
        self.checksum.update(&bytes);
        let file = Location::of_bytes(path, bytes, &named_at);
        let (text, is_map) = (&file.file.text, self.area.is_none());
        if text.trim_start().starts_with('{') {
            return Err(unsupported(file.clone(), "Tiled's JSON files", "save it as .tmx, .tsx or .tx"));
        }
        let (mut reader, mut open, mut is_empty) = (quick_xml::Reader::from_str(text), Vec::new(), true);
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
                Event::End(_) => _ = open.pop(),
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
                // Tiled writes a colour that is not set in a way that the parser refuses.
                Event::Eof => return Ok(text.replace(r#" type="color" value="""#, r#" value="""#)),
                _ => {}
            }
        }
    }

    /// `open` are the tags round it, and `rest` the text after it.
    fn element(&mut self, tag: &Tag, open: &[Tag], rest: &str) -> Result<(), Diagnostic> {
        let at = || tag.at.clone();
        self.tags.spend(1, at)?;
        self.shelf.cells.spend(limits::TAG_CELLS, at)?;
        Allowance::new(limits::NESTING as u64, "elements inside one another").spend(open.len() as u64, at)?;
        refuse_unsupported(tag)?;
        let parent = open.last().map_or("", |parent| &parent.name);
        match (tag.name.as_str(), parent) {
            ("map", "") => self.map(tag),
            // Each object that uses a template gets a copy of it.
            ("template", "") => {
                Allowance::new(limits::TEMPLATE_BYTES, "bytes in a template").spend(rest.len() as u64, at)
            }
            // The parser counts a template's tiles from 1, as Tiled does, whatever the file says.
            ("tileset", "template") => tag.number("firstgid", 1..=1).and_then(|_| self.tileset(tag)),
            ("tileset", "" | "map") => self.tileset(tag),
            ("image", "tileset" | "tile") => {
                ["width", "height"].into_iter().try_for_each(|side| tag.number(side, 1..=FAR).map(drop))?;
                self.note_file(tag, "source");
                Ok(())
            }
            ("layer" | "group" | "objectgroup", "map" | "group") => {
                self.places.layers.insert(tag.number("id", 0..=u32::MAX.into())? as u32, at());
                Ok(())
            }
            ("objectgroup", "tile") => Ok(()),
            ("object", "objectgroup" | "template") => self.object(tag, open),
            ("data", "layer") if self.area == Some(0) => Ok(()),
            ("data", "layer") => self.cells_of(tag, &open[open.len() - 1], rest),
            ("chunk", "data") if self.area == Some(0) => self.cells_of(&open[open.len() - 1], tag, rest),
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
        self.places.map = tag.at.clone();
        ["tilewidth", "tileheight"].into_iter().try_for_each(|side| tag.number(side, 1..=FAR).map(drop))?;
        self.area = Some(if tag.get("infinite") == Some("1") { 0 } else { tag.size()?.iter().product() });
        Ok(())
    }

    fn tileset(&mut self, tag: &Tag) -> Result<(), Diagnostic> {
        self.note_file(tag, "source");
        for (name, least) in
            [("tilewidth", 1), ("tileheight", 1), ("spacing", 0), ("margin", 0), ("columns", 0)]
        {
            tag.number(name, least..=FAR)?;
        }
        if tag.get("columns").is_none() && tag.number("margin", 0..=FAR)? > 0 {
            return Err(syntax(tag.at.clone(), "a tileset with a margin needs `columns`"));
        }
        let tiles = tag.number("tilecount", 0..=u32::MAX.into())? as u64;
        self.tilesets.spend(tag.get("firstgid").is_some().into(), || tag.at.clone())?;
        self.tiles.spend(tiles, || tag.at.clone())?;
        self.shelf.cells.spend(tiles * limits::TAG_CELLS, || tag.at.clone())
    }

    fn object(&mut self, tag: &Tag, open: &[Tag]) -> Result<(), Diagnostic> {
        let is_placed = open[0].name == "map" && open.iter().all(|tag| tag.name != "tileset");
        if is_placed {
            self.objects.spend(1, || tag.at.clone())?;
            self.places.objects.insert(tag.number("id", 0..=u32::MAX.into())? as u32, tag.at.clone());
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
            self.places.files.entry(Shelf::path(name, &tag.at)).or_insert_with(|| tag.at.clone());
        }
    }

    /// The tiles at the start of `rest`, encoded as `data` says, of a layer or a chunk.
    fn cells_of(&mut self, data: &Tag, whole: &Tag, rest: &str) -> Result<(), Diagnostic> {
        let [width, height] = whole.size()?;
        // The parser keeps an infinite layer in whole squares of 16×16.
        let squares = |name, side: i64| {
            whole.number(name, -FAR..=FAR).map(|at| (at + side - 1).div_euclid(16) - at.div_euclid(16) + 1)
        };
        let held = if whole.name == "chunk" {
            squares("x", width)? * squares("y", height)? * 256
        } else {
            width * height
        };
        self.cells.spend(held as u64, || whole.at.clone())?;
        self.shelf.cells.spend(held as u64, || whole.at.clone())?;
        cells::check(data, &whole.at, rest, (width * height) as u64)
    }
}

fn refuse_unsupported(tag: &Tag) -> Result<(), Diagnostic> {
    let (what, help) = match tag.name.as_str() {
        "map" if tag.alters("orientation", "orthogonal") => {
            (format!("{} maps", tag.get("orientation").unwrap_or_default()), "make the map orthogonal")
        }
        "imagelayer" => {
            ("image layers".into(), "add the picture to a tileset, and place it as a tile object")
        }
        "text" => ("text objects".into(), "place an NPC, such as a sign, that says the words"),
        "image" if tag.get("source").is_none() => ("embedded images".into(), "name a PNG file"),
        "tileset" if tag.alters("fillmode", "stretch") => {
            ("fill modes other than stretch".into(), "use stretch")
        }
        _ if tag.alters("parallaxx", "1") || tag.alters("parallaxy", "1") => {
            ("parallax layers".into(), "set the parallax factor to 1")
        }
        _ if tag.alters("tintcolor", "#ffffff") => ("tinted layers".into(), "unset the tint colour"),
        "layer" | "group" | "objectgroup" if tag.alters("mode", "normal") => {
            ("blend modes".into(), "set the layer's mode to normal")
        }
        _ => return Ok(()),
    };
    Err(unsupported(tag.at.clone(), &what, help))
}
