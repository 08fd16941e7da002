//! Text edits that set a value in an XML file.

use quick_xml::escape::{escape, partial_escape};
use quick_xml::events::Event;

use super::{Target, TextEdit, indent_at, line_before};
use crate::xdata::SourceFile;
use crate::xdata::parse::Node;

/// Whether XML 1.0 allows a character. One that it forbids cannot be written as a reference either.
pub fn allows(letter: char) -> bool {
    matches!(letter, '\t' | '\n' | '\r' | ' '..='\u{fffd}' | '\u{10000}'..)
}

/// A line break in an attribute would be read back as a space.
fn attribute(value: &str) -> String {
    escape(value).replace('\n', "&#10;").replace('\t', "&#9;")
}

pub fn replace(file: &SourceFile, old: &Node, value: &str) -> Option<TextEdit> {
    let (range, name) = (file.range(old.span), file.range(old.name_span));
    if old.span == old.name_span {
        return fill(file, old, &partial_escape(value));
    }
    if file.text[name.end..].trim_start().starts_with('=') {
        return Some((range, attribute(value)));
    }
    let next_line = format!("\n{}", indent_at(&file.text, range.start));
    (!file.text[range.clone()].contains("<!--"))
        .then(|| (range, partial_escape(value).replace('\n', &next_line)))
}

pub fn add(file: &SourceFile, holder: &Node, path: &[&str], target: &Target) -> Option<TextEdit> {
    let value = attribute(target.value);
    let element = match *path {
        [name] => {
            let (end, _) = start_tag(file, holder)?;
            let at = file.text[..end].trim_end_matches(['>', '/']).trim_end().len();
            return Some((at..at, format!(" {name}=\"{value}\"")));
        }
        [map, key] if target.is_keyed => format!("<{map} key=\"{}\" value=\"{value}\"/>", attribute(key)),
        [ref groups @ .., group, name] => {
            let innermost = format!("<{group} {name}=\"{value}\"/>");
            groups.iter().rev().fold(innermost, |inner, outer| format!("<{outer}>{inner}</{outer}>"))
        }
        [] => return None,
    };
    let start = file.range(holder.name_span).start;
    let indent = indent_at(&file.text, start);
    match start_tag(file, holder)? {
        (_, true) if line_before(&file.text, start).trim() == "<" => {
            fill(file, holder, &format!("\n{indent}  {element}\n{indent}"))
        }
        (end, false) if file.text[end..].starts_with(['\r', '\n']) => {
            Some((end..end, format!("\n{indent}  {element}")))
        }
        _ => fill(file, holder, &element),
    }
}

/// Where an element's start tag ends, and whether it is also its end tag.
fn start_tag(file: &SourceFile, element: &Node) -> Option<(usize, bool)> {
    let start = file.range(element.name_span).start.checked_sub(1)?;
    let mut reader =
        quick_xml::Reader::from_str(file.text.get(start..).filter(|rest| rest.starts_with('<'))?);
    let is_empty = matches!(reader.read_event().ok()?, Event::Empty(_));
    Some((start + reader.buffer_position() as usize, is_empty))
}

/// Puts `content` first inside an element.
fn fill(file: &SourceFile, element: &Node, content: &str) -> Option<TextEdit> {
    Some(match start_tag(file, element)? {
        (end, true) => (end - "/>".len()..end, format!(">{content}</{}>", element.name)),
        (end, false) => (end..end, content.into()),
    })
}
