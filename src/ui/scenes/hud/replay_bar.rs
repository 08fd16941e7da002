//! The bar under a replay, and the notice shown while floors are generated.

use super::layout::{GAP, bar_height};
use crate::content::Control;
use crate::ui::gfx::{LINE, Point, Rect};
use crate::ui::state::view::say;
use crate::ui::widgets::card::PAD;
use crate::ui::widgets::painter::{BUTTON, Painter};

/// The state of a replay, as its bar shows it.
pub struct ReplayBar {
    pub is_paused: bool,
    /// In percent.
    pub speed: u32,
    pub played: usize,
    pub left: usize,
    pub can_go_back: bool,
}

impl ReplayBar {
    /// Draws the bar, and makes everything else on the screen unclickable.
    pub fn draw(&self, painter: &mut Painter) {
        let (view, color, mut bar) =
            (painter.view, painter.view.color, painter.screen().cut_bottom(bar_height(painter.view)));
        painter.frame.click_areas.clear();
        painter.fill(bar, color.ink);
        let track = bar.cut_top(2);
        painter.fill(track, color.raised);
        let done = track.w as usize * self.played / (self.played + self.left).max(1);
        painter.fill(Rect { w: done as i32, ..track }, color.info);
        let continues = self.left > 0;
        let buttons = [
            (Control::Confirm, if self.is_paused { "replay.play" } else { "replay.pause" }, continues),
            (Control::Left, "replay.back", self.can_go_back),
            (Control::Right, "replay.step", continues),
            (Control::Down, "replay.slower", true),
            (Control::Up, "replay.faster", true),
            (Control::Menu, "replay.stop", true),
        ];
        bar = bar.inset(GAP, 0);
        for (control, key, enabled) in buttons {
            let label = say!(view, key);
            let place = bar.cut_left(painter.button_width(control, &label) + GAP + 1);
            painter.button(Point::new(place.x, place.y + (place.h - BUTTON) / 2), control, &label, enabled);
        }
        painter.right(bar, &format!("x{}", self.speed as f32 / 100.0), color.gold);
    }
}

pub fn draw_loading_notice(painter: &mut Painter) {
    let (words, screen) = (say!(painter.view, "replay.making-floors"), painter.screen());
    painter.shade(screen, painter.view.color.ink, 120);
    let inside = painter.panel(screen.centred(painter.width(&words) + 4 * PAD, LINE + 3 * PAD));
    painter.centre(inside, &words, painter.view.color.text);
}
