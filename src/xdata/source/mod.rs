//! Where data comes from: the folders to read, and the text of their files.

mod decode;
mod files;
mod role;
mod walk;

use std::path::PathBuf;

pub use decode::Charset;
pub use files::{Files, Format, Location, SourceFile, Span};
pub use role::is_scratch_file;
pub(super) use role::{Role, role_of};
pub(super) use walk::{WalkError, files_under, links_under, stays_within};

/// The data folder and the mods laid over it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sources {
    /// `None` is the shipped data, embedded in the program.
    pub data: Option<PathBuf>,
    /// A later mod wins. One may be a single file: of definitions, or a Tiled map.
    pub mods: Vec<PathBuf>,
}

/// Texts held in memory that stand in for files.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    /// One more mod, after the others: file names and their texts.
    pub extra: Vec<(PathBuf, String)>,
    /// Files to read as if they held this text.
    pub replaced: Vec<(PathBuf, String)>,
}

impl Overlay {
    /// A mod made of `(file name, text)` pairs. The name's extension picks XML or TOML.
    pub fn of(files: &[(&str, &str)]) -> Self {
        let extra = files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        Self { extra, replaced: Vec::new() }
    }
}
