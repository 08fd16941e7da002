//! The kinds of definition that a program has.

use schemars::SchemaGenerator;

use super::shape::{Record, Shape};
use crate::xdata::diagnostic::{Synonyms, suggest_choice};

/// Everything that the loader knows about a program's data.
#[derive(Debug)]
pub struct Schema {
    pub kinds: Vec<Kind>,
    pub synonyms: Synonyms,
}

impl Schema {
    pub fn is_picture(&self, kind: &str) -> bool {
        self.kinds.iter().any(|known| known.purpose == Purpose::Picture && known.name == kind)
    }

    /// The advice for a word that should have been one of `choices`.
    pub fn did_you_mean<'a>(&self, word: &str, choices: impl Iterator<Item = &'a str> + Clone) -> String {
        suggest_choice(word, choices, self.synonyms)
    }
}

/// What a program says about one kind. The rest is derived from the kind's type.
pub struct KindDeclaration {
    pub name: &'static str,
    pub default_id: Option<&'static str>,
    pub purpose: Purpose,
    pub json_schema: fn(&mut SchemaGenerator) -> schemars::Schema,
}

/// What the definitions of a kind are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Rules,
    /// They have no effect on the rules.
    Cosmetic,
    /// Cosmetic, and a placeholder can stand in for one, so a reference to a missing one is only a warning.
    Picture,
}

/// A kind of definition.
#[derive(Debug)]
pub struct Kind {
    pub name: &'static str,
    pub default_id: Option<&'static str>,
    pub purpose: Purpose,
    /// Its own fields, then those that every kind has.
    pub record: Record,
}

impl Kind {
    /// Whether one definition may be spread over several files of a folder, as a language is.
    pub fn may_span_files(&self) -> bool {
        self.record.fields.iter().any(|field| matches!(field.shape, Shape::Map(_)))
    }
}
