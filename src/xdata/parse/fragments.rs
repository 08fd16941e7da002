//! Parses files into fragments of definitions. Files, and the parts of a large file, are parsed in parallel.

use std::collections::BTreeMap;
use std::ops::Range;

use rayon::prelude::*;

use super::node::{Node, Outcome};
use super::suppressed::SuppressedErrors;
use super::validate::Validator;
use super::{Hints, reader};
use crate::xdata::diagnostic::{Code, Diagnostic, Report, nearest, quoted};
use crate::xdata::hub::Name;
use crate::xdata::schema::{Field, Kind, Shape, fields};
use crate::xdata::source::{Files, SourceFile, Span};
use crate::xdata::{Schema, limits};

/// About how many bytes of a large XML file one thread parses at a time. Without this split, checking 100,000
/// monsters in one file on two cores takes a third longer (273 ms, not 205).
const PART_BYTES: usize = 1 << 17;

/// The fields that one file gives for one definition.
pub struct Fragment {
    /// The index of its kind in the schema.
    pub kind: usize,
    pub id: Name,
    /// The id in its `extends`.
    pub parent: Option<Name>,
    /// Where its id is written or, if it needs none, its heading.
    pub span: Span,
    pub layer: usize,
    pub fields: Vec<Field>,
    pub removes: bool,
    pub broken: bool,
    /// Part of it was not understood, so a field that seems to be missing may only be misspelt.
    pub may_lack_fields: bool,
}

/// The result of parsing a file, or one part of a large file.
#[derive(Default)]
pub struct ParsedPart {
    pub fragments: Vec<Fragment>,
    pub diagnostics: Vec<Diagnostic>,
    pub suppressed: SuppressedErrors,
    /// Errors for fields outside any definition, keyed by how many definitions come before. Only the first of
    /// consecutive ones is kept.
    loose_fields: BTreeMap<usize, Diagnostic>,
}

/// What the parsing of every file shares.
#[derive(Clone, Copy)]
struct Context<'a> {
    schema: &'static Schema,
    hints: &'a Hints,
    files: &'a Files,
}

/// Every part of every file, in order.
pub fn parse_files(schema: &'static Schema, hints: &Hints, files: &Files) -> Vec<ParsedPart> {
    let context = Context { schema, hints, files };
    let all: Vec<_> = files.iter().collect();
    let parts: Vec<_> = all.par_iter().with_max_len(1).map(|file| read_file(context, file)).collect();
    parts.into_iter().flatten().collect()
}

fn read_file(context: Context, file: &SourceFile) -> Vec<ParsedPart> {
    let split_ranges = reader::split_ranges(context.schema, file, PART_BYTES);
    if split_ranges.len() > 1 {
        // The split is a guess: it may fall inside an element or a comment, and a syntax error may reach across it.
        // Some part then fails to parse, and the file is parsed again in one piece.
        let whole = |(part, outcome)| (outcome == Outcome::Whole).then_some(part);
        let parts = split_ranges
            .into_par_iter()
            .with_max_len(1)
            .map(|byte_range| whole(ParsedPart::read(context, file, byte_range)));
        if let Some(parts) = parts.collect() {
            return parts;
        }
    }
    let (mut part, outcome) = ParsedPart::read(context, file, 0..file.text.len());
    if outcome != Outcome::Whole {
        part.suppressed.add_unparsed_text(&file.text);
    }
    if outcome == Outcome::Truncated {
        part.suppressed.add_loss(file.layer, None);
    }
    vec![part]
}

impl ParsedPart {
    fn read(context: Context, file: &SourceFile, byte_range: Range<usize>) -> (Self, Outcome) {
        let (mut part, mut report) = (Self::default(), Report::new(context.files));
        let outcome = reader::read(file, byte_range, &mut report, &mut |node, report| {
            part.add(context, file, node, report)
        });
        // After a syntax error, loose fields belong to the definition whose tag is broken, so they are not reported.
        let loose =
            std::mem::take(&mut part.loose_fields).into_values().filter(|_| outcome != Outcome::Damaged);
        report.diagnostics.extend(loose);
        (Self { diagnostics: report.diagnostics, ..part }, outcome)
    }

    fn add(
        &mut self,
        Context { schema, hints, .. }: Context,
        file: &SourceFile,
        node: &Node,
        report: &mut Report,
    ) {
        let Some((number, kind)) = schema.kinds.iter().enumerate().find(|(_, kind)| kind.name == node.name)
        else {
            return self.unknown_kind(schema, file, node, report);
        };
        let mut validator = Validator { schema, hints, file, report, broken: false, may_lack_fields: false };
        let fields = validator.definition(&kind.record, node);
        let Validator { broken, may_lack_fields, .. } = validator;
        let span = fields::find(&fields, "id").map_or(node.name_span, |id| id.span);
        let Some(id) = read_id(kind, &fields, (!may_lack_fields).then_some(span), report) else {
            self.suppressed.add_unparsed_node(node);
            return self.suppressed.add_loss(file.layer, Some(kind.name));
        };
        let parent =
            fields::find_common(&fields, "extends").and_then(|field| field.value.as_str()).map(Name::new);
        let (layer, removes) = (file.layer, fields::is_true(&fields, "remove"));
        let mut fragment =
            Fragment { kind: number, id, parent, span, layer, fields, removes, broken, may_lack_fields };
        check_directives(schema, kind, &mut fragment, report);
        self.fragments.push(fragment);
    }

    fn unknown_kind(&mut self, schema: &Schema, file: &SourceFile, node: &Node, report: &mut Report) {
        let names = schema.kinds.iter().map(|kind| kind.name);
        let owner = schema.kinds.iter().find(|kind| kind.record.field(&node.name).is_some());
        // `skills` is a field, but with an id it is meant as `skill`.
        let owner = owner.filter(|_| !node.children().iter().any(|child| child.name == "id"));
        self.suppressed.add_unparsed_node(node);
        match nearest(&node.name, names.clone()).filter(|_| owner.is_none()) {
            Some(kind) => self.suppressed.add_unparsed_text(kind),
            None => self.suppressed.add_loss(file.layer, None),
        }
        let message = format!("unknown kind of definition {}", quoted(&node.name));
        if let Some(owner) = owner {
            let help = format!("it is a field: move it inside a definition, such as a `{}`", owner.name);
            let fault =
                Diagnostic::new(Code::UnknownKind, report.files.locate(node.name_span), message, help);
            self.loose_fields.entry(self.fragments.len()).or_insert(fault);
        } else {
            report.add(Code::UnknownKind, node.name_span, message, schema.did_you_mean(&node.name, names));
        }
    }
}

/// A missing id is reported at `report_at`, if that is given.
fn read_id(kind: &Kind, fields: &[Field], report_at: Option<Span>, report: &mut Report) -> Option<Name> {
    let Some(given) = fields::find(fields, "id") else {
        if let (None, Some(span)) = (kind.default_id, report_at) {
            let help = "add an `id`, such as `cave-bat`";
            report.add(Code::MissingField, span, format!("this `{}` needs an `id`", kind.name), help);
        }
        return kind.default_id.map(Name::new);
    };
    let id = given.value.as_str()?;
    // Scripts and lists separate ids with spaces, and a script's comment starts at `#`.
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
    Some(Name::new(id))
}

/// `append` and `unset` must name fields that they can act on, and `remove` must stand alone.
fn check_directives(schema: &Schema, kind: &'static Kind, fragment: &mut Fragment, report: &mut Report) {
    let (fields, before) = (&fragment.fields, report.diagnostics.len());
    for directive in ["append", "unset"] {
        for (name, span) in fields::words(fields, directive) {
            let usable = kind.record.fields.iter().filter(|of| match directive {
                "append" => !of.meta && matches!(of.shape, Shape::List(_)),
                _ => !of.meta || of.name == "extends",
            });
            let (names, given) = (usable.map(|of| of.name.as_str()), fields::find(fields, name).is_some());
            if !names.clone().any(|usable| usable == name) {
                let message = format!("`{}` has no field {} to {directive}", kind.name, quoted(name));
                report.add(Code::UnknownField, span, message, schema.did_you_mean(name, names));
            } else if given && directive == "unset" {
                report.add(
                    Code::Conflict,
                    span,
                    format!("`{name}` is both set and unset"),
                    "keep one of them",
                );
            } else if !given && directive == "append" && !fragment.may_lack_fields {
                let help = format!("give the `{name}` to add, or delete this");
                report.add(Code::NoEffect, span, format!("there is no `{name}` here to append"), help);
            }
        }
    }
    let mut others = fields.iter().filter(|field| !["id", "remove"].contains(&field.of.name.as_str()));
    if fragment.removes
        && let Some(other) = others.next()
    {
        let message = format!("`{}` does nothing in a definition that is removed", other.of.name);
        report.add(Code::Conflict, other.span, message, "give only `id` and `remove`");
    }
    fragment.broken |= report.diagnostics[before..].iter().any(|fault| fault.is_error());
}
