//! The tree that both XML and TOML are read into. Each node knows where it is written.

use std::borrow::Cow;

use crate::xdata::Span;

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
