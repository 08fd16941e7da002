//! The data that is built into the program, and the options for reading data folders.

use std::path::Path;

use include_dir::{Dir, DirEntry, include_dir};

use crate::xdata::{ReadOptions, is_scratch_file};

static SHIPPED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data");

/// Stands for the folder in the paths of embedded files.
pub const SHIPPED_FOLDER: &str = "<shipped>";

/// The id of a Tiled map that is given by itself.
const SINGLE_MAP_ID: &str = "lone-map";

/// Every embedded file, by its path inside the data folder, in the order they are read.
pub fn shipped_files() -> Vec<(&'static Path, &'static [u8])> {
    let (mut files, mut folders) = (Vec::new(), vec![&SHIPPED]);
    while let Some(folder) = folders.pop() {
        for entry in folder.entries().iter().filter(|entry| !is_scratch_file(entry.path())) {
            match entry {
                DirEntry::Dir(inner) => folders.push(inner),
                DirEntry::File(file) => files.push((file.path(), file.contents())),
            }
        }
    }
    files.sort_by_key(|&(path, _)| path);
    files
}

pub const READ_OPTIONS: ReadOptions =
    ReadOptions { built_in_files: shipped_files, built_in_folder: SHIPPED_FOLDER, define_tiled_map };

fn define_tiled_map(file_name: &str) -> String {
    let name = quick_xml::escape::escape(file_name);
    format!("<data><map id=\"{SINGLE_MAP_ID}\" name=\"{name}\" file=\"{name}\"/></data>")
}
