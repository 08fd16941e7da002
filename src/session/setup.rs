//! How to start a session.

use std::path::PathBuf;

use crate::file::SaveLoadFile;
use crate::game::{JumpIn, Options};
use crate::save::Secrets;
use crate::xdata::Sources;

/// The profile of a player who names none.
pub const DEFAULT_PROFILE: &str = "default";

/// Where a session keeps its saves.
#[derive(Clone, Debug, Default)]
pub enum Store {
    /// Nowhere: a new profile on a fixed clock, whose slots last as long as the session.
    #[default]
    Memory,
    Profile {
        saves: PathBuf,
        name: String,
    },
    /// Nowhere, because the user has no home folder to hold the default one.
    NoHome,
}

/// How to start.
#[derive(Clone, Default)]
pub struct Setup {
    pub sources: Sources,
    /// A jump-in ignores it, and writes no save.
    pub store: Store,
    pub jump: Option<JumpIn>,
    pub options: Options,
    /// Reload the data when its files change.
    pub watch: bool,
    /// The disk that saves go to.
    pub files: SaveLoadFile,
    pub secrets: Secrets,
    /// A player is watching. Sync then runs by itself, an autosave past recovery gives way to a new game,
    /// and a folder that cannot be written is only read.
    pub is_attended: bool,
}
