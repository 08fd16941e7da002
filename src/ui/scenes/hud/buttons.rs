//! The bar of buttons under the map.

use super::layout::{GAP, Hud};
use crate::content::Control;
use crate::ui::describe::words::controls::control_name;
use crate::ui::gfx::{Point, Rect};
use crate::ui::state::device::Device;
use crate::ui::state::view::say;
use crate::ui::widgets::painter::{BUTTON, Painter};

/// Spreads buttons along a bar. If they do not fit, some are left out, but never the last: that is the menu, which has them
/// all.
pub fn draw_buttons(painter: &mut Painter, mut bar: Rect, hud: &Hud, wanted: &[(Control, bool)]) {
    let (view, y) = (painter.view, bar.y + (bar.h - BUTTON) / 2);
    if let Some(prompt) = &hud.prompt {
        let back = say!(view, "page.back");
        let place = bar.cut_right(painter.button_width(Control::Menu, &back) + GAP);
        painter.button(Point::new(place.x, y), Control::Menu, &back, true);
        painter.left(bar, prompt, view.color.accent);
        return;
    }
    let mut shown: Vec<_> =
        wanted.iter().map(|&(control, enabled)| (control, control_name(view, control), enabled)).collect();
    // A control with no button on the controller is reached through the menu.
    shown.retain(|&(control, ..)| view.device != Device::Controller || !view.prompt(control).is_empty());
    let spare = |shown: &[(Control, String, bool)]| {
        bar.w - shown.iter().map(|(control, label, _)| painter.button_width(*control, label)).sum::<i32>()
    };
    while shown.len() > 1 && spare(&shown) < 2 * GAP * (shown.len() as i32 - 1) {
        shown.remove(shown.len() - 2);
    }
    let (gap, mut x) = ((spare(&shown) / (shown.len() as i32 - 1).max(1)).min(4 * GAP), bar.x);
    for (control, label, enabled) in shown {
        painter.button(Point::new(x, y), control, &label, enabled);
        x += painter.button_width(control, &label) + gap;
    }
}
