//! Errors and warnings: what is wrong with the data, where, and how to fix it.

mod code;
mod render;
mod suggest;

use std::fmt;

pub use code::{Code, Severity};
pub use render::{render, render_json};
pub use suggest::{Suggester, Synonyms, listing, nearest, quoted, suggest_choice};

use super::source::{Files, Location, Span};

/// One fault. It cannot be built without a place and a fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub code: Code,
    pub location: Location,
    pub message: String,
    pub help: String,
    /// Other places that take part, each with a few words on how.
    pub related: Vec<(Location, String)>,
}

impl Diagnostic {
    pub fn new(code: Code, location: Location, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { code, location, message: message.into(), help: help.into(), related: Vec::new() }
    }

    pub fn with(mut self, location: Location, label: impl Into<String>) -> Self {
        self.related.push((location, label.into()));
        self
    }

    pub fn severity(&self) -> Severity {
        self.code.severity()
    }

    pub fn is_error(&self) -> bool {
        self.severity() == Severity::Error
    }
}

/// One line: `path:line:column: message`.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.location, self.message)
    }
}

/// Data that cannot be played. It displays every fault with its source line.
#[derive(thiserror::Error)]
#[error("{}", render(.0, false).trim_end())]
pub struct DataError(pub Vec<Diagnostic>);

impl fmt::Debug for DataError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

/// Puts errors first, then sorts by location. An error that several definitions inherit is kept only once.
pub fn sort_and_dedup(diagnostics: &mut Vec<Diagnostic>) {
    fn key(fault: &Diagnostic) -> impl Ord {
        let place = &fault.location;
        (
            fault.severity(),
            place.file.layer,
            place.path().as_os_str(),
            place.range.start,
            fault.code,
            &fault.message,
        )
    }
    diagnostics.sort_by(|a, b| key(a).cmp(&key(b)));
    diagnostics.dedup_by(|a, b| key(a) == key(b));
}

/// Collects the faults found while loading.
pub struct Report<'a> {
    pub files: &'a Files,
    pub diagnostics: Vec<Diagnostic>,
    pub suggester: Suggester,
}

impl<'a> Report<'a> {
    pub fn new(files: &'a Files) -> Self {
        Self { files, diagnostics: Vec::new(), suggester: Suggester::default() }
    }

    pub fn add(
        &mut self,
        code: Code,
        at: Span,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> &mut Self {
        self.diagnostics.push(Diagnostic::new(code, self.files.locate(at), message, help));
        self
    }

    /// Adds a second place to the fault just reported.
    pub fn also(&mut self, at: Span, label: impl Into<String>) -> &mut Self {
        if let Some(last) = self.diagnostics.last_mut() {
            last.related.push((self.files.locate(at), label.into()));
        }
        self
    }

    /// `what` is given at `first` and again at `second`.
    pub fn duplicate(&mut self, what: &str, first: Span, second: Span, help: &str) {
        let message = format!("{what} is given twice, first at {}", self.files.locate(first));
        self.add(Code::Duplicate, second, message, help).also(first, "first given here");
    }
}
