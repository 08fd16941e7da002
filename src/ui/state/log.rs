//! The messages of the game so far.

use std::collections::VecDeque;

use super::time::Millis;
use crate::xdata::Rgb;

/// Older messages are forgotten.
const KEPT: usize = 200;

pub struct Message {
    pub text: String,
    pub color: Rgb,
    pub at: Millis,
    /// Which command or reload it came from.
    turn: u64,
}

#[derive(Default)]
pub struct Log {
    messages: VecDeque<Message>,
    turn: u64,
}

impl Log {
    /// Starts a new group of messages, which are highlighted as the latest.
    pub fn next_turn(&mut self) {
        self.turn += 1;
    }

    pub fn add(&mut self, text: String, color: Rgb, at: Millis) {
        if self.messages.len() == KEPT {
            self.messages.pop_front();
        }
        self.messages.push_back(Message { text, color, at, turn: self.turn });
    }

    /// Adds a message in place of the last one, if that says the same.
    pub fn add_once(&mut self, text: String, color: Rgb, at: Millis) {
        if self.messages.back().is_some_and(|last| last.text == text) {
            self.messages.pop_back();
        }
        self.add(text, color, at);
    }

    /// Whether a message is in the newest group.
    pub fn is_latest(&self, message: &Message) -> bool {
        self.messages.back().is_some_and(|last| last.turn == message.turn)
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &Message> {
        self.messages.iter().rev()
    }
}
