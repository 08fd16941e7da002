//! The cards of items, skills and statuses.

use crate::content::{Give, ItemData, Keep, StatChange};
use crate::rules::Scale;
use crate::ui::describe::words::home::keep_words;
use crate::ui::describe::words::stats::{change_words, counted_name, effect_words};
use crate::ui::state::tool::Tool;
use crate::ui::state::view::{View, number, say};
use crate::ui::widgets::card::Card;
use crate::xdata::Id;

pub fn item_card(view: &View, id: Id<ItemData>, scale: Scale) -> Card {
    let mut card = Card::new(Some(view.sprite(id)), view.name(id));
    let Some(item) = view.data.get(id) else { return card };
    card.note = match item.kept() {
        Some(Keep::Relic) => Some((say!(view, "item.relic"), view.color.magic)),
        Some(Keep::Permanent) => Some((say!(view, "item.permanent"), view.color.warn)),
        _ => keep_words(view, item).map(|words| (words, view.color.magic)),
    };
    if let Some(about) = &item.about {
        card.text(view.texts.phrase(about), view.color.text);
    }
    add_gains(
        view,
        &mut card,
        &item.effect,
        &item.give,
        if item.is_usable() || item.lasts() { Scale::NONE } else { scale },
    );
    card
}

/// Adds what some effects do, and each gift with what it does in turn.
pub fn add_gains(view: &View, card: &mut Card, effects: &[StatChange], gives: &[Give], scale: Scale) {
    for &effect in effects {
        card.text(effect_words(view, effect, scale), view.color.good);
    }
    for give in gives {
        card.text(counted_name(view, give.item, give.count), view.color.gold);
        if let Some(item) = view.data.get(give.item) {
            if let Some(about) = &item.about {
                card.text(view.texts.phrase(about), view.color.dim);
            }
            add_gains(view, card, &item.effect, &[], if item.is_usable() { Scale::NONE } else { scale });
        }
    }
}

/// The statuses that have an icon and that the hero has now, each with its card.
pub fn status_cards(view: &View) -> impl Iterator<Item = Card> {
    let held = view.art.interface.status.iter().filter(|status| view.world.hero[status.stat] > 0);
    held.map(|status| {
        let mut card = Card::new(Some(status.sprite), view.stat(status.stat));
        card.text(change_words(view, status.stat, view.world.hero[status.stat]), view.color.magic);
        card
    })
}

pub fn tool_card(view: &View, tool: Tool) -> Card {
    let id = match tool {
        Tool::Item(item) => return item_card(view, item, Scale::NONE),
        Tool::Skill(skill) => skill,
    };
    let mut card = Card::new(Some(view.sprite(id)), view.name(id));
    if let Some(skill) = view.data.get(id) {
        card.note = Some((say!(view, "bag.mp", n = number(skill.mp)), view.color.info));
        match &skill.about {
            Some(about) => card.text(view.texts.phrase(about), view.color.text),
            None => add_gains(view, &mut card, &skill.effect, &[], Scale::NONE),
        }
    }
    card
}
