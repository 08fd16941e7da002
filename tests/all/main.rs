//! Every integration test, in one binary so that it links once. Each module is a topic.

#![allow(clippy::unwrap_used)]

mod player;
mod puzzle;
mod scenario;
mod support;

mod balance_command;
mod catalogue;
mod cave;
mod check_command;
mod crash;
mod diagnostics;
mod docs;
mod edited_data;
mod faults;
mod fixed_towers;
mod generation;
mod home;
mod hot_reload;
mod hub;
mod interface;
mod interface_texts;
mod lantern;
mod maps;
#[cfg(target_os = "linux")]
mod mod_limits;
mod module_order;
mod monkey;
mod play_command;
mod profiles;
mod random_towers;
mod rules_fights;
mod rules_traps;
mod rules_triggers;
mod rules_walking;
mod runs;
mod save_format;
mod saved_files;
mod saves;
mod set_command;
mod shell;
mod solve_command;
mod sound;
mod static_checks;
mod tower_proofs;
mod trigger_checks;
mod verdicts;
mod watcher;
#[cfg(feature = "window")]
mod window;
mod world_model;
