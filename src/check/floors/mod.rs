//! Checks the rows and legends of floor templates and maps.

pub mod legends;
pub mod map_view;
pub mod reach;
