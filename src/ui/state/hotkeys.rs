//! Which skill or item each number key uses. A key keeps its meaning as others are learned, found or used up.

use super::tool::{SLOTS, Tool};
use crate::rules::{Level, WorldState};

#[derive(Default)]
pub struct Hotkeys {
    /// An item that is used up stays here, so that the next one of its kind gets the same key.
    assigned: [Option<Tool>; SLOTS.len()],
    /// What the hero had at the last update.
    held: Vec<Tool>,
}

impl Hotkeys {
    /// The tool on a slot, counting from 0, if the hero has it now.
    pub fn tool(&self, slot: usize) -> Option<Tool> {
        self.assigned.get(slot).copied().flatten().filter(|tool| self.held.contains(tool))
    }

    /// Gives a key to each tool that the hero has gained. One that finds no key is used from the bag.
    pub fn update(&mut self, level: &Level, world: &WorldState) {
        let before = std::mem::replace(&mut self.held, Tool::all(level, world));
        for &tool in self.held.iter().filter(|tool| !before.contains(tool)) {
            if !self.assigned.contains(&Some(tool))
                && let Some(slot) = self.slot_for(tool, level)
            {
                self.assigned[slot] = Some(tool);
            }
        }
    }

    /// The first keys are meant for the hero's skills, in the data's order. Items take those only when the rest are in use.
    fn slot_for(&self, tool: Tool, level: &Level) -> Option<usize> {
        let skills = &level.data.hero().skills;
        let own = skills.iter().take(SLOTS.len()).position(|&skill| tool == Tool::Skill(skill));
        let reserved = skills.len().min(SLOTS.len());
        let mut slots = own.into_iter().chain(reserved..SLOTS.len()).chain((0..reserved).rev());
        let unused = slots.clone().find(|&slot| self.assigned[slot].is_none());
        unused.or_else(|| slots.find(|&slot| self.tool(slot).is_none()))
    }
}
