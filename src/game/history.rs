//! Undo and redo. They restore recorded states and never replay, so a data edit cannot change the past.

use std::sync::Arc;

use super::{Denial, GameEvent};
use crate::rules::WorldState;

/// The opening state of a segment, its latest states, and which of them is the present.
#[derive(Clone, Debug)]
pub struct History {
    states: Vec<Arc<WorldState>>,
    /// The index of the opening state. The entries before it are unused, and are removed in bulk.
    start: usize,
    /// The index of the present state.
    cursor: usize,
}

impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        self.cursor() == other.cursor() && self.states() == other.states()
    }
}

impl Eq for History {}

impl History {
    /// The most steps that can be undone. The last of them leads to the opening state.
    pub const MAX_UNDO: usize = 100_000;

    pub fn new(opening: WorldState) -> Self {
        Self { states: vec![Arc::new(opening)], start: 0, cursor: 0 }
    }

    /// `None` unless `cursor` points at one of `states`.
    pub fn from_states(states: Vec<Arc<WorldState>>, cursor: usize) -> Option<Self> {
        (cursor < states.len()).then_some(Self { states, start: 0, cursor })
    }

    /// The opening state first.
    pub fn states(&self) -> &[Arc<WorldState>] {
        &self.states[self.start..]
    }

    /// The index of the present in [`History::states`].
    pub fn cursor(&self) -> usize {
        self.cursor - self.start
    }

    pub fn current(&self) -> &WorldState {
        &self.states[self.cursor]
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > self.start
    }

    pub fn can_redo(&self) -> bool {
        self.cursor + 1 < self.states.len()
    }

    /// Records a state, unless it is the present one: a chat is nothing to undo.
    pub(super) fn push(&mut self, next: WorldState) {
        if next != *self.current() {
            self.cursor += 1;
            self.states.truncate(self.cursor);
            self.states.push(Arc::new(next));
            self.forget_oldest();
        }
    }

    fn forget_oldest(&mut self) {
        while self.cursor() > Self::MAX_UNDO {
            self.states[self.start + 1] = self.states[self.start].clone();
            self.start += 1;
        }
        if self.start >= Self::MAX_UNDO / 4 {
            self.states.drain(..self.start);
            (self.cursor, self.start) = (self.cursor(), 0);
        }
    }

    pub(super) fn undo(&mut self) -> Result<GameEvent, Denial> {
        if !self.can_undo() {
            return Err(Denial::NothingToUndo);
        }
        self.cursor -= 1;
        Ok(GameEvent::Undone)
    }

    pub(super) fn redo(&mut self) -> Result<GameEvent, Denial> {
        if !self.can_redo() {
            return Err(Denial::NothingToRedo);
        }
        self.cursor += 1;
        Ok(GameEvent::Redone)
    }

    pub(super) fn restart(&mut self) -> GameEvent {
        self.push(WorldState::clone(&self.states[self.start]));
        GameEvent::Restarted
    }

    /// Replaces each state for which `change` gives another.
    pub(super) fn revise(&mut self, change: impl Fn(&WorldState) -> Option<WorldState>) {
        for state in &mut self.states[self.start..] {
            if let Some(changed) = change(state) {
                *state = Arc::new(changed);
            }
        }
    }
}
