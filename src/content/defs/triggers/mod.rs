//! Triggers, and the effects that triggers, items, skills and offers have.

mod effect;
mod trigger;

pub use effect::*;
pub use trigger::*;
