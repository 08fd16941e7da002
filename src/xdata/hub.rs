//! The hub that holds every definition of one kind.

use ustr::UstrMap;

use super::{Def, Id};

/// Every definition of one kind, abstract parents aside.
pub struct XData<T> {
    defs: Vec<T>,
    index: UstrMap<usize>,
}

impl<T> Default for XData<T> {
    fn default() -> Self {
        Self { defs: Vec::new(), index: UstrMap::default() }
    }
}

impl<T: Def> XData<T> {
    /// The definition behind a handle, under its present id or one that it `was`.
    pub fn get(&self, id: Id<T>) -> Option<&T> {
        self.defs.get(*self.index.get(&id.key())?)
    }

    /// The definition with an id as a user typed it.
    pub fn find(&self, id: &str) -> Option<&T> {
        self.get(Id::new(id))
    }

    /// Every definition, in an order that does not depend on the platform.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.defs.iter()
    }
}
