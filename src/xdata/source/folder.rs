//! Finds the data files under each folder and reads them as text.

use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};

use super::walk::{Obstacle, files_under};
use super::{Charset, Files, Format, Location, Overlay, SourceFile, Sources};
use crate::file::{FileError, SaveLoadFile};
use crate::xdata::{Code, Diagnostic, limits};

static SHIPPED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data");

/// Stands for the folder in the paths of embedded files.
pub const SHIPPED_FOLDER: &str = "<shipped>";

/// The id of a Tiled map that is given by itself.
const LONE_MAP: &str = "lone-map";

/// Every embedded file, by its path inside the data folder, in the order they are read.
pub fn shipped_files() -> Vec<(&'static Path, &'static [u8])> {
    let (mut files, mut folders) = (Vec::new(), vec![&SHIPPED]);
    while let Some(folder) = folders.pop() {
        for entry in folder.entries().iter().filter(|entry| role_of(entry.path()) != Role::Scratch) {
            match entry {
                DirEntry::Dir(inner) => folders.push(inner),
                DirEntry::File(file) => files.push((file.path(), file.contents())),
            }
        }
    }
    files.sort_by_key(|&(path, _)| path);
    files
}

/// What a file is, going by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Data(Format),
    /// Hidden, or an editor's swap, lock or backup file.
    Scratch,
    /// Meant as data, but with `.txt` added, as Notepad does.
    Misnamed,
    /// A Tiled map, which is read if a `map` names it.
    Map,
    /// A tileset, a template or a sheet, which is read if something names it.
    Asset,
    Other,
}

pub fn role_of(path: &Path) -> Role {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let ends = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
    if name.starts_with(['.', '#', '~']) || ends(&["~", ".swp", ".bak", ".tmp", ".orig"]) {
        Role::Scratch
    } else if ends(&[".xml"]) {
        Role::Data(Format::Xml)
    } else if ends(&[".toml"]) {
        Role::Data(Format::Toml)
    } else if ends(&[".xml.txt", ".toml.txt"]) {
        Role::Misnamed
    } else if ends(&[".tmx"]) {
        Role::Map
    } else if ends(&[".tsx", ".tx", ".png"]) {
        Role::Asset
    } else {
        Role::Other
    }
}

/// The files of a load, and what went wrong in finding them.
#[derive(Default)]
pub struct Gathered {
    pub files: Files,
    pub diagnostics: Vec<Diagnostic>,
    /// The first layer with a file or folder that could not be read.
    pub first_loss: Option<usize>,
    /// The Tiled maps in the folders.
    pub maps: Vec<PathBuf>,
    layer: usize,
    /// The limit on all text has been passed, so no more is read.
    is_full: bool,
}

pub fn gather(sources: &Sources, overlay: &Overlay) -> Gathered {
    let mut gathered = Gathered::default();
    match &sources.data {
        Some(folder) => gathered.folder(folder, None, overlay),
        None => {
            for (path, bytes) in shipped_files() {
                gathered.add(Path::new(SHIPPED_FOLDER).join(path), bytes.into(), false);
            }
        }
    }
    for folder in &sources.mods {
        gathered.layer += 1;
        gathered.folder(folder, Some(&[folder, sources.data.as_deref().unwrap_or(folder)]), overlay);
    }
    gathered.layer += 1;
    for (path, text) in &overlay.extra {
        gathered.add(path.clone(), text.clone().into(), false);
    }
    gathered
}

impl Gathered {
    fn fail(&mut self, code: Code, path: &Path, message: String, help: &str) {
        self.first_loss.get_or_insert(self.layer);
        self.diagnostics.push(Diagnostic::new(code, Location::of_path(path), message, help));
    }

    fn folder(&mut self, folder: &Path, bounds: Option<&[&Path]>, overlay: &Overlay) {
        let (what, option) = if self.layer == 0 { ("data", "--data") } else { ("mod", "--mod") };
        let help = format!("give {option} a folder that holds .xml or .toml files");
        if self.layer > 0 && folder.is_file() {
            match role_of(folder) {
                Role::Map => return self.lone_map(folder),
                Role::Data(_) => return self.file(folder, overlay),
                _ => {}
            }
        }
        if !folder.is_dir() {
            let fault = if folder.exists() { "is not a folder" } else { "does not exist" };
            let message = format!("the {what} folder {} {fault}", folder.display());
            return self.fail(Code::Unreadable, folder, message, &help);
        }
        let before = (self.files.bytes(), self.diagnostics.len());
        for found in files_under(folder, bounds) {
            let Err(obstacle) = found.map(|path| self.file(&path, overlay)) else { continue };
            let (code, path, help) = match &obstacle {
                Obstacle::Unreadable(error) => {
                    let help = "check its permissions and, if it is a link, where it leads";
                    (Code::Unreadable, error.path().unwrap_or(folder), help)
                }
                Obstacle::Outside(link) => (Code::Unreadable, &**link, "put a copy in its place"),
                Obstacle::TooMany => (Code::Limit, folder, "keep in it only what the game reads"),
            };
            self.fail(code, path, obstacle.to_string(), help);
        }
        if before == (self.files.bytes(), self.diagnostics.len()) {
            let message = format!("the {what} folder {} holds no .xml or .toml file", folder.display());
            if self.layer == 0 {
                self.fail(Code::Unreadable, folder, message, &help);
            } else {
                self.diagnostics.push(Diagnostic::new(
                    Code::NoEffect,
                    Location::of_path(folder),
                    message,
                    help,
                ));
            }
        }
    }

    /// Defines a map for a Tiled file that is given by itself.
    fn lone_map(&mut self, path: &Path) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let text = format!(
            "<data><map id=\"{LONE_MAP}\" name=\"{0}\" file=\"{0}\"/></data>",
            quick_xml::escape::escape(name)
        );
        // It does not count as being on disk, or an edit would write this text over the map.
        self.files.add(SourceFile::new(path.into(), text, Format::Xml, self.layer));
    }

    fn file(&mut self, path: &Path, overlay: &Overlay) {
        match role_of(path) {
            _ if self.is_full => return,
            Role::Data(_) => {}
            Role::Misnamed => {
                let message = format!("{} is not read, as its name ends in .txt", path.display());
                let help = "rename it so that it ends in .xml or .toml";
                return self.diagnostics.push(Diagnostic::new(
                    Code::NoEffect,
                    Location::of_path(path),
                    message,
                    help,
                ));
            }
            Role::Map => return self.maps.push(path.into()),
            Role::Scratch | Role::Asset | Role::Other => return,
        }
        match SaveLoadFile::default().read(path, limits::FILE_BYTES) {
            Ok(bytes) => {
                let replaced = overlay.replaced.iter().find(|(replaced, _)| replaced == path);
                let bytes = replaced.map(|(_, text)| Charset::of(&bytes).encode(text)).unwrap_or(bytes);
                self.add(path.into(), bytes, true);
            }
            Err(error @ FileError::TooLarge { .. }) => {
                self.fail(Code::Limit, path, error.to_string(), "split it into several files");
            }
            Err(error) => self.fail(Code::Unreadable, path, error.to_string(), "check its permissions"),
        }
    }

    fn add(&mut self, path: PathBuf, bytes: Vec<u8>, on_disk: bool) {
        let Role::Data(format) = role_of(&path) else { return };
        let charset = Charset::of(&bytes);
        let (text, invalid) = charset.decode(bytes);
        if self.files.bytes() + text.len() > limits::TOTAL_BYTES {
            self.is_full = true;
            let message = format!("this file takes the data past the limit of {} bytes", limits::TOTAL_BYTES);
            return self.fail(Code::Limit, &path, message, "load fewer or smaller files");
        }
        let mut file = SourceFile::new(path, text, format, self.layer);
        (file.charset, file.on_disk, file.undecodable) = (charset, on_disk, invalid);
        let file = self.files.add(file);
        if invalid {
            let start = file.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            let help = match format {
                Format::Xml => {
                    "save the file as UTF-8, or name its encoding on the first line, as in \
                     <?xml version=\"1.0\" encoding=\"GBK\"?>"
                }
                Format::Toml => "save the file as UTF-8",
            };
            let message = format!("this file is not valid {}: its encoding is another", charset.name());
            let location = self.files.locate(file.span(start..start + 1));
            self.diagnostics.push(Diagnostic::new(Code::Encoding, location, message, help));
        }
    }
}
