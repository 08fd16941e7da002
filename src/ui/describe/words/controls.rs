//! The names of controls.

use crate::content::Control;
use crate::game::Run;
use crate::ui::state::location::Location;
use crate::ui::state::tool::SLOTS;
use crate::ui::state::view::{View, say};

/// The name of a control that does something else in a cave.
fn cave_control_name(view: &View, control: Control) -> Option<String> {
    let key = match control {
        Control::Explore => "cave.explore",
        Control::Confirm => "cave.wait",
        Control::FloorDown => "cave.to-stairs",
        Control::FloorUp if view.game.run().is_some_and(Run::can_leave_with_haul) => "leave.home",
        Control::FloorUp => "cave.to-rope",
        Control::Floors => "cave.chart",
        Control::Hint => "cave.attack",
        _ => return None,
    };
    Some(say!(view, key))
}

/// What a control is for, in a line.
pub fn control_purpose(view: &View, control: Control) -> String {
    match SLOTS.iter().position(|&slot| slot == control) {
        Some(slot) => say!(view, "settings.slot", n = slot + 1),
        None => say!(view, &format!("help.{}", control.name())),
    }
}

pub fn control_name(view: &View, control: Control) -> String {
    let special = match view.location {
        Location::CaveLevel | Location::CaveCamp => cave_control_name(view, control),
        Location::Tower | Location::Village => None,
    };
    special.unwrap_or_else(|| view.texts.get(&format!("control.{}", control.name())).into())
}
