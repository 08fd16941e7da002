//! `sporetool set`: changes one value in its source file.

use std::io::ErrorKind;

use sporespire::check;
use sporespire::content::{self, Data, DataArgs};
use sporespire::file::{FileError, SaveLoadFile};
use sporespire::xdata::{
    self, DataError, EditLock, Files, Location, LookupError, Overlay, Rewrite, Sources, Value, limits,
};

use crate::common::{Failure, Outcome, print};

/// Changes one value in its source file, keeping comments and layout
#[derive(clap::Args)]
pub struct Args {
    /// The kind of definition, such as monster
    kind: String,
    /// Its id; the game's is main
    id: String,
    /// The field, such as hp, par.hp or trait.0.times
    field: String,
    /// The new value as XML would give it, such as 45, 150% or "one two"
    #[arg(allow_negative_numbers = true)]
    value: String,
}

pub fn run(Args { kind, id, field, value }: &Args, options: &DataArgs) -> Outcome {
    match set(&options.sources(), kind, id, field, value) {
        Ok(Written { old, new, location }) => {
            let [old, new] =
                [old, new].map(|value| value.as_ref().map_or("(not set)".into(), Value::to_string));
            print(format!(
                "{}:{}: {kind} {id}: {field} {old} > {new}",
                location.path().display(),
                location.line()
            ))
        }
        Err(SetError::Invalid(errors)) => {
            let _ = Failure::Data(errors.0).report();
            Err(Failure::Fault("nothing was written, as the data would not be valid".into()))
        }
        Err(error) => Err(error.into()),
    }
}

/// What [`set`] did.
#[derive(Debug)]
struct Written {
    /// The resolved value before and after; `None` if it is left out and has no default.
    old: Option<Value>,
    new: Option<Value>,
    /// Where the value now stands.
    location: Location,
}

/// Why [`set`] left the file as it was.
#[derive(Debug, thiserror::Error)]
enum SetError {
    #[error(transparent)]
    Edit(#[from] LookupError),
    /// The data has these errors, or would have.
    #[error(transparent)]
    Invalid(#[from] DataError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{0} was changed meanwhile by something else: try again")]
    Raced(String),
}

/// Sets a field, named as [`GetData`](xdata::GetData) names it, to `value` as it would be written in XML.
/// The file keeps its comments, layout and encoding, and is replaced atomically. Data that has an error
/// can be fixed this way, if that was its only one.
///
/// Programs that set fields in one folder at the same time take turns, so every edit is kept.
fn set(sources: &Sources, kind: &str, id: &str, field: &str, value: &str) -> Result<Written, SetError> {
    let (mut before, mut edit) = prepare(sources, kind, id, field, value)?;
    // Only the data tells which folder to lock, so it is loaded again if it changed before the lock was had.
    let locked = edit.file.path.clone();
    let _lock = locked
        .canonicalize()
        .and_then(|real| EditLock::acquire(real.parent().unwrap_or(&real)))
        .map_err(|cause| FileError::Write { path: locked.clone(), cause })?;
    if !is_same(before.files(), &content::read_files(sources)) {
        (before, edit) = prepare(sources, kind, id, field, value)?;
        if edit.file.path != locked {
            return Err(SetError::Raced(edit.file.path.display().to_string()));
        }
    }
    let (file, path) = (&edit.file, &edit.file.path);
    let overlay = Overlay { replaced: vec![(path.clone(), edit.text.clone())], ..Overlay::default() };
    let after = check::quick_with(sources, &overlay).into_result()?;
    let disk = SaveLoadFile::default();
    // A text editor takes no lock.
    if file.charset.decode(disk.read(path, limits::FILE_BYTES)?).0 != file.text {
        return Err(SetError::Raced(path.display().to_string()));
    }
    if path.metadata().is_ok_and(|file| file.permissions().readonly()) {
        return Err(FileError::Write { path: path.clone(), cause: ErrorKind::PermissionDenied.into() }.into());
    }
    if edit.text != file.text {
        disk.write(path, &file.charset.encode(&edit.text))?;
    }
    let [old, new] = [&before, &after].map(|data| {
        let table = data.table(kind).ok()?;
        table.find_field(table.entry(id)?, field).ok()?.value.cloned()
    });
    let written = after.files().iter().find(|written| written.path == *path).unwrap_or(file);
    let at = written.text.floor_char_boundary(edit.at);
    Ok(Written { old, new, location: Location { file: written.clone(), range: at..at } })
}

/// The data as it is now, and the edit to make to it.
fn prepare(
    sources: &Sources,
    kind: &str,
    id: &str,
    field: &str,
    value: &str,
) -> Result<(Data, Rewrite), SetError> {
    let (data, faults) = content::load_leniently(sources, &Overlay::default());
    let invalid = || DataError(faults.iter().filter(|fault| fault.is_error()).cloned().collect());
    let data = data.ok_or_else(invalid)?;
    let table = data.table(kind)?;
    let edit = match xdata::edit(table, id, field, value) {
        Err(_) if !table.is_whole() && table.entry(id).is_none() => return Err(invalid().into()),
        edit => edit?,
    };
    Ok((data, edit))
}

fn is_same(old: &Files, new: &Files) -> bool {
    let [old, new] = [old, new].map(|files| files.iter().map(|file| (&file.path, &file.text)));
    old.eq(new)
}
