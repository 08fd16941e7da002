//! Loading, checking and reloading data files.

pub mod diagnostics;
pub mod hot_reload;
pub mod hub;
#[cfg(target_os = "linux")]
pub mod mod_limits;
pub mod saved_files;
pub mod static_checks;
pub mod trigger_checks;
pub mod watcher;
