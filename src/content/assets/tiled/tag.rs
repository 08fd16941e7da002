//! An opening tag of a Tiled file, and edits to the text that the parser is given.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use quick_xml::events::BytesStart;

use super::syntax;
use crate::xdata::{Code, Diagnostic, Location, MAX_SIDE, quoted};

/// Bytes of a file, and what the parser gets in their place.
pub type Patch = (Range<usize>, String);

/// The patches must not overlap.
pub fn patched(text: &str, mut patches: Vec<Patch>) -> String {
    patches.sort_by_key(|(range, _)| range.start);
    let (mut result, mut done) = (String::with_capacity(text.len()), 0);
    for (range, new) in patches {
        result.extend([&text[done..range.start], &new]);
        done = range.end;
    }
    result + &text[done..]
}

/// An opening tag.
pub struct Tag {
    pub name: String,
    attributes: BTreeMap<String, String>,
    pub at: Location,
}

impl Tag {
    pub fn new(start: &BytesStart, at: Location) -> Result<Self, Diagnostic> {
        let mut attributes = BTreeMap::new();
        // The library's own check for repeats takes quadratic time.
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| syntax(at.clone(), error))?;
            let value =
                quick_xml::escape::unescape(&attribute.value).map_err(|error| syntax(at.clone(), error))?;
            let name: &str = attribute.key.local_name().into_inner();
            if attributes.insert(name.to_owned(), value.into_owned()).is_some() || attributes.len() > 64 {
                return Err(syntax(at, "a tag has an attribute twice, or too many"));
            }
        }
        Ok(Self { name: start.local_name().into_inner().into(), attributes, at })
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(String::as_str)
    }

    /// A whole number; if it is left out, the nearest to 0 that is allowed.
    pub fn number(&self, name: &str, range: RangeInclusive<i64>) -> Result<i64, Diagnostic> {
        let Some(text) = self.get(name) else { return Ok(0.clamp(*range.start(), *range.end())) };
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let message = format!(
                "`{name}` is {}, and must be from {} to {}",
                quoted(text),
                range.start(),
                range.end()
            );
            Diagnostic::new(Code::Limit, self.at.clone(), message, "change it in Tiled")
        })
    }

    pub fn size(&self) -> Result<[i64; 2], Diagnostic> {
        Ok([self.number("width", 1..=MAX_SIDE as i64)?, self.number("height", 1..=MAX_SIDE as i64)?])
    }

    /// Whether an attribute is given as something other than its default.
    pub fn differs_from(&self, name: &str, default: &str) -> bool {
        self.get(name).is_some_and(|value| value != default)
    }

    /// Writes the tag again with some attributes set.
    pub fn with(&self, changes: impl IntoIterator<Item = (&'static str, String)>) -> Patch {
        let mut attributes = self.attributes.clone();
        attributes.extend(changes.into_iter().map(|(name, value)| (name.into(), value)));
        let mut text = format!("<{}", self.name);
        for (name, value) in attributes {
            text += &format!(" {name}=\"{}\"", quick_xml::escape::escape(value));
        }
        text += if self.at.text().ends_with("/>") { "/>" } else { ">" };
        (self.at.range.clone(), text)
    }
}
