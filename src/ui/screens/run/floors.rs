//! The monster book and the list of floors.

use crate::rules::{Action, Foe, Pathfinder};
use crate::ui::describe::cards::monster::{foe_card, foe_summary};
use crate::ui::describe::cards::run::floor_card;
use crate::ui::describe::words::refusals::refusal_words;
use crate::ui::describe::words::stats::danger_color;
use crate::ui::screens::page::{Page, PageShape, Row};
use crate::ui::state::queries::visited_floors;
use crate::ui::state::view::{View, number, say};
use crate::ui::widgets::card::{Card, CardLine};
use crate::ui::widgets::intent::Intent;

/// Each kind of monster on this floor, the cheapest first.
pub fn monster_book_page(view: &View) -> Page {
    let world = view.world;
    let cost = |foe: &Foe| foe.fight(&world.hero).map(|fight| fight.damage);
    let mut foes: Vec<_> = view
        .level
        .entities_on(world, world.at.floor)
        .filter_map(|entity| view.level.foe(world, entity))
        .collect();
    foes.sort_by_cached_key(|foe| (cost(foe).unwrap_or(i64::MAX), foe.id, foe.hp));
    let row = |same: &[std::borrow::Cow<Foe>]| {
        let (card, cost) = (foe_card(view, &same[0]), cost(&same[0]));
        let label = match same.len() {
            1 => card.title.clone(),
            count => say!(view, "item.counted", name = card.title, n = count),
        };
        let note =
            cost.map_or_else(|| say!(view, "book.unbeatable"), |cost| say!(view, "foe.hp", n = number(cost)));
        Row {
            label,
            subtitle: Some(foe_summary(view, &same[0])),
            ..Row::about(card, None).with_note(note, danger_color(view, cost))
        }
    };
    let rows: Vec<_> = foes.chunk_by(|one, other| one == other).map(row).collect();
    let mut card = Card::new(None, say!(view, "book.title"));
    if rows.is_empty() {
        card.text(say!(view, "book.empty"), view.color.dim);
    }
    Page::new(card, rows)
}

/// The visited floors, from the top down.
pub fn floors_page(view: &View) -> Page {
    let world = view.world;
    let row = |index: u16| {
        let (floor, mut card) = (view.level.layout.number(index), floor_card(view, index));
        let disabled_reason =
            Pathfinder::new(view.level, world).landing(floor).err().map(|why| refusal_words(view, why));
        card.lines.splice(..0, disabled_reason.clone().map(|why| CardLine::Text(why, view.color.warn)));
        let row = Row::about(card, Some(Intent::Send(Action::Floor(floor).into())));
        let note = if index == world.at.floor { say!(view, "floors.here") } else { String::new() };
        row.with_note(note, view.color.gold).disabled_if(disabled_reason)
    };
    Page::new(
        Card::new(None, say!(view, "floors.title")),
        visited_floors(view).into_iter().map(row).collect(),
    )
    .with_shape(PageShape::Beside)
}
