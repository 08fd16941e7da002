//! Drafts to entries: each parent first, then each fragment over it.

use super::doubts::Doubts;
use super::fit::{add_help, missing_fields};
use super::layers::{Draft, Drafts};
use super::merge::Merger;
use super::parts::Fragment;
use crate::xdata::diagnostic::{Code, Report, quoted};
use crate::xdata::limits;
use crate::xdata::shape::{Record, Shape};
use crate::xdata::source::Span;
use crate::xdata::table::Entry;
use crate::xdata::tree::{self, Field, Value};

/// The data has grown past `limits::RESOLVED_VALUES`, which has been reported.
pub struct TooLarge;

enum State {
    Waiting,
    /// On the chain of heirs that is being followed.
    Visiting,
    Done(Resolved),
}

struct Resolved {
    entry: Entry,
    /// How many definitions its chain of `extends` holds. Past the limit, 0.
    depth: usize,
    /// A fault may have hidden some of its fields.
    blind: bool,
}

struct Resolver<'a, 'f> {
    drafts: &'a mut Drafts,
    states: Vec<State>,
    doubts: &'a Doubts,
    report: &'a mut Report<'f>,
}

/// The entries of one kind. `size` counts the values of all kinds so far.
pub fn resolve(
    drafts: &mut Drafts,
    doubts: &Doubts,
    size: &mut usize,
    report: &mut Report,
) -> Result<Vec<Entry>, TooLarge> {
    let live: Vec<usize> =
        (0..drafts.drafts.len()).filter(|&at| !drafts.drafts[at].fragments.is_empty()).collect();
    if live.len() < drafts.drafts.len() {
        drafts.index.retain(|_, at| !drafts.drafts[*at as usize].fragments.is_empty());
    }
    let states = drafts.drafts.iter().map(|_| State::Waiting).collect();
    let mut resolver = Resolver { drafts, states, doubts, report };
    let mut chain = Vec::new();
    for start in live {
        resolver.follow(start, &mut chain);
        while let Some((at, parent)) = chain.pop() {
            let resolved = resolver.build(at, parent);
            for field in &resolved.entry.fields {
                field.walk(&mut |_, value, _| *size += 1 + value.as_str().map_or(0, |text| text.len() / 16));
            }
            if *size > limits::RESOLVED_VALUES {
                let message = format!(
                    "with what is inherited, the data passes the limit of {} values",
                    limits::RESOLVED_VALUES
                );
                resolver.report.add(
                    Code::Limit,
                    resolved.entry.span,
                    message,
                    "inherit shorter lists, or in fewer definitions",
                );
                return Err(TooLarge);
            }
            resolver.states[at] = State::Done(resolved);
        }
    }
    let entry = |state| if let State::Done(Resolved { entry, .. }) = state { Some(entry) } else { None };
    Ok(resolver.states.into_iter().filter_map(entry).collect())
}

/// The fragment whose `extends` is in force: the last with one, unless a later mod unsets it.
fn heir(draft: &Draft) -> Option<&Fragment> {
    let unsets =
        |fragment: &&Fragment| tree::words(&fragment.fields, "unset").any(|(name, _)| name == "extends");
    draft
        .fragments
        .iter()
        .rev()
        .take_while(|fragment| !unsets(fragment))
        .find(|fragment| tree::common(&fragment.fields, "extends").is_some())
}

fn extends(draft: &Draft) -> Option<&Field> {
    tree::common(&heir(draft)?.fields, "extends")
}

impl Resolver<'_, '_> {
    fn parent_of(&self, at: usize) -> Option<usize> {
        let id = heir(&self.drafts.drafts[at])?.parent?;
        self.drafts.index.get(&id).map(|&parent| parent as usize)
    }

    /// Fills `chain` with `start` and those of its ancestors that are not built yet, each with its parent.
    fn follow(&mut self, start: usize, chain: &mut Vec<(usize, Option<usize>)>) {
        let mut next = Some(start);
        while let Some(at) = next {
            match self.states[at] {
                State::Waiting => self.states[at] = State::Visiting,
                State::Visiting => {
                    let cycle: Vec<usize> =
                        chain.iter().map(|&(heir, _)| heir).skip_while(|&heir| heir != at).collect();
                    return self.report_cycle(&cycle);
                }
                State::Done(_) => return,
            }
            next = self.parent_of(at);
            chain.push((at, next));
        }
    }

    fn report_cycle(&mut self, cycle: &[usize]) {
        const SHOWN: usize = 6;
        let drafts: Vec<&Draft> = cycle.iter().take(SHOWN).map(|&at| &self.drafts.drafts[at]).collect();
        let mut names: Vec<String> = drafts.iter().map(|draft| quoted(&draft.id)).collect();
        let back = names.first().cloned();
        names.extend(
            (cycle.len() > SHOWN).then(|| format!("{} more", cycle.len() - SHOWN)).into_iter().chain(back),
        );
        let mut places = drafts.iter().filter_map(|draft| extends(draft)).map(|field| field.span);
        let message = format!("inheritance cycle: {}", names.join(" extends "));
        self.report.add(
            Code::Cycle,
            places.next().unwrap_or_default(),
            message,
            "delete one of these `extends`",
        );
        for place in places {
            self.report.also(place, "part of the cycle");
        }
    }

    fn build(&mut self, at: usize, parent: Option<usize>) -> Resolved {
        let has_parent = extends(&self.drafts.drafts[at]).map(|field| field.span);
        let parent = parent.and_then(|parent| match &self.states[parent] {
            State::Done(parent) => Some(parent),
            _ => None,
        });
        let Draft { id, fragments } = &mut self.drafts.drafts[at];
        let (id, fragments) = (*id, std::mem::take(fragments));
        let (span, layer) = fragments.first().map(|first| (first.span, first.layer)).unwrap_or_default();
        let mut depth = parent.map_or(1, |parent| if parent.depth == 0 { 0 } else { parent.depth + 1 });
        if depth > limits::INHERITANCE {
            let message =
                format!("this chain of `extends` is longer than the limit of {}", limits::INHERITANCE);
            self.report.add(Code::Limit, has_parent.unwrap_or(span), message, "extend an earlier ancestor");
            depth = 0;
        }
        let parent = parent.filter(|_| depth > 0);
        let orphan = has_parent.is_some() && parent.is_none();
        // A mod's patch looks like a whole definition if the one that it patches was lost.
        let patches_lost = layer > 0 && self.doubts.may_hide(self.drafts.kind.name, &id, layer - 1);
        let blind = orphan
            || patches_lost
            || parent.is_some_and(|parent| parent.blind)
            || fragments.iter().any(|part| part.garbled);
        let broken = orphan
            || parent.is_some_and(|parent| parent.entry.broken)
            || fragments.iter().any(|part| part.broken);
        let inherited = parent.map_or(&[][..], |parent| &parent.entry.fields);
        let mut merger = Merger { report: self.report, blind, broken };
        let fields = merge(&mut merger, inherited, fragments);
        let mut entry = Entry {
            id,
            span,
            is_abstract: tree::flag(&fields, "abstract"),
            broken: merger.broken,
            is_orphan: orphan,
            fields,
        };
        let may_be_abstract =
            tree::common(&entry.fields, "abstract").is_some_and(|flag| flag.value != Value::Bool(false));
        let lacking =
            !may_be_abstract && self.require(&self.drafts.kind.record, &entry.fields, &entry, span, blind);
        entry.broken |= lacking;
        Resolved { entry, depth, blind: blind || lacking }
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
            let others =
                self.drafts.drafts.iter().map(|draft| draft.id.as_str()).filter(|&id| id != entry.id);
            let meant =
                (layer > 0 && at == entry.span).then(|| self.report.suggester.nearest(&entry.id, others));
            let help = match meant.flatten() {
                Some(meant) => format!("{}; or did you mean `{meant}`, to change that one?", add_help(first)),
                None => add_help(first),
            };
            let names = crate::xdata::listing(missing.iter().map(|field| &field.name), 12);
            let message = format!("{} {} needs {names}", self.drafts.kind.name, quoted(&entry.id));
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

fn merge(merger: &mut Merger, inherited: &[Field], fragments: Vec<Fragment>) -> Box<[Field]> {
    let merged = fragments.into_iter().fold(None, |earlier: Option<Vec<Field>>, Fragment { fields, .. }| {
        let parent = tree::common(&fields, "extends").map(|_| inherited);
        Some(match earlier {
            Some(earlier) => merger.apply(&mut earlier.iter(), fields, parent),
            None => merger.apply(&mut inherited.iter().filter(|field| !field.of.meta), fields, parent),
        })
    });
    merged.unwrap_or_default().into()
}
