//! Definitions and their fields by name, for tools and scripts. Rules use typed handles instead.

use super::diagnostic::{did_you_mean, listing, nearest, quoted};
use super::shape::{FieldShape, Record, Shape};
use super::source::Span;
use super::tree::{self, Field, Value};
use super::{Data, Def, Entry, Table, XData};

/// A name that leads nowhere or to nothing that can be set, and what was probably meant.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}: {help}")]
pub struct LookupError {
    pub message: String,
    pub help: String,
}

fn error(message: String, help: impl Into<String>) -> LookupError {
    LookupError { message, help: help.into() }
}

/// What every hub offers: a typed definition by id, and its fields by name.
///
/// A field is named as in data files. Dots lead into groups, lists and texts, as in `par.hp` and
/// `trait.0.times`. A field that is left out gives its default.
///
/// ```
/// use sporespire::xdata::{GetData, Overlay, Sources};
///
/// let bat = r#"<data><monster id="bat-2" hp="45"><trait kind="multi-strike" times="2"/></monster></data>"#;
/// let data = sporespire::check::quick_with(&Sources::default(), &Overlay::of(&[("bat.xml", bat)])).into_result()?;
///
/// assert_eq!(data.monsters.get_data("bat-2")?.hp, 45);
/// assert_eq!(data.monsters.get_int("bat-2", "hp")?, 45);
/// assert_eq!(data.monsters.get_str("bat-2", "trait.0.kind")?, "multi-strike");
/// assert!(!data.monsters.get_bool("bat-2", "boss")?);
/// assert_eq!(data.monsters.get_int("bat-2", "ptak").unwrap_err().help, "did you mean `patk`?");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait GetData {
    type Def;

    fn get_data(&self, id: &str) -> Result<&Self::Def, LookupError>;

    /// `None` if the field is left out and has no default.
    fn get_value(&self, id: &str, field: &str) -> Result<Option<&Value>, LookupError>;

    fn get_int(&self, id: &str, field: &str) -> Result<i64, LookupError> {
        match self.get_value(id, field)? {
            Some(&Value::Int(number)) => Ok(number),
            other => Err(not_a("number", field, other)),
        }
    }

    fn get_bool(&self, id: &str, field: &str) -> Result<bool, LookupError> {
        match self.get_value(id, field)? {
            Some(&Value::Bool(flag)) => Ok(flag),
            other => Err(not_a("boolean", field, other)),
        }
    }

    fn get_str(&self, id: &str, field: &str) -> Result<&str, LookupError> {
        let value = self.get_value(id, field)?;
        value.and_then(Value::as_str).ok_or_else(|| not_a("string", field, value))
    }
}

fn not_a(wanted: &str, field: &str, found: Option<&Value>) -> LookupError {
    let help = found.map_or("it is not set".into(), |value| format!("it is {}", quoted(&value.to_string())));
    error(format!("{} is not a {wanted}", quoted(field)), help)
}

impl<T: Def> GetData for XData<T> {
    type Def = T;

    fn get_data(&self, id: &str) -> Result<&T, LookupError> {
        self.table().lookup(id)?;
        self.find(id).ok_or_else(|| {
            error(format!("{} {} is abstract", T::KIND, quoted(id)), "name one that extends it")
        })
    }

    fn get_value(&self, id: &str, field: &str) -> Result<Option<&Value>, LookupError> {
        Ok(self.table().find_field(self.table().lookup(id)?, field)?.value)
    }
}

/// A field, or a member of one, that a dotted path leads to.
pub struct Found<'a> {
    pub shape: &'static Shape,
    /// As written, or else the default.
    pub value: Option<&'a Value>,
    /// Where it was written, if it was.
    pub span: Option<Span>,
}

impl Data {
    /// The definitions of a kind that a user named.
    pub fn table(&self, kind: &str) -> Result<&Table, LookupError> {
        let names = self.tables().map(|table| table.kind.name);
        let unknown = || error(format!("unknown kind {}", quoted(kind)), did_you_mean(kind, names));
        self.tables().find(|table| table.kind.name == kind).ok_or_else(unknown)
    }
}

impl Table {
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
        in_record(&self.kind.record, &entry.fields, path)
    }
}

fn split(path: &str) -> (&str, Option<&str>) {
    path.split_once('.').map_or((path, None), |(first, rest)| (first, Some(rest)))
}

fn in_record<'a>(record: &'static Record, fields: &'a [Field], path: &str) -> Result<Found<'a>, LookupError> {
    let (name, rest) = split(path);
    let of: &'static FieldShape = record.field(name).ok_or_else(|| {
        error(format!("`{}` has no field {}", record.name, quoted(name)), did_you_mean(name, record.names()))
    })?;
    let given = tree::field(fields, name);
    let value = given.map(|field| &field.value).or(of.default.as_ref());
    descend(Found { shape: of.shape, value, span: given.map(|field| field.span) }, rest)
}

fn descend<'a>(found: Found<'a>, path: Option<&str>) -> Result<Found<'a>, LookupError> {
    let Some(path) = path else { return Ok(found) };
    let fields = found.value.map_or(&[][..], Value::fields);
    match found.shape {
        Shape::Record(record) => in_record(record, fields, path),
        Shape::Tagged { variants, .. } => {
            let tag = fields.first().and_then(|tag| tag.value.as_str());
            let variant = variants.iter().find(|variant| Some(variant.name.as_str()) == tag);
            in_record(variant.ok_or_else(|| not_a("group", path, None))?, fields, path)
        }
        Shape::List(shape) => {
            let ((index, rest), items) = (split(path), found.value.map_or(&[][..], Value::items));
            let item = index.parse().ok().and_then(|index: usize| items.get(index)).ok_or_else(|| {
                error(
                    format!("the list has no member {}", quoted(index)),
                    format!("it has {}, counted from 0", items.len()),
                )
            })?;
            descend(Found { shape, value: Some(&item.value), span: Some(item.span) }, rest)
        }
        Shape::Map(shape) => {
            let item = if let Some(Value::Map(items)) = found.value { items.get(path) } else { None };
            Ok(Found { shape, value: item.map(|item| &item.value), span: item.map(|item| item.span) })
        }
        shape => Err(error(
            format!("there is no {} inside it", quoted(path)),
            format!("it is {}", shape.describe()),
        )),
    }
}
