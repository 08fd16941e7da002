//! Changing the world: the one function that applies an effect, and the triggers, shops and contacts that call it.

mod apply;
mod contact;
mod shop;
mod trigger_lookup;
mod triggers;
mod turn;

pub(super) use apply::{Cause, apply, open_gates};
pub(super) use contact::{clear, defeat, take_stairs};
pub use contact::{is_harmless, is_unneeded};
pub(super) use shop::buy;
pub use shop::{Deal, deals};
pub(super) use trigger_lookup::trigger_harm;
pub use trigger_lookup::{Question, may_change, question};
pub(super) use triggers::{choose, fire, talk};
pub(super) use turn::Turn;
