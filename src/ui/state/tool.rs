//! Skills and usable items, which the interface treats alike.

use crate::content::{Control, ItemData, SkillData};
use crate::grid::{Dir, Pos};
use crate::rules::{self, Action, Level, Refusal, WorldState};
use crate::xdata::Id;

/// The controls of the numbered slots.
pub const SLOTS: [Control; 5] =
    [Control::Slot1, Control::Slot2, Control::Slot3, Control::Slot4, Control::Slot5];

/// Something to use or cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Item(Id<ItemData>),
    Skill(Id<SkillData>),
}

impl Tool {
    pub fn action(self, dir: Option<Dir>) -> Action {
        match self {
            Self::Item(item) => Action::Use(item, dir),
            Self::Skill(skill) => Action::Cast(skill, dir),
        }
    }

    /// The hero's skills and then the usable items.
    pub fn all(level: &Level, world: &WorldState) -> Vec<Self> {
        let items = world.hero.bag.iter().filter_map(|(item, _)| level.data.get(item));
        let items = items.filter(|item| item.is_usable()).map(|item| Self::Item(item.id));
        world.hero.skills(&level.data).map(|skill| Self::Skill(skill.id)).chain(items).collect()
    }

    /// Why it cannot be used in any direction.
    pub fn refusal(self, level: &Level, world: &WorldState) -> Option<Refusal> {
        simulate(level, world, self.action(None)).err().filter(|&why| why != Refusal::WhichWay)
    }

    /// Each direction in which it can be used, with the cell that it would act on.
    pub fn targets(self, level: &Level, world: &WorldState) -> Vec<(Dir, Pos)> {
        let power = match self {
            Self::Item(item) => level.data.get(item).and_then(|item| item.power),
            Self::Skill(skill) => level.data.get(skill).and_then(|skill| skill.power),
        };
        Dir::ALL
            .into_iter()
            .filter_map(|dir| Some((dir, rules::aim(level, world, world.at, power?, dir)?.pos)))
            .collect()
    }
}

/// The world after an action, which is tried on a copy.
pub fn simulate(level: &Level, world: &WorldState, action: Action) -> Result<WorldState, Refusal> {
    let mut after = world.clone();
    rules::act(level, &mut after, action, None).map(|()| after)
}
