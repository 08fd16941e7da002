//! Shops, and the choice of one item among several.

use super::offer::{add_worth, offer_row};
use crate::content::Stat;
use crate::rules::{self, Action, EntityId, Role};
use crate::ui::describe::cards::home::hero_card;
use crate::ui::describe::cards::item::item_card;
use crate::ui::describe::words::refusals::refusal_words;
use crate::ui::describe::words::stats::price_words;
use crate::ui::screens::page::{Page, PageContext, Row};
use crate::ui::state::queries::alternatives;
use crate::ui::state::tool::simulate;
use crate::ui::state::view::say;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::intent::{HomeScreen, Intent};

pub fn shop_page(context: &PageContext, entity: EntityId) -> Option<Page> {
    let (view, color) = (context.view, context.view.color);
    let Role::Shop(shop) = *view.level.role(entity) else { return None };
    let mut card = Card::new(Some(view.sprite(shop)), view.name(shop));
    if let Some(greeting) = &view.data.get(shop)?.greeting {
        card.text(view.texts.phrase(greeting), color.text);
    }
    let deals: Vec<_> = rules::deals(view.level, view.world, entity).collect();
    let is_taken = |stat: &&Stat| deals.iter().any(|deal| deal.offer.currency() == **stat);
    let purse = Stat::ALL.iter().filter(is_taken).map(|&stat| price_words(view, stat, view.world.hero[stat]));
    card.note = Some((say!(view, "shop.purse", purse = purse.collect::<Vec<_>>().join(", ")), color.gold));
    let sell = view.data.get(shop)?.buys.then(|| Row {
        icon: Some(view.art.interface.icon.mogu),
        detail: Some(hero_card(view)),
        ..Row::new(say!(view, "sell.title"), HomeScreen::Sell.into())
    });
    Some(Page::new(card, sell.into_iter().chain(deals.iter().map(|deal| offer_row(context, deal))).collect()))
}

pub fn one_of_page(context: &PageContext, entity: EntityId) -> Page {
    let (view, level, world) = (context.view, context.view.level, context.view.world);
    let mut card = Card::new(None, say!(view, "shop.choose-one"));
    card.text(say!(view, "shop.others-vanish"), view.color.dim);
    let rows = alternatives(view, entity).filter_map(|other| {
        let Role::Item { item, .. } = *level.role(other) else { return None };
        let take = Action::Goto(level.place_of(world, other).pos);
        let (mut card, tried) = (item_card(view, item, level.scale(other)), simulate(level, world, take));
        if let Ok(after) = &tried {
            add_worth(context, &mut card, &after.hero);
        }
        Some(
            Row::about(card, Some(Intent::Send(take.into())))
                .disabled_if(tried.err().map(|why| refusal_words(view, why))),
        )
    });
    Page::new(card, rows.collect())
}
