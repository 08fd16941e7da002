//! The player's own keys and buttons, laid over those of the data.

use super::Settings;
use crate::content::{Binding, Control, InterfaceData, Key};

impl Settings {
    /// A control that the player has rebound keeps none of the data's keys on that device.
    pub(super) fn bindings(&self, look: &InterfaceData) -> Vec<Binding> {
        let given = Control::ALL.iter().map(|&control| {
            let is_kept =
                |key: &Key| !if key.is_button() { &self.buttons } else { &self.keys }.contains_key(&control);
            Binding { control, keys: look.keys(control).filter(is_kept).collect() }
        });
        let own = self.keys.iter().chain(&self.buttons);
        given.chain(own.map(|(&control, keys)| Binding { control, keys: keys.clone() })).collect()
    }

    /// Puts a key in the place of a control's first. A control that this would leave with no key gets that
    /// first one in exchange. With nothing to give in exchange, it fails with the control that needs the key.
    pub fn rebind(&mut self, look: &InterfaceData, control: Control, key: Key) -> Result<(), Control> {
        let now = self.tailor(look);
        let others = |control| -> Vec<_> {
            now.keys(control).filter(|&other| other != key && other.is_button() == key.is_button()).collect()
        };
        let (owner, mut keys) = (now.control(key), others(control));
        let own = if key.is_button() { &mut self.buttons } else { &mut self.keys };
        let replaced = (owner != Some(control) && !keys.is_empty()).then(|| keys.remove(0));
        if let Some(owner) = owner.filter(|&owner| owner != control) {
            let mut left = others(owner);
            left.extend(replaced.filter(|_| left.is_empty()));
            if left.is_empty() && owner.is_vital() {
                return Err(owner);
            }
            own.insert(owner, left);
        }
        keys.insert(0, key);
        own.insert(control, keys);
        Ok(())
    }
}

impl Control {
    /// Whether the menus cannot be worked without it.
    fn is_vital(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right | Self::Confirm | Self::Menu)
    }
}
