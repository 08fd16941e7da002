//! The bar under a replay, and the note shown while floors are being made.

use super::{BAR, GAP, VILLAGE_BAR};
use crate::content::Control;
use crate::ui::gfx::{LINE, Point, Rect};
use crate::ui::pen::{BUTTON, PAD, Pen};
use crate::ui::view::say;

/// How a replay stands.
pub struct Transport {
    pub is_paused: bool,
    /// In percent.
    pub speed: u32,
    pub played: usize,
    pub left: usize,
    pub can_go_back: bool,
}

impl Transport {
    /// The part of the screen that it takes.
    pub fn area(pen: &Pen) -> Rect {
        pen.screen().cut_bottom(if pen.view.is_village() { VILLAGE_BAR } else { BAR })
    }

    /// Nothing but its buttons can be clicked.
    pub fn draw(&self, pen: &mut Pen) {
        let (view, color, mut bar) = (pen.view, pen.view.color, Self::area(pen));
        pen.frame.spots.clear();
        pen.fill(bar, color.ink);
        let track = bar.cut_top(2);
        pen.fill(track, color.raised);
        let done = track.w as usize * self.played / (self.played + self.left).max(1);
        pen.fill(Rect { w: done as i32, ..track }, color.info);
        let goes_on = self.left > 0;
        let buttons = [
            (Control::Confirm, if self.is_paused { "replay.play" } else { "replay.pause" }, goes_on),
            (Control::Left, "replay.back", self.can_go_back),
            (Control::Right, "replay.step", goes_on),
            (Control::Down, "replay.slower", true),
            (Control::Up, "replay.faster", true),
            (Control::Menu, "replay.stop", true),
        ];
        bar = bar.inset(GAP, 0);
        for (control, key, enabled) in buttons {
            let label = say!(view, key);
            let place = bar.cut_left(pen.button_width(control, &label) + GAP + 1);
            pen.button(Point::new(place.x, place.y + (place.h - BUTTON) / 2), control, &label, enabled);
        }
        pen.right(bar, &format!("x{}", self.speed as f32 / 100.0), color.gold);
    }
}

pub fn please_wait(pen: &mut Pen) {
    let (words, screen) = (say!(pen.view, "replay.making-floors"), pen.screen());
    pen.shade(screen, pen.view.color.ink, 120);
    let inside = pen.panel(screen.centred(pen.width(&words) + 4 * PAD, LINE + 3 * PAD));
    pen.centre(inside, &words, pen.view.color.text);
}
