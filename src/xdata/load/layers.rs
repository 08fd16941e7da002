//! Collects what each folder says about each definition: adding, patching and removing.

use std::sync::Arc;

use ustr::{Ustr, UstrMap};

use super::doubts::Doubts;
use super::fit::Fitter;
use crate::xdata::diagnostic::{Code, Report, did_you_mean, nearest, quoted};
use crate::xdata::limits;
use crate::xdata::read::Node;
use crate::xdata::shape::{Kind, Shape, kinds};
use crate::xdata::source::{SourceFile, Span};
use crate::xdata::tree::{self, Field, Value};

/// What one folder says about one definition.
pub struct Fragment {
    /// Its id or, if it needs none, its heading.
    pub span: Span,
    pub layer: usize,
    pub fields: Vec<Field>,
    pub broken: bool,
    /// It may have meant to give a field that it lacks.
    pub garbled: bool,
}

/// A definition before inheritance.
pub struct Draft {
    pub id: Ustr,
    /// In the order they apply. Empty once it is removed.
    pub fragments: Vec<Fragment>,
}

/// The drafts of one kind.
pub struct Drafts {
    pub kind: &'static Kind,
    pub drafts: Vec<Draft>,
    pub index: UstrMap<u32>,
    /// Where, and in which layer, each removed id was removed.
    pub removed: UstrMap<(Span, usize)>,
}

pub struct Layers {
    pub kinds: Vec<Drafts>,
    pub doubts: Doubts,
    /// Removals of ids that nothing had defined: the kind's number, the id and its fragment.
    idle_removals: Vec<(usize, Ustr, Fragment)>,
}

impl Layers {
    pub fn new() -> Self {
        let drafts = |kind| Drafts {
            kind,
            drafts: Vec::new(),
            index: UstrMap::default(),
            removed: UstrMap::default(),
        };
        Self {
            kinds: kinds().iter().map(drafts).collect(),
            doubts: Doubts::default(),
            idle_removals: Vec::new(),
        }
    }

    pub fn add(&mut self, file: &SourceFile, node: &Node, report: &mut Report) {
        let Some(number) = kinds().iter().position(|kind| kind.name == node.name) else {
            return self.unknown_kind(file, node, report);
        };
        let kind = &kinds()[number];
        let mut fitter = Fitter { file, report, broken: false, garbled: false };
        let fields = fitter.definition(&kind.record, node);
        let span = tree::field(&fields, "id").map_or(node.name_span, |id| id.span);
        let mut fragment =
            Fragment { span, layer: file.layer, fields, broken: fitter.broken, garbled: fitter.garbled };
        let Some(id) = identify(kind, &fragment, report) else {
            self.doubts.unread_node(node);
            return self.doubts.lose(file.layer, Some(kind.name));
        };
        check_directives(kind, &mut fragment, report);
        if let Some(idle) = self.kinds[number].add(id, fragment, report) {
            self.idle_removals.push((number, id, idle));
        }
    }

    fn unknown_kind(&mut self, file: &SourceFile, node: &Node, report: &mut Report) {
        let names = kinds().iter().map(|kind| kind.name);
        let owner = kinds().iter().find(|kind| kind.record.field(&node.name).is_some());
        let meant = nearest(&node.name, names.clone());
        let help = match owner {
            Some(owner) if meant.is_none() => {
                format!("it is a field: move it inside a definition, such as a `{}`", owner.name)
            }
            _ => did_you_mean(&node.name, names),
        };
        report.add(
            Code::UnknownKind,
            node.name_span,
            format!("unknown kind of definition {}", quoted(&node.name)),
            help,
        );
        self.doubts.unread_node(node);
        match meant {
            Some(kind) => self.doubts.unread_text(kind),
            None if owner.is_some() => {}
            None => self.doubts.lose(file.layer, None),
        }
    }

    /// Reports what could only be judged once every file was read.
    pub fn finish(&mut self, report: &mut Report) {
        for (number, id, fragment) in self.idle_removals.drain(..) {
            let Drafts { kind, drafts, .. } = &self.kinds[number];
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

fn identify(kind: &Kind, fragment: &Fragment, report: &mut Report) -> Option<Ustr> {
    let Some(given) = tree::field(&fragment.fields, "id") else {
        if kind.default_id.is_none() && !fragment.garbled {
            let help = "add an `id`, such as `cave-bat`";
            report.add(
                Code::MissingField,
                fragment.span,
                format!("this `{}` needs an `id`", kind.name),
                help,
            );
        }
        return kind.default_id.map(Ustr::from);
    };
    let id = given.value.as_str()?;
    // Scripts and lists part ids at spaces, and a script's comment starts at `#`.
    if id.is_empty()
        || id.contains(|letter: char| letter.is_whitespace() || letter.is_control() || letter == '#')
    {
        let help =
            "an id is one word with no spaces or `#`, such as `cave-bat`; what the player sees is `name`";
        report.add(Code::WrongType, given.span, format!("{} cannot be an id", quoted(id)), help);
        return None;
    }
    if id.len() > limits::ID_CHARS && id.chars().count() > limits::ID_CHARS {
        let message = format!("this id is longer than the limit of {} characters", limits::ID_CHARS);
        report.add(Code::Limit, given.span, message, "shorten it");
        return None;
    }
    Some(id.into())
}

/// `append` and `unset` must name fields that they can act on, and `remove` must stand alone.
fn check_directives(kind: &'static Kind, fragment: &mut Fragment, report: &mut Report) {
    let (fields, before) = (&fragment.fields, report.diagnostics.len());
    for directive in ["append", "unset"] {
        for (name, span) in tree::words(fields, directive) {
            let usable = kind.record.fields.iter().filter(|of| match directive {
                "append" => !of.meta && matches!(of.shape, Shape::List(_)),
                _ => !of.meta || of.name == "extends",
            });
            let (names, given) = (usable.map(|of| of.name.as_str()), tree::field(fields, name).is_some());
            if !names.clone().any(|usable| usable == name) {
                let message = format!("`{}` has no field {} to {directive}", kind.name, quoted(name));
                report.add(Code::UnknownField, span, message, did_you_mean(name, names));
            } else if given && directive == "unset" {
                report.add(
                    Code::Conflict,
                    span,
                    format!("`{name}` is both set and unset"),
                    "keep one of them",
                );
            } else if !given && directive == "append" && !fragment.garbled {
                let help = format!("give the `{name}` to add, or delete this");
                report.add(Code::NoEffect, span, format!("there is no `{name}` here to append"), help);
            }
        }
    }
    let mut others = fields.iter().filter(|field| !["id", "remove"].contains(&field.of.name.as_str()));
    if tree::flag(fields, "remove")
        && let Some(other) = others.next()
    {
        let message = format!("`{}` does nothing in a definition that is removed", other.of.name);
        report.add(Code::Conflict, other.span, message, "give only `id` and `remove`");
    }
    fragment.broken |= report.diagnostics[before..].iter().any(|fault| fault.is_error());
}

impl Drafts {
    /// Gives the fragment back if it removes something that is not there.
    fn add(&mut self, id: Ustr, fragment: Fragment, report: &mut Report) -> Option<Fragment> {
        let number = *self.index.entry(id).or_insert(self.drafts.len() as u32) as usize;
        if number == self.drafts.len() {
            self.drafts.push(Draft { id, fragments: Vec::with_capacity(1) });
        }
        let fragments = &mut self.drafts[number].fragments;
        let removes = tree::flag(&fragment.fields, "remove");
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
    whole.broken |= part.broken;
    whole.garbled |= part.garbled;
    for field in part.fields {
        let Some(first) = whole.fields.iter_mut().find(|first| first.of.index == field.of.index) else {
            whole.fields.push(field);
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
