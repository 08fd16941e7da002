//! Undo and redo. They restore recorded states and never replay, so a data edit cannot change the past.

use std::sync::Arc;

use super::{Denial, GameEvent};
use crate::rules::Progress;

/// Every state of a segment since it opened, and which of them is the present.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    states: Vec<Arc<Progress>>,
    cursor: usize,
}

impl History {
    pub fn new(opening: Progress) -> Self {
        Self { states: vec![Arc::new(opening)], cursor: 0 }
    }

    /// `None` unless `cursor` points at one of `states`.
    pub fn from_states(states: Vec<Arc<Progress>>, cursor: usize) -> Option<Self> {
        (cursor < states.len()).then_some(Self { states, cursor })
    }

    /// The opening state first.
    pub fn states(&self) -> &[Arc<Progress>] {
        &self.states
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn now(&self) -> &Progress {
        &self.states[self.cursor]
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub fn can_redo(&self) -> bool {
        self.cursor + 1 < self.states.len()
    }

    /// Records a state, unless it is the present one: a chat is nothing to undo.
    pub(super) fn push(&mut self, next: Progress) {
        if next != *self.now() {
            self.cursor += 1;
            self.states.truncate(self.cursor);
            self.states.push(Arc::new(next));
        }
    }

    pub(super) fn undo(&mut self) -> Result<GameEvent, Denial> {
        self.cursor = self.cursor.checked_sub(1).ok_or(Denial::NothingToUndo)?;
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
        self.push(Progress::clone(&self.states[0]));
        GameEvent::Restarted
    }

    /// Replaces each state for which `change` gives another.
    pub(super) fn revise(&mut self, change: impl Fn(&Progress) -> Option<Progress>) {
        for state in &mut self.states {
            if let Some(changed) = change(state) {
                *state = Arc::new(changed);
            }
        }
    }
}
