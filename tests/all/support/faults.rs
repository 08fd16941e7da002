//! Helpers for tests of diagnostics: check a mod held in memory and look at what is reported.

use sporespire::check;
use sporespire::xdata::{Diagnostic, Overlay, Sources, render};

/// Every error and warning of a mod but `unused`, which nearly every small example would get.
pub fn faults(files: &[(&str, &str)]) -> Vec<Diagnostic> {
    let mut found = check::thorough(&Sources::default(), &Overlay::of(files)).diagnostics;
    found
        .retain(|fault| fault.is_error() || (fault.location.file.layer > 0 && fault.code.name() != "unused"));
    found
}

pub fn wrapped(definitions: &str) -> String {
    format!("<data>\n{definitions}\n</data>")
}

/// Asserts that there is just one fault, with this code, pointing at this text, and saying these words.
#[track_caller]
pub fn assert_one(found: &[Diagnostic], code: &str, at: &str, words: &str) {
    let shown = render(found, false);
    let [fault] = found else { panic!("expected one {code}, got {}:\n{shown}", found.len()) };
    assert_eq!((fault.code.name(), fault.location.text()), (code, at), "\n{shown}");
    assert!(format!("{} {}", fault.message, fault.help).contains(words), "expected {words:?} in\n{shown}");
}

#[track_caller]
pub fn xml_gives(definitions: &str, code: &str, at: &str, words: &str) {
    assert_one(&faults(&[("mod.xml", &wrapped(definitions))]), code, at, words);
}

#[track_caller]
pub fn toml_gives(text: &str, code: &str, at: &str, words: &str) {
    assert_one(&faults(&[("mod.toml", text)]), code, at, words);
}

#[track_caller]
pub fn xml_is_clean(definitions: &str) {
    assert_eq!(render(&faults(&[("mod.xml", &wrapped(definitions))]), false), "");
}
