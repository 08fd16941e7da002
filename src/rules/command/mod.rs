//! What goes into the rules and what comes out: actions, events and refusals.

mod action;
mod cave_event;
mod event;

pub use action::{Action, ActionError, script_lines};
pub use cave_event::{CaveEvent, CaveView, Stop};
pub use event::{Event, Refusal};
