//! The player's key and button bindings, which override those of the data.

use super::Settings;
use crate::content::{Binding, Control, InterfaceData, Key};

impl Settings {
    /// A control that the player has rebound keeps none of the data's keys on that device.
    pub(super) fn bindings(&self, interface: &InterfaceData) -> Vec<Binding> {
        let given = Control::ALL.iter().map(|&control| {
            let is_kept =
                |key: &Key| !if key.is_button() { &self.buttons } else { &self.keys }.contains_key(&control);
            Binding { control, keys: interface.keys(control).filter(is_kept).collect() }
        });
        let own = self.keys.iter().chain(&self.buttons);
        given.chain(own.map(|(&control, keys)| Binding { control, keys: keys.clone() })).collect()
    }

    /// Makes a key a control's first key. If another control loses its only key by this, it gets the replaced key in
    /// exchange. If there is none to give and the menus need that control, this fails and returns it.
    pub fn rebind(&mut self, interface: &InterfaceData, control: Control, key: Key) -> Result<(), Control> {
        let now = self.apply_to(interface);
        let others = |control| -> Vec<_> {
            now.keys(control).filter(|&other| other != key && other.is_button() == key.is_button()).collect()
        };
        let (owner, mut keys) = (now.control(key), others(control));
        let own = if key.is_button() { &mut self.buttons } else { &mut self.keys };
        let replaced = (owner != Some(control) && !keys.is_empty()).then(|| keys.remove(0));
        if let Some(owner) = owner.filter(|&owner| owner != control) {
            let mut left = others(owner);
            left.extend(replaced.filter(|_| left.is_empty()));
            if left.is_empty() && owner.is_required() {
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
    /// Whether the menus need this control, so that it must always have a key.
    fn is_required(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right | Self::Confirm | Self::Menu)
    }
}
