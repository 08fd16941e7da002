//! Typed handles to definitions.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::name::Name;

/// A kind of definition, such as a monster or a tower.
pub trait DefKind: DeserializeOwned + JsonSchema + Send + Sync + 'static {
    /// The element or table name in data files.
    const KIND: &'static str;
    /// The id of a definition that gives none, for a kind of which there is only one.
    const DEFAULT_ID: Option<&'static str> = None;
}

/// A handle to a definition. It compares as a pointer, and stays the same across reloads;
/// while its definition is missing, the hub gives `None` for it.
pub struct Id<T>(Name, PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub fn new(name: &str) -> Self {
        Self(Name::new(name), PhantomData)
    }

    pub fn as_str(self) -> &'static str {
        self.0.as_str()
    }

    pub(super) fn key(self) -> Name {
        self.0
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Alphabetical, so that sorted ids come out the same everywhere.
impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.as_str().cmp(other.as_str())
    }
}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl<T> fmt::Display for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl<T> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de, T> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::xdata::deserialize_str(deserializer, |name| Ok(Self::new(name)))
    }
}

impl<T: DefKind> JsonSchema for Id<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("{}-id", T::KIND).into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "x-ref": T::KIND })
    }
}
