//! Validates the nodes of one definition against its shape. Each error is reported here, where it was written, and
//! leaves a `Broken` value so that no later step reports it again.

use std::collections::BTreeMap;
use std::sync::Arc;

use smol_str::SmolStr;

use super::hints::{self, Hints};
use super::node::{BODY, Content, Node};
use super::scalar::{self, ScalarError};
use super::xml::offset_in;
use crate::xdata::Schema;
use crate::xdata::diagnostic::{Code, Report, listing, quoted};
use crate::xdata::schema::{Field, FieldShape, Item, Record, Shape, Style, Value};
use crate::xdata::source::{Format, SourceFile, Span};

/// Whether a value is merged with inherited ones, and so may be partial or a percentage.
#[derive(Clone, Copy, PartialEq)]
enum Nesting {
    Merged,
    InList,
}

pub struct Validator<'a, 'f> {
    pub schema: &'a Schema,
    pub hints: &'a Hints,
    pub file: &'a SourceFile,
    pub report: &'a mut Report<'f>,
    /// Something in the definition is wrong.
    pub broken: bool,
    /// Something was not recognised, and may have been meant as a field that seems to be missing.
    pub may_lack_fields: bool,
}

impl Validator<'_, '_> {
    pub fn definition(&mut self, record: &'static Record, node: &Node) -> Vec<Field> {
        let fields =
            self.children(node, record).map(|children| self.fields(record, children, Nesting::Merged));
        self.may_lack_fields |= fields.is_none();
        fields.unwrap_or_default()
    }

    fn fail(&mut self, code: Code, at: Span, message: String, help: impl Into<String>) -> Value {
        self.report.add(code, at, message, help);
        self.broken = true;
        Value::Broken
    }

    /// The nodes inside one that should be a group of fields.
    fn children<'n>(&mut self, node: &'n Node<'n>, record: &Record) -> Option<&'n [Node<'n>]> {
        match &node.content {
            Content::Table(children) => return Some(children),
            Content::Text(text) if text.is_empty() && node.span == node.name_span => return Some(&[]),
            Content::Broken => self.broken = true,
            _ => {
                let (name, first) = (&node.name, record.names().next().unwrap_or_default());
                let help = match self.file.format {
                    Format::Xml => format!("write it as an element, as in <{name} {first}=\"…\"/>"),
                    Format::Toml => format!("write it as a table, as in {{ {first} = … }}"),
                };
                self.fail(Code::WrongType, node.span, format!("`{name}` must be a group of fields"), help);
            }
        }
        None
    }

    fn fields(&mut self, record: &'static Record, nodes: &[Node], nesting: Nesting) -> Vec<Field> {
        let mut fields: Vec<Field> = Vec::with_capacity(nodes.len().min(record.fields.len()));
        for (index, node) in nodes.iter().enumerate() {
            let Some(of) = record.field(&node.name) else {
                self.unknown(record, node, nodes);
                continue;
            };
            let earlier = fields.iter().find(|field| field.of.index == of.index);
            let repeats = nodes[index..].iter().filter(|other| other.name == node.name);
            let value = match (of.shape, earlier) {
                (Shape::List(_) | Shape::Map(_), Some(_)) => continue,
                (Shape::List(shape), None) => self.list(of, shape, repeats),
                (Shape::Map(shape), None) => self.map(shape, repeats),
                (Shape::Int { .. }, None)
                    if nesting == Nesting::InList
                        && let Some(help) = (self.hints.percent_in_list)(record, node, self.file.format) =>
                {
                    let message = format!("`{}` takes a plain number here, with no `%`", of.name);
                    self.fail(Code::NothingToScale, node.span, message, help)
                }
                (_, None) => self.value(of.shape, node, nesting),
                (_, Some(first)) => {
                    self.report.duplicate(&quoted(&of.name), first.span, node.span, "keep one of them");
                    self.broken = true;
                    continue;
                }
            };
            fields.push(Field { of, span: node.span, value });
        }
        fields.sort_unstable_by_key(|field| field.of.index);
        fields
    }

    fn unknown(&mut self, record: &Record, node: &Node, siblings: &[Node]) {
        self.may_lack_fields = true;
        if node.name == BODY {
            let help = format!(
                "put it in a field, such as {}, or make it a <!-- comment -->",
                listing(record.names(), 8)
            );
            self.fail(Code::StrayText, node.span, format!("`{}` holds fields, not text", record.name), help);
        } else {
            let message = format!("`{}` has no field {}", record.name, quoted(&node.name));
            let help = hints::id_in_heading(record, node, siblings, self.file.format)
                .or_else(|| (self.hints.unknown_field)(record, node, self.file.format))
                .unwrap_or_else(|| self.schema.did_you_mean(&node.name, record.names()));
            self.fail(Code::UnknownField, node.name_span, message, help);
        }
    }

    fn value(&mut self, shape: &'static Shape, node: &Node, nesting: Nesting) -> Value {
        match (shape, &node.content) {
            (Shape::Record(record), _) => self.record(record, node, nesting),
            (Shape::Tagged { name, variants, .. }, _) => self.tagged(name, variants, node),
            (_, Content::Broken) => {
                self.broken = true;
                Value::Broken
            }
            (Shape::Str(Style::Plain | Style::Text | Style::Rows), Content::Literal(text)) => {
                let message =
                    format!("`{}` must be {}, but {text} is not in quotes", node.name, shape.describe());
                self.fail(Code::WrongType, node.span, message, format!("write \"{text}\""))
            }
            (_, Content::Text(text) | Content::Literal(text)) => {
                self.scalar(&node.name, shape, text, node.span, nesting)
            }
            (Shape::Str(Style::Rows), Content::Array(rows))
                if rows.iter().all(|row| row.text().is_some()) =>
            {
                let rows: Vec<_> = rows.iter().filter_map(Node::text).collect();
                self.scalar(&node.name, shape, &rows.join("\n"), node.span, nesting)
            }
            _ => {
                let message = format!("`{}` must be {}, not a list or group", node.name, shape.describe());
                self.fail(Code::WrongType, node.span, message, "give it a single value")
            }
        }
    }

    fn scalar(&mut self, name: &str, shape: &Shape, text: &str, span: Span, nesting: Nesting) -> Value {
        match scalar::parse(name, shape, text, self.schema.synonyms) {
            Ok(Value::Percent(share)) if nesting == Nesting::InList => {
                let message =
                    format!("`{name}` is in a list, where {share}% has no inherited value to scale");
                self.fail(Code::NothingToScale, span, message, "write a plain number, with no `%`")
            }
            Ok(value) => value,
            Err(ScalarError { code, message, help, glyph }) => {
                let cell = glyph.and_then(|glyph| self.report.files.locate(span).glyph(text, glyph));
                self.fail(code, cell.map_or(span, |cell| self.file.span(cell.range)), message, help)
            }
        }
    }

    fn record(&mut self, record: &'static Record, node: &Node, nesting: Nesting) -> Value {
        let Some(children) = self.children(node, record) else { return Value::Broken };
        let fields = self.fields(record, children, nesting);
        if nesting == Nesting::InList && children.iter().all(|child| record.field(&child.name).is_some()) {
            for missing in missing_fields(record, &fields) {
                let message = format!("this `{}` needs `{}`", record.name, missing.name);
                self.fail(Code::MissingField, node.span, message, add_help(missing));
            }
        }
        Value::Record(fields.into())
    }

    fn tagged(&mut self, name: &str, variants: &'static [Record], node: &Node) -> Value {
        let Some((first, tag)) = variants.first().and_then(|first| Some((first, first.names().next()?)))
        else {
            return Value::Broken;
        };
        let Some(children) = self.children(node, first) else { return Value::Broken };
        let names = variants.iter().map(|variant| variant.name.as_str());
        let Some(given) = children.iter().find(|child| child.name == tag) else {
            let help = format!("add `{tag}`, one of {}", listing(names, 40));
            return self.fail(Code::MissingField, node.span, format!("this `{name}` needs `{tag}`"), help);
        };
        let Value::Str(word) = self.value(&Shape::Str(Style::Plain), given, Nesting::InList) else {
            return Value::Broken;
        };
        match variants.iter().find(|variant| variant.name == word) {
            Some(variant) => self.record(variant, node, Nesting::InList),
            None => {
                let message = format!("no `{name}` has the {tag} {}", quoted(&word));
                self.fail(Code::WrongType, given.span, message, self.schema.did_you_mean(&word, names))
            }
        }
    }

    fn list<'n>(
        &mut self,
        of: &FieldShape,
        shape: &'static Shape,
        nodes: impl Iterator<Item = &'n Node<'n>>,
    ) -> Value {
        let mut items = Vec::new();
        for node in nodes {
            let members = match &node.content {
                Content::Array(members) => members,
                Content::Text(text) if shape.is_word() => {
                    for word in text.split_whitespace() {
                        let span = self.word_span(node.span, word);
                        items.push(Item {
                            span,
                            value: self.scalar(&of.name, shape, word, span, Nesting::InList),
                        });
                    }
                    continue;
                }
                // An empty string is an empty list, but an empty element is a member.
                Content::Text(text) if text.trim().is_empty() && node.span != node.name_span => continue,
                _ => std::slice::from_ref(node),
            };
            for member in members {
                items.push(Item { span: member.span, value: self.value(shape, member, Nesting::InList) });
            }
        }
        Value::List(items.into())
    }

    /// The span of one word of a list. If the list had to be unescaped, it is the span of the whole list.
    fn word_span(&self, whole: Span, word: &str) -> Span {
        let (range, whole_range) = (offset_in(&self.file.text, word), self.file.range(whole));
        if whole_range.contains(&range.start) { self.file.span(range) } else { whole }
    }

    fn map<'n>(&mut self, shape: &'static Shape, nodes: impl Iterator<Item = &'n Node<'n>>) -> Value {
        let mut items = BTreeMap::new();
        for node in nodes {
            match (self.file.format, &node.content, key_and_text(node)) {
                (Format::Toml, Content::Table(children), _) => self.flatten(shape, "", children, &mut items),
                (Format::Xml, _, Some((key, item))) => {
                    self.insert(key, item, &mut items);
                }
                (format, ..) => {
                    let name = &node.name;
                    let help = match format {
                        Format::Xml => format!("write each as <{name} key=\"…\">its words</{name}>"),
                        Format::Toml => format!("write {name} = {{ some-key = \"its words\" }}"),
                    };
                    self.fail(Code::WrongType, node.span, format!("`{name}` holds texts by key"), help);
                }
            }
        }
        Value::Map(Arc::new(items))
    }

    /// Nested tables give dotted keys.
    fn flatten(
        &mut self,
        shape: &'static Shape,
        prefix: &str,
        nodes: &[Node],
        items: &mut BTreeMap<SmolStr, Item>,
    ) {
        for node in nodes {
            let key = format!("{prefix}{}", node.name);
            let value = match (&node.content, shape) {
                (Content::Table(children), _) => {
                    self.flatten(shape, &format!("{key}."), children, items);
                    continue;
                }
                (Content::Text(text), Shape::Str(Style::Plain)) => {
                    Value::Str(text.replace("\r\n", "\n").into())
                }
                _ => self.value(shape, node, Nesting::InList),
            };
            self.insert(key.into(), Item { span: node.span, value }, items);
        }
    }

    fn insert(&mut self, key: SmolStr, item: Item, items: &mut BTreeMap<SmolStr, Item>) {
        let second = item.span;
        if let Some(first) = items.insert(key.clone(), item) {
            self.report.duplicate(
                &format!("the key {}", quoted(&key)),
                first.span,
                second,
                "keep one of them",
            );
        }
    }
}

/// `<text key="k">words</text>`, or `<text key="k" value=" words "/>` to keep the spaces.
fn key_and_text(node: &Node) -> Option<(SmolStr, Item)> {
    let [first, second] = node.children() else { return None };
    let (key, words) = if first.name == "key" { (first, second) } else { (second, first) };
    let (key_text, text) = (key.text()?, words.text()?);
    let text = match (&*key.name, &*words.name) {
        ("key", BODY) => scalar::unindent(text),
        ("key", "value") => text.into(),
        _ => return None,
    };
    Some((key_text.trim().into(), Item { span: words.span, value: Value::Str(text) }))
}

pub fn missing_fields<'a>(
    record: &'static Record,
    given: &'a [Field],
) -> impl Iterator<Item = &'static FieldShape> + 'a {
    record.fields.iter().filter(|of| of.required && !given.iter().any(|field| field.of.index == of.index))
}

pub fn add_help(missing: &FieldShape) -> String {
    format!("add `{}`, {}", missing.name, missing.shape.describe())
}
