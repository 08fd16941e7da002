//! A game as JSON: the report that scripts print, and the export and import of whole saves.

mod export;
mod report;
mod village;

pub use export::{export, import};
pub use report::{hero_json, report, rows};
