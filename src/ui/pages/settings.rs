//! The settings, and the keys and buttons.

use super::{Page, Pages, Row, Shape};
use crate::content::Control;
use crate::settings::{Pace, Volume};
use crate::ui::card::Card;
use crate::ui::intent::{Intent, SLOTS, Screen};
use crate::ui::prompt::Device;
use crate::ui::view::{View, say};

/// A setting that is stepped through its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Language,
    Music,
    Effects,
    Animation,
    FullScreen,
    Scaling,
    Lessons,
}

impl Pages<'_> {
    pub(super) fn settings(&self) -> Page {
        let (view, settings) = (&self.view, self.settings);
        let dial = |key, dial, value: String| {
            Row::new(say!(view, key), Intent::Dial(dial, 0)).noted(value, view.color.gold)
        };
        let switch = |is_on| say!(view, if is_on { "settings.on" } else { "settings.off" });
        let volume = |volume: Volume| match volume.percent() {
            0 => switch(false),
            percent => format!("{percent}%"),
        };
        let pace = match settings.animation {
            Pace::Slow => "settings.slow",
            Pace::Normal => "settings.normal",
            Pace::Fast => "settings.fast",
            Pace::None => "settings.none",
        };
        let scaling = if settings.whole_number_scaling { "settings.whole-number" } else { "settings.fill" };
        let open = |key, screen| Row::new(say!(view, key), Intent::Open(screen));
        let mut rows = vec![
            dial("settings.language", Dial::Language, self.language_name().into()),
            dial("settings.music", Dial::Music, volume(settings.music)),
            dial("settings.effects", Dial::Effects, volume(settings.effects)),
            dial("settings.animation", Dial::Animation, say!(view, pace)),
            dial("control.full-screen", Dial::FullScreen, switch(settings.full_screen)),
            dial("settings.scaling", Dial::Scaling, say!(view, scaling)),
            dial("settings.lessons", Dial::Lessons, switch(settings.lessons)),
            open("settings.keys", Screen::Bindings(Device::Keyboard)),
            open("settings.buttons", Screen::Bindings(Device::Controller)),
        ];
        rows.extend(self.profile_settings());
        Page::new(Card::new(None, say!(view, "settings.title")), rows)
    }

    pub(super) fn language_name(&self) -> &str {
        let language = self.view.data.languages.find(self.language);
        language.and_then(|language| language.name.as_deref()).unwrap_or(self.language)
    }

    pub(super) fn bindings(&self, device: Device) -> Page {
        let view = &self.view;
        let (title, own) = match device {
            Device::Controller => ("settings.buttons", &self.settings.buttons),
            Device::Keyboard | Device::Mouse => ("settings.keys", &self.settings.keys),
        };
        let row = |&control: &Control| {
            let names: Vec<_> = view.key_names(control, device).take(2).collect();
            let row = Row::new(view.purpose(control), Intent::Open(Screen::Rebind(device, control, None)));
            match (names.is_empty(), own.contains_key(&control)) {
                (true, _) => row.noted(say!(view, "settings.unbound"), view.color.faint),
                (false, true) => row.noted(names.join(", "), view.color.info),
                (false, false) => row.noted(names.join(", "), view.color.gold),
            }
        };
        let reset = Row::new(say!(view, "settings.reset"), Intent::ResetBindings(device))
            .unless(own.is_empty().then(|| say!(view, "settings.nothing-to-reset")));
        let rows = Control::ALL.iter().map(row).chain([reset]).collect();
        Page::new(Card::new(None, say!(view, title)), rows).shaped(Shape::Wide)
    }

    /// Waits for a key. `needed` is the control that could not spare the last one pressed.
    pub(super) fn rebind(&self, device: Device, control: Control, needed: Option<Control>) -> Page {
        let view = &self.view;
        let mut card = Card::new(None, view.purpose(control));
        let ask = if device == Device::Controller { "settings.press-button" } else { "settings.press-key" };
        card.text(say!(view, ask), view.color.text);
        if let Some(needed) = needed {
            card.text(say!(view, "settings.needed", name = view.purpose(needed)), view.color.warn);
        }
        Page::new(card, Vec::new()).shaped(Shape::Waiting)
    }
}

impl View<'_> {
    /// What a control is for, in a line.
    fn purpose(&self, control: Control) -> String {
        match SLOTS.iter().position(|&slot| slot == control) {
            Some(slot) => say!(self, "settings.slot", n = slot + 1),
            None => say!(self, &format!("help.{}", control.name())),
        }
    }
}
