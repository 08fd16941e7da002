//! The HUD: what is drawn round the map in a tower, a cave and the village.

pub mod banner;
mod buttons;
mod cave;
mod gauges;
mod hero;
pub mod layout;
pub mod lesson;
pub mod replay_bar;
pub mod tower;
pub mod village;

use crate::ui::state::location::Location;
use crate::ui::widgets::painter::Painter;
use cave::draw_cave_hud;
use layout::Hud;
use tower::draw_tower_hud;
use village::draw_village_hud;

pub fn draw_hud(painter: &mut Painter, hud: &Hud) {
    match painter.view.location {
        Location::Tower => draw_tower_hud(painter, hud),
        Location::CaveLevel | Location::CaveCamp => draw_cave_hud(painter, hud),
        Location::Village => draw_village_hud(painter, hud),
    }
}
