//! Reads a file of either format, one definition at a time.

use std::ops::Range;

use super::node::{Node, Outcome};
use super::{toml, xml};
use crate::xdata::{Format, Report, Schema, SourceFile};

/// Splits a large XML file about every `bytes`, at places where a definition seems to start.
pub fn split_ranges(schema: &Schema, file: &SourceFile, bytes: usize) -> Vec<Range<usize>> {
    let text = &file.text;
    let opens_definition = |&at: &usize| {
        schema
            .kinds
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

/// Calls `each` with every top-level node. `byte_range` is the whole text, or one of [`split_ranges`].
pub fn read<'a>(
    file: &'a SourceFile,
    byte_range: Range<usize>,
    report: &mut Report,
    each: &mut dyn FnMut(&Node<'a>, &mut Report),
) -> Outcome {
    match file.format {
        _ if file.undecodable => Outcome::Truncated,
        Format::Xml => xml::read(file, byte_range, report, each),
        Format::Toml => toml::read(file, report, each),
    }
}
