//! The list of record kinds, for code that converts or checks every record alike.

use serde_json::Value;

use super::container::Container;
use super::template::{DataTemplate, Upgrade};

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
