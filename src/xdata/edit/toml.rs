//! Text edits that set a value in a TOML file.

use toml_edit::{Array, Key, Value as Toml};

use super::{Target, TextEdit, line_before};
use crate::xdata::SourceFile;
use crate::xdata::parse::{Content, Node, scalar};
use crate::xdata::schema::{Shape, Value};

fn literal(shape: &Shape, text: &str) -> Toml {
    match (shape, scalar::parse("", shape, text, |_| Vec::new())) {
        (Shape::List(of), _) => {
            text.split_whitespace().map(|word| literal(of, word)).collect::<Array>().into()
        }
        (_, Ok(Value::Int(number))) => number.into(),
        (_, Ok(Value::Bool(flag))) => flag.into(),
        _ => text.into(),
    }
}

pub fn replace(file: &SourceFile, old: &Node, target: &Target) -> Option<TextEdit> {
    let range = file.range(old.span);
    // An array of words may have comments between them.
    let may_lose_comments = matches!(old.content, Content::Array(_))
        && file.text[range.clone()].contains('\n')
        && file.text[range.clone()].contains('#');
    (!may_lose_comments).then(|| (range, literal(target.shape, target.value).to_string()))
}

pub fn add(file: &SourceFile, holder: &Node, path: &[&str], target: &Target) -> Option<TextEdit> {
    let keys: Vec<String> = path.iter().map(|&name| Key::new(name).to_string()).collect();
    let pair = format!("{} = {}", keys.join("."), literal(target.shape, target.value));
    let (text, range) = (&file.text, file.range(holder.span));
    // Tables with headings or dotted keys of their own are not on this table's lines.
    let is_inline = |node: &&Node| text[..file.range(node.span).start].trim_end().ends_with('=');
    let last = holder.children().iter().rfind(is_inline);
    let line_end = |from: usize| from + text[from..].find(['\r', '\n']).unwrap_or(text.len() - from);
    match (text[range.clone()].chars().next()?, last) {
        ('{', Some(last)) => {
            let at = file.range(last.span).end;
            Some((at..at, format!(", {pair}")))
        }
        ('{', None) => {
            let (at, comma) = (range.start + 1, if holder.children().is_empty() { "" } else { "," });
            Some((at..at, format!(" {pair}{comma} ")))
        }
        (_, Some(last)) => {
            // The indent, and the dotted keys that lead to this table.
            let lead = line_before(text, file.range(last.name_span).start);
            let at = line_end(file.range(last.span).end);
            (!lead.contains('{')).then(|| (at..at, format!("\n{lead}{pair}")))
        }
        ('[', None) => Some((line_end(range.end)..line_end(range.end), format!("\n{pair}"))),
        (_, None) => {
            // The table appears only inside another table's heading, so it gets its own heading just before that one.
            let lead = line_before(text, range.end);
            let at = range.end - lead.len();
            (lead.trim_start().starts_with('[') && !lead.contains("[["))
                .then(|| (at..at, format!("{lead}]\n{pair}\n\n")))
        }
    }
}
