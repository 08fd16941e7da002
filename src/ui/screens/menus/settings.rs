//! The settings, and the keys and buttons.

use super::sync::profile_setting_rows;
use crate::content::Control;
use crate::settings::{Pace, Volume};
use crate::ui::describe::words::controls::control_purpose;
use crate::ui::screens::page::{Page, PageContext, PageShape, Row};
use crate::ui::state::device::Device;
use crate::ui::state::view::{View, say};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::intent::{Intent, Screen, Setting};

pub fn settings_page(context: &PageContext) -> Page {
    let (view, settings) = (context.view, context.settings);
    let setting = |key, setting, value: String| {
        Row::new(say!(view, key), Intent::Adjust(setting, 0)).with_note(value, view.color.gold)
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
        setting("settings.language", Setting::Language, language_name(context).into()),
        setting("settings.music", Setting::Music, volume(settings.music)),
        setting("settings.effects", Setting::Effects, volume(settings.effects)),
        setting("settings.animation", Setting::Animation, say!(view, pace)),
        setting("control.full-screen", Setting::FullScreen, switch(settings.full_screen)),
        setting("settings.scaling", Setting::Scaling, say!(view, scaling)),
        setting("settings.lessons", Setting::Lessons, switch(settings.lessons)),
        open("settings.keys", Screen::Bindings(Device::Keyboard)),
        open("settings.buttons", Screen::Bindings(Device::Controller)),
    ];
    rows.extend(profile_setting_rows(context));
    Page::new(Card::new(None, say!(view, "settings.title")), rows)
}

pub fn language_name<'a>(context: &PageContext<'a>) -> &'a str {
    let language = context.view.data.languages.find(context.language);
    language.and_then(|language| language.name.as_deref()).unwrap_or(context.language)
}

pub fn bindings_page(context: &PageContext, device: Device) -> Page {
    let view = context.view;
    let (title, own) = match device {
        Device::Controller => ("settings.buttons", &context.settings.buttons),
        Device::Keyboard | Device::Mouse => ("settings.keys", &context.settings.keys),
    };
    let row = |&control: &Control| {
        let names: Vec<_> = view.key_names(control, device).take(2).collect();
        let row =
            Row::new(control_purpose(view, control), Intent::Open(Screen::Rebind(device, control, None)));
        match (names.is_empty(), own.contains_key(&control)) {
            (true, _) => row.with_note(say!(view, "settings.unbound"), view.color.faint),
            (false, true) => row.with_note(names.join(", "), view.color.info),
            (false, false) => row.with_note(names.join(", "), view.color.gold),
        }
    };
    let reset = Row::new(say!(view, "settings.reset"), Intent::ResetBindings(device))
        .disabled_if(own.is_empty().then(|| say!(view, "settings.nothing-to-reset")));
    let rows = Control::ALL.iter().map(row).chain([reset]).collect();
    Page::new(Card::new(None, say!(view, title)), rows).with_shape(PageShape::Wide)
}

/// Waits for a key. `needed` is the control that needs the key last pressed.
pub fn rebind_page(view: &View, device: Device, control: Control, needed: Option<Control>) -> Page {
    let mut card = Card::new(None, control_purpose(view, control));
    let ask = if device == Device::Controller { "settings.press-button" } else { "settings.press-key" };
    card.text(say!(view, ask), view.color.text);
    if let Some(needed) = needed {
        card.text(say!(view, "settings.needed", name = control_purpose(view, needed)), view.color.warn);
    }
    Page::new(card, Vec::new()).with_shape(PageShape::Waiting)
}
