//! Loads definitions from XML and TOML files. It is generic: a [`Schema`] tells it which kinds of definition
//! there are, and `content` supplies the game's.
//!
//! A load goes through [`read_folders`], [`parse_files`], [`Layers`] and [`build_tables`], and ends with one [`XData`] for each kind.

mod diagnostic;
mod edit;
pub mod export;
mod folders;
mod hub;
pub mod limits;
mod merge;
mod parse;
mod schema;
mod source;
mod watch;

pub use diagnostic::{
    Code, DataError, Diagnostic, Report, Severity, Suggester, listing, nearest, quoted, render, render_json,
    sort_and_dedup, suggest_choice,
};
pub use edit::{EditLock, Rewrite, edit};
pub use folders::{FolderContents, ReadOptions, read_folders};
pub use hub::{
    Change, DefKind, Edit, Entry, Found, GetData, Id, LookupError, Name, Place, Table, XData,
    changes_between, fingerprint,
};
pub use limits::{MAX_NUMBER, MAX_SIDE};
pub use merge::{Layers, build_tables};
pub use parse::{Content, Hints, Node, parse_files};
pub use schema::shape::{self, Field, Item, Value};
pub(crate) use schema::written_as_string;
pub use schema::{Kind, KindDeclaration, Purpose, Rgb, Rows, Schema, Text, derive_kinds, deserialize_str};
pub use source::{Files, Format, Location, Overlay, SourceFile, Sources, Span, is_scratch_file};
pub use watch::{WatchError, Watcher};
