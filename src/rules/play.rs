//! The two entry points that the game, the solver and the proofs share: starting a level, and acting on it.

use super::cave::{self, CaveAction};
use super::command::{Action, Event, Refusal};
use super::effects::{Turn, fire};
use super::hero::Hero;
use super::level::{Level, Mode};
use super::tower;
use super::world::WorldState;
use crate::content::{Moment, Stat};

/// Puts a hero on the level's first cell.
pub fn begin(level: &Level, mut hero: Hero, events: Option<&mut Vec<Event>>) -> WorldState {
    // The haul is banked on the way into a cloud shop, for par and the bots as for the player.
    if level.layout.cloud {
        hero[Stat::Mogu] = 0;
    }
    let mut world = WorldState::new(&level.layout, hero);
    let mut turn = Turn { level, world: &mut world, events };
    turn.emit(|| Event::Arrived { floor: level.layout.first, first_time: true });
    fire(&mut turn, Moment::Arrive, 0, &[]);
    match &level.mode {
        Mode::Cave(cave) => cave::begin(level, cave, &mut world),
        Mode::Tower | Mode::Village(_) => {}
    }
    world
}

/// Carries out an action, adding what happened to `events`. A refused action changes nothing.
#[inline]
pub fn act(
    level: &Level,
    world: &mut WorldState,
    action: Action,
    events: Option<&mut Vec<Event>>,
) -> Result<(), Refusal> {
    match level.mode {
        Mode::Tower | Mode::Village(_) => tower::act(level, world, action, events),
        Mode::Cave(_) => cave::act(level, world, CaveAction::Act(action), events),
    }
}
