//! Reads XML into nodes. Only the definition being read is held in memory.

use std::borrow::Cow;
use std::ops::Range;

use quick_xml::errors::{Error, IllFormedError, SyntaxError};
use quick_xml::events::attributes::AttrError;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::node::{BODY, Content, Node, Outcome};
use crate::xdata::diagnostic::{Code, Report, quoted};
use crate::xdata::limits;
use crate::xdata::source::{SourceFile, Span};

const ESCAPES: &str =
    "write & as &amp; and < as &lt;. The other entities are &gt; &quot; &apos; and &#NUMBER;";

const STAIRS_DOWN: &str = "for the stairs down, draw `@`, where the hero arrives; \
                           to give `<` a legend of your own, write it as &lt;";

pub fn read<'a>(
    file: &'a SourceFile,
    byte_range: Range<usize>,
    report: &mut Report,
    each: &mut dyn FnMut(&Node<'a>, &mut Report),
) -> Outcome {
    let mut parser =
        Parser { file, report, each, open: Vec::new(), spare_buffer: Vec::new(), root: Root::Ahead };
    if byte_range.start > 0 {
        parser.root = Root::Wrapper;
        parser.open.push(OpenElement::new(root(&file.text).unwrap_or_default().0, Vec::new()));
    }
    parser.run(byte_range).err().unwrap_or(Outcome::Whole)
}

/// The name of the outermost element, and whether it has an id, which makes it a definition.
pub fn root(text: &str) -> Option<(&str, bool)> {
    let mut reader = Reader::from_str(text);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => {
                let mut attributes = tag.attributes();
                let has_id = attributes.with_checks(false).map_while(Result::ok).any(|it| it.key.0 == "id");
                return Some((text.get(offset_in(text, tag.name().0))?, has_id));
            }
            Event::Eof => return None,
            _ => {}
        }
    }
}

/// Where `part`, a slice of `whole`, lies in it.
pub fn offset_in(whole: &str, part: &str) -> Range<usize> {
    let start = (part.as_ptr() as usize).saturating_sub(whole.as_ptr() as usize);
    start..start + part.len()
}

#[derive(Clone, Copy, PartialEq)]
enum Root {
    Ahead,
    /// It holds the definitions.
    Wrapper,
    /// It has an id, so there is no wrapper: it and any that follow are definitions.
    Definition,
}

/// An element whose end tag has not come yet.
struct OpenElement<'a> {
    name: &'a str,
    children: Vec<Node<'a>>,
    text: Cow<'a, str>,
    /// From the first visible character of the text to the last.
    text_range: Option<Range<usize>>,
    broken: bool,
}

impl<'a> OpenElement<'a> {
    fn new(name: &'a str, children: Vec<Node<'a>>) -> Self {
        Self { name, children, text: Cow::Borrowed(""), text_range: None, broken: false }
    }
}

struct Parser<'a, 'r, 'f> {
    file: &'a SourceFile,
    report: &'r mut Report<'f>,
    each: &'r mut dyn FnMut(&Node<'a>, &mut Report),
    open: Vec<OpenElement<'a>>,
    /// The last definition's buffer, for the next to use.
    spare_buffer: Vec<Node<'a>>,
    root: Root,
}

impl<'a> Parser<'a, '_, '_> {
    fn run(&mut self, byte_range: Range<usize>) -> Result<(), Outcome> {
        let mut reader = Reader::from_str(&self.file.text[byte_range.clone()]);
        // End tags are matched here instead, where the start tag's place is known.
        reader.config_mut().check_end_names = false;
        reader.config_mut().allow_unmatched_ends = true;
        loop {
            let start = byte_range.start + reader.buffer_position() as usize;
            if self.is_drawn_bracket(start) {
                let message = "`<` cannot be drawn in rows, since in XML it starts a tag";
                return Err(self.fail(Code::Syntax, start..start + 1, message, STAIRS_DOWN));
            }
            let event = reader.read_event().map_err(|error| self.unreadable(&error, start))?;
            let range = start..byte_range.start + reader.buffer_position() as usize;
            match event {
                Event::Start(tag) => self.start(&tag)?,
                Event::Empty(tag) => {
                    self.start(&tag)?;
                    self.close();
                }
                Event::End(tag) => self.end(tag.name().0, range)?,
                Event::Text(text)
                    if self.open.len() <= usize::from(self.root == Root::Wrapper) && text.contains('>') =>
                {
                    let at = offset_in(&self.file.text, text.trim());
                    return Err(self.fail(
                        Code::Syntax,
                        at,
                        "this is the end of a tag with no start",
                        "begin the tag with `<`",
                    ));
                }
                Event::Text(text) => self.text(text.xml10_content(), range),
                Event::CData(text) => self.text(text.xml10_content(), range),
                Event::GeneralRef(_) => self.entity(range),
                Event::DocType(name)
                    if name.contains(|letter: char| letter.is_whitespace() || letter == '[') =>
                {
                    let help = "delete the <!DOCTYPE>; to share values between definitions, use `extends`";
                    return Err(self.fail(Code::Doctype, range, "a DTD is never expanded or fetched", help));
                }
                Event::Decl(declaration)
                    if declaration.encoding().is_some() && declaration.encoder().is_none() =>
                {
                    let help = "save the file as UTF-8 and declare encoding=\"UTF-8\"";
                    self.fail(Code::Encoding, range, "the declared encoding is not a known one", help);
                }
                Event::DocType(_) | Event::Decl(_) | Event::Comment(_) | Event::PI(_) => {}
                Event::Eof if byte_range.end == self.file.text.len() => return self.finish(),
                Event::Eof if self.open.len() == 1 && self.root == Root::Wrapper => return Ok(()),
                Event::Eof => return Err(Outcome::Damaged),
            }
        }
    }

    /// Whether the byte `at` is a `<` among the cells of a `<rows>`, whose end tag comes soon after.
    fn is_drawn_bracket(&self, at: usize) -> bool {
        let rest = self.open.last().filter(|open| open.name == "rows").and_then(|_| self.file.text.get(at..));
        let Some(rest) = rest.and_then(|rest| rest.strip_prefix('<')) else { return false };
        let is_markup = ["/rows", "!--", "![CDATA[", "?"].iter().any(|mark| rest.starts_with(mark));
        let next_rows_tag = || {
            let mut tags = rest.split('<').skip(1).take(16);
            tags.find(|tag| tag.starts_with("rows") || tag.starts_with("/rows"))
        };
        !is_markup && next_rows_tag().is_some_and(|tag| tag.starts_with('/'))
    }

    fn span_of(&self, part: &str) -> Span {
        self.file.span(offset_in(&self.file.text, part))
    }

    /// The same text as `part`, borrowed from the file so that it outlives the XML event.
    fn borrow_from_file(&self, part: &str) -> &'a str {
        self.file.text.get(offset_in(&self.file.text, part)).unwrap_or_default()
    }

    fn fail(&mut self, code: Code, at: Range<usize>, message: impl Into<String>, help: &str) -> Outcome {
        self.report.add(code, self.file.span(at), message, help);
        if code == Code::Truncated { Outcome::Truncated } else { Outcome::Damaged }
    }

    fn unreadable(&mut self, error: &Error, start: usize) -> Outcome {
        let rest = self.file.text.get(start..).unwrap_or_default();
        let at = start..start + rest.find(['\r', '\n']).unwrap_or(rest.len());
        let root_is_closed =
            self.open.first().is_some_and(|root| rest.contains(&format!("</{}>", root.name)));
        let (message, help) = match error {
            Error::Syntax(SyntaxError::InvalidBangMarkup) if rest.len() > "<![CDATA[".len() => {
                ("`<!` starts neither a comment nor CDATA".into(), "a comment is written <!-- like this -->")
            }
            Error::Syntax(_) | Error::IllFormed(IllFormedError::UnclosedReference) if !root_is_closed => {
                let help =
                    "the file is truncated: restore the rest of it, or finish this and close each element";
                return self.fail(Code::Truncated, at, "the file ends in the middle of this", help);
            }
            Error::Syntax(SyntaxError::UnclosedDoubleQuotedAttributeValue)
            | Error::Syntax(SyntaxError::UnclosedSingleQuotedAttributeValue) => (
                "a quote in this tag is never closed".into(),
                "put a plain quote on each side of every value",
            ),
            Error::Syntax(cause) => (cause.to_string(), "close it"),
            Error::IllFormed(IllFormedError::UnclosedReference) => ("a bare `&`".into(), ESCAPES),
            Error::IllFormed(cause) => (cause.to_string(), "give each element one start tag and one end tag"),
            other => (other.to_string(), "correct the XML here"),
        };
        self.fail(Code::Syntax, at, message, help)
    }

    fn start(&mut self, tag: &BytesStart) -> Result<(), Outcome> {
        let name = self.borrow_from_file(tag.name().0);
        let at = offset_in(&self.file.text, name);
        if !name.starts_with(|first: char| first.is_alphabetic() || first == '_') {
            return Err(self.fail(
                Code::Syntax,
                at.start.saturating_sub(1)..at.start,
                "this `<` starts no tag",
                ESCAPES,
            ));
        }
        if self.open.len() >= limits::NESTING {
            return Err(self.too_deep(at));
        }
        if self.open.is_empty() && self.root == Root::Wrapper {
            let help = "put all the definitions inside one element, such as <data>…</data>";
            return Err(self.fail(Code::Syntax, at, "a second root element", help));
        }
        let mut children = std::mem::take(&mut self.spare_buffer);
        self.attributes(tag, &mut children)?;
        if self.open.is_empty() {
            self.enter_root(&mut children);
        }
        self.open.push(OpenElement::new(name, children));
        Ok(())
    }

    /// Usually one of the elements still open was meant to be closed.
    fn too_deep(&mut self, at: Range<usize>) -> Outcome {
        let message = format!("elements are nested more than {} deep", limits::NESTING);
        self.fail(Code::Limit, at, message, "an element with nothing inside ends in `/>`")
    }

    fn enter_root(&mut self, attributes: &mut Vec<Node<'a>>) {
        attributes
            .retain(|node| !["xmlns", "xsi"].contains(&node.name.split(':').next().unwrap_or_default()));
        let is_definition = attributes.iter().any(|node| node.name == "id");
        self.root = if is_definition { Root::Definition } else { Root::Wrapper };
        if !is_definition {
            for node in attributes.drain(..) {
                let message = format!("the root element takes no attribute {}", quoted(&node.name));
                let help = "the root only holds definitions: move this into one, or delete it";
                self.report.add(Code::UnknownField, node.name_span, message, help);
            }
        }
    }

    fn attributes(&mut self, tag: &BytesStart, nodes: &mut Vec<Node<'a>>) -> Result<(), Outcome> {
        let base = offset_in(&self.file.text, tag).start;
        // With no early exit the compiler can vectorise this, and one pass over the tag is usually enough.
        let needs_unescaping = |text: &str| {
            text.bytes().fold(false, |found, byte| found | (byte == b'&') | (byte == b'<') | (byte < b' '))
        };
        let is_plain = !needs_unescaping(tag);
        // Duplicates are found later, along with a field given as both attribute and element.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| self.bad_attribute(&error, base))?;
            let (name, written) =
                (self.borrow_from_file(attribute.key.0), self.borrow_from_file(&attribute.value));
            let span = self.span_of(written);
            let content = if is_plain || !needs_unescaping(written) {
                Content::Text(written.into())
            } else if written.contains('<') {
                let is_drawn = name == "rows" && !written.contains("/>") && !written.contains("</");
                let help = if is_drawn { STAIRS_DOWN } else { "close the quote, or write < as &lt;" };
                let message = format!("the value of {} runs into a `<`", quoted(name));
                return Err(self.fail(Code::Syntax, offset_in(&self.file.text, written), message, help));
            } else if let Ok(text) = attribute.normalized_value(XmlVersion::Explicit1_0) {
                Content::Text(text.into_owned().into())
            } else {
                self.report.add(Code::Syntax, span, "a bare `&`, or an unknown entity", ESCAPES);
                Content::Broken
            };
            nodes.push(Node { name: name.into(), name_span: self.span_of(name), span, content });
        }
        Ok(())
    }

    fn bad_attribute(&mut self, error: &AttrError, base: usize) -> Outcome {
        let (at, message) = match *error {
            AttrError::ExpectedName(at) => (at, "an attribute has no name"),
            AttrError::ExpectedEq(at) => {
                (at, "expected `=` after an attribute's name, or `>` to end the tag")
            }
            AttrError::ExpectedValue(at) => (at, "an attribute has no value"),
            AttrError::UnquotedValue(at) => (at, "a value is not in plain quotes"),
            AttrError::ExpectedQuote(at, _) | AttrError::Duplicated(at, _) => (at, "a quote is never closed"),
        };
        let help = "write each attribute as name=\"value\", with straight quotes and not curly ones";
        self.fail(Code::Syntax, base + at..base + at + 1, message, help)
    }

    fn end(&mut self, name: &str, at: Range<usize>) -> Result<(), Outcome> {
        let Some(&OpenElement { name: innermost, .. }) = self.open.last() else {
            return Err(self.fail(Code::Syntax, at, "this end tag closes nothing", "delete it"));
        };
        if innermost == name {
            self.close();
            return Ok(());
        }
        let (opened, closing) = (self.span_of(innermost), self.file.span(at));
        if self.open.iter().any(|open| open.name == name) {
            let help = format!("end the tag with `/>`, or add </{innermost}>");
            let message = format!("<{innermost}> is never closed");
            self.report.add(Code::Syntax, opened, message, help).also(closing, "it is still open here");
        } else {
            let message = format!("the end tag {} does not match <{innermost}>", quoted(name));
            let help = format!("write </{innermost}>, or delete this if its element already ends in `/>`");
            self.report.add(Code::Syntax, closing, message, help).also(opened, "opened here");
        }
        Err(Outcome::Damaged)
    }

    fn close(&mut self) {
        let Some(OpenElement { name, mut children, text, text_range, broken }) = self.open.pop() else {
            return;
        };
        let name_span = self.span_of(name);
        let text_span = text_range.map(|range| self.file.span(range));
        let body = if broken { Content::Broken } else { Content::Text(text) };
        let (span, content) = if children.is_empty() {
            (text_span.unwrap_or(name_span), body)
        } else {
            children.extend(text_span.map(|span| Node {
                name: BODY.into(),
                name_span: span,
                span,
                content: body,
            }));
            (name_span, Content::Table(children))
        };
        let node = Node { name: name.into(), name_span, span, content };
        let depth = self.open.len() + usize::from(self.root == Root::Definition);
        match self.open.last_mut() {
            Some(parent) if depth > 1 => parent.children.push(node),
            _ if depth == 1 => {
                (self.each)(&node, self.report);
                if let Content::Table(mut buffer) = node.content {
                    buffer.clear();
                    self.spare_buffer = buffer;
                }
            }
            _ => {}
        }
    }

    fn entity(&mut self, range: Range<usize>) {
        let written = self.file.text.get(range.clone()).unwrap_or_default();
        if let Ok(text) = quick_xml::escape::unescape(written) {
            return self.text(text, range);
        }
        self.fail(Code::Syntax, range, format!("unknown entity {}", quoted(written)), ESCAPES);
        if let Some(open) = self.open.last_mut() {
            open.broken = true;
        }
    }

    fn text(&mut self, text: Cow<'a, str>, range: Range<usize>) {
        let visible = self.file.text.get(range).unwrap_or_default().trim();
        let at = offset_in(&self.file.text, visible);
        let in_definition = self.open.len() > usize::from(self.root == Root::Wrapper);
        match self.open.last_mut().filter(|_| in_definition) {
            Some(OpenElement { text_range: None, .. }) | None if visible.is_empty() => {}
            Some(open @ OpenElement { text_range: None, .. }) => {
                (open.text, open.text_range) = (text, Some(at))
            }
            Some(OpenElement { text: so_far, text_range: Some(range), .. }) => {
                so_far.to_mut().push_str(&text);
                if !visible.is_empty() {
                    range.end = at.end;
                }
            }
            None => {
                let message = format!("{} is outside any definition", quoted(visible));
                self.fail(Code::StrayText, at, message, "delete it, or make it a <!-- comment -->");
            }
        }
    }

    fn finish(&mut self) -> Result<(), Outcome> {
        let end = self.file.text.trim_end().len();
        if let Some(&OpenElement { name, .. }) = self.open.last() {
            let help = format!("the file is truncated: restore the rest of it, or add </{name}>");
            let outcome =
                self.fail(Code::Truncated, end..end, format!("the file ends inside <{name}>"), &help);
            let opened = self.span_of(name);
            self.report.also(opened, "opened here");
            return Err(outcome);
        }
        if self.root == Root::Ahead {
            let help = "the file is empty or truncated: restore it, delete it, or write <data/> in it";
            return Err(self.fail(Code::Truncated, end..end, "the file ends before its first element", help));
        }
        Ok(())
    }
}
