//! The rules of a cave level: turns, fog, and monsters that move.
//!
//! A level is a [`Stage`] of one floor. Its walls, items and stairs work as in a tower. Its monsters are dormant
//! things of the layout, and the [`Delve`] in the [`Progress`] says where each is now.

mod blows;
mod event;
mod monsters;
mod scene;
mod state;
mod walks;

use std::borrow::Cow;
use std::sync::Arc;

pub use event::{CaveEvent, Glimpse, Stop};
pub use state::{Creature, Delve, Dice, Mood, Sight};

use super::turn::Turn;
use super::{Action, Event, Foe, Plan, Progress, Refusal, Role, Stage, ThingIx};
use crate::grid::Pos;
use crate::xdata::defs::{CaveData, Habit};
pub(super) use scene::Bedrock;
use scene::Scene;

/// What the hero can do on a cave level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Act(Action),
    Wait,
    /// Explores for at most this many steps.
    Explore(u32),
}

impl Stage {
    /// Whether this is a level of a cave. A cave's camps are not.
    pub fn is_cave(&self) -> bool {
        matches!(self.layout.floor(0).plan, Plan::Cave(_))
    }

    /// The cave's rules. While its definition is gone, the level can still be played by the default ones.
    pub fn cave(&self) -> Cow<'_, CaveData> {
        let cave = self.layout.tower.and_then(|tower| self.data.get(tower)?.cave.as_ref());
        cave.map_or_else(Cow::default, Cow::Borrowed)
    }

    /// What a creature is and how it behaves. `None` while its definition is gone, when it is nowhere.
    pub fn kind(&self, thing: ThingIx) -> Option<(&Foe, &Habit)> {
        let Role::Monster(foe) = self.role(thing) else { return None };
        Some((foe, &self.data.get(foe.id)?.habit))
    }

    /// Whether a cell can be stood on, monsters aside.
    pub fn is_ground(&self, now: &Progress, pos: Pos) -> bool {
        let (place, is_in_the_way) =
            (now.at.at(pos), |thing| matches!(self.role(thing), Role::Block | Role::Door(_)));
        !self.is_wall(now, place) && !self.things_at(now, place).any(is_in_the_way)
    }

    /// On a cave level, lets the monsters loose and opens the hero's eyes.
    pub(super) fn populate(&self, now: &mut Progress) {
        let Plan::Cave(seed) = self.layout.floor(0).plan else { return };
        let mut delve = Delve::new(self, seed);
        Scene::new(Turn { stage: self, now, events: None }, &mut delve, &self.cave()).arrive();
        now.cave = Some(delve.into());
    }

    /// Carries out a deed on a cave level, with the monsters' turns. A refused one changes nothing.
    pub fn delve(
        &self,
        now: &mut Progress,
        deed: Deed,
        events: Option<&mut Vec<Event>>,
    ) -> Result<(), Refusal> {
        if now.outcome.is_some() {
            return Err(Refusal::Over);
        }
        let (here, mut turn) = (now.at.pos, Turn { stage: self, now, events });
        let mut path = Vec::new();
        match deed {
            Deed::Act(Action::Move(dir)) if self.is_ground(turn.now, here.step(dir)) => {
                path.push(here.step(dir))
            }
            Deed::Act(Action::Move(_)) => return Err(Refusal::Blocked),
            Deed::Act(Action::Goto(target)) => path = self.cave_path(turn.now, target)?,
            Deed::Act(Action::Use(item, dir)) => turn.use_item(item, dir)?,
            Deed::Act(Action::Cast(skill, dir)) => turn.cast(skill, dir)?,
            Deed::Act(Action::Floor(number)) => return Err(Refusal::NotVisited(number)),
            Deed::Act(Action::Buy(offer)) => return Err(Refusal::NotSold(offer)),
            Deed::Act(Action::Choose(_)) => return Err(Refusal::NoQuestion),
            Deed::Wait | Deed::Explore(_) => {}
        }
        let (mut delve, cave) = (turn.now.cave.take().ok_or(Refusal::NoEffect)?, self.cave());
        let mut scene = Scene::new(turn, Arc::make_mut(&mut delve), &cave);
        let stop = match deed {
            Deed::Explore(most) => scene.explore(most),
            _ if path.is_empty() => scene.pass(scene.told()).map(Stop::Sighted),
            _ => scene.travel(&path),
        };
        stop.into_iter().for_each(|stop| scene.tell(CaveEvent::Stopped(stop)));
        now.cave = Some(delve);
        Ok(())
    }
}
