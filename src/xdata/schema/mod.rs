//! The kinds of definition, the types of their fields, and the values of those types.

mod derive;
pub mod fields;
mod kind;
pub mod shape;
mod strings;

pub use derive::derive_kinds;
pub use kind::{Kind, KindDeclaration, Purpose, Schema};
pub use shape::{Field, FieldShape, Item, Record, Shape, Style, Value};
pub(crate) use strings::written_as_string;
pub use strings::{Rgb, Rows, Text, deserialize_str};
