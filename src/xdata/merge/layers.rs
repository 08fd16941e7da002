//! Collects the fragments of each definition from the data folder and the mods, which can add, patch and remove.

use std::sync::Arc;

use crate::xdata::Schema;
use crate::xdata::diagnostic::{Code, Report, quoted};
use crate::xdata::hub::{Name, NameMap};
use crate::xdata::parse::{Fragment, ParsedPart, SuppressedErrors};
use crate::xdata::schema::{Kind, Value};
use crate::xdata::source::Span;

/// A definition before inheritance.
pub struct Unresolved {
    pub id: Name,
    /// In the order they apply. Empty once it is removed.
    pub fragments: Vec<Fragment>,
}

/// The definitions of one kind, before inheritance.
pub struct UnresolvedKind {
    pub kind: &'static Kind,
    pub definitions: Vec<Unresolved>,
    pub index: NameMap<u32>,
    /// Where, and in which layer, each removed id was removed.
    pub removed: NameMap<(Span, usize)>,
}

/// The definitions of every kind, before inheritance.
pub struct Layers {
    pub schema: &'static Schema,
    pub kinds: Vec<UnresolvedKind>,
    pub suppressed: SuppressedErrors,
    /// Removals of ids that nothing had defined.
    unmatched_removals: Vec<Fragment>,
}

impl Layers {
    /// `first_loss` is the first layer with a file that could not be read.
    pub fn new(
        schema: &'static Schema,
        parts: Vec<ParsedPart>,
        first_loss: Option<usize>,
        report: &mut Report,
    ) -> Self {
        let mut counts = vec![0; schema.kinds.len()];
        for fragment in parts.iter().flat_map(|part| &part.fragments) {
            counts[fragment.kind] += 1;
        }
        let unresolved = |(kind, count)| UnresolvedKind {
            kind,
            definitions: Vec::with_capacity(count),
            index: NameMap::with_capacity_and_hasher(count, Default::default()),
            removed: NameMap::default(),
        };
        let kinds = schema.kinds.iter().zip(counts).map(unresolved).collect();
        let mut layers =
            Self { schema, kinds, suppressed: SuppressedErrors::default(), unmatched_removals: Vec::new() };
        for part in parts {
            report.diagnostics.extend(part.diagnostics);
            layers.suppressed.extend(part.suppressed);
            for fragment in part.fragments {
                layers.unmatched_removals.extend(layers.kinds[fragment.kind].add(fragment, report));
            }
        }
        if let Some(layer) = first_loss {
            layers.suppressed.add_loss(layer, None);
        }
        layers
    }

    /// Whether there is a definition of this kind, or text that could not be read mentions the kind.
    pub fn may_define(&self, kind: &str) -> bool {
        self.suppressed.mentions(kind)
            || self
                .kinds
                .iter()
                .any(|unresolved| unresolved.kind.name == kind && !unresolved.definitions.is_empty())
    }

    /// Reports what could only be judged once every file was read.
    pub fn finish(&mut self, report: &mut Report) {
        for fragment in self.unmatched_removals.drain(..) {
            let id = fragment.id;
            let UnresolvedKind { kind, definitions, .. } = &self.kinds[fragment.kind];
            if !self.suppressed.may_hide(kind.name, &id, fragment.layer) {
                let others =
                    definitions.iter().map(|definition| definition.id.as_str()).filter(|&other| id != other);
                let help = report.suggester.nearest(&id, others).map_or_else(
                    || "`remove` deletes what the data folder or an earlier mod defines".into(),
                    |meant| format!("did you mean `{meant}`?"),
                );
                let message = format!("there is no {} {} to remove", kind.name, quoted(&id));
                report.add(Code::UnknownId, fragment.span, message, help);
            }
        }
    }
}

impl UnresolvedKind {
    /// Returns the fragment if it removes something that is not defined.
    fn add(&mut self, fragment: Fragment, report: &mut Report) -> Option<Fragment> {
        let id = fragment.id;
        let number = *self.index.entry(id).or_insert(self.definitions.len() as u32) as usize;
        if number == self.definitions.len() {
            self.definitions.push(Unresolved { id, fragments: Vec::with_capacity(1) });
        }
        let fragments = &mut self.definitions[number].fragments;
        let removes = fragment.removes;
        let last =
            fragments.last().map(|last| (last.span, last.layer)).or_else(|| self.removed.get(&id).copied());
        match (last.filter(|&(_, layer)| layer == fragment.layer), fragments.last_mut()) {
            (Some(_), Some(same)) if self.kind.may_span_files() && !removes => {
                join_fragments(same, fragment, report)
            }
            (Some((first, _)), _) => {
                let help = "rename or delete one; to change a definition from elsewhere, use a mod";
                report.duplicate(&format!("{} {}", self.kind.name, quoted(&id)), first, fragment.span, help);
            }
            // Two mods may well remove the same thing.
            (None, None) if removes && last.is_none() => return Some(fragment),
            (None, _) if removes => {
                fragments.clear();
                self.removed.insert(id, (fragment.span, fragment.layer));
            }
            (None, _) => fragments.push(fragment),
        }
        None
    }
}

/// Joins two parts of one definition from the same folder. Neither may overrule the other.
fn join_fragments(whole: &mut Fragment, part: Fragment, report: &mut Report) {
    whole.parent = whole.parent.or(part.parent);
    whole.broken |= part.broken;
    whole.may_lack_fields |= part.may_lack_fields;
    for field in part.fields {
        let Some(first) = whole.fields.iter_mut().find(|first| first.of.index == field.of.index) else {
            whole.fields.push(field);
            whole.fields.sort_by_key(|field| field.of.index);
            continue;
        };
        if let (Value::Map(all), Value::Map(more)) = (&mut first.value, &field.value) {
            for (key, item) in more.iter() {
                if let Some(first) = Arc::make_mut(all).insert(key.clone(), item.clone()) {
                    report.duplicate(
                        &format!("the key {}", quoted(key)),
                        first.span,
                        item.span,
                        "keep one of them",
                    );
                }
            }
        } else if first.value != field.value {
            report.duplicate(&quoted(&field.of.name), first.span, field.span, "keep one of them");
        }
    }
}
