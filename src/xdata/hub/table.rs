//! The merged definitions of one kind, untyped, and where each part of them was written.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::field_path::{self, Found, LookupError, error};
use super::name::{Name, NameMap};
use crate::grid::Pos;
use crate::xdata::schema::{Field, Kind, Value, fields};
use crate::xdata::source::{Files, Location, Span};
use crate::xdata::{Schema, limits, listing, nearest, quoted};

/// One definition after mods and inheritance.
#[derive(Debug)]
pub struct Entry {
    pub id: Name,
    /// Its id where it was first defined.
    pub span: Span,
    /// Sorted as they are declared.
    pub fields: Box<[Field]>,
    pub is_abstract: bool,
    /// It or a parent has a fault, which has been reported.
    pub(in crate::xdata) broken: bool,
    /// It extends a definition that could not be found or used.
    pub(in crate::xdata) lacks_parent: bool,
}

impl Entry {
    pub fn field(&self, name: &str) -> Option<&Field> {
        fields::find(&self.fields, name)
    }

    /// Whether the game can use it.
    pub fn is_concrete(&self) -> bool {
        !self.is_abstract && !self.broken
    }

    pub fn parent(&self) -> Option<&str> {
        fields::find_common(&self.fields, "extends")?.value.as_str()
    }
}

/// Every definition of one kind, abstract ones included, sorted by id.
pub struct Table {
    pub schema: &'static Schema,
    pub kind: &'static Kind,
    pub files: Arc<Files>,
    pub entries: Vec<Entry>,
    /// By present and former id.
    pub(in crate::xdata) index: NameMap<u32>,
    pub(in crate::xdata) whole: bool,
}

impl Table {
    pub fn entry(&self, id: &str) -> Option<&Entry> {
        self.entries.get(*self.index.get(&Name::existing(id)?)? as usize)
    }

    /// The definition that a user named.
    pub fn lookup(&self, id: &str) -> Result<&Entry, LookupError> {
        self.entry(id).ok_or_else(|| {
            let ids = self.concrete().map(|entry| entry.id.as_str());
            let help = match nearest(id, ids.clone()) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None if self.entries.is_empty() => "none is defined".into(),
                None => format!("there are {}", listing(ids, 12)),
            };
            error(format!("unknown {} {}", self.kind.name, quoted(id)), help)
        })
    }

    pub fn find_field<'a>(&self, entry: &'a Entry, path: &str) -> Result<Found<'a>, LookupError> {
        field_path::in_record(self.schema, &self.kind.record, &entry.fields, path)
    }

    /// The definitions that the game can use.
    pub fn concrete(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.entries.iter().filter(|entry| entry.is_concrete())
    }

    /// False if a fault may have hidden some definition of this kind. A check must not then
    /// complain that one is absent.
    pub fn is_whole(&self) -> bool {
        self.whole
    }

    pub fn place(&self, id: &str) -> Place<'_> {
        let entry = self.entry(id);
        let (span, fields) = entry.map_or((Span::default(), &[][..]), |entry| (entry.span, &entry.fields));
        Place { files: &self.files, span, fields, value: None }
    }

    /// For each value and list member that `entry` can inherit, by where it is written, the ancestor that gives it.
    pub fn ancestry(&self, entry: &Entry) -> BTreeMap<Span, &Entry> {
        let parent = |entry: &Entry| self.entry(entry.parent().filter(|_| !entry.lacks_parent)?);
        let mut origins = BTreeMap::new();
        // Children hold copies of inherited values, so the most distant ancestor that has a value is its origin.
        for ancestor in std::iter::successors(parent(entry), |entry| parent(entry)).take(limits::INHERITANCE)
        {
            for field in &ancestor.fields {
                let members = field.value.items().iter().map(|item| item.span);
                origins.extend(members.chain([field.span]).map(|span| (span, ancestor)));
                field.walk(&mut |_, _, span| origins.extend([(span, ancestor)]));
            }
        }
        origins
    }
}

/// A cursor into a definition, for finding where a part of it was written. Stepping to something that was left out
/// keeps the location of what contains it.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    files: &'a Files,
    span: Span,
    fields: &'a [Field],
    value: Option<&'a Value>,
}

impl<'a> Place<'a> {
    fn step(self, next: Option<(Span, &'a Value)>) -> Self {
        match next {
            Some((span, value)) => Self { span, fields: value.fields(), value: Some(value), ..self },
            None => Self { fields: &[], value: None, ..self },
        }
    }

    /// A field, by its name in data files.
    pub fn field(self, name: &str) -> Self {
        self.step(fields::find(self.fields, name).map(|field| (field.span, &field.value)))
    }

    /// A member of a list, counted from 0.
    pub fn item(self, index: usize) -> Self {
        self.step(self.value.and_then(|list| list.items().get(index)).map(|item| (item.span, &item.value)))
    }

    /// A member of a map.
    pub fn key(self, key: &str) -> Self {
        let item = if let Some(Value::Map(items)) = self.value { items.get(key) } else { None };
        self.step(item.map(|item| (item.span, &item.value)))
    }

    /// Whether the last step found something that was written.
    pub fn is_given(self) -> bool {
        self.value.is_some() || !self.fields.is_empty()
    }

    pub fn span(self) -> Span {
        self.span
    }

    pub fn location(self) -> Location {
        self.files.locate(self.span)
    }

    /// One cell of a `rows` field.
    pub fn cell(self, pos: Pos) -> Location {
        let rows = self.value.and_then(Value::as_str).unwrap_or_default();
        let (x, y) = (pos.x.max(0) as usize, pos.y.max(0) as usize);
        let above = rows.lines().take(y).flat_map(str::chars);
        let left = rows.lines().nth(y).unwrap_or_default().chars().take(x);
        let before = above.chain(left).filter(|glyph| !glyph.is_whitespace()).count();
        let whole = self.location();
        let cell = whole.glyph(rows, before);
        cell.unwrap_or(whole)
    }
}
