//! Builds the table of each kind from its layers.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use rayon::prelude::*;

use super::layers::Layers;
use super::{inherit, link, modes};
use crate::xdata::{Files, Report, Table};

/// One table for each kind of the schema, in its order. `None` if the data is too large, which is reported.
pub fn build_tables(mut layers: Layers, files: &Arc<Files>, report: &mut Report) -> Option<Vec<Table>> {
    layers.finish(report);
    let (mut tables, mut removed, size) = (Vec::new(), Vec::new(), AtomicUsize::new(0));
    for mut drafts in layers.kinds {
        modes::apply(layers.schema, &mut drafts, &layers.doubts, report);
        let mut entries = inherit::resolve(&mut drafts, &layers.doubts, &size, report).ok()?;
        let kind = drafts.kind;
        removed.push(std::mem::take(&mut drafts.removed));
        rayon::join(|| drop(drafts), || entries.par_sort_by_key(|entry| entry.id.as_str()));
        let whole = !layers.doubts.may_hide_any(kind.name) && entries.iter().all(|entry| !entry.broken);
        tables.push(Table {
            schema: layers.schema,
            kind,
            files: files.clone(),
            index: link::index(kind.name, &entries, report),
            entries,
            whole,
        });
    }
    link::check(&tables, &removed, &layers.doubts, report);
    Some(tables)
}
