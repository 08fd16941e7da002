//! Generating towers, and solving and proving them.

pub mod catalogue;
pub mod fixed;
pub mod generation;
pub mod lantern;
pub mod proofs;
pub mod random;
pub mod verdicts;
