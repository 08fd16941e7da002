//! Turns the text of files into fragments of definitions, whose fields are checked against the schema.

mod fragments;
mod hints;
mod node;
mod reader;
pub mod scalar;
mod suppressed;
mod toml;
mod validate;
mod xml;

pub use fragments::{Fragment, ParsedPart, parse_files};
pub use hints::Hints;
pub use node::{Content, Node};
pub use reader::read;
pub use suppressed::SuppressedErrors;
pub use validate::{add_help, missing_fields};
pub use xml::root;
