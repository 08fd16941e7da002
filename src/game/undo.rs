//! Undo and redo. They restore recorded states and never replay, so a data edit cannot change the past.

use std::sync::Arc;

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

    /// Records a state, unless it is the present one: an action that changes nothing adds no undo step.
    pub(in crate::game) fn push(&mut self, next: WorldState) {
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

    /// Returns false if there is nothing to undo.
    pub(in crate::game) fn undo(&mut self) -> bool {
        let can_undo = self.can_undo();
        self.cursor -= usize::from(can_undo);
        can_undo
    }

    /// Returns false if there is nothing to redo.
    pub(in crate::game) fn redo(&mut self) -> bool {
        let can_redo = self.can_redo();
        self.cursor += usize::from(can_redo);
        can_redo
    }

    /// Goes back to the opening state, as a step that can be undone.
    pub(in crate::game) fn restart(&mut self) {
        self.push(WorldState::clone(&self.states[self.start]));
    }

    /// Replaces each state for which `change` gives another.
    pub(in crate::game) fn replace_states(&mut self, change: impl Fn(&WorldState) -> Option<WorldState>) {
        for state in &mut self.states[self.start..] {
            if let Some(changed) = change(state) {
                *state = Arc::new(changed);
            }
        }
    }
}
