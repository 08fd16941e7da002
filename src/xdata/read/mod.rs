//! XML and TOML to one located tree, a definition at a time. Nothing here knows any field.

mod toml;
mod xml;

use std::borrow::Cow;
use std::ops::Range;

use super::diagnostic::Report;
use super::shape::kinds;
use super::source::{Format, SourceFile, Span};

pub use xml::{offset_in, root};

/// The name of the child that holds an XML element's own text, when it also has fields.
pub const BODY: &str = "#text";

/// An element, an attribute, or a TOML key with its value.
#[derive(Debug)]
pub struct Node<'a> {
    pub name: Cow<'a, str>,
    pub name_span: Span,
    /// Where the value is written. For an element with no text, its name.
    pub span: Span,
    pub content: Content<'a>,
}

#[derive(Debug)]
pub enum Content<'a> {
    /// An attribute, a TOML string, or an element with nothing but text in it.
    Text(Cow<'a, str>),
    /// A TOML number, boolean or date. Integers are in decimal.
    Literal(Cow<'a, str>),
    Table(Vec<Node<'a>>),
    Array(Vec<Node<'a>>),
    /// Could not be read, and has been reported.
    Broken,
}

impl Node<'_> {
    /// The fields of a table or the members of an array.
    pub fn children(&self) -> &[Self] {
        if let Content::Table(nodes) | Content::Array(nodes) = &self.content { nodes } else { &[] }
    }

    pub fn text(&self) -> Option<&str> {
        if let Content::Text(text) = &self.content { Some(text) } else { None }
    }
}

/// How much of a file was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Whole,
    /// A syntax error hid some of the definitions that the text holds.
    Damaged,
    /// The text itself is incomplete.
    Truncated,
}

/// Cuts a large XML file about every `bytes`, where a definition seems to start.
pub fn stretches(file: &SourceFile, bytes: usize) -> Vec<Range<usize>> {
    let text = &file.text;
    let opens_definition = |&at: &usize| {
        kinds()
            .iter()
            .any(|kind| text[at + 1..].strip_prefix(kind.name).is_some_and(|rest| rest.starts_with(" id=")))
    };
    let next_cut = |&last: &usize| {
        let from = text.ceil_char_boundary(last + bytes);
        text[from..]
            .match_indices('<')
            .map(|(at, _)| from + at)
            .find(opens_definition)
            .filter(|_| file.format == Format::Xml)
    };
    let cuts: Vec<usize> = std::iter::successors(Some(0), next_cut).chain([text.len()]).collect();
    cuts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// Hands each top-level node to `each`. `stretch` is the whole text, or one of [`stretches`].
pub fn read<'a>(
    file: &'a SourceFile,
    stretch: Range<usize>,
    report: &mut Report,
    each: &mut dyn FnMut(&Node<'a>, &mut Report),
) -> Outcome {
    match file.format {
        _ if file.undecodable => Outcome::Truncated,
        Format::Xml => xml::read(file, stretch, report, each),
        Format::Toml => toml::read(file, report, each),
    }
}
