//! What makes a type a record: its tag, its versions, and its way to and from JSON.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Container, codec};

/// The way from one version of a record to the next. See [`upgrade`].
pub struct Upgrade {
    /// Turns a payload into that of the next version.
    pub payload: fn(&[u8]) -> Option<Vec<u8>>,
    /// The payload that the older version's JSON stands for.
    pub from_json: fn(&Value) -> Option<Vec<u8>>,
}

/// A record as it is written: a wire type, apart from the game's own so that refactoring cannot change the format.
pub trait DataTemplate: Serialize + DeserializeOwned {
    /// The record's name in a file.
    const TAG: &'static str;
    /// From version 1 to 2, from 2 to 3, and so on. Fields go by position, so any change to them needs one more.
    const UPGRADES: &'static [Upgrade] = &[];
    const VERSION: u16 = Self::UPGRADES.len() as u16 + 1;
}

/// An object that keeps its state in a record.
pub trait SaveLoadBinary: Sized {
    type Template: DataTemplate;
    /// What it takes from other records to be whole again.
    type Context;

    fn save_binary(&self) -> Self::Template;

    /// `None` if the record describes something impossible.
    fn load_binary(template: Self::Template, context: Self::Context) -> Option<Self>;
}

/// The [`Upgrade`] between the wire types of two versions.
pub const fn upgrade<Old: Serialize + DeserializeOwned, New: From<Old> + Serialize>() -> Upgrade {
    Upgrade {
        payload: |payload| Some(codec::encode(&New::from(codec::decode(payload)?))),
        from_json: |json| Some(codec::encode(&Old::deserialize(json).ok()?)),
    }
}

/// A kind of record, for code that treats them all alike.
pub struct RecordKind {
    pub tag: &'static str,
    pub version: u16,
    /// Takes the record out, if it is there and sound.
    pub take_json: fn(&mut Container) -> Option<Value>,
    pub put_json: fn(&mut Container, &Value) -> serde_json::Result<()>,
    pub upgrades: &'static [Upgrade],
}

impl RecordKind {
    pub const fn of<T: DataTemplate>() -> Self {
        Self {
            tag: T::TAG,
            version: T::VERSION,
            take_json: |container| serde_json::to_value(container.take::<T>().ok()??).ok(),
            put_json: |container, json| T::deserialize(json).map(|template| container.put(&template)),
            upgrades: T::UPGRADES,
        }
    }
}

/// Declares the records: `Type = "tag",` or, for one with past versions, `Type = "tag" after [UPGRADE, ..],`.
macro_rules! tags {
    ($($record:ty = $tag:literal $(after $upgrades:expr)?,)*) => {
        $(impl $crate::save::DataTemplate for $record {
            const TAG: &'static str = $tag;
            $(const UPGRADES: &'static [$crate::save::Upgrade] = &$upgrades;)?
        })*

        /// Every kind of record that this version knows.
        pub const RECORDS: &[$crate::save::RecordKind] = &[$($crate::save::RecordKind::of::<$record>()),*];
    };
}
pub(super) use tags;
