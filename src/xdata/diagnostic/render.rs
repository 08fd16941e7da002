//! Diagnostics as text for people and as JSON for scripts.

use std::collections::BTreeMap;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;

use super::{Code, Diagnostic, Location, Severity};

/// How many faults of one code the text shows.
const SHOWN_PER_CODE: usize = 20;
/// Bytes of a source line to hand over on each side of the fault. The renderer trims it to fit, but slowly.
const CONTEXT: usize = 20_000;

/// Every fault with its source line. `styled` adds terminal colours.
pub fn render(diagnostics: &[Diagnostic], styled: bool) -> String {
    let renderer = if styled { Renderer::styled() } else { Renderer::plain() };
    let mut counts: BTreeMap<Code, usize> = BTreeMap::new();
    let mut text = String::new();
    for fault in diagnostics {
        let count = counts.entry(fault.code).or_default();
        *count += 1;
        if *count <= SHOWN_PER_CODE {
            text += &renderer.render(&[group(fault)]);
            text += "\n\n";
        }
    }
    for (code, count) in counts.into_iter().filter(|&(_, count)| count > SHOWN_PER_CODE) {
        let (more, name) = (count - SHOWN_PER_CODE, code.name());
        text +=
            &format!("... and {more} more of [{name}]; `sporetool check --format json` lists them all\n\n");
    }
    text
}

fn group(fault: &Diagnostic) -> Group<'_> {
    let level = if fault.is_error() { Level::ERROR } else { Level::WARNING };
    let mut group = Group::with_title(level.primary_title(&fault.message).id(fault.code.name()));
    group = with_place(group, &fault.location, AnnotationKind::Primary, None);
    for (location, label) in &fault.related {
        group = with_place(group, location, AnnotationKind::Context, Some(label));
    }
    group.element(Level::HELP.message(fault.help.replace(char::is_control, "\u{fffd}")))
}

fn with_place<'a>(
    group: Group<'a>,
    at: &'a Location,
    kind: AnnotationKind,
    label: Option<&'a str>,
) -> Group<'a> {
    let path = at.path().to_string_lossy();
    if at.file.text.is_empty() {
        return group.element(Origin::path(path));
    }
    let line = at.source_line();
    let start = (at.range.start - at.line_range().start).min(line.len());
    let from = line.floor_char_boundary(start.saturating_sub(CONTEXT));
    let shown = &line[from..line.ceil_char_boundary(start + CONTEXT)];
    let mark = start - from..(start - from + at.range.len()).min(shown.len());
    let snippet: Snippet<'a, Annotation<'a>> =
        Snippet::source(shown).line_start(at.line()).annotation(kind.span(mark).label(label));
    if from == 0 {
        group.element(snippet.path(path))
    } else {
        // The renderer would count the column from the cut.
        group.element(Origin::path(path).line(at.line()).char_column(at.column())).element(snippet)
    }
}

#[derive(Serialize)]
struct Place {
    file: String,
    line: usize,
    column: usize,
}

impl Place {
    fn of(location: &Location) -> Self {
        Self { file: location.path().display().to_string(), line: location.line(), column: location.column() }
    }
}

#[derive(Serialize)]
struct Related<'a> {
    #[serde(flatten)]
    place: Place,
    message: &'a str,
}

#[derive(Serialize)]
struct Row<'a> {
    severity: Severity,
    code: &'static str,
    #[serde(flatten)]
    place: Place,
    message: &'a str,
    help: &'a str,
    related: Vec<Related<'a>>,
}

/// A list of `{severity, code, file, line, column, message, help, related}`, uncut, on one line.
pub fn render_json(diagnostics: &[Diagnostic]) -> String {
    let rows = diagnostics.iter().map(|fault| Row {
        severity: fault.severity(),
        code: fault.code.name(),
        place: Place::of(&fault.location),
        message: &fault.message,
        help: &fault.help,
        related: fault
            .related
            .iter()
            .map(|(at, message)| Related { place: Place::of(at), message })
            .collect(),
    });
    serde_json::to_string(&rows.collect::<Vec<_>>()).expect("strings and numbers always serialise")
}
