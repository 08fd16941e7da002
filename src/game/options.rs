//! The settings of a game that are not saved.

/// How runs are entered, and what time it is. None of it is saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The seed of every run that names none.
    pub seed: Option<u64>,
    /// Every run is pure, and no tower is locked.
    pub par: bool,
    /// The profile is thrown away afterwards, so a replay may pay into it.
    pub scratch: bool,
    /// The last [`Command::Clock`].
    pub clock: u64,
}
