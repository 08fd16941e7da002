//! What a cave adds to the screen: fog, monsters that move, a small map, and its own cards and words.

mod cards;
mod chart;
mod figures;
mod fog;
mod words;

pub use chart::{chart, draw_chart};

use super::map::Camera;
use super::pen::Pen;
use super::playback::Playback;
use super::view::View;
use crate::grid::Neighbours;
use crate::rules::cave;

/// Goes over a cave level's terrain and items.
pub fn draw(pen: &mut Pen, playback: &Playback, camera: &Camera) {
    if let Some(cave_state) = &pen.view.world.cave {
        figures::remembered(pen, camera, cave_state);
        fog::draw(pen, camera, cave_state);
        figures::seen(pen, playback, camera, cave_state);
    }
}

impl View<'_> {
    pub fn has_diagonals(&self) -> bool {
        self.level.mode.cave().is_some() && cave::rules(self.level).steps() == Neighbours::Eight
    }

    /// Whether the hero is in a cave, on a level or in a camp.
    pub fn is_cave(&self) -> bool {
        let tower = self.level.layout.tower.and_then(|tower| self.data.get(tower));
        self.level.mode.cave().is_some() || tower.is_some_and(|tower| tower.cave.is_some())
    }
}
