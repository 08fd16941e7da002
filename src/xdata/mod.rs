//! Static content: files, to a located tree, to typed and linked definitions in hubs.

mod args;
mod asset_loader;
mod assets;
mod changes;
mod data;
pub mod defs;
mod diagnostic;
mod edit;
mod hub;
mod id;
pub mod limits;
mod load;
mod lookup;
mod name;
mod read;
mod scalar;
pub mod schema;
pub mod shape;
mod source;
mod table;
mod texts;
mod tile_map;
mod tmx;
mod tree;
mod typeface;
mod watch;

pub use args::DataArgs;
pub use asset_loader::Cutout;
pub use changes::{Change, Edit};
pub use data::Data;
pub use diagnostic::{
    Code, Diagnostic, Severity, Suggester, did_you_mean, listing, nearest, quoted, render, render_json,
};
pub(crate) use edit::EditLock;
pub use edit::{Rewrite, edit};
pub use hub::XData;
pub use id::{Def, Id};
pub(crate) use load::load_leniently;
pub use load::{DataError, Loaded, load};
pub use lookup::{Found, GetData, LookupError};
pub use name::Name;
pub use scalar::{Floors, MAX_FLOOR, MAX_NUMBER, MAX_SIDE, Rgb, Rows, Text};
pub use source::{Files, Format, Location, Overlay, SourceFile, Sources, Span, read_files, shipped_files};
pub use table::{Entry, Place, Table};
pub use texts::{FALLBACK_LANGUAGE, Texts, placeholders};
pub use tile_map::{Cutting, LayerHeight, Pose, Stamp, StampIx, TileMap};
pub use tree::{Field, Item, Value};
pub use typeface::typeface;
pub use watch::{WatchError, Watcher};
