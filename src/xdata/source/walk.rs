//! Lists the files under a folder, keeping a mod's links inside the folders that it may read.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{Role, role_of};
use crate::xdata::limits;

/// Why part of a folder is not read.
#[derive(Debug, thiserror::Error)]
pub enum WalkError {
    #[error(transparent)]
    Unreadable(#[from] walkdir::Error),
    #[error("{} is a link that leads out of its mod", .0.display())]
    Outside(PathBuf),
    #[error("this folder passes the limit of {} files and folders", limits::FOLDER_ENTRIES)]
    TooMany,
}

/// The files under `folder` by name, editors' scratch files aside. With `bounds`, links may lead only into those.
pub fn files_under(folder: &Path, bounds: Option<&[&Path]>) -> Vec<Result<PathBuf, WalkError>> {
    let is_wanted = |path: &Path| role_of(path) != Role::Scratch;
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    let (mut walk, mut found) = (walk.into_iter(), Vec::new());
    for _ in 0..=limits::FOLDER_ENTRIES {
        match walk.next() {
            None => return found,
            Some(Ok(entry))
                if !is_wanted(entry.path())
                    || entry.path_is_symlink() && !stays_within(entry.path(), bounds) =>
            {
                if entry.file_type().is_dir() {
                    walk.skip_current_dir();
                }
                found.extend(is_wanted(entry.path()).then(|| Err(WalkError::Outside(entry.into_path()))));
            }
            Some(Ok(entry)) => found.extend(entry.file_type().is_file().then(|| Ok(entry.into_path()))),
            // Emacs marks an open file with a link that leads nowhere.
            Some(Err(error)) if error.path().is_some_and(|path| !is_wanted(path)) => {}
            Some(Err(error)) => found.push(Err(error.into())),
        }
    }
    vec![Err(WalkError::TooMany)]
}

/// Whether a link may be followed: with `bounds`, only if it leads into one of those.
pub fn stays_within(link: &Path, bounds: Option<&[&Path]>) -> bool {
    let Some(bounds) = bounds else { return true };
    let Ok(target) = link.canonicalize() else { return false };
    bounds.iter().flat_map(|bound| bound.canonicalize()).any(|bound| target.starts_with(bound))
}

/// The links that [`files_under`] comes to, whether or not they lead anywhere.
pub fn links_under(folder: &Path, bounds: Option<&[&Path]>) -> Vec<PathBuf> {
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    let (mut walk, mut links) = (walk.into_iter(), Vec::new());
    for _ in 0..limits::FOLDER_ENTRIES {
        let (path, is_link, is_folder) = match walk.next() {
            None => break,
            Some(Ok(entry)) => (entry.path().to_owned(), entry.path_is_symlink(), entry.file_type().is_dir()),
            Some(Err(error)) => match error.path() {
                Some(path) => (path.to_owned(), path.is_symlink(), false),
                None => continue,
            },
        };
        let is_scratch = role_of(&path) == Role::Scratch;
        if is_folder && (is_scratch || is_link && !stays_within(&path, bounds)) {
            walk.skip_current_dir();
        }
        if is_link && !is_scratch {
            links.push(path);
        }
    }
    links
}
