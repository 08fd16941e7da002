//! The rules of play, on small towers that are drawn in each test.

pub mod fights;
pub mod runs;
pub mod traps;
pub mod triggers;
pub mod walking;
pub mod world_model;
