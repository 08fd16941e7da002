//! What the data's paths and links lead to just now, and so what has to be watched.

use std::collections::BTreeSet;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::xdata::Sources;
use crate::xdata::source::{Role, links_under, role_of, stays_within};

/// How many folders beside a single file are watched for the tilesets and sheets that it may name.
const MAX_ASSET_FOLDERS: usize = 64;

/// Where a path leads, and which folder is there or holds the file that is.
#[derive(Clone, PartialEq)]
struct Destination {
    real: PathBuf,
    is_folder: bool,
    /// Tells a folder from one that was made later under the same name.
    folder_identity: (u64, Option<SystemTime>),
}

impl Destination {
    fn of(path: &Path) -> Option<Self> {
        let real = path.canonicalize().ok()?;
        let is_folder = real.is_dir();
        let folder = if is_folder { &real } else { real.parent()? }.metadata().ok()?;
        Some(Self { real, is_folder, folder_identity: (inode(&folder), folder.created().ok()) })
    }
}

#[cfg(unix)]
fn inode(about: &Metadata) -> u64 {
    std::os::unix::fs::MetadataExt::ino(about)
}

#[cfg(not(unix))]
fn inode(_: &Metadata) -> u64 {
    0
}

/// The files and folders that a load reads, with every link resolved.
#[derive(Clone, Default, PartialEq)]
pub struct Targets {
    /// Each source and each link in one, with where it led.
    paths: Vec<(PathBuf, Option<Destination>)>,
    /// Folders that are read with all that is in them.
    trees: BTreeSet<PathBuf>,
    files: BTreeSet<PathBuf>,
    /// The folders of mods that are single files, where the files that they name are.
    asset_folders: BTreeSet<PathBuf>,
}

impl Targets {
    pub fn of(sources: &Sources) -> Self {
        let mut targets = Self::default();
        if let Some(data) = &sources.data {
            targets.add_source(data, None);
        }
        for source in &sources.mods {
            targets.add_source(source, Some(&[source, sources.data.as_deref().unwrap_or(source)]));
        }
        targets
    }

    fn add_source(&mut self, source: &Path, bounds: Option<&[&Path]>) {
        self.add(source.into(), true);
        if source.is_file() {
            let folder = std::path::absolute(source).ok().and_then(|path| path.parent()?.canonicalize().ok());
            self.asset_folders.extend(folder);
            return;
        }
        for link in links_under(source, bounds) {
            let is_read = stays_within(&link, bounds);
            self.add(link, is_read);
        }
    }

    fn add(&mut self, path: PathBuf, is_read: bool) {
        let destination = Destination::of(&path);
        if let Some(Destination { real, is_folder, .. }) = destination.clone().filter(|_| is_read) {
            if is_folder { &mut self.trees } else { &mut self.files }.insert(real);
        }
        self.paths.push((path, destination));
    }

    /// Whether a source or a link now leads somewhere else. No event reports that when it happens in a folder
    /// further up, or in a link on the way.
    pub fn have_moved(&self) -> bool {
        self.paths.iter().any(|(path, destination)| Destination::of(path) != *destination)
    }

    /// The folders to watch with all that is in them.
    pub fn deep_folders(&self) -> impl Iterator<Item = &PathBuf> {
        self.trees.iter().filter(|tree| !tree.parent().is_some_and(|parent| self.is_in_a_tree(parent)))
    }

    /// The folders in which only the entries themselves need watching. A file is watched through its folder,
    /// since editors replace it.
    pub fn shallow_folders(&self) -> BTreeSet<PathBuf> {
        let mut folders: BTreeSet<_> =
            self.files.iter().filter_map(|file| Some(file.parent()?.into())).collect();
        for folder in &self.asset_folders {
            let inside = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
            folders.extend(
                inside.filter(|inner| inner.is_dir()).take(MAX_ASSET_FOLDERS).chain([folder.clone()]),
            );
        }
        folders.retain(|folder| !self.is_in_a_tree(folder));
        folders
    }

    fn is_in_a_tree(&self, path: &Path) -> bool {
        path.ancestors().any(|folder| self.trees.contains(folder))
    }

    /// Whether it is a folder whose watch ends when it is removed.
    pub fn is_watched_folder(&self, path: &Path) -> bool {
        self.trees.contains(path) || self.files.iter().any(|file| file.parent() == Some(path))
    }

    /// Whether a change at `path` might change the data. `is_file` is whether the event says it was a file.
    pub fn include(&self, path: &Path, is_file: bool) -> bool {
        let mut inner = self.trees.iter().filter_map(|tree| path.strip_prefix(tree).ok());
        let is_read = inner.any(|inner| inner.iter().all(|part| role_of(Path::new(part)) != Role::Scratch));
        let is_asset = role_of(path) == Role::Asset;
        self.files.contains(path)
            || is_asset && self.asset_folders.iter().any(|folder| path.starts_with(folder))
            || is_read && (role_of(path) != Role::Other || !(is_file || path.is_file()))
    }
}
