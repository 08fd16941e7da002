//! The rules of a cave level: turns, fog, and monsters that move.
//!
//! A level is a [`Level`] of one floor. Its walls, items and stairs work as in a tower. Its monsters are dormant
//! entities of the layout, and the [`CaveState`] in the [`WorldState`] says where each is now.

mod blows;
mod event;
mod monsters;
mod scene;
mod state;
mod walks;

use std::borrow::Cow;
use std::sync::Arc;

pub use event::{CaveEvent, CaveView, Stop};
pub use state::{CaveRng, CaveState, Creature, Mood, Sight};

use super::turn::Turn;
use super::{Action, EntityId, Event, FloorSource, Foe, Level, Refusal, Role, WorldState};
use crate::content::{CaveData, Habit};
use crate::grid::Pos;
use scene::CaveTurn;
pub(super) use scene::StaticTerrain;

/// What the hero can do on a cave level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaveAction {
    Act(Action),
    Wait,
    /// Explores for at most this many steps.
    Explore(u32),
}

impl Level {
    /// Whether this is a level of a cave. A cave's camps are not.
    pub fn is_cave(&self) -> bool {
        matches!(self.layout.floor(0).source, FloorSource::Cave(_))
    }

    /// The cave's rules. While its definition is gone, the level can still be played by the default ones.
    pub fn cave(&self) -> Cow<'_, CaveData> {
        let cave = self.layout.tower.and_then(|tower| self.data.get(tower)?.cave.as_ref());
        cave.map_or_else(Cow::default, Cow::Borrowed)
    }

    /// What a creature is and how it behaves. `None` while its definition is gone, when it is nowhere.
    pub fn kind(&self, entity: EntityId) -> Option<(&Foe, &Habit)> {
        let Role::Monster(foe) = self.role(entity) else { return None };
        Some((foe, &self.data.get(foe.id)?.habit))
    }

    /// Whether a cell can be stood on, monsters aside.
    pub fn is_ground(&self, world: &WorldState, pos: Pos) -> bool {
        let (place, is_in_the_way) =
            (world.at.at(pos), |entity| matches!(self.role(entity), Role::Block | Role::Door(_)));
        !self.is_wall(world, place) && !self.entities_at(world, place).any(is_in_the_way)
    }

    /// On a cave level, lets the monsters loose and opens the hero's eyes.
    pub(super) fn populate(&self, world: &mut WorldState) {
        let FloorSource::Cave(seed) = self.layout.floor(0).source else { return };
        let mut cave_state = CaveState::new(self, seed);
        CaveTurn::new(Turn { level: self, world, events: None }, &mut cave_state, &self.cave()).arrive();
        world.cave = Some(cave_state.into());
    }

    /// Carries out an action on a cave level, with the monsters' turns. A refused one changes nothing.
    pub fn cave_state(
        &self,
        world: &mut WorldState,
        cave_action: CaveAction,
        events: Option<&mut Vec<Event>>,
    ) -> Result<(), Refusal> {
        if world.outcome.is_some() {
            return Err(Refusal::Over);
        }
        let (here, mut turn) = (world.at.pos, Turn { level: self, world, events });
        let mut path = Vec::new();
        match cave_action {
            CaveAction::Act(Action::Move(dir)) if self.is_ground(turn.world, here.step(dir)) => {
                path.push(here.step(dir))
            }
            CaveAction::Act(Action::Move(_)) => return Err(Refusal::Blocked),
            CaveAction::Act(Action::Goto(target)) => path = self.cave_path(turn.world, target)?,
            CaveAction::Act(Action::Use(item, dir)) => turn.use_item(item, dir)?,
            CaveAction::Act(Action::Cast(skill, dir)) => turn.cast(skill, dir)?,
            CaveAction::Act(Action::Floor(number)) => return Err(Refusal::NotVisited(number)),
            CaveAction::Act(Action::Buy(offer)) => return Err(Refusal::NotSold(offer)),
            CaveAction::Act(Action::Choose(_)) => return Err(Refusal::NoQuestion),
            CaveAction::Wait | CaveAction::Explore(_) => {}
        }
        let (mut cave_state, cave) = (turn.world.cave.take().ok_or(Refusal::NoEffect)?, self.cave());
        let mut scene = CaveTurn::new(turn, Arc::make_mut(&mut cave_state), &cave);
        let stop = match cave_action {
            CaveAction::Explore(most) => scene.explore(most),
            _ if path.is_empty() => scene.pass(scene.told()).map(Stop::Sighted),
            _ => scene.travel(&path),
        };
        stop.into_iter().for_each(|stop| scene.emit(CaveEvent::Stopped(stop)));
        world.cave = Some(cave_state);
        Ok(())
    }
}
