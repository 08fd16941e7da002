//! Saves under faults: power cuts, killed programs, damaged files and awkward folders.

mod crashes;
mod folders;
mod kills;
mod recovery;
