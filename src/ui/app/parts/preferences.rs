//! The player's settings, language and input device, and the art that they apply to.

use std::sync::Arc;

use crate::content::{Control, Data, InterfaceData, Key, Timings};
use crate::session::Session;
use crate::settings::{Settings, SettingsFile};
use crate::ui::gfx::Art;
use crate::ui::state::device::{Device, KeyLabel};
use crate::ui::state::location::Location;
use crate::ui::state::playback::Playback;
use crate::ui::state::view::View;

pub struct Preferences {
    /// Its `interface` has the settings applied.
    pub art: Art,
    /// The data's `interface`, before the settings are applied.
    pub base_interface: InterfaceData,
    pub file: SettingsFile,
    pub language: &'static str,
    /// The device that the player used last.
    pub device: Device,
    pub key_label: KeyLabel,
}

impl Preferences {
    /// The default settings, with lessons off and no file. `None` if the data has no `interface`.
    pub fn new(data: Arc<Data>, language: &'static str) -> Option<Self> {
        let (art, mut file) = (Art::new(data)?, SettingsFile::default());
        file.change(|settings| settings.lessons = false);
        let base_interface = art.interface.clone();
        Some(Self { art, base_interface, file, language, device: Device::default(), key_label: |_| None })
    }

    pub fn settings(&self) -> &Settings {
        self.file.get()
    }

    /// The animation timings, at the player's chosen speed.
    pub fn timings(&self) -> Timings {
        self.art.interface.time
    }

    /// The control that a key is bound to.
    pub fn control(&self, key: Key) -> Option<Control> {
        self.art.interface.control(key)
    }

    /// Applies the settings to the data's `interface`. If a reload removed that, the last one stays in use.
    pub fn apply(&mut self, data: &Data) {
        if let Some(interface) = data.interfaces.iter().next() {
            self.base_interface = interface.clone();
        }
        self.art.interface = self.file.get().apply_to(&self.base_interface);
    }

    /// The game at the moment that `playback` has reached, in the player's language.
    pub fn view<'a>(&'a self, session: &'a Session, playback: &'a Playback) -> View<'a> {
        let game = session.game();
        View {
            game,
            level: &playback.level,
            world: &playback.world,
            location: Location::of(&playback.level),
            data: game.data(),
            art: &self.art,
            color: &self.art.interface.color,
            texts: game.data().texts(self.language),
            par_score: session.par_score(),
            device: self.device,
            key_label: self.key_label,
        }
    }
}
