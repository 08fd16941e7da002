//! The rules of a tower: an [`Action`] on a segment in, [`Event`]s out.
//!
//! A [`Layout`] says what stands where and never changes. A [`Stage`] joins it to today's data.
//! [`Progress`] is everything that play changes, and is small enough to copy for undo and search.

mod action;
mod bits;
mod cave;
mod event;
mod explore;
mod fight;
mod footing;
mod hero;
mod layout;
mod number;
mod path;
mod power;
mod progress;
mod rounds;
mod score;
mod shop;
mod stage;
mod trigger;
mod turn;

pub use action::{Action, ActionError, script_lines};
pub use bits::Bits;
pub use cave::{CaveEvent, Creature, Deed, Delve, Dice, Glimpse, Mood, Sight, Stop};
pub use event::{Event, Refusal};
pub use fight::{Breakpoint, Exchange, Fight, Foe, Forecast, blow};
pub use footing::Footing;
pub use hero::{Bag, Hero, MAX_UNPACK, Scale};
pub use layout::{Floor, Goal, Layout, Place, Plan, Thing, ThingIx, What};
pub use number::{percent, short};
pub use path::Journey;
pub use progress::{Notes, Outcome, Progress, Site};
pub use rounds::Round;
pub use score::score;
pub use shop::Deal;
pub use stage::{Role, Stage};
pub use trigger::Question;
