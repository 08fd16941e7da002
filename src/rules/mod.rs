//! The rules of a tower: an [`Action`] on a segment in, [`Event`]s out.
//!
//! A [`Layout`] says what stands where and never changes. A [`Level`] joins it to today's data.
//! [`WorldState`] is everything that play changes, and is small enough to copy for undo and search.

mod action;
mod bits;
mod cave;
mod event;
mod explore;
mod fight;
mod hero;
mod layout;
mod level;
mod number;
mod path;
mod power;
mod rounds;
mod score;
mod shop;
mod trigger;
mod turn;
mod walkability;
mod world;

pub use action::{Action, ActionError, script_lines};
pub use bits::Bits;
pub use cave::{CaveAction, CaveEvent, CaveRng, CaveState, CaveView, Creature, Mood, Sight, Stop};
pub use event::{Event, Refusal};
pub use fight::{Breakpoint, Exchange, Fight, Foe, Forecast, blow};
pub use hero::{Bag, Hero, MAX_UNPACK, Scale};
pub use layout::{Entity, EntityId, EntityKind, Floor, FloorSource, Goal, Layout, Place};
pub use level::{Level, Role};
pub use number::{percent, short};
pub use path::Journey;
pub use rounds::Round;
pub use score::score;
pub use shop::Deal;
pub use trigger::Question;
pub use walkability::Walkability;
pub use world::{Notes, Outcome, TriggerId, WorldState};
