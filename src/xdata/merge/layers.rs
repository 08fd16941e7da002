//! Collects what each folder says about each definition: adding, patching and removing.

use std::sync::Arc;

use crate::xdata::Schema;
use crate::xdata::diagnostic::{Code, Report, quoted};
use crate::xdata::hub::{Name, NameMap};
use crate::xdata::parse::{Doubts, Fragment, Part};
use crate::xdata::schema::{Kind, Value};
use crate::xdata::source::Span;

/// A definition before inheritance.
pub struct Draft {
    pub id: Name,
    /// In the order they apply. Empty once it is removed.
    pub fragments: Vec<Fragment>,
}

/// The drafts of one kind.
pub struct Drafts {
    pub kind: &'static Kind,
    pub drafts: Vec<Draft>,
    pub index: NameMap<u32>,
    /// Where, and in which layer, each removed id was removed.
    pub removed: NameMap<(Span, usize)>,
}

/// The definitions of every kind, before inheritance.
pub struct Layers {
    pub schema: &'static Schema,
    pub kinds: Vec<Drafts>,
    pub doubts: Doubts,
    /// Removals of ids that nothing had defined.
    idle_removals: Vec<Fragment>,
}

impl Layers {
    /// `first_loss` is the first layer with a file that could not be read.
    pub fn new(
        schema: &'static Schema,
        parts: Vec<Part>,
        first_loss: Option<usize>,
        report: &mut Report,
    ) -> Self {
        let mut counts = vec![0; schema.kinds.len()];
        parts.iter().flat_map(|part| &part.fragments).for_each(|fragment| counts[fragment.kind] += 1);
        let drafts = |(kind, count)| Drafts {
            kind,
            drafts: Vec::with_capacity(count),
            index: NameMap::with_capacity_and_hasher(count, Default::default()),
            removed: NameMap::default(),
        };
        let kinds = schema.kinds.iter().zip(counts).map(drafts).collect();
        let mut layers = Self { schema, kinds, doubts: Doubts::default(), idle_removals: Vec::new() };
        for part in parts {
            report.diagnostics.extend(part.diagnostics);
            layers.doubts.absorb(part.doubts);
            for fragment in part.fragments {
                layers.idle_removals.extend(layers.kinds[fragment.kind].add(fragment, report));
            }
        }
        if let Some(layer) = first_loss {
            layers.doubts.lose(layer, None);
        }
        layers
    }

    /// Whether there is a definition of this kind, or text that could not be read mentions the kind.
    pub fn may_define(&self, kind: &str) -> bool {
        self.doubts.mentions(kind)
            || self.kinds.iter().any(|drafts| drafts.kind.name == kind && !drafts.drafts.is_empty())
    }

    /// Reports what could only be judged once every file was read.
    pub fn finish(&mut self, report: &mut Report) {
        for fragment in self.idle_removals.drain(..) {
            let id = fragment.id;
            let Drafts { kind, drafts, .. } = &self.kinds[fragment.kind];
            if !self.doubts.may_hide(kind.name, &id, fragment.layer) {
                let others = drafts.iter().map(|draft| draft.id.as_str()).filter(|&other| id != other);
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

impl Drafts {
    /// Gives the fragment back if it removes something that is not there.
    fn add(&mut self, fragment: Fragment, report: &mut Report) -> Option<Fragment> {
        let id = fragment.id;
        let number = *self.index.entry(id).or_insert(self.drafts.len() as u32) as usize;
        if number == self.drafts.len() {
            self.drafts.push(Draft { id, fragments: Vec::with_capacity(1) });
        }
        let fragments = &mut self.drafts[number].fragments;
        let removes = fragment.removes;
        let last =
            fragments.last().map(|last| (last.span, last.layer)).or_else(|| self.removed.get(&id).copied());
        match (last.filter(|&(_, layer)| layer == fragment.layer), fragments.last_mut()) {
            (Some(_), Some(same)) if self.kind.spreads() && !removes => spread(same, fragment, report),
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
fn spread(whole: &mut Fragment, part: Fragment, report: &mut Report) {
    whole.parent = whole.parent.or(part.parent);
    whole.broken |= part.broken;
    whole.garbled |= part.garbled;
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
