//! Finds the data files under each folder and reads them as text.

use std::path::{Path, PathBuf};

use super::source::{
    Charset, Files, Format, Location, Overlay, Role, SourceFile, Sources, WalkError, files_under, role_of,
};
use super::{Code, Diagnostic, limits};
use crate::file::{FileError, SaveLoadFile};

/// What the program adds to the files on disk.
pub struct ReadOptions {
    /// The data built into the program, by path inside the data folder. It is read if no data folder is named.
    pub built_in_files: fn() -> Vec<(&'static Path, &'static [u8])>,
    /// Stands for the data folder in the paths of those files.
    pub built_in_folder: &'static str,
    /// Given the name of a Tiled file that is used as a mod by itself, returns the XML of a definition for it.
    pub define_tiled_map: fn(&str) -> String,
}

/// The files of a load, and what went wrong in finding them.
#[derive(Default)]
pub struct FolderContents {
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

pub fn read_folders(sources: &Sources, overlay: &Overlay, options: &ReadOptions) -> FolderContents {
    let mut contents = FolderContents::default();
    match &sources.data {
        Some(folder) => contents.folder(folder, None, overlay, options),
        None => {
            for (path, bytes) in (options.built_in_files)() {
                contents.add(Path::new(options.built_in_folder).join(path), bytes.into(), false);
            }
        }
    }
    for folder in &sources.mods {
        contents.layer += 1;
        contents.folder(folder, Some(&[folder, sources.data.as_deref().unwrap_or(folder)]), overlay, options);
    }
    contents.layer += 1;
    for (path, text) in &overlay.extra {
        contents.add(path.clone(), text.clone().into(), false);
    }
    contents
}

impl FolderContents {
    fn fail(&mut self, code: Code, path: &Path, message: String, help: &str) {
        self.first_loss.get_or_insert(self.layer);
        self.diagnostics.push(Diagnostic::new(code, Location::of_path(path), message, help));
    }

    fn folder(&mut self, folder: &Path, bounds: Option<&[&Path]>, overlay: &Overlay, options: &ReadOptions) {
        let (what, option) = if self.layer == 0 { ("data", "--data") } else { ("mod", "--mod") };
        let help = format!("give {option} a folder that holds .xml or .toml files");
        if self.layer > 0 && folder.is_file() {
            match role_of(folder) {
                Role::Map => return self.single_tiled_file(folder, options),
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
            let Err(problem) = found.map(|path| self.file(&path, overlay)) else { continue };
            let (code, path, help) = match &problem {
                WalkError::Unreadable(error) => {
                    let help = "check its permissions and, if it is a link, where it leads";
                    (Code::Unreadable, error.path().unwrap_or(folder), help)
                }
                WalkError::Outside(link) => (Code::Unreadable, &**link, "put a copy in its place"),
                WalkError::TooMany => (Code::Limit, folder, "keep in it only what the game reads"),
            };
            self.fail(code, path, problem.to_string(), help);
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
    fn single_tiled_file(&mut self, path: &Path, options: &ReadOptions) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let text = (options.define_tiled_map)(&name);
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
