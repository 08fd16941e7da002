//! Input from the keyboard, the mouse and controllers.

use crate::content::{Control, Key};
use crate::grid::Dir;
use crate::ui::gfx::Point;

/// An input from the window. Points are in the game's own pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key or a controller's button went down. The interface does its own repeating.
    Press(Key),
    Release(Key),
    /// The mouse moved, or with `None` left the window.
    Point(Option<Point>),
    Click(Point),
    /// The right mouse button: back, or the menu.
    Cancel,
    /// Notches of the wheel, downwards.
    Scroll(i32),
    /// A control from a shortcut that cannot be rebound, such as Alt+Enter.
    Shortcut(Control),
    /// Typed text, for the open text field.
    Text(String),
    /// The text that an input method has composed so far.
    Composing(String),
    Paste,
}

/// The vertical and the horizontal direction of a diagonal control.
pub fn diagonal(control: Control) -> Option<[Dir; 2]> {
    match control {
        Control::UpLeft => Some([Dir::Up, Dir::Left]),
        Control::UpRight => Some([Dir::Up, Dir::Right]),
        Control::DownLeft => Some([Dir::Down, Dir::Left]),
        Control::DownRight => Some([Dir::Down, Dir::Right]),
        _ => None,
    }
}

/// An input device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Controller,
}

impl Device {
    pub fn of(key: Key) -> Self {
        if key.is_button() { Self::Controller } else { Self::Keyboard }
    }

    /// Whether a key belongs to this device. A mouse counts as having the keyboard's keys.
    pub fn has(self, key: Key) -> bool {
        key.is_button() == (self == Self::Controller)
    }
}

/// Gives the character printed on a key under the player's layout.
pub type KeyLabel = fn(Key) -> Option<char>;

pub fn direction(control: Control) -> Option<Dir> {
    Dir::ALL.into_iter().find(|dir| dir.name() == control.name())
}
