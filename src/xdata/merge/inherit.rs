//! Resolves inheritance: each definition starts from its parent's fields, and its fragments are applied in order. A
//! large generation is resolved in parallel.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::layers::UnresolvedKind;
use super::order::{self, ChildAndParent};
use super::overrides::FieldMerger;
use crate::xdata::diagnostic::{Code, Report, quoted};
use crate::xdata::hub::{BATCH, Entry};
use crate::xdata::limits;
use crate::xdata::parse::{Fragment, SuppressedErrors, add_help, missing_fields};
use crate::xdata::schema::{Field, Record, Shape, Value, fields};
use crate::xdata::source::Span;

/// How many values a thread counts by itself before it adds them to the total.
const COUNT_INTERVAL: usize = 4096;

/// The data has grown past `limits::RESOLVED_VALUES`, which has been reported.
pub struct TooLarge;

struct Resolved {
    entry: Entry,
    /// How many definitions its chain of `extends` holds. Past the limit, 0.
    depth: u32,
    /// A fault may have hidden some of its fields.
    fields_unknown: bool,
}

/// Builds one batch of a generation.
struct Resolver<'a, 'f> {
    unresolved: &'a UnresolvedKind,
    built: &'a [OnceLock<Resolved>],
    suppressed: &'a SuppressedErrors,
    report: Report<'f>,
}

/// The entries of one kind. `size` counts the values of all kinds so far.
pub fn resolve(
    unresolved: &mut UnresolvedKind,
    suppressed: &SuppressedErrors,
    size: &AtomicUsize,
    report: &mut Report,
) -> Result<Vec<Entry>, TooLarge> {
    let built: Vec<_> = unresolved.definitions.iter().map(|_| OnceLock::new()).collect();
    for generation in order::generations(unresolved, report) {
        let take =
            |child: ChildAndParent| (child, std::mem::take(&mut unresolved.definitions[child.at].fragments));
        let mut work: Vec<_> = generation.into_iter().map(take).collect();
        let batches = work.par_chunks_mut(BATCH).map(|batch| {
            let mut resolver =
                Resolver { unresolved, built: &built, suppressed, report: Report::new(report.files) };
            (resolver.batch(batch, size), resolver.report.diagnostics)
        });
        for (outcome, diagnostics) in batches.collect::<Vec<_>>() {
            report.diagnostics.extend(diagnostics);
            if let Err(at) = outcome {
                let limit = limits::RESOLVED_VALUES;
                let message = format!("with what is inherited, the data passes the limit of {limit} values");
                report.add(Code::Limit, at, message, "inherit shorter lists, or in fewer definitions");
                return Err(TooLarge);
            }
        }
    }
    Ok(built.into_iter().filter_map(|built| Some(built.into_inner()?.entry)).collect())
}

impl Resolver<'_, '_> {
    /// Stops at a definition that takes the data past its limit.
    fn batch(
        &mut self,
        batch: &mut [(ChildAndParent, Vec<Fragment>)],
        size: &AtomicUsize,
    ) -> Result<(), Span> {
        let (mut uncounted, count, built) = (0, batch.len(), self.built);
        for (number, (child, fragments)) in (1..).zip(batch) {
            let entry = &built[child.at].get_or_init(|| self.build(*child, std::mem::take(fragments))).entry;
            for field in &entry.fields {
                field.walk(&mut |_, value, _| {
                    uncounted += 1 + value.as_str().map_or(0, |text| text.len() / 16)
                });
            }
            if uncounted >= COUNT_INTERVAL || number == count {
                if size.fetch_add(uncounted, Ordering::Relaxed) + uncounted > limits::RESOLVED_VALUES {
                    return Err(entry.span);
                }
                uncounted = 0;
            }
        }
        Ok(())
    }

    fn build(&mut self, ChildAndParent { at, parent }: ChildAndParent, fragments: Vec<Fragment>) -> Resolved {
        let has_parent = order::extends(&fragments).map(|field| field.span);
        let (id, parent) =
            (self.unresolved.definitions[at].id, parent.and_then(|parent| self.built[parent].get()));
        let (span, layer) = fragments.first().map(|first| (first.span, first.layer)).unwrap_or_default();
        let mut depth = parent.map_or(1, |parent| if parent.depth == 0 { 0 } else { parent.depth + 1 });
        if depth as usize > limits::INHERITANCE {
            let message =
                format!("this chain of `extends` is longer than the limit of {}", limits::INHERITANCE);
            self.report.add(Code::Limit, has_parent.unwrap_or(span), message, "extend an earlier ancestor");
            depth = 0;
        }
        let parent = parent.filter(|_| depth > 0);
        let lacks_parent = has_parent.is_some() && parent.is_none();
        // If the definition that a mod patches could not be read, the patch looks like an incomplete definition.
        let patches_unread = layer > 0 && self.suppressed.may_hide(self.unresolved.kind.name, &id, layer - 1);
        let fields_unknown = lacks_parent
            || patches_unread
            || parent.is_some_and(|parent| parent.fields_unknown)
            || fragments.iter().any(|part| part.may_lack_fields);
        let broken = lacks_parent
            || parent.is_some_and(|parent| parent.entry.broken)
            || fragments.iter().any(|part| part.broken);
        let inherited = parent.map_or(&[][..], |parent| &parent.entry.fields);
        let mut merger = FieldMerger { report: &mut self.report, fields_unknown, broken };
        let fields = merge(&mut merger, inherited, fragments);
        let mut entry = Entry {
            id,
            span,
            is_abstract: fields::is_true(&fields, "abstract"),
            broken: merger.broken,
            lacks_parent,
            fields,
        };
        let may_be_abstract = fields::find_common(&entry.fields, "abstract")
            .is_some_and(|flag| flag.value != Value::Bool(false));
        let lacking = !may_be_abstract
            && self.require(&self.unresolved.kind.record, &entry.fields, &entry, span, fields_unknown);
        entry.broken |= lacking;
        Resolved { entry, depth, fields_unknown: fields_unknown || lacking }
    }

    /// Whether a required field is missing. It is reported unless `quiet`.
    fn require(
        &mut self,
        record: &'static Record,
        fields: &[Field],
        entry: &Entry,
        at: Span,
        quiet: bool,
    ) -> bool {
        let missing: Vec<_> = missing_fields(record, fields).collect();
        if let (Some(first), false) = (missing.first(), quiet) {
            let layer = self.report.files.locate(at).file.layer;
            let others = self
                .unresolved
                .definitions
                .iter()
                .map(|definition| definition.id.as_str())
                .filter(|&id| entry.id != id);
            let meant =
                (layer > 0 && at == entry.span).then(|| self.report.suggester.nearest(&entry.id, others));
            let help = match meant.flatten() {
                Some(meant) => format!("{}; or did you mean `{meant}`, to change that one?", add_help(first)),
                None => add_help(first),
            };
            let names = crate::xdata::listing(missing.iter().map(|field| &field.name), 12);
            let message = format!("{} {} needs {names}", self.unresolved.kind.name, quoted(&entry.id));
            self.report.add(Code::MissingField, at, message, help);
        }
        fields.iter().fold(!missing.is_empty(), |lacking, field| match (field.of.shape, &field.value) {
            (Shape::Record(record), Value::Record(inner)) => {
                self.require(record, inner, entry, field.span, quiet) | lacking
            }
            _ => lacking,
        })
    }
}

fn merge(merger: &mut FieldMerger, inherited: &[Field], fragments: Vec<Fragment>) -> Box<[Field]> {
    let merged = fragments.into_iter().fold(None, |earlier: Option<Vec<Field>>, Fragment { fields, .. }| {
        let parent = fields::find_common(&fields, "extends").map(|_| inherited);
        Some(match earlier {
            Some(earlier) => merger.apply(&mut earlier.iter(), fields, parent),
            None => merger.apply(&mut inherited.iter().filter(|field| !field.of.meta), fields, parent),
        })
    });
    merged.unwrap_or_default().into()
}
