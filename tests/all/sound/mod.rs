//! The synthesiser, the checks of its data, and what the interface sounds and shows for each event.

mod checks;
mod cues;
#[cfg(feature = "window")]
mod device;
mod samples;
mod sprites;
mod village;
