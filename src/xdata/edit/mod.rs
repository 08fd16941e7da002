//! Write-back: the text of a file with one field changed. Only the value's own bytes are touched,
//! so comments, layout and line endings stay as they were.

mod lock;
mod toml;
mod xml;

use std::ops::Range;
use std::sync::Arc;

use super::diagnostic::{Report, quoted};
use super::parse::{self, Content, Node, scalar};
use super::schema::Shape;
use super::{Entry, Format, LookupError, SourceFile, Span, Table};

pub use lock::EditLock;

/// A file's new text, not yet checked or written.
pub struct Rewrite {
    pub file: Arc<SourceFile>,
    pub text: String,
    /// The byte of `text` where the change ends.
    pub at: usize,
}

fn error(message: String, help: impl Into<String>) -> LookupError {
    LookupError { message, help: help.into() }
}

/// Bytes of a file, and what takes their place.
type TextEdit = (Range<usize>, String);

/// The field to set.
struct Target<'a> {
    shape: &'static Shape,
    value: &'a str,
    /// Where it is written now, if it is.
    span: Option<Span>,
    /// The innermost list member that holds it, if any.
    member: Option<Span>,
    /// The names that lead to it from that member, or else from the definition.
    path: Vec<&'a str>,
    /// The last name is the key of a map.
    is_keyed: bool,
}

/// Changes the value where the definition itself gives it. A value that is inherited or left out is
/// added to the definition, in the last mod that mentions it.
pub fn edit(table: &Table, id: &str, field: &str, value: &str) -> Result<Rewrite, LookupError> {
    let entry = table.lookup(id)?;
    let target = target(table, entry, field, value)?;
    let mut ignored = Report::new(&table.files);
    let (mut replacement, mut addition) = (None, None);
    for file in table.files.iter().filter(|file| file.on_disk && file.text.contains(table.kind.name)) {
        parse::read(file, 0..file.text.len(), &mut ignored, &mut |node, _| {
            let named = child(node, "id").and_then(Node::text).map(str::trim).or(table.kind.default_id);
            if node.name != table.kind.name || named != Some(&entry.id) {
                return;
            }
            if let Some((holder, old)) = target.span.and_then(|span| find(node, span)) {
                replacement = Some((file, replace(file, holder, old, &target)));
            } else if let Some(holder) = target.member.map_or(Some(node), |span| Some(find(node, span)?.1)) {
                // Of a language's files, prefer the one with the most of the path.
                let (holder, path) = descend(file, holder, &target);
                if addition.as_ref().is_none_or(|&(left, (last, _)): &(usize, (&Arc<SourceFile>, _))| {
                    last.layer < file.layer || path.len() <= left
                }) {
                    addition = Some((path.len(), (file, add(file, holder, path, &target))));
                }
            }
        });
    }
    let (file, text_edit) = replacement
        .or(addition.map(|(_, addition)| addition))
        .ok_or_else(|| not_editable(table, entry, field, &target))?;
    let unsafe_edit = || {
        error(
            format!("{} is written in a way that cannot be changed safely", quoted(field)),
            format!("edit {}", file.path.display()),
        )
    };
    let (range, new) = text_edit.ok_or_else(unsafe_edit)?;
    if file.format == Format::Xml
        && let Some(forbidden) = new.chars().find(|&letter| !xml::allows(letter))
    {
        let message = format!("XML cannot hold the character U+{:04X}", u32::from(forbidden));
        return Err(error(message, "leave it out"));
    }
    let new = if file.text.contains("\r\n") { new.replace("\r\n", "\n").replace('\n', "\r\n") } else { new };
    let mut text = file.text.clone();
    text.replace_range(range.clone(), &new);
    Ok(Rewrite { file: file.clone(), text, at: range.start + new.trim_end().len() })
}

fn target<'a>(
    table: &Table,
    entry: &Entry,
    field: &'a str,
    value: &'a str,
) -> Result<Target<'a>, LookupError> {
    let found = table.find_field(entry, field)?;
    let (shape, span) = (found.shape, found.span);
    let mut target = Target { shape, value, span, member: None, path: Vec::new(), is_keyed: false };
    let (mut start, mut in_list) = (0, false);
    for name in field.split('.') {
        let part = table.find_field(entry, &field[..start + name.len()])?;
        if in_list {
            (target.member, target.path) = (part.span, Vec::new());
        } else {
            target.path.push(name);
        }
        start += name.len() + 1;
        in_list = matches!(part.shape, Shape::List(_));
        if let (Shape::Map(_), Some(key)) = (part.shape, field.get(start..)) {
            target.path.push(key);
            target.is_keyed = true;
            break;
        }
    }
    match shape {
        Shape::List(of) if of.is_word() => Ok(target),
        _ if shape.is_scalar() => {
            scalar::parse(field, shape, value, table.schema.synonyms)
                .map_err(|fault| error(fault.message, fault.help))?;
            Ok(target)
        }
        _ => {
            let example = if in_list { "0.NAME" } else { "NAME" };
            Err(error(
                format!("{} is {}", quoted(field), shape.describe()),
                format!("set one value inside it, as `{field}.{example}`"),
            ))
        }
    }
}

fn not_editable(table: &Table, entry: &Entry, field: &str, target: &Target) -> LookupError {
    let list = field.split('.').next().unwrap_or(field);
    match target.member.map(|member| (table.ancestry(entry).remove(&member), table.files.locate(member))) {
        Some((Some(parent), _)) => {
            error(format!("`{list}` is inherited from `{}`", parent.id), "set it there")
        }
        Some((None, place)) if place.file.on_disk => {
            error(format!("{} is one word of a list", quoted(field)), "set the whole list")
        }
        _ => error(
            format!("{} `{}` is in the data built into the program", table.kind.name, entry.id),
            "name a data folder with --data (`sporetool new DIR --full` makes one), or a --mod that mentions this id",
        ),
    }
}

fn child<'n>(node: &'n Node<'n>, name: &str) -> Option<&'n Node<'n>> {
    node.children().iter().find(|child| child.name == name)
}

/// The node whose value is written at `span`, and the node that holds it.
fn find<'n>(node: &'n Node<'n>, span: Span) -> Option<(&'n Node<'n>, &'n Node<'n>)> {
    node.children()
        .iter()
        .find_map(|child| find(child, span).or((child.span == span).then_some((node, child))))
}

/// The deepest group on the target's path that is written, and the names left to add.
fn descend<'n, 'p>(
    file: &SourceFile,
    mut node: &'n Node<'n>,
    target: &'p Target,
) -> (&'n Node<'n>, Vec<&'p str>) {
    let mut path = target.path.clone();
    if target.is_keyed && file.format == Format::Toml {
        let key = path.pop().unwrap_or_default();
        // A phrase is a sentence, and its full stops are not steps.
        if key.contains(' ') || key.split('.').any(str::is_empty) {
            path.push(key)
        } else {
            path.extend(key.split('.'))
        }
    }
    let kept = if target.is_keyed && file.format == Format::Xml { 2 } else { 1 };
    while let Some(inner) = path.first().and_then(|name| child(node, name)).filter(|_| path.len() > kept) {
        node = inner;
        path.remove(0);
    }
    (node, path)
}

fn replace(file: &SourceFile, holder: &Node, old: &Node, target: &Target) -> Option<TextEdit> {
    let is_repeated = matches!(holder.content, Content::Table(_))
        && holder.children().iter().filter(|other| other.name == old.name).count() > 1;
    match file.format {
        _ if is_repeated && matches!(target.shape, Shape::List(_)) => None,
        Format::Xml => xml::replace(file, old, target.value),
        Format::Toml => toml::replace(file, old, target),
    }
}

fn add(file: &SourceFile, holder: &Node, path: Vec<&str>, target: &Target) -> Option<TextEdit> {
    match file.format {
        Format::Xml => xml::add(file, holder, &path, target),
        Format::Toml => toml::add(file, holder, &path, target),
    }
}

/// The text of the line before the byte `at`.
fn line_before(text: &str, at: usize) -> &str {
    text[..at].rsplit('\n').next().unwrap_or_default()
}

fn indent_at(text: &str, at: usize) -> &str {
    let line = line_before(text, at);
    &line[..line.len() - line.trim_start().len()]
}
