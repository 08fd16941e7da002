//! The screens of a run through a tower or a cave.

pub mod cave;
pub mod floors;
pub mod leaving;
pub mod result;
