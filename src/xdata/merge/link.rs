//! Checks that every id in a field names a definition, and indexes former ids.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use crate::xdata::Purpose;
use crate::xdata::diagnostic::{Code, Report, listing, quoted};
use crate::xdata::hub::{BATCH, Entry, Name, NameMap, Table};
use crate::xdata::parse::SuppressedErrors;
use crate::xdata::schema::{Shape, fields};
use crate::xdata::source::Span;

/// How many further uses of an unknown id are pointed at.
const SHOWN_USES: usize = 3;

/// Where each entry is, by its id and by every id that it `was`.
pub fn index(kind: &str, entries: &[Entry], report: &mut Report) -> NameMap<u32> {
    let mut claims = NameMap::default();
    let is_renamed = |(_, entry): &(usize, &Entry)| fields::words(&entry.fields, "was").next().is_some();
    let (mut index, renamed): (NameMap<u32>, Vec<_>) = rayon::join(
        || entries.iter().zip(0..).map(|(entry, at)| (entry.id, at)).collect(),
        || entries.par_iter().enumerate().with_min_len(BATCH).filter(is_renamed).collect(),
    );
    for (at, entry) in renamed {
        for (old, span) in fields::words(&entry.fields, "was") {
            let old = Name::new(old);
            let holder = *index.entry(old).or_insert(at as u32);
            let holder = &entries[holder as usize];
            if holder.id == old {
                let message = format!("{kind} {} still exists, so saves keep meaning that one", quoted(&old));
                let help = format!(
                    "if that is meant to change `{}`, give it that id; otherwise delete this `was`",
                    entry.id
                );
                report.add(Code::NoEffect, span, message, help).also(holder.span, "defined here");
            } else if let Some(first) = claims.insert(old, span).filter(|_| holder.id != entry.id) {
                report.duplicate(
                    &format!("the former id {}", quoted(&old)),
                    first,
                    span,
                    "only one can have been it",
                );
            }
        }
    }
    index
}

/// The uses of each id that cannot be used, by the number of the table that it should be in.
type Uses<'a> = BTreeMap<(usize, &'a str), BTreeSet<Span>>;

fn unknown_ids(tables: &[Table]) -> Uses<'_> {
    let mut unknown = Uses::new();
    for (own, table) in tables.iter().enumerate() {
        let batches =
            table.entries.par_chunks(BATCH).flat_map_iter(|entries| unknown_in(tables, own, entries));
        for (target, id, span) in batches.collect::<Vec<_>>() {
            unknown.entry((target, id)).or_default().insert(span);
        }
    }
    unknown
}

/// Each use of an unknown id in some entries of table `own`, with the table that it should be in.
fn unknown_in<'a>(tables: &[Table], own: usize, entries: &'a [Entry]) -> Vec<(usize, &'a str, Span)> {
    let mut unknown = Vec::new();
    // Consecutive definitions mostly refer to the same ids, and comparing is cheaper than looking up.
    let mut last_found = None;
    for entry in entries {
        let parent = entry.lacks_parent.then(|| fields::find_common(&entry.fields, "extends")).flatten();
        if let Some((id, span)) = parent.and_then(|parent| Some((parent.value.as_str()?, parent.span)))
            && tables[own].entry(id).is_none_or(|parent| parent.id != id)
        {
            unknown.push((own, id, span));
        }
        for field in &entry.fields {
            field.walk(&mut |shape, value, span| {
                if let (&Shape::Ref(kind), Some(id)) = (shape, value.as_str())
                    && last_found != Some((kind, id))
                    && let Some(target) = tables.iter().position(|table| table.kind.name == kind)
                {
                    if tables[target].entry(id).is_some_and(|found| found.id == id && !found.is_abstract) {
                        last_found = Some((kind, id));
                    } else {
                        unknown.push((target, id, span));
                    }
                }
            });
        }
    }
    unknown
}

/// One fault for each unknown id, however often it is used.
pub fn check(
    tables: &[Table],
    removed: &[NameMap<(Span, usize)>],
    suppressed: &SuppressedErrors,
    report: &mut Report,
) {
    let unknown = unknown_ids(tables);
    let parents: BTreeSet<Span> =
        if unknown.is_empty() { BTreeSet::new() } else { parent_spans(tables).collect() };
    // The first in the files are the first shown, so they get the suggestions.
    let mut unknown: Vec<_> = unknown.into_iter().collect();
    unknown.sort_by_key(|(_, uses)| uses.first().copied());
    for ((target, id), uses) in unknown {
        let is_needed =
            tables[target].kind.purpose != Purpose::Picture || uses.iter().any(|span| parents.contains(span));
        let removal = Name::existing(id).and_then(|id| removed[target].get(&id)).map(|&(span, _)| span);
        let code = if is_needed { Code::UnknownId } else { Code::MissingSprite };
        UnknownId { tables, table: &tables[target], id, uses, removal, code }.report(suppressed, report);
    }
}

fn parent_spans(tables: &[Table]) -> impl Iterator<Item = Span> {
    tables.iter().flat_map(|table| &table.entries).filter_map(|entry| Some(entry.field("extends")?.span))
}

struct UnknownId<'a> {
    tables: &'a [Table],
    table: &'a Table,
    id: &'a str,
    uses: BTreeSet<Span>,
    removal: Option<Span>,
    code: Code,
}

impl UnknownId<'_> {
    fn report(&self, suppressed: &SuppressedErrors, report: &mut Report) {
        let (kind, id) = (self.table.kind.name, quoted(self.id));
        let (message, help, cause) = match (self.table.entry(self.id), self.removal) {
            (Some(entry), _) if entry.id != self.id => (
                format!("{kind} {id} has been renamed"),
                format!("write `{}`", entry.id),
                Some((entry.span, "renamed here")),
            ),
            (Some(entry), _) => {
                let help = "name a definition that extends it, or delete its `abstract`".into();
                (
                    format!("{kind} {id} is abstract, so it can only be extended"),
                    help,
                    Some((entry.span, "defined here")),
                )
            }
            (None, Some(removal)) => {
                let help = "in the mod, also change or remove what uses it".into();
                (format!("{kind} {id} is removed but still used"), help, Some((removal, "removed here")))
            }
            (None, None) => match self.advice(suppressed, report) {
                Some(help) => (format!("unknown {kind} {id}"), help, None),
                None => return,
            },
        };
        let count =
            if self.uses.len() > 1 { format!(" (used {} times)", self.uses.len()) } else { String::new() };
        let mut uses = self.uses.iter().copied();
        report.add(self.code, uses.next().unwrap_or_default(), message + &count, help);
        for (span, label) in
            cause.into_iter().chain(uses.take(SHOWN_USES).map(|span| (span, "also used here")))
        {
            report.also(span, label);
        }
    }

    /// The fix, or `None` if another fault explains why the id is unknown.
    fn advice(&self, suppressed: &SuppressedErrors, report: &mut Report) -> Option<String> {
        let kind = self.table.kind.name;
        if suppressed.mentions(self.id) {
            return None;
        }
        let ids = self.table.entries.iter().map(|entry| entry.id.as_str());
        let meant = report.suggester.nearest(self.id, ids.clone());
        if let Some(lost) = suppressed.first_loss(kind) {
            // It is still reported if its use, or the id that it misspells, is in a layer before the unreadable one.
            let meant_at = meant.and_then(|meant| self.table.entry(meant)).map(|entry| entry.span);
            meant_at
                .iter()
                .chain(self.uses.first())
                .find(|&&span| report.files.locate(span).file.layer < lost)?;
        }
        let elsewhere = self
            .tables
            .iter()
            .find(|table| table.entry(self.id).is_some() && table.kind.purpose != Purpose::Picture);
        Some(match (meant, elsewhere.filter(|_| self.table.kind.purpose != Purpose::Picture)) {
            (Some(meant), _) => format!("did you mean `{meant}`?"),
            (None, Some(other)) => {
                format!("that is the id of a `{}`, and this field takes a `{kind}`", other.kind.name)
            }
            (None, None) if (1..=12).contains(&ids.len()) => {
                format!("define it, or use one of {}", listing(ids, 12))
            }
            (None, None) => format!("define a `{kind}` with this id, or name another"),
        })
    }
}
