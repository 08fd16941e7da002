//! Reads TOML into nodes.

use std::borrow::Cow;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue, Error};

use super::node::{Content, Node, Outcome};
use crate::xdata::diagnostic::{Code, Report, quoted};
use crate::xdata::limits;
use crate::xdata::source::{SourceFile, Span};

pub fn read<'a>(
    file: &'a SourceFile,
    report: &mut Report,
    each: &mut dyn FnMut(&Node<'a>, &mut Report),
) -> Outcome {
    let (table, errors) = DeTable::parse_recoverable(&file.text);
    if !errors.is_empty() {
        // What the parser recovers may have fields under the wrong heading, so none of it is used.
        return report_syntax(file, errors, report);
    }
    for node in (Converter { file, report }).fields(table.into_inner(), 1) {
        match node.content {
            Content::Array(definitions) => {
                for node in definitions {
                    each(&node, report);
                }
            }
            _ => each(&node, report),
        }
    }
    Outcome::Whole
}

/// One mistake causes several parser errors. This reports one error for each line, and none after an unclosed bracket
/// or string, since the rest of the file is then misread.
fn report_syntax(file: &SourceFile, mut errors: Vec<Error>, report: &mut Report) -> Outcome {
    errors.sort_by_key(|error| error.span().map_or(usize::MAX, |span| span.start));
    let end = file.text.trim_end().len();
    let mut last_line = None;
    for error in errors {
        let range = error.span().unwrap_or(0..0);
        let span = file.span(range.start.min(end)..range.end.min(end));
        let (place, cause) = (report.files.locate(span), error.message());
        let follows_last = last_line.replace(place.line()).is_some_and(|last| place.line() <= last + 1);
        if follows_last {
            continue;
        }
        if range.start >= end && (range.start >= file.text.len() || cause.contains("unclosed")) {
            let help = "finish the last line, or close the string, `[` or `{` that is open";
            report.add(Code::Truncated, span, format!("the file ends in the middle: {cause}"), help);
            return Outcome::Truncated;
        }
        if !file.text.contains('\n') && file.text.contains('\r') {
            report.add(
                Code::Syntax,
                span,
                "TOML lines cannot end in CR alone",
                "save it with LF or CRLF line endings",
            );
            break;
        }
        if cause.contains("recurs") {
            too_deep(span, report);
            break;
        }
        if cause.contains("duplicate key") {
            duplicate(file, range, report);
        } else {
            report.add(
                Code::Syntax,
                span,
                format!("invalid TOML: {cause}"),
                advice_for_line(place.source_line()),
            );
        }
        let opens = |mark: &str| place.source_line().contains(mark) || cause.contains(mark);
        if ["unclosed", "multi-line", "= [", "{", "\"\"\"", "'''", "array", "inline table"]
            .into_iter()
            .any(opens)
        {
            break;
        }
    }
    Outcome::Damaged
}

/// The parser gives only the second place. The first is the nearest line above with the same start.
fn duplicate(file: &SourceFile, second: Range<usize>, report: &mut Report) {
    const SEARCH_BYTES: usize = 1 << 14;
    let key = file.text.get(second.clone()).unwrap_or_default();
    let before = file.text.floor_char_boundary(second.start);
    let from = file.text.floor_char_boundary(before.saturating_sub(SEARCH_BYTES));
    let is_key = |&(at, _): &(usize, &str)| {
        file.text[from + at + key.len()..].trim_start().starts_with(['=', ']'])
            && !file.text[..from + at].ends_with(|letter: char| letter.is_alphanumeric() || letter == '-')
    };
    let first = file.text[from..before].rmatch_indices(key).find(is_key).map_or(before, |(at, _)| from + at);
    let help = "keep one of them; a repeated definition needs double brackets, as in [[monster]]";
    report.duplicate(&quoted(key), file.span(first..first + key.len()), file.span(second), help);
}

fn advice_for_line(line: &str) -> &'static str {
    let value = line.split_once('=').map_or("", |(_, value)| value.trim());
    if line.trim_start().starts_with("```") {
        "this line is Markdown that was copied with the example: delete it"
    } else if line.contains(['“', '”', '‘', '’', '＝', '，', '【', '】']) {
        "use plain ASCII quotes and punctuation, not curly or full-width ones"
    } else if line.contains(['\u{a0}', '\u{3000}']) {
        "this line has a no-break or full-width space: retype it as a plain one"
    } else if value.ends_with('%') {
        "put a percentage in quotes, as in hp = \"150%\""
    } else if value.starts_with(|first: char| first.is_ascii_digit()) && value.contains(',') {
        "write a number with no thousands separator, as in 1200"
    } else if value.contains(|letter: char| letter.is_numeric() && !letter.is_ascii()) {
        "write a number in ASCII digits, not full-width ones"
    } else if value.eq_ignore_ascii_case("true") || value.eq_ignore_ascii_case("false") {
        "TOML spells these in lower case: true, false"
    } else {
        "write one `key = value` a line, with text in \"quotes\" and each bracket closed"
    }
}

fn too_deep(at: Span, report: &mut Report) {
    let message = format!("tables are nested more than {} deep", limits::NESTING);
    report.add(Code::Limit, at, message, "no definition needs more than a few levels");
}

struct Converter<'a, 'r, 'f> {
    file: &'a SourceFile,
    report: &'r mut Report<'f>,
}

impl<'a> Converter<'a, '_, '_> {
    fn fields(&mut self, table: DeTable<'a>, depth: usize) -> Vec<Node<'a>> {
        let mut nodes = Vec::with_capacity(table.len());
        for (key, value) in table {
            let name_span = self.file.span(key.span());
            nodes.push(self.node(key.into_inner(), name_span, value, depth));
        }
        nodes.sort_by_key(|node| node.name_span);
        nodes
    }

    fn node(
        &mut self,
        name: Cow<'a, str>,
        name_span: Span,
        value: Spanned<DeValue<'a>>,
        depth: usize,
    ) -> Node<'a> {
        let written = self.file.text.get(value.span()).unwrap_or_default();
        let span = self.file.span(value.span());
        let content = match value.into_inner() {
            _ if depth > limits::NESTING => {
                too_deep(span, self.report);
                Content::Broken
            }
            DeValue::String(text) => Content::Text(text),
            DeValue::Integer(number) if number.radix() == 10 && !written.contains('_') => {
                Content::Literal(written.into())
            }
            DeValue::Integer(number) => Content::Literal(
                i128::from_str_radix(number.as_str(), number.radix())
                    .map_or(written.into(), |number| number.to_string().into()),
            ),
            DeValue::Float(_) | DeValue::Boolean(_) | DeValue::Datetime(_) => {
                Content::Literal(written.into())
            }
            DeValue::Table(table) => Content::Table(self.fields(table, depth + 1)),
            DeValue::Array(items) => {
                let items = items.into_iter().map(|item| {
                    let item_span = self.file.span(item.span());
                    self.node(name.clone(), item_span, item, depth + 1)
                });
                Content::Array(items.collect())
            }
        };
        Node { name, name_span, span, content }
    }
}
