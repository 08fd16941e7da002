//! What the interface remembers about the keys and the mouse.

use crate::content::Key;
use crate::grid::Pos;
use crate::ui::gfx::Point;
use crate::ui::state::time::Millis;
use crate::ui::state::tool::Tool;

/// What the direction keys do while no screen is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputMode {
    #[default]
    Walk,
    /// They move a cursor over the map, as the mouse would.
    Look(Pos),
    /// They choose the direction in which to use a tool.
    Aim(Tool),
    /// The hero is exploring a cave level, and any key stops that.
    Explore,
    /// They walk, with the minimap enlarged to cover the view.
    LargeMinimap,
}

pub struct InputState {
    pub mode: InputMode,
    /// The mouse position. It is `None` after a key press, until the mouse moves again.
    pub pointer: Option<Point>,
    /// The keys that are down and repeat, in the order that they were pressed. Only the last one acts.
    pub held_keys: Vec<Key>,
    /// When the last held key next repeats.
    pub next_repeat: Millis,
    pub last_input_at: Millis,
    pub read_clipboard: Box<dyn Fn() -> String>,
}

impl Default for InputState {
    fn default() -> Self {
        Self {
            mode: InputMode::Walk,
            pointer: None,
            held_keys: Vec::new(),
            next_repeat: 0,
            last_input_at: 0,
            read_clipboard: Box::new(String::new),
        }
    }
}

impl InputState {
    /// Starts repeating a key at the given time.
    pub fn hold(&mut self, key: Key, first_repeat: Millis) {
        self.release(key);
        self.held_keys.push(key);
        self.next_repeat = first_repeat;
    }

    pub fn release(&mut self, key: Key) {
        self.held_keys.retain(|&held| held != key);
    }

    /// Stops held keys from repeating, and stops exploring.
    pub fn stop_moving(&mut self) {
        self.held_keys.clear();
        if self.mode == InputMode::Explore {
            self.mode = InputMode::Walk;
        }
    }
}
