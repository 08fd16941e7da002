//! Adds text, panels and buttons to a frame, and records what a click on each does.

use super::card::{Card, PAD};
use super::intent::Intent;
use crate::content::Control;
use crate::ui::gfx::{Draw, LINE, Picture, Point, Rect, SpriteId};
use crate::ui::state::view::View;
use crate::xdata::Rgb;

/// The height of a button.
pub const BUTTON: i32 = 15;

/// One picture of the game, with what can be clicked in it.
#[derive(Default)]
pub struct Frame {
    pub draws: Vec<Draw>,
    /// The texts that had no room, in whole or in part.
    pub cut: Vec<String>,
    /// What a click on each area does. A later area covers an earlier one.
    pub click_areas: Vec<(Rect, Intent)>,
}

impl Frame {
    pub fn intent_at(&self, point: Point) -> Option<&Intent> {
        self.click_areas.iter().rfind(|(area, _)| area.contains(point)).map(|(_, intent)| intent)
    }
}

pub struct Painter<'a> {
    pub view: &'a View<'a>,
    pub frame: Frame,
    /// Where the mouse is, while it is in use.
    pub pointer: Option<Point>,
    /// The frame that idle animations are at.
    pub idle_frame: usize,
    /// The card of the HUD element under the mouse.
    pub tooltip: Option<Card>,
    /// True while a script or a replay plays, when pages show no buttons.
    pub is_replay: bool,
}

impl<'a> Painter<'a> {
    /// On an empty frame, with no mouse.
    pub fn new(view: &'a View<'a>, idle_frame: usize) -> Self {
        Self { view, frame: Frame::default(), pointer: None, idle_frame, tooltip: None, is_replay: false }
    }

    pub fn screen(&self) -> Rect {
        Rect::new(0, 0, self.view.art.interface.width, self.view.art.interface.height)
    }

    pub fn draw(&mut self, draw: Draw) {
        self.frame.draws.push(draw);
    }

    pub fn width(&self, text: &str) -> i32 {
        self.view.art.font.width(text)
    }

    pub fn fill(&mut self, area: Rect, color: Rgb) {
        self.shade(area, color, u8::MAX);
    }

    pub fn shade(&mut self, area: Rect, color: Rgb, alpha: u8) {
        self.draw(Draw::Fill { area, color, alpha });
    }

    /// A box with a one-pixel edge and rounded corners.
    pub fn bordered_box(&mut self, area: Rect, inside: Rgb, edge: Rgb) {
        self.fill(area.inset(1, 0), edge);
        self.fill(area.inset(0, 1), edge);
        self.fill(area.inset(1, 1), inside);
    }

    /// Draws a panel, and returns the room inside it.
    pub fn panel(&mut self, area: Rect) -> Rect {
        self.edged_panel(area, self.view.color.edge)
    }

    /// A panel that stands out from those under it.
    pub fn dialog(&mut self, area: Rect) -> Rect {
        self.shade(area.inset(-2, -2), self.view.color.ink, 220);
        self.edged_panel(area, self.view.color.faint)
    }

    pub fn edged_panel(&mut self, area: Rect, edge: Rgb) -> Rect {
        self.bordered_box(area, self.view.color.panel, edge);
        self.fill(Rect { h: 1, ..area.inset(1, 1) }, self.view.color.raised);
        area.inset(PAD, PAD - 2)
    }

    /// Draws a line of text, and returns its width.
    pub fn text(&mut self, at: Point, text: &str, color: Rgb) -> i32 {
        self.draw(Draw::Text { at, text: text.into(), color, scale: 1 });
        self.width(text)
    }

    /// Draws text at the left of an area, cut short if need be, and centred in its height.
    pub fn left(&mut self, area: Rect, text: &str, color: Rgb) -> i32 {
        self.aligned(area, text, color, 0)
    }

    pub fn centre(&mut self, area: Rect, text: &str, color: Rgb) -> i32 {
        self.aligned(area, text, color, 1)
    }

    pub fn right(&mut self, area: Rect, text: &str, color: Rgb) -> i32 {
        self.aligned(area, text, color, 2)
    }

    fn aligned(&mut self, area: Rect, text: &str, color: Rgb, halves: i32) -> i32 {
        let (whole, text) = (text, self.view.art.font.fit(text, area.w));
        self.frame.cut.extend((text != whole).then(|| whole.into()));
        let spare = area.w - self.width(&text);
        self.text(area.corner().by(spare * halves / 2, (area.h - LINE) / 2), &text, color)
    }

    /// A label at the left and a value at the right.
    pub fn pair(&mut self, mut area: Rect, label: &str, value: &str, color: Rgb) {
        area.w -= self.right(area, value, color) + 2;
        self.left(area, label, self.view.color.dim);
    }

    /// Small characters that end at a bottom right corner.
    pub fn digits(&mut self, corner: Point, text: &str, color: Rgb) {
        let size = self.view.art.digit_size();
        self.draw(Draw::Digits {
            at: corner.by(-size.x * text.len() as i32, -size.y),
            text: text.into(),
            color,
        });
    }

    /// A sprite at the current frame of its idle animation.
    pub fn picture(&self, sprite: SpriteId, foot: Point) -> Picture {
        Picture { frame: self.idle_frame, ..Picture::new(sprite, foot) }
    }

    /// Draws a sprite that goes through its frames once, a `share` of the way through.
    pub fn play_once(&mut self, sprite: SpriteId, foot: Point, share: f32) {
        let frame = (share * self.view.art.frames(sprite).len() as f32) as usize;
        self.draw(Draw::Sprite(Picture { frame, ..Picture::new(sprite, foot) }));
    }

    /// A sprite in the middle of an area, enlarged as far as it fits and cut off if it does not.
    pub fn icon(&mut self, area: Rect, sprite: SpriteId, alpha: u8) {
        let size = self.view.art.size(sprite);
        let scale = (area.w / size.x.max(1)).min(area.h / size.y.max(1)).max(1);
        let foot = area.centred(size.x * scale, size.y * scale).foot();
        self.draw(Draw::Clip(area.inset(-scale, -scale)));
        self.draw(Draw::Sprite(Picture { scale, alpha, ..Picture::new(sprite, foot) }));
        self.draw(Draw::Clip(self.screen()));
    }

    pub fn is_over(&self, area: Rect) -> bool {
        self.pointer.is_some_and(|pointer| area.contains(pointer))
    }

    /// Makes an area clickable, and says whether the mouse is over it.
    pub fn clickable(&mut self, area: Rect, intent: Intent) -> bool {
        self.frame.click_areas.push((area, intent));
        self.is_over(area)
    }

    /// Shows a card while the mouse is over an area.
    pub fn tooltip_over(&mut self, area: Rect, card: impl FnOnce(&View) -> Card) {
        if self.is_over(area) {
            self.tooltip = Some(card(self.view));
        }
    }

    pub fn button_width(&self, control: Control, label: &str) -> i32 {
        self.width(&self.view.prompt(control)) + self.width(label) + 11
    }

    /// A key cap and its label. Clicking it is pressing the key.
    pub fn button(&mut self, at: Point, control: Control, label: &str, enabled: bool) {
        let (color, key) = (self.view.color, self.view.prompt(control));
        let mut area = Rect::new(at.x, at.y, self.button_width(control, label), BUTTON);
        let over = self.clickable(area.inset(-2, -2), Intent::Control(control)) && enabled;
        let cap = area.cut_left(self.width(&key) + 8);
        if !key.is_empty() {
            self.bordered_box(
                cap,
                if over { color.edge } else { color.raised },
                if over { color.accent } else { color.faint },
            );
        }
        self.centre(cap, &key, if enabled { color.accent } else { color.faint });
        self.right(
            area,
            label,
            if over {
                color.text
            } else if enabled {
                color.dim
            } else {
                color.faint
            },
        );
    }
}
