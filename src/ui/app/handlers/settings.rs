//! Changes the settings and the key bindings.

use crate::content::{Control, CueEvent, Key};
use crate::settings::{Pace, Volume};
use crate::ui::app::presenter::Presenter;
use crate::ui::state::device::Device;
use crate::ui::state::log::Log;
use crate::ui::widgets::intent::{Intent, Screen, Setting};

/// A `step` of 1 or -1 moves a setting up or down. With 0 it moves up, and wraps round after the last value.
pub fn adjust_setting(presenter: &mut Presenter, setting: Setting, step: i8) {
    let next_index = |index: Option<usize>, count: usize| {
        (index.unwrap_or(0) + if step < 0 { count.saturating_sub(1) } else { 1 }) % count.max(1)
    };
    let adjust_volume = |volume: &mut Volume| {
        let louder = Some(volume.stepped(1)).filter(|louder| louder != volume);
        *volume = if step == 0 { louder.unwrap_or(Volume::SILENT) } else { volume.stepped(step) };
    };
    let mut language = presenter.preferences.language;
    if setting == Setting::Language {
        let all: Vec<_> = presenter.session.game().data().languages.iter().map(|it| it.id.as_str()).collect();
        let index = next_index(all.iter().position(|&id| id == language), all.len());
        language = all.get(index).copied().unwrap_or(language);
        presenter.preferences.language = language;
        // The log's messages are in the old language.
        presenter.log = Log::default();
    }
    // This plays at the new volume, so that the player can choose one by ear.
    presenter.playback.effects.sound(CueEvent::Cursor);
    presenter.change_settings(|settings| match setting {
        Setting::Language => settings.language = Some(language.into()),
        Setting::Music => adjust_volume(&mut settings.music),
        Setting::Effects => adjust_volume(&mut settings.effects),
        Setting::Animation => {
            let index = Pace::ALL.iter().position(|&pace| pace == settings.animation);
            settings.animation = Pace::ALL[next_index(index, Pace::ALL.len())];
        }
        Setting::FullScreen => settings.full_screen ^= true,
        Setting::Scaling => settings.whole_number_scaling ^= true,
        Setting::Lessons => {
            settings.lessons ^= true;
            if settings.lessons {
                settings.lessons_seen.clear();
            }
        }
    });
}

pub fn toggle_full_screen(presenter: &mut Presenter) {
    adjust_setting(presenter, Setting::FullScreen, 0);
}

pub fn reset_bindings(presenter: &mut Presenter, device: Device) {
    presenter.change_settings(|settings| match device {
        Device::Controller => settings.buttons.clear(),
        Device::Keyboard | Device::Mouse => settings.keys.clear(),
    });
}

/// Binds a key to a control, and returns what the rebinding screen should do next.
/// The first key of the Menu control cancels, and so does any key of another device.
pub fn rebind_key(presenter: &mut Presenter, device: Device, control: Control, key: Key) -> Intent {
    let back = presenter.preferences.art.interface.keys(Control::Menu).find(|&back| device.has(back));
    if !device.has(key) || back == Some(key) {
        return Intent::Back;
    }
    let interface = presenter.preferences.base_interface.clone();
    match presenter.change_settings(|settings| settings.rebind(&interface, control, key)) {
        Ok(()) => Intent::Back,
        Err(needed_by) => Intent::Replace(Screen::Rebind(device, control, Some(needed_by))),
    }
}
