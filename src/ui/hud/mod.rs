//! What is drawn round the map: the hero, the card, the log and the buttons.

mod banner;
mod cave;
mod hero;
mod lesson;
mod purse;
mod run;
mod tower;
mod transport;
mod village;

pub use banner::banner;
pub use lesson::lesson;
pub use tower::heading;
pub use transport::{Transport, please_wait};
pub use village::labelled_door;

use super::card::Card;
use super::gfx::{Point, Rect};
use super::hotkeys::Hotkeys;
use super::log::Log;
use super::map::Camera;
use super::pen::{BUTTON, Pen};
use super::prompt::Device;
use super::view::{View, say};
use crate::content::Control;
use crate::grid::Pos;
use crate::rules::Hero;
use crate::session::Advice;

/// The room between panels, and round the screen's edge.
const GAP: i32 = 4;
const SIDE: i32 = 128;
/// The height of the bar of buttons under a floor.
pub const BAR: i32 = 22;
/// Over a tower's map is its name, and under it the strip of floors.
const HEADER: i32 = 20;
const STRIP: i32 = 16;
/// The village fills the screen, but for a taller bar.
const VILLAGE_BAR: i32 = 30;

/// What the panels show, beyond the state of the game.
pub struct Hud<'a> {
    pub log: &'a Log,
    pub hotkeys: &'a Hotkeys,
    pub clock: u64,
    pub camera: Camera,
    /// What the player is looking at, and its card.
    pub subject: Option<(Pos, Card)>,
    /// The hero after going there.
    pub prospect: Option<Hero>,
    pub advice: Option<&'a Advice>,
    /// Par's score after a reload.
    pub reproven: Option<i64>,
    /// What to do next, in place of the buttons.
    pub prompt: Option<String>,
    /// A screen is open over the map.
    pub is_covered: bool,
}

/// The part of the screen that shows the floor.
pub fn map_window(view: &View) -> Rect {
    let mut area = Rect::new(0, 0, view.art.look.width, view.art.look.height);
    if view.is_village() {
        return area.cut_top(area.h - VILLAGE_BAR);
    } else if view.is_cave() {
        return cave::window(view);
    }
    area.cut_top(GAP + HEADER);
    area.cut_bottom(BAR + STRIP);
    area.inset(SIDE + 2 * GAP, 0)
}

pub fn draw(pen: &mut Pen, hud: &Hud) {
    if pen.view.is_village() {
        village::draw(pen, hud)
    } else if pen.view.is_cave() {
        cave::draw(pen, hud)
    } else {
        tower::draw(pen, hud)
    }
}

/// Spreads buttons along a bar. Where they do not all fit, those before the last are left out: it is the menu, which has them all.
fn buttons(pen: &mut Pen, mut bar: Rect, hud: &Hud, wanted: &[(Control, bool)]) {
    let (view, y) = (pen.view, bar.y + (bar.h - BUTTON) / 2);
    if let Some(prompt) = &hud.prompt {
        let back = say!(view, "page.back");
        let place = bar.cut_right(pen.button_width(Control::Menu, &back) + GAP);
        pen.button(Point::new(place.x, y), Control::Menu, &back, true);
        pen.left(bar, prompt, view.color.accent);
        return;
    }
    let mut shown: Vec<_> =
        wanted.iter().map(|&(control, enabled)| (control, view.control_name(control), enabled)).collect();
    // What a controller has no button for is in the menu.
    shown.retain(|&(control, ..)| view.device != Device::Controller || !view.prompt(control).is_empty());
    let spare = |shown: &[(Control, String, bool)]| {
        bar.w - shown.iter().map(|(control, label, _)| pen.button_width(*control, label)).sum::<i32>()
    };
    while shown.len() > 1 && spare(&shown) < 2 * GAP * (shown.len() as i32 - 1) {
        shown.remove(shown.len() - 2);
    }
    let (gap, mut x) = ((spare(&shown) / (shown.len() as i32 - 1).max(1)).min(4 * GAP), bar.x);
    for (control, label, enabled) in shown {
        pen.button(Point::new(x, y), control, &label, enabled);
        x += pen.button_width(control, &label) + gap;
    }
}
