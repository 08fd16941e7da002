//! The food bag and the wardrobe.

use crate::content::{ItemData, Keep};
use crate::game::HomeCommand;
use crate::rules::{Action, Refusal, Scale};
use crate::ui::card::Card;
use crate::ui::intent::Intent;
use crate::ui::pages::{Page, Pages, Row};
use crate::ui::view::{number, say};

impl Pages<'_> {
    pub(super) fn food(&self) -> Page {
        let (view, color) = (&self.view, self.view.color);
        let row = |(food, count): (&ItemData, i64)| {
            let mut card = Card::new(Some(view.sprite(food.id)), view.name(food.id));
            self.add_food(&mut card, food);
            let why_not = (view.game.relish(food) == (0, 0)).then(|| view.refusal_words(Refusal::NoEffect));
            let eat = Intent::SendHere(Action::Use(food.id, None).into());
            Row::about(card, Some(eat)).noted(number(count), color.text).unless(why_not)
        };
        let rows: Vec<_> = view.game.owned(Keep::Food).map(row).collect();
        let mut card = Card::new(None, say!(view, "food.title"));
        view.add_mood(&mut card);
        if rows.is_empty() {
            card.text(say!(view, "food.none"), color.dim);
        }
        Page::new(card, rows)
    }

    /// Adds what a food does at home, and what in a run.
    pub(in crate::ui::pages) fn add_food(&self, card: &mut Card, food: &ItemData) {
        let (view, color) = (&self.view, self.view.color);
        food.about.iter().for_each(|about| card.text(view.texts.phrase(about), color.text));
        if food.stamina > 0 || food.cheer > 0 {
            card.text(say!(view, "food.at-home"), color.dim);
            view.mood_changes(food.stamina, food.cheer)
                .into_iter()
                .for_each(|words| card.text(words, color.good));
        }
        if let Some(home) = view.data.home().filter(|home| food.is_usable() && home.lunchbox > 0) {
            card.text(say!(view, "food.in-run", n = number(home.lunchbox)), color.dim);
            view.add_gains(card, &food.effect, &food.give, Scale::NONE);
        }
    }

    pub(super) fn skins(&self) -> Page {
        let (view, actor, worn) =
            (&self.view, self.view.data.hero(), self.view.game.skin().map(|skin| skin.id));
        let own = (None, Card::new(Some(view.or_missing(actor.sprite)), say!(view, "skin.own")));
        let bought = view
            .game
            .owned(Keep::Skin)
            .map(|(skin, _)| (Some(skin.id), view.item_card(skin.id, Scale::NONE)));
        let row = |(skin, mut card): (_, Card)| {
            card.text(say!(view, "skin.about"), view.color.dim);
            let note = if skin == worn { say!(view, "gear.worn") } else { String::new() };
            self.home_row(card, HomeCommand::Wear(skin)).noted(note, view.color.good)
        };
        Page::new(
            Card::new(None, say!(view, "skin.title")),
            [own].into_iter().chain(bought).map(row).collect(),
        )
    }
}
