//! The names of keys and buttons, for the device that the player is using.

use super::view::View;
use crate::content::{Control, Key};

/// What the player last touched.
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

    /// Whether a key is one to tell its user about. There is a keyboard beside a mouse.
    pub fn has(self, key: Key) -> bool {
        key.is_button() == (self == Self::Controller)
    }
}

/// Gives the character printed on a key under the player's layout.
pub type KeyLabel = fn(Key) -> Option<char>;

impl View<'_> {
    pub fn key_name(&self, key: Key) -> String {
        match ((self.key_label)(key), self.texts.find(&format!("key.{}", key.name()))) {
            (Some(printed), _) => printed.to_uppercase().collect(),
            (None, Some(name)) => name.into(),
            (None, None) => key.name().to_uppercase(),
        }
    }

    /// The names of a control's keys on a device.
    pub fn key_names(&self, control: Control, device: Device) -> impl Iterator<Item = String> {
        self.art.look.keys(control).filter(move |&key| device.has(key)).map(|key| self.key_name(key))
    }

    /// The name of a control's first key on the device in use; empty if it has none there.
    pub fn prompt(&self, control: Control) -> String {
        self.key_names(control, self.device).next().unwrap_or_default()
    }
}
