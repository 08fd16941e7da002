//! The screens of the village: a tower's door, encounters in the meadow, and records.

pub mod door;
pub mod meadow;
pub mod records;
