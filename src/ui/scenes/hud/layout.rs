//! The sizes of the HUD, and what it shows.

use crate::grid::Pos;
use crate::rules::Hero;
use crate::session::Advice;
use crate::ui::gfx::Rect;
use crate::ui::scenes::camera::Camera;
use crate::ui::state::hotkeys::Hotkeys;
use crate::ui::state::location::Location;
use crate::ui::state::log::Log;
use crate::ui::state::view::View;
use crate::ui::widgets::card::Card;

/// The room between panels, and round the screen's edge.
pub const GAP: i32 = 4;

pub const SIDE: i32 = 128;

/// The height of the bar of buttons under a floor.
pub const BAR: i32 = 22;

/// The heights of the floor's name over a tower's map, and of the strip of floors under it.
pub const HEADER: i32 = 20;

pub const STRIP: i32 = 16;

/// The height of that bar in the village.
pub const VILLAGE_BAR: i32 = 30;

/// What the panels show, beyond the state of the game.
pub struct Hud<'a> {
    pub log: &'a Log,
    pub hotkeys: &'a Hotkeys,
    pub clock: u64,
    pub camera: Camera,
    /// What the player is looking at, and its card.
    pub inspected: Option<(Pos, Card)>,
    /// The hero after going there.
    pub preview_hero: Option<Hero>,
    pub advice: Option<&'a Advice>,
    /// Par's score after a reload.
    pub par_after_reload: Option<i64>,
    /// An instruction to show in place of the buttons.
    pub prompt: Option<String>,
    /// A screen is open over the map.
    pub is_covered: bool,
}

/// The height of the bar of buttons at the bottom of the screen.
pub fn bar_height(view: &View) -> i32 {
    match view.location {
        Location::Village => VILLAGE_BAR,
        Location::Tower | Location::CaveLevel | Location::CaveCamp => BAR,
    }
}

/// The part of the screen that shows the floor.
pub fn map_window(view: &View) -> Rect {
    let mut area = Rect::new(0, 0, view.art.interface.width, view.art.interface.height - bar_height(view));
    match view.location {
        Location::Village => area,
        Location::CaveLevel | Location::CaveCamp => {
            area.cut_top(GAP);
            area.cut_left(SIDE + GAP);
            area.inset(GAP, 0)
        }
        Location::Tower => {
            area.cut_top(GAP + HEADER);
            area.cut_bottom(STRIP);
            area.inset(SIDE + 2 * GAP, 0)
        }
    }
}
