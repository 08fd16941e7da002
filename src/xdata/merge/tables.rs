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
    for mut unresolved in layers.kinds {
        modes::apply(layers.schema, &mut unresolved, &layers.suppressed, report);
        let mut entries = inherit::resolve(&mut unresolved, &layers.suppressed, &size, report).ok()?;
        let kind = unresolved.kind;
        removed.push(std::mem::take(&mut unresolved.removed));
        entries.par_sort_by_key(|entry| entry.id.as_str());
        let whole = !layers.suppressed.may_hide_any(kind.name) && entries.iter().all(|entry| !entry.broken);
        tables.push(Table {
            schema: layers.schema,
            kind,
            files: files.clone(),
            index: link::index(kind.name, &entries, report),
            entries,
            whole,
        });
    }
    link::check(&tables, &removed, &layers.suppressed, report);
    Some(tables)
}
