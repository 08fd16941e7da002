//! Loaded definitions: typed in an [`XData`], untyped in a [`Table`], and referred to by [`Id`].

mod changes;
mod deserialize;
mod field_path;
mod get_data;
mod id;
mod name;
mod table;
mod typed_hub;

pub use changes::{Change, Edit, changes_between, fingerprint};
pub use field_path::{Found, LookupError};
pub use get_data::GetData;
pub use id::{DefKind, Id};
pub use name::{Name, NameMap};
pub use table::{Entry, Place, Table};
pub(super) use typed_hub::BATCH;
pub use typed_hub::XData;
