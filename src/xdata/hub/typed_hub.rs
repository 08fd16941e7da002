//! The hub that holds every definition of one kind.

use rayon::prelude::*;

use super::deserialize;
use super::name::Name;
use crate::xdata::diagnostic::{Code, Report};
use crate::xdata::{DefKind, Entry, Id, Table};

/// How many definitions are worth handing to another thread.
pub const BATCH: usize = 2048;

/// Every definition of one kind, abstract parents aside.
pub struct XData<T> {
    /// One for each entry of the table; `None` for those that the game cannot use.
    defs: Vec<Option<T>>,
    table: Table,
}

impl<T: DefKind> XData<T> {
    pub fn new(table: Table, report: &mut Report) -> Self {
        let typed = |entry: &Entry| entry.is_concrete().then(|| deserialize::definition::<T>(entry));
        // A sprite or a template is a hundred times the work of a monster, so these batches are small.
        let defs: Vec<_> =
            table.entries.par_iter().with_min_len(BATCH / 64).map(|entry| typed(entry)?.ok()).collect();
        // Deserialising fails only if a type is stricter than its schema.
        for (entry, _) in table.entries.iter().zip(&defs).filter(|(_, def)| def.is_none()) {
            if let Some(Err(error)) = typed(entry) {
                report.add(Code::WrongType, entry.span, error.to_string(), "see docs/fields.md");
            }
        }
        Self { defs, table }
    }

    /// The definition behind a handle, under its present id or one that it `was`.
    pub fn get(&self, id: Id<T>) -> Option<&T> {
        self.by_key(id.key())
    }

    /// The definition with an id as a user typed it.
    pub fn find(&self, id: &str) -> Option<&T> {
        self.by_key(Name::existing(id)?)
    }

    fn by_key(&self, key: Name) -> Option<&T> {
        self.defs.get(*self.table.index.get(&key)? as usize)?.as_ref()
    }

    /// Every definition, sorted by id, so that the order depends on no platform or file name.
    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.defs.iter().flatten()
    }

    /// The same definitions untyped, with where each value was written.
    pub fn table(&self) -> &Table {
        &self.table
    }
}
