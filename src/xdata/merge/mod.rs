//! Merges fragments into finished definitions: applies mods, resolves inheritance, and checks references.

mod inherit;
mod layers;
mod link;
mod modes;
mod order;
mod overrides;
mod tables;

pub use layers::Layers;
pub use tables::build_tables;
