//! Everything that play changes on a level.

use std::hash::Hash;
use std::sync::Arc;

use fixedbitset::{Block, FixedBitSet};

use super::cave::CaveState;
use super::layout::{EntityId, Layout, Place, spawn_place};
use super::override_set::Overrides;
use super::overrides::{Override, TriggerId};
use crate::rules::combat::MonsterStat;
use crate::rules::hero::Hero;

/// The mutable state of a level. Undo keeps copies of it, and the solver searches over it.
///
/// State that changes seldom belongs in [`Override`]. Copying, searching and saving each take this struct apart
/// field by field, so a new field does not compile until all three handle it.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct WorldState {
    pub hero: Hero,
    pub at: Place,
    /// Which of the layout's entities are there now. [`WorldState::is_present`] also knows the spawned ones.
    pub present: FixedBitSet,
    /// Which floors the hero has stood on, by index.
    pub visited: FixedBitSet,
    pub overrides: Overrides,
    /// The trigger whose question is open.
    pub asking: Option<TriggerId>,
    /// How the level ended. No action is taken after it.
    pub outcome: Option<Outcome>,
    /// The fog and the monsters' minds, on a cave level.
    pub cave: Option<Arc<CaveState>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The hero took the stairs out of the segment, and the tower goes on.
    Cleared,
    Won,
    /// A trigger or a cave's monster took the last HP, or a trigger ended the tower.
    Lost,
}

impl WorldState {
    /// A layout as it was drawn, with a hero on its first cell.
    pub fn new(layout: &Layout, hero: Hero) -> Self {
        let mut present = FixedBitSet::with_capacity(layout.entities.len());
        present.extend((0..layout.entities.len()).filter(|&entity| !layout.entities[entity].hidden));
        let mut visited = FixedBitSet::with_capacity(layout.floors.len());
        visited.insert(0);
        Self { hero, at: layout.start(), present, visited, ..Self::default() }
    }

    /// Whether the hero has come through the segment, to the next or to a win.
    #[inline]
    pub fn is_through(&self) -> bool {
        matches!(self.outcome, Some(Outcome::Cleared | Outcome::Won))
    }

    #[inline]
    pub fn is_present(&self, entity: EntityId) -> bool {
        match spawn_place(entity) {
            None => self.present.contains(entity),
            Some(_) => self.overrides.contains(Override::Spawned(entity)),
        }
    }

    /// Every entity that is there now.
    pub fn entities(&self) -> impl Iterator<Item = EntityId> {
        let visitors = self.overrides.visitors().iter().map(|&(_, entity)| entity);
        self.present.ones().chain(visitors.filter(|&entity| spawn_place(entity).is_some()))
    }

    /// Makes an entity appear on the cell where it starts.
    pub fn show(&mut self, entity: EntityId) {
        match spawn_place(entity) {
            None => self.present.insert(entity),
            Some(_) => self.overrides.set(Override::Spawned(entity)),
        }
    }

    /// Takes an entity away, and forgets its place and wounds. Its spent triggers stay spent.
    #[inline]
    pub fn remove(&mut self, entity: EntityId) {
        let is_spawned = spawn_place(entity).is_some();
        if !is_spawned {
            self.present.remove(entity);
        }
        if is_spawned || self.overrides.has_moved() || self.overrides.has_altered() {
            self.overrides.retain(|one| one.entity() != Some(entity) || one.trigger().is_some());
        }
    }

    pub fn move_entity(&mut self, entity: EntityId, to: Place) {
        self.overrides.set(Override::Position(entity, to));
    }

    /// Adds to one of a monster's stats.
    pub fn alter_monster(&mut self, monster: EntityId, stat: MonsterStat, by: i64) {
        let before = self.overrides.alterations(monster).find(|&(altered, _)| altered == stat);
        let by = before.map_or(by, |(_, before)| before.saturating_add(by));
        self.overrides.set(Override::Monster(monster, stat, by));
        self.overrides.retain(|one| one != Override::Monster(monster, stat, 0));
    }

    /// All that decides how a tower can go on, but for the three things that a search weighs itself:
    /// the hero's HP, the hero's cell and the open question.
    #[inline]
    pub fn search_key(&self) -> impl Hash + PartialEq {
        // Floors that were visited only shorten walks. A search ends at an outcome, and never enters a cave.
        let Self { hero, at: _, present, visited: _, overrides, asking: _, outcome: _, cave: _ } = self;
        (present.as_slice(), hero.without_hp(), overrides)
    }
}

impl Clone for WorldState {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    /// Reuses the buffers, since the solver copies a state for every move that it tries.
    fn clone_from(&mut self, source: &Self) {
        let Self { hero, at, present, visited, overrides, asking, outcome, cave } = source;
        self.hero.clone_from(hero);
        self.present.clone_from(present);
        self.visited.clone_from(visited);
        self.overrides.clone_from(overrides);
        self.cave.clone_from(cave);
        (self.at, self.asking, self.outcome) = (*at, *asking, *outcome);
    }
}

/// The members of just one of two sets, in order. `symmetric_difference` tests every member of both, which is far slower.
pub fn bit_differences(one: &FixedBitSet, other: &FixedBitSet) -> impl Iterator<Item = usize> {
    let block = |set: &FixedBitSet, index: usize| set.as_slice().get(index).copied().unwrap_or(0);
    let count = one.as_slice().len().max(other.as_slice().len());
    let blocks = (0..count).map(move |index: usize| block(one, index) ^ block(other, index));
    blocks.enumerate().filter(|&(_, block)| block != 0).flat_map(|(index, block)| {
        let without_lowest = |block: &Block| Some(block & (block - 1)).filter(|&rest| rest != 0);
        std::iter::successors(Some(block), without_lowest)
            .map(move |block| index * Block::BITS as usize + block.trailing_zeros() as usize)
    })
}
