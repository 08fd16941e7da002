//! The rules: an [`Action`] on a [`Level`] in, [`Event`]s out.
//!
//! A [`Layout`] says what stands where at the start, and never changes. A [`Level`] joins it to today's data.
//! The [`WorldState`] is everything that play changes, and is small enough to copy for undo and search.
//!
//! Each part imports only those before it: `number`, `hero`, `combat`, `world`, `level`, `command`, `effects`,
//! `walking`, then `tower`, `cave` and `village`, and last `play`, which hands an action to the level's [`Mode`].

pub mod cave;
mod combat;
mod command;
mod effects;
mod hero;
mod level;
mod number;
mod play;
mod tower;
pub mod village;
mod walking;
mod world;

pub use combat::{Breakpoint, Exchange, Fight, Foe, Forecast, MonsterStat, blow};
pub use command::{Action, ActionError, CaveEvent, CaveView, Event, Refusal, Stop, script_lines};
pub use effects::{Deal, Question, deals, is_harmless, is_unneeded, may_change, question};
pub use hero::{Bag, Counter, Hero, MAX_UNPACK, Scale, score};
pub use level::{Contact, Level, Mode, Role, Round};
pub use number::{percent, short};
pub use play::{act, begin};
pub use tower::{aim, explore};
pub use walking::{Journey, Pathfinder, Walkability, Walker, is_step_allowed};
pub use world::{
    CaveRng, CaveState, Creature, Entity, EntityId, EntityKind, Floor, FloorSource, Goal, Layout, Mind, Mood,
    Outcome, Override, Overrides, Place, Sight, Terrain, TriggerId, WorldState, bit_differences, spawn_id,
};
