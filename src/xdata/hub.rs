//! The hub that holds every definition of one kind.

use ustr::{Ustr, UstrMap};

use super::diagnostic::{Code, Report};
use super::load::typed;
use super::{Def, Id, Table, tree};

/// Every definition of one kind, abstract parents aside.
pub struct XData<T> {
    defs: Vec<T>,
    index: UstrMap<u32>,
    table: Table,
}

impl<T: Def> XData<T> {
    pub(super) fn new(table: Table, report: &mut Report) -> Self {
        let mut defs = Vec::with_capacity(table.entries.len());
        let mut index = UstrMap::with_capacity_and_hasher(table.entries.len(), Default::default());
        for entry in table.concrete() {
            match typed::definition(entry) {
                Ok(def) => defs.push(def),
                Err(error) => {
                    report.add(Code::WrongType, entry.span, error.to_string(), "see docs/fields.md");
                    continue;
                }
            }
            // A present id wins over a former one.
            index.insert(entry.id, defs.len() as u32 - 1);
            for (old, _) in tree::words(&entry.fields, "was") {
                index.entry(old.into()).or_insert(defs.len() as u32 - 1);
            }
        }
        Self { defs, index, table }
    }

    /// The definition behind a handle, under its present id or one that it `was`.
    pub fn get(&self, id: Id<T>) -> Option<&T> {
        self.defs.get(*self.index.get(&id.key())? as usize)
    }

    /// The definition with an id as a user typed it.
    pub fn find(&self, id: &str) -> Option<&T> {
        self.defs.get(*self.index.get(&Ustr::from_existing(id)?)? as usize)
    }

    /// Every definition, sorted by id, so that the order depends on no platform or file name.
    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.defs.iter()
    }

    /// The same definitions untyped, with where each value was written.
    pub fn table(&self) -> &Table {
        &self.table
    }
}
