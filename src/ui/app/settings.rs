//! Changing the settings, and following them.

use super::App;
use crate::content::{Control, Key, Occasion};
use crate::settings::{Pace, Settings, SettingsFile, Volume};
use crate::ui::intent::{Intent, Screen};
use crate::ui::pages::Dial;
use crate::ui::prompt::Device;
use crate::ui::view::say;

impl App {
    /// Takes the player's settings. Without them it has the defaults, keeps none and teaches nothing.
    pub fn with_settings(mut self, settings: SettingsFile) -> Self {
        self.settings = settings;
        self.follow_settings();
        self
    }

    pub fn settings(&self) -> &Settings {
        self.settings.get()
    }

    pub fn settings_file(&mut self) -> &mut SettingsFile {
        &mut self.settings
    }

    pub(super) fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let result = self.settings.change(change);
        self.follow_settings();
        result
    }

    /// Lays the settings over the data's interface, or over the last one that it had.
    pub(super) fn follow_settings(&mut self) {
        if let Some(look) = self.session.game().data().interfaces.iter().next() {
            self.given_look = look.clone();
        }
        self.art.look = self.settings.get().tailor(&self.given_look);
        self.review_lesson();
        self.is_stale = true;
    }

    pub(super) fn hear_settings(&mut self) {
        self.is_stale |= self.settings.poll();
        if let Some(path) = self.settings.take_set_aside() {
            let view = self.view();
            self.note((say!(view, "settings.set-aside", path = path.display()), view.color.warn));
            self.is_stale = true;
        }
    }

    /// A step up or down, or with 0 on to the next value and round again.
    pub(super) fn dial(&mut self, dial: Dial, way: i8) {
        let next = |at: Option<usize>, count: usize| {
            (at.unwrap_or(0) + if way < 0 { count.saturating_sub(1) } else { 1 }) % count.max(1)
        };
        let turn = |volume: &mut Volume| {
            let louder = Some(volume.turned(1)).filter(|louder| louder != volume);
            *volume = if way == 0 { louder.unwrap_or(Volume::SILENT) } else { volume.turned(way) };
        };
        if dial == Dial::Language {
            let languages = self.session.game().data().languages.iter();
            let all: Vec<_> = languages.map(|language| language.id.as_str()).collect();
            let at = next(all.iter().position(|&id| id == self.language), all.len());
            self.language = all.get(at).copied().unwrap_or(self.language);
            // Its messages are in the old language.
            self.log = Default::default();
        }
        // It is heard at the new volume, so that a player can choose one by ear.
        self.playback.effects.sound(Occasion::Cursor);
        let language = self.language;
        self.change_settings(|settings| match dial {
            Dial::Language => settings.language = Some(language.into()),
            Dial::Music => turn(&mut settings.music),
            Dial::Effects => turn(&mut settings.effects),
            Dial::Animation => {
                let at = Pace::ALL.iter().position(|&pace| pace == settings.animation);
                settings.animation = Pace::ALL[next(at, Pace::ALL.len())];
            }
            Dial::FullScreen => settings.full_screen ^= true,
            Dial::Scaling => settings.whole_number_scaling ^= true,
            Dial::Lessons => {
                settings.lessons ^= true;
                settings.lessons_seen.retain(|_| !settings.lessons);
            }
        });
    }

    pub(super) fn toggle_full_screen(&mut self) {
        self.dial(Dial::FullScreen, 0);
    }

    pub(super) fn reset_bindings(&mut self, device: Device) {
        self.change_settings(|settings| match device {
            Device::Controller => settings.buttons.clear(),
            Device::Keyboard | Device::Mouse => settings.keys.clear(),
        });
    }

    /// Says whether a key was being waited for. The first key for going back, or any on another device, gives up.
    pub(super) fn rebind(&mut self, key: Key) -> bool {
        let Some(&Screen::Rebind(device, control, _)) = self.screens.last().map(|open| &open.screen) else {
            return false;
        };
        let back = self.art.look.keys(Control::Menu).find(|&back| device.has(back));
        let (look, is_given_up) = (self.given_look.clone(), !device.has(key) || back == Some(key));
        let bound = if is_given_up {
            Ok(())
        } else {
            self.change_settings(|settings| settings.rebind(&look, control, key))
        };
        self.obey(match bound {
            Ok(()) => Intent::Back,
            Err(needed) => Intent::Become(Screen::Rebind(device, control, Some(needed))),
        });
        true
    }
}
