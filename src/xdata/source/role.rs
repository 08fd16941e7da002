//! Tells data files from other files by their names.

use std::path::Path;

use super::Format;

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

pub fn is_scratch_file(path: &Path) -> bool {
    role_of(path) == Role::Scratch
}
