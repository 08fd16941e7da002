//! What makes a type a record: its tag and its versions.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::codec;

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
    /// What loading needs from other records.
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
