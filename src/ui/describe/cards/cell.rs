//! The card of a cell. In a cave it tells only what the hero knows.

use super::entity::entity_card;
use super::monster::cave_monster_card;
use crate::content::Stat;
use crate::grid::Pos;
use crate::rules::{Goal, Place, Walker, cave};
use crate::ui::state::location::Location;
use crate::ui::state::queries::is_known;
use crate::ui::state::view::{View, number, say};
use crate::ui::widgets::card::Card;

/// `None` for bare ground, and for what has not been seen.
pub fn cave_cell_card(view: &View, pos: Pos) -> Option<Card> {
    let place = view.world.at.at(pos);
    if !is_known(view, pos) {
        return None;
    }
    let creature = cave::known(view.level, view.world).find(|creature| creature.pos == pos);
    let entity =
        || view.level.shown_at(view.world, place).filter_map(|entity| entity_card(view, entity)).last();
    creature
        .and_then(|creature| cave_monster_card(view, &creature))
        .or_else(entity)
        .or_else(|| cave_exit_card(view, pos))
}

fn cave_exit_card(view: &View, pos: Pos) -> Option<Card> {
    let layout = &view.level.layout;
    let theme = view.data.get(layout.theme(view.data, 0))?;
    let (sprite, title, words) = match layout.floor(0) {
        floor if floor.exit == Some(pos) && layout.goal == Goal::Top => (theme.up, "cave.stairs", "cell.top"),
        floor if floor.exit == Some(pos) => (theme.up, "cave.stairs", "cave.stairs-about"),
        floor if floor.arrival == pos && view.location == Location::CaveLevel => {
            (theme.down, "cave.rope", "cave.rope-about")
        }
        _ => return None,
    };
    let mut card = Card::new(sprite, say!(view, title));
    card.text(say!(view, words), view.color.text);
    Some(card)
}

/// `None` for bare floor and walls.
pub fn cell_card(view: &View, place: Place) -> Option<Card> {
    match view.location {
        Location::CaveLevel | Location::CaveCamp => cave_cell_card(view, place.pos),
        Location::Tower | Location::Village => floor_cell_card(view, place),
    }
}

fn floor_cell_card(view: &View, place: Place) -> Option<Card> {
    let entities = view.level.entities_at(view.world, place).filter_map(|entity| entity_card(view, entity));
    let card = entities.last().or_else(|| stairs_card(view, place)).or_else(|| scenery_card(view, place));
    let harm = Walker::new(view.level, view.world).harm(place, view.world.hero[Stat::Hp]);
    if harm == 0 || view.level.is_wall(view.world, place) {
        return card;
    }
    let mut card = card.unwrap_or_else(|| Card::new(None, say!(view, "cell.danger")));
    card.rule();
    card.text(say!(view, "cell.harm", n = number(harm)), view.color.warn);
    Some(card)
}

fn scenery_card(view: &View, place: Place) -> Option<Card> {
    let tile_map = view.level.mode.tile_map()?;
    if let Some(map) = tile_map.exit(place.pos).and_then(|exit| view.data.get(exit.map?)) {
        return Some(Card::new(None, view.texts.name(&map.name, map.id)));
    }
    let tile = tile_map
        .tiles_at(place.pos)
        .rev()
        .filter_map(|tile| view.data.get(tile))
        .find(|tile| tile.name.is_some())?;
    Some(Card::new(tile.sprite, view.name(tile.id)))
}

fn stairs_card(view: &View, place: Place) -> Option<Card> {
    let layout = &view.level.layout;
    let theme = view.data.get(layout.theme(view.data, place.floor))?;
    let (sprite, words) = match view.level.layout.stairs(place) {
        Some(to) => {
            let words = say!(view, "cell.to-floor", n = layout.number(to.floor));
            (if to.floor > place.floor { theme.up } else { theme.down }, words)
        }
        None if !view.level.layout.is_way_out(place) => return None,
        None if layout.goal == Goal::Top => (theme.up, say!(view, "cell.top")),
        None => (theme.up, say!(view, "cell.way-out")),
    };
    let mut card = Card::new(sprite, say!(view, "cell.stairs"));
    card.text(words, view.color.text);
    Some(card)
}
