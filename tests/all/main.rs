//! Every integration test, in one binary so that it links once. Each module is a topic.

#![allow(clippy::unwrap_used)]

mod support;

mod check_command;
mod diagnostics;
mod docs;
mod faults;
mod fixed_towers;
mod hub;
mod random_towers;
mod saved_files;
mod set_command;
mod static_checks;
mod tower_proofs;
mod trigger_checks;
mod watcher;
