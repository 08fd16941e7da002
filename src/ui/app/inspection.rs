//! Works out what to show about the cell that the player is pointing at or facing.

use super::parts::input_state::InputMode;
use super::presenter::Presenter;
use crate::grid::Pos;
use crate::rules::{Action, Hero, Pathfinder, Refusal, cave};
use crate::session::Advice;
use crate::ui::describe::cards::cell::{cave_cell_card, cell_card};
use crate::ui::describe::cards::item::tool_card;
use crate::ui::describe::words::refusals::refusal_words;
use crate::ui::scenes::map::marks::Marks;
use crate::ui::state::location::Location;
use crate::ui::state::queries::target_of;
use crate::ui::state::tool::simulate;
use crate::ui::state::view::View;
use crate::ui::widgets::card::Card;

#[derive(Default)]
pub struct Inspection {
    pub marks: Marks,
    /// The cell and its card.
    pub card: Option<(Pos, Card)>,
    /// The hero after going to that cell.
    pub preview_hero: Option<Hero>,
}

/// `hovered` is the cell under the mouse, which may be a cell of the minimap.
pub fn inspect(presenter: &Presenter, hovered: Option<Pos>, is_on_minimap: bool) -> Inspection {
    let (view, mut inspection) = (&presenter.view(), Inspection::default());
    let (level, world, advice) = (view.level, view.world, presenter.session.advice());
    if let Some(&Advice::Winnable { next: Some(next), .. }) = advice {
        let target = target_of(view, next);
        inspection.marks.advised = target;
        inspection.marks.advised_path =
            target.and_then(|pos| Pathfinder::new(level, world).path(pos).ok()).unwrap_or_default();
    }
    let cursor = match presenter.input.mode {
        InputMode::Look(pos) => Some(pos),
        InputMode::Explore => None,
        InputMode::Walk | InputMode::LargeMinimap => hovered,
        InputMode::Aim(tool) => {
            inspection.marks.targets = tool.targets(level, world).into_iter().map(|(_, pos)| pos).collect();
            inspection.card = Some((world.at.pos, tool_card(view, tool)));
            return inspection;
        }
    };
    let is_playing = presenter.playback.is_playing();
    match (view.location, cursor) {
        (Location::CaveLevel, Some(pos)) => {
            // Simulating the walk would give away the monsters under the fog.
            let path = cave::path(level, world, pos);
            inspection.card = cave_cell_card(view, pos).filter(|_| !is_on_minimap).map(|card| (pos, card));
            inspection.marks.cursor = Some((pos, path.is_ok()));
            inspection.marks.path = path.ok().filter(|_| !is_playing).unwrap_or_default();
        }
        (Location::Tower | Location::CaveCamp | Location::Village, Some(pos)) => {
            inspection.card = cell_card(view, world.at.at(pos)).map(|card| (pos, card));
            if !is_playing {
                inspection.marks.cursor = Some((pos, preview_walk(view, pos, &mut inspection)));
            }
        }
        // With no cursor, a tower shows the card of what the hero faces.
        (Location::Tower, None) if advice.is_none() => {
            let pos = presenter.playback.faced_cell();
            inspection.card = cell_card(view, world.at.at(pos)).map(|card| (pos, card));
            if !is_playing && inspection.card.is_some() {
                preview_walk(view, pos, &mut inspection);
            }
        }
        (_, None) => {}
    }
    inspection
}

/// Adds the path to a cell and the hero after walking it, or why the walk would be fatal. Returns true if the hero can go.
fn preview_walk(view: &View, pos: Pos, inspection: &mut Inspection) -> bool {
    let (level, world) = (view.level, view.world);
    // A map can be large, so a long path on it is searched for only on a click.
    if view.location == Location::Village
        && Pathfinder::new(level, world).short_path(pos) == Err(Refusal::NoPath)
    {
        return false;
    }
    match (simulate(level, world, Action::Goto(pos)), &mut inspection.card) {
        (Ok(after), _) => {
            inspection.marks.path = Pathfinder::new(level, world).path(pos).unwrap_or_default();
            inspection.preview_hero = Some(after.hero);
            true
        }
        (Err(why @ (Refusal::Fatal { .. } | Refusal::Deadly { .. })), Some((_, card))) => {
            card.text(refusal_words(view, why), view.color.bad);
            false
        }
        (Err(_), _) => false,
    }
}
