//! The food bag and the wardrobe.

use crate::content::{ItemData, Keep};
use crate::game::HomeCommand;
use crate::rules::{Action, Refusal, Scale};
use crate::ui::describe::cards::comparison::add_food;
use crate::ui::describe::cards::home::add_mood;
use crate::ui::describe::cards::item::item_card;
use crate::ui::describe::words::refusals::refusal_words;
use crate::ui::screens::common::home_row;
use crate::ui::screens::page::{Page, Row};
use crate::ui::state::view::{View, number, say};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::intent::Intent;

pub fn food_page(view: &View) -> Page {
    let color = view.color;
    let row = |(food, count): (&ItemData, i64)| {
        let mut card = Card::new(Some(view.sprite(food.id)), view.name(food.id));
        add_food(view, &mut card, food);
        let disabled_reason =
            (view.game.food_benefit(food) == (0, 0)).then(|| refusal_words(view, Refusal::NoEffect));
        let eat = Intent::SendAndStay(Action::Use(food.id, None).into());
        Row::about(card, Some(eat)).with_note(number(count), color.text).disabled_if(disabled_reason)
    };
    let rows: Vec<_> = view.game.owned(Keep::Food).map(row).collect();
    let mut card = Card::new(None, say!(view, "food.title"));
    add_mood(view, &mut card);
    if rows.is_empty() {
        card.text(say!(view, "food.none"), color.dim);
    }
    Page::new(card, rows)
}

pub fn skins_page(view: &View) -> Page {
    let (actor, worn) = (view.data.hero(), view.game.skin().map(|skin| skin.id));
    let own = (None, Card::new(Some(view.sprite_or_placeholder(actor.sprite)), say!(view, "skin.own")));
    let bought =
        view.game.owned(Keep::Skin).map(|(skin, _)| (Some(skin.id), item_card(view, skin.id, Scale::NONE)));
    let row = |(skin, mut card): (_, Card)| {
        card.text(say!(view, "skin.about"), view.color.dim);
        let note = if skin == worn { say!(view, "gear.worn") } else { String::new() };
        home_row(view, card, HomeCommand::Wear(skin)).with_note(note, view.color.good)
    };
    Page::new(Card::new(None, say!(view, "skin.title")), [own].into_iter().chain(bought).map(row).collect())
}
