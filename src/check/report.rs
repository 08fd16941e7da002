//! Helpers for reporting, which the checks share.

use crate::content::Data;
use crate::xdata::{Code, Diagnostic, Location, Place};

pub fn report(
    found: &mut Vec<Diagnostic>,
    code: Code,
    at: Place,
    message: impl Into<String>,
    help: impl Into<String>,
) {
    found.push(Diagnostic::new(code, at.location(), message, help));
}

/// Reports a group that gives more than one of `fields`.
pub fn one_at_most(group: Place, fields: &[&str], found: &mut Vec<Diagnostic>) {
    let mut given = fields.iter().filter(|name| group.field(name).is_given());
    if let (Some(first), Some(second)) = (given.next(), given.next()) {
        let message = format!("a cell holds one thing, but this gives both `{first}` and `{second}`");
        report(found, Code::Conflict, group.field(second), message, "keep one of them");
    }
}

/// Whether a location is in the files being written: a mod, or the data folder if there are no mods.
pub fn is_in_authors_files(data: &Data, at: &Location) -> bool {
    at.file.layer > 0 || data.files().iter().next_back().is_none_or(|last| last.layer == 0)
}
