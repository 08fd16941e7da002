//! The game's schema for `xdata`, and the files for editors and people that are made from it.

mod hints;
mod mota_js;

use std::sync::LazyLock;

pub(super) use hints::HINTS;

use super::defs::{FLOORS_FORMAT, KINDS};
use crate::xdata::{self, Files, Schema, export};

const OPENING: &str = "# Field reference

Every kind of definition and every field. [Modding](modding.md) explains the syntax. This page is generated from the types in
`src/content/defs`: edit their comments, then run `UPDATE_DOCS=1 cargo test --test all docs`.
";

pub fn schema() -> &'static Schema {
    static SCHEMA: LazyLock<Schema> = LazyLock::new(|| Schema {
        kinds: xdata::derive_kinds(KINDS, &[FLOORS_FORMAT]),
        synonyms: mota_js::meanings,
    });
    &SCHEMA
}

/// The advice for a word that should have been one of `choices`. It knows what other engines call things.
pub fn did_you_mean<'a>(word: &str, choices: impl Iterator<Item = &'a str> + Clone) -> String {
    xdata::suggest_choice(word, choices, mota_js::meanings)
}

/// The XSD for XML files. It allows the root elements that `files` use.
pub fn xsd(files: &Files) -> String {
    export::xsd(schema(), files)
}

/// The JSON Schema for TOML files.
pub fn json_schema() -> String {
    export::json_schema(schema(), "Sporespire data")
}

/// The text of `docs/fields.md`.
pub fn field_reference() -> String {
    export::field_reference(schema(), OPENING)
}
